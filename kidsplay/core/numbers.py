"""The numbers that are counted aloud, by their ids in `phrases.toml`."""

from collections.abc import Sequence

NUMBER_WORDS = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)


_NUMBERS: dict[str | None, int] = {word: number for number, word in enumerate(NUMBER_WORDS, 1)}


def number_word(number: int) -> str:
    """Zero can be an answer, but is no word of a count."""
    return NUMBER_WORDS[number - 1] if number else "zero"


def number_of(word: str | None) -> int | None:
    return _NUMBERS.get(word)


def are_numbers(words: Sequence[str]) -> bool:
    return bool(words) and all(map(number_of, words))


def follows(last: str | None, word: str | None) -> bool:
    """Whether `word` is the number after `last`."""
    return last in _NUMBERS and number_of(word) == _NUMBERS[last] + 1
