"""An ear and a system voice that do nothing but remember, for tests and for runs on a fast clock."""

from collections.abc import Callable

from kidsplay.core.ear import NO_VOICEPRINTS, EarConfig, EarEvent, Listening, Voiceprints
from kidsplay.speaking.clips import Clip


class FakeEar:
    def __init__(self) -> None:
        self.words: frozenset[str] | None = None
        self.config: EarConfig | None = None
        self.voiceprints = NO_VOICEPRINTS
        self.sampling: str | None = None
        self.report: Callable[[EarEvent], None] = lambda event: None

    def configure(self, config: EarConfig) -> None:
        self.config = config

    def listen(self, words: frozenset[str], voiceprints: Voiceprints = NO_VOICEPRINTS) -> None:
        self.words, self.voiceprints = words, voiceprints
        self.report(Listening(True))

    def sample(self, word: str) -> None:
        self.sampling = word

    def meter(self) -> None:
        self.hush()

    def hush(self) -> None:
        self.words = self.sampling = None

    def microphones(self) -> list[str]:
        return ["Built-in", "USB"]

    def close(self) -> None:
        self.hush()


class FakeSystemVoice:
    """Never has a clip, so a sentence without one takes its reading time."""

    def __init__(self) -> None:
        self.requested: list[str] = []
        self.forgotten = 0

    def request(self, text: str) -> None:
        self.requested.append(text)

    def clip(self, text: str) -> Clip | None:
        return None

    def pending(self, text: str) -> bool:
        return False

    def forget(self) -> None:
        self.forgotten += 1

    def close(self) -> None:
        self.requested.clear()
