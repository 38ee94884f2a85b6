"""The numbers that are counted aloud, by their ids in `phrases.toml`."""

NUMBER_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)


def number_word(number: int) -> str:
    return NUMBER_WORDS[number - 1]


def number_of(word: str) -> int | None:
    return NUMBER_WORDS.index(word) + 1 if word in NUMBER_WORDS else None
