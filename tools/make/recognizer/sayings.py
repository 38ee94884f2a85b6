"""What the synthetic voices say: our phrases, other words, near misses and scraps of talk."""

import random
from pathlib import Path

from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.hearing.phrases import Phrasebook
from tools.make.kokoro import phonemes
from tools.make.recognizer.sounds import CONSONANTS, VOWELS, stressed, swapped

# Short words are the easiest to confuse and the most often said, so they get the most examples.
SHORT_PHRASE = 7
# These are said in every turn or every lesson.
MOST_SAID = ("draw", "draw", "draw", "spin", "go", "home", "my_turn", "whose_turn", "where_am_i")
OTHER_WORDS = Path(__file__).with_name("other_words.txt")


class Sayings:
    """Picks things to say, in Kokoro's symbols."""

    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._phrases = [phrase for phrases in book.phrases.values() for phrase in phrases]
        self._short = [
            phrases[0] for phrases in book.phrases.values() if len(phonemes(phrases[0])) <= SHORT_PHRASE
        ]
        self._toddler = [sounds for variants in book.toddler_sounds.values() for sounds in variants]
        self._others = OTHER_WORDS.read_text(encoding="utf-8").split()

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
        return phonemes(chance.choice(self._short))

    def _phrase(self, chance: random.Random) -> str:
        return phonemes(chance.choice(self._phrases))

    def _toddler_word(self, chance: random.Random) -> str:
        if chance.random() < 0.5:
            return stressed(chance.choice(self._toddler))
        return swapped(self._short_word(chance), dict(self._book.toddler_swaps))

    def _filler(self, chance: random.Random) -> str:
        return phonemes(chance.choice(self._book.before + self._book.after))

    def _other_word(self, chance: random.Random) -> str:
        return phonemes(chance.choice(self._others))

    def _near_miss(self, chance: random.Random) -> str:
        """One of our words with one sound changed, so that the recognizer must attend to each."""
        sounds = list(self._short_word(chance))
        place = chance.choice([at for at, sound in enumerate(sounds) if sound in VOWELS + CONSONANTS])
        sounds[place] = chance.choice(VOWELS if sounds[place] in VOWELS else CONSONANTS)
        return "".join(sounds)


class Drill(Sayings):
    """Dwells on what matters most: the words of every turn, the small numbers and toddlers' forms."""

    def pick(self, chance: random.Random) -> str:
        kinds = {self._most_said: 36, self._small_number: 22, self._toddler_form: 24, self._near_miss: 18}
        return chance.choices(list(kinds), list(kinds.values()))[0](chance)

    def _most_said(self, chance: random.Random) -> str:
        phrases = self._book.phrases[chance.choice(MOST_SAID)]
        sounds = phonemes(phrases[0] if chance.random() < 0.7 else chance.choice(phrases))
        return swapped(sounds, dict(self._book.toddler_swaps)) if chance.random() < 0.55 else sounds

    def _small_number(self, chance: random.Random) -> str:
        return phonemes(chance.choice(NUMBER_WORDS[:10]))

    def _toddler_form(self, chance: random.Random) -> str:
        proper = {phonemes(phrase) for phrase in self._short}
        changed = {swapped(sounds, dict(self._book.toddler_swaps)) for sounds in proper} - proper
        return chance.choice([*sorted(changed), *map(stressed, self._toddler)])
