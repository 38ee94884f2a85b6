"""An ear and a system voice that do nothing but remember, for tests and for runs on a fast clock."""

from collections.abc import Callable

from kidsplay.core.ear import (
    EarConfig,
    EarEvent,
    Expected,
    Heard,
    Listening,
    MicrophonesFound,
    Speaking,
    StateChanged,
    Unclear,
)
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.speaking.clips import Clip


class FakeEar:
    """Like the real one, it hears only while it is switched on, plugged in and asked to listen.

    It refuses a word that has no phrases in its language, on which the real one would fail.
    """

    def __init__(self) -> None:
        self.config: EarConfig | None = None
        self.expected: Expected | None = None
        self.sampling: str | None = None
        self.report: Callable[[EarEvent], None] = lambda event: None
        self._plugged_in = True

    @property
    def words(self) -> frozenset[str] | None:
        works = self._plugged_in and self.config is not None and self.config.enabled
        return self.expected.words if self.expected and works else None

    def begin_word(self) -> None:
        if self.words:
            self.report(Speaking(True))

    def end_word(self, word: str) -> None:
        """A word that is not expected is unclear."""
        expected = self.expected
        if self.words:
            self.report(Heard((word,)) if word in self.words else Unclear())
        if self.words and self.expected is expected:
            self.report(Speaking(False))

    def plug(self, plugged_in: bool) -> None:
        self._plugged_in = plugged_in
        self.report(StateChanged("ready" if plugged_in else "unavailable"))
        self.report(Listening(bool(self.words)))

    def configure(self, config: EarConfig) -> None:
        self.config = config
        self.report(Listening(bool(self.words)))

    def listen(self, expected: Expected) -> None:
        self.require_phrases(expected.words)
        self.expected = expected
        self.report(Listening(bool(self.words)))

    def sample(self, word: str) -> None:
        self.require_phrases(frozenset({word}))
        self.sampling = word

    def meter(self) -> None:
        self.hush()

    def hush(self) -> None:
        self.expected = self.sampling = None

    def find_microphones(self) -> None:
        self.report(MicrophonesFound(("Built-in", "USB")))

    def close(self) -> None:
        self.hush()

    def require_phrases(self, words: frozenset[str]) -> None:
        if self.config is not None:
            folder = self.config.language.folder
            unknown = sorted(words.difference(load_phrasebook(folder).phrases))
            assert not unknown, f"voices/{folder.name}/phrases.toml has no {unknown}"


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
