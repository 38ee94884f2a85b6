"""What the synthetic voices say: our phrases, other words, near misses and whole sentences."""

# Phonetic symbols look like Latin letters on purpose.
# ruff: noqa: RUF001

import random
from collections.abc import Sequence
from functools import cached_property

from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.hearing.grammar.templates import Part, normalize
from kidsplay.speaking.pack import LanguagePack
from tools.make.recognizer.course import Course

KINDS = {"number": 30, "color": 26, "action": 17, "reply": 20, "picture": 7}  # shares of the sentences


class Sayings:
    """Picks things to say, in Kokoro's symbols."""

    A_BREATH = 12  # so many are said in a row

    def __init__(self, course: Course) -> None:
        self._course, self._book, self._sounds = course, course.book, course.sounds
        self._phrases = [phrase for phrases in self._book.phrases.values() for phrase in phrases]
        firsts = (self._sounds.phonemes(phrases[0]) for phrases in self._book.phrases.values())
        self._short = [symbols for symbols in firsts if len(symbols) <= course.short_phrase]
        self._toddler = [
            self._sounds.stressed(form, self._stressed_vowel(word))
            for word, forms in self._book.toddler_sounds.items()
            for form in forms
        ]

    def _stressed_vowel(self, word: str) -> int:
        """Counted from the end, since toddlers drop a word's start."""
        rest = self._sounds.phonemes(self._book.phrases[word][0]).rpartition("ˈ")[2]
        return -sum(sound in self._sounds.vowels for sound in self._sounds.bare(rest))

    def pick(self, chance: random.Random) -> str:
        kinds = {
            self._short_word: 42,
            self._phrase: 12,
            self._toddler_word: 6,
            self._filler: 3,
            self._other_word: 27,
            self._near_miss: 10,
        }
        return chance.choices(list(kinds), list(kinds.values()))[0](chance)

    def _short_word(self, chance: random.Random) -> str:
        return chance.choice(self._short)

    def _phrase(self, chance: random.Random) -> str:
        return self._sounds.phonemes(chance.choice(self._phrases))

    def _toddler_word(self, chance: random.Random) -> str:
        return (
            chance.choice(self._toddler) if chance.random() < 0.5 else self._lisped(self._short_word(chance))
        )

    def _lisped(self, symbols: str) -> str:
        return self._sounds.swapped(symbols, self._book.toddler_swaps)

    def _filler(self, chance: random.Random) -> str:
        return self._sounds.phonemes(chance.choice(self._book.asides))

    def _other_word(self, chance: random.Random) -> str:
        return self._sounds.phonemes(chance.choice(self._course.other_words))

    def _near_miss(self, chance: random.Random) -> str:
        """One of our words with one sound changed, so that the recognizer must attend to each."""
        vowels, consonants = self._sounds.vowels, self._sounds.consonants
        symbols = list(self._short_word(chance))
        place = chance.choice([at for at, symbol in enumerate(symbols) if self._sounds.bare(symbol)])
        is_vowel = self._sounds.bare(symbols[place])[0] in vowels
        symbols[place] = chance.choice(vowels if is_vowel else consonants).replace("g", "ɡ")
        return "".join(symbols)


class Drill(Sayings):
    """Dwells on what matters most: the words of every turn, the numbers and toddlers' forms."""

    def pick(self, chance: random.Random) -> str:
        numbers = 2.2 * self._course.counts_to
        kinds = {self._most_said: 36, self._number: numbers, self._toddler_form: 24, self._near_miss: 18}
        return chance.choices(list(kinds), list(kinds.values()))[0](chance)

    def _most_said(self, chance: random.Random) -> str:
        phrases = self._book.phrases[chance.choice(self._course.most_said)]
        symbols = self._sounds.phonemes(phrases[0] if chance.random() < 0.7 else chance.choice(phrases))
        return self._lisped(symbols) if chance.random() < 0.55 else symbols

    def _number(self, chance: random.Random) -> str:
        word = chance.choice(NUMBER_WORDS[: self._course.counts_to])
        return self._sounds.phonemes(self._book.phrases[word][0])

    def _toddler_form(self, chance: random.Random) -> str:
        changed = set(map(self._lisped, self._short)) - set(self._short)
        return chance.choice([*sorted(changed), *self._toddler])


class Sentences(Sayings):
    """Our templates, and as much other talk, so that the reader spells what it hears and expects nothing."""

    A_BREATH = 7
    MOST_WORDS = 6

    def pick(self, chance: random.Random) -> str:
        kinds = {self._from_a_template: 55, self._narration: 15, self._word_salad: 30}
        symbols = self._sounds.phonemes(chance.choices(list(kinds), list(kinds.values()))[0](chance))
        return self._lisped(symbols) if chance.random() < 0.1 else symbols

    def _from_a_template(self, chance: random.Random) -> str:
        kind = chance.choices(list(KINDS), list(KINDS.values()))[0]
        templates, words = self._book.templates[kind], sorted(self._book.kinds[kind])
        template = templates[0] if chance.random() < 0.7 else chance.choice(templates)
        most_said = [word for word in words if word in (*self._course.most_said, *NUMBER_WORDS[:10])]
        word = chance.choice(most_said if most_said and chance.random() < 0.6 else words)
        phrases = self._book.phrases[word]
        answer = phrases[0] if kind != "reply" and chance.random() < 0.6 else chance.choice(phrases)
        aside = Part(self._book.asides, optional=True)
        before, after = _filled(template.before, chance, 0.55), _filled(template.after, chance, 0.5)
        return " ".join(
            [*_filled([aside], chance, 0.2), *before, answer, *after, *_filled([aside], chance, 0.1)]
        )

    def _narration(self, chance: random.Random) -> str:
        return " ".join(chance.choice(self._narrated).split()[: self.MOST_WORDS])

    @cached_property
    def _narrated(self) -> list[str]:
        """One sentence for each way that the narrator begins one."""
        texts = sorted({each.spoken for each in LanguagePack(self._book.folder).all_sentences()})
        sentences = (normalize(text).split() for text in texts)
        return list({tuple(words[:2]): " ".join(words) for words in sentences if len(words) > 2}.values())

    def _word_salad(self, chance: random.Random) -> str:
        return " ".join(chance.sample(self._course.other_words, chance.randint(2, 4)))


def _filled(parts: Sequence[Part], chance: random.Random, share_of_optional: float) -> list[str]:
    kept = (part for part in parts if not part.optional or chance.random() < share_of_optional)
    return [chance.choice(part.phrases) for part in kept]
