"""What every engine does: judge one utterance against the words on offer."""

from dataclasses import dataclass
from typing import Protocol

from kidsplay.core.ear import Voiceprints
from kidsplay.hearing.audio import Samples


@dataclass(frozen=True)
class Verdict:
    words: tuple[str, ...] = ()
    # Clear enough to obey even amid other talk, or when the sound may not have been speech.
    beyond_doubt: bool = False
    # Nothing matched, but it sounded like a try at a word or two.
    near: bool = False


class Recognizer(Protocol):
    def expect(self, words: frozenset[str], voiceprints: Voiceprints) -> None: ...

    def recognize(self, sound: Samples) -> Verdict: ...

    def voiceprint(self, sound: Samples) -> bytes:
        """Features by which this speaker's word can be known again."""
