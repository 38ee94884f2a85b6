"""An ear and a system voice that do nothing but remember, for tests and for runs on a fast clock."""

from collections.abc import Callable

from kidsplay.core.ear import (
    Duplex,
    EarConfig,
    EarEvent,
    Expected,
    Heard,
    Level,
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

    It is deaf to a word that overlaps the narrator's speech, until `measure_echo` finds the margin good.
    It refuses a word that has no phrases in its language, on which the real one would fail.
    """

    def __init__(self) -> None:
        self.config: EarConfig | None = None
        self.expected: Expected | None = None
        self.sampling: str | None = None
        self.report: Callable[[EarEvent], None] = lambda event: None
        self.narrator_sounds: Callable[[], bool] = lambda: False
        self._plugged_in, self._metering = True, False
        self._margin_is_good = self._began_over_narrator = self._in_a_word = False

    @property
    def words(self) -> frozenset[str] | None:
        return self.expected.words if self.expected and self._works else None

    @property
    def _works(self) -> bool:
        return self._plugged_in and self.config is not None and self.config.enabled

    @property
    def _duplex(self) -> bool:
        return self._margin_is_good and self.config is not None and self.config.duplex

    @property
    def _hears(self) -> bool:
        return bool(self.words) and (
            self._duplex or not (self._began_over_narrator or self.narrator_sounds())
        )

    def measure_echo(self, margin_is_good: bool) -> None:
        self._margin_is_good = margin_is_good
        self.report(Duplex(self._duplex))

    def make_noise(self, level: float) -> None:
        if self.words or (self._metering and self._works):
            self.report(Level(level))

    def begin_word(self) -> None:
        self._in_a_word, self._began_over_narrator = True, self.narrator_sounds()
        if self._hears:
            self.report(Speaking(True))

    def end_word(self, word: str) -> None:
        """A word that is not expected is unclear. It is taken for what is expected now, whenever it began."""
        if not self._in_a_word:
            self._began_over_narrator = self.narrator_sounds()
        expected, self._in_a_word = self.expected, False
        over = self._began_over_narrator or self.narrator_sounds()
        if self._hears and expected:
            self.report(Heard((word,), over) if word in expected.words else Unclear(over))
        if self.words and self.expected is expected:
            self.report(Speaking(False))

    def plug(self, plugged_in: bool) -> None:
        self._plugged_in = plugged_in
        self.report(StateChanged("ready" if plugged_in else "unavailable"))
        self.report(Listening(bool(self.words)))

    def configure(self, config: EarConfig) -> None:
        was_duplex, self.config = self._duplex, config
        if self._duplex != was_duplex:
            self.report(Duplex(self._duplex))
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
        self._metering = True

    def hush(self) -> None:
        self.expected = self.sampling = None
        self._metering = False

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
