"""What every engine does: judge one utterance against the words on offer."""

from dataclasses import dataclass
from typing import Literal, Protocol

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import Samples
from kidsplay.hearing.phrases import Phrasebook


@dataclass(frozen=True)
class Verdict:
    """What an utterance was.

    - sure: these words, beyond doubt
    - likely: these words, unless it turns out to be a piece of a sentence
    - miss: a word or two, but none on offer
    - talk: more than that
    - aside: only "um", or the "no" that comes before a correction
    - nothing: a noise
    """

    kind: Literal["sure", "likely", "miss", "talk", "aside", "nothing"]
    words: tuple[str, ...] = ()
    guess: str | None = None  # a word that fell just short: a count may predict it, or it may come again


class Recognizer(Protocol):
    book: Phrasebook

    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None: ...

    def recognize(self, sound: Samples) -> Verdict: ...

    def voiceprint(self, sound: Samples) -> bytes:
        """Features by which this speaker's word can be known again."""
