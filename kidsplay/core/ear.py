"""What the flow asks of the ear, and what the ear reports. A word is an id in `phrases.toml`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import Literal, Protocol

from kidsplay.core.documents import Document
from kidsplay.core.language import Language, kept_as
from kidsplay.core.merge_rules import LatestEach
from kidsplay.core.text import N_

Engine = Literal["builtin", "vosk"]
ENGINES: tuple[Engine, ...] = ("builtin", "vosk")
MODELS_FOLDER = "models"  # in the data folder

# For each word, the `Sample.features` of one child saying it.
Voiceprints = Mapping[str, Sequence[bytes]]
NO_VOICEPRINTS: Voiceprints = MappingProxyType({})

# "unavailable" lasts until a microphone and a recognizer work again.
EarState = Literal["loading", "ready", "unavailable"]


@dataclass(frozen=True)
class LearnedVoice:
    words: Voiceprints = field(default_factory=dict)

    def in_language(self, language: str) -> Voiceprints:
        spoken = {key.partition("@")[0] for key in self.words}
        return {word: self.words[key] for word in spoken if (key := kept_as(word, language)) in self.words}

    def learning(self, word: str, language: str, sayings: Sequence[bytes]) -> "LearnedVoice":
        return LearnedVoice({**self.words, kept_as(word, language): sayings})


VOICE = Document("voice", N_("A child's learned voice"), LearnedVoice, merge_rules={"words": LatestEach()})


@dataclass(frozen=True)
class Expected:
    """What may be said, and by whom."""

    words: frozenset[str]
    voiceprints: Voiceprints = field(default_factory=dict)
    count: bool = False  # numbers may follow one another: each is reported, and each missed piece too
    sample: str = ""  # a word to learn, in place of `words`
    chant: frozenset[str] = frozenset()  # those of `words` that are no command now, and are only noted


@dataclass(frozen=True)
class Heard:
    """Usually one word; several for "one, two, three" in one breath. "Draw, draw, draw" is one."""

    words: tuple[str, ...]
    over_narrator: bool = False  # the narrator spoke during some of it, so it is less sure


@dataclass(frozen=True)
class Unclear:
    """A short utterance that seemed meant for us but matched nothing. Long talk and noise report nothing."""

    over_narrator: bool = False


@dataclass(frozen=True)
class Speaking:
    """Someone started or stopped speaking."""

    on: bool


@dataclass(frozen=True)
class Duplex:
    """Whether a child can be heard while our own sound plays. Each change is told."""

    on: bool | None  # None: the echo is not measured, as at first and whenever the ear starts anew


@dataclass(frozen=True)
class Level:
    """Loudness from 0 to 1: at most ten a second, only while the ear is open, not repeated while quiet."""

    value: float


@dataclass(frozen=True)
class Listening:
    """Whether a working microphone and a loaded recognizer are accepting commands."""

    on: bool


@dataclass(frozen=True)
class StateChanged:
    state: EarState


@dataclass(frozen=True)
class MicrophonesFound:
    names: tuple[str, ...]


@dataclass(frozen=True)
class Trouble:
    """For the adult: what is missing and how to mend it. Each is told once for each failure."""

    message: str


@dataclass(frozen=True)
class Sample:
    """One saying of `word` for "Learn my voice". The features carry a format version and are not sound."""

    word: str
    features: bytes


EarEvent = (
    Heard
    | Unclear
    | Speaking
    | Duplex
    | Level
    | Listening
    | StateChanged
    | MicrophonesFound
    | Trouble
    | Sample
)


@dataclass(frozen=True, kw_only=True)
class EarConfig:
    enabled: bool = True
    engine: Engine = "builtin"
    vosk_model: Path | None = None  # None: the model installed in `models_dir`
    device: str | None = None  # a name from `MicrophonesFound`; None: the system's default
    duplex: bool = True  # an adult allows listening over our own sound, where the device can
    models_dir: Path
    language: Language


@dataclass(frozen=True)
class Played:
    sound: bytes = field(repr=False)  # one channel of float32
    rate: int
    is_speech: bool  # the narrator is in it


class Output(Protocol):
    """Our own sound as it goes to the speaker, for the ear to cancel. Any thread may call it."""

    def start(self) -> None:
        """Keep what is played from now on, until it is taken."""

    def take(self) -> Played | None:
        """All that was played since the last call, silence too. None while it cannot be had."""

    def stop(self) -> None: ...


class Ear(Protocol):
    """Every method returns at once. `listen`, `sample`, `meter` and `hush` each replace the one before."""

    def configure(self, config: EarConfig) -> None:
        """Load the recognizer and open the microphone in the background, or let go of both."""

    def listen(self, expected: Expected) -> None:
        """Report its words until `hush`. Of earlier sound, only a word that has just begun is kept."""

    def sample(self, word: str) -> None:
        """Report the next utterance as a `Sample` of `word`, then hush."""

    def meter(self) -> None:
        """Report only `Level`, for testing a microphone."""

    def hush(self) -> None:
        """Stop listening. Nothing heard so far is reported after this returns."""

    def find_microphones(self) -> None:
        """Look afresh and report `MicrophonesFound`, even while switched off."""

    def close(self) -> None:
        """Let go of everything, for good."""
