"""What the story asks the view to perform."""

from dataclasses import dataclass

from kidsplay.core.beats import Cue
from kidsplay.games.care_bears.rules import Change


@dataclass(frozen=True)
class Spin(Cue):
    symbol: str


@dataclass(frozen=True)
class Make(Cue):
    """All of these at once."""

    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Cheer(Cue):
    seats: tuple[int, ...]


@dataclass(frozen=True)
class Welcome(Cue):
    seat: int


@dataclass(frozen=True)
class MarkStar(Cue):
    seat: int
    star: int
    on_path: bool = False


@dataclass(frozen=True)
class ShowStars(Cue):
    """Some of a bear's stars as full-size buttons; with none, put them away."""

    symbols: tuple[str, ...] = ()
    on_path: bool = False


def star_command(symbol: str) -> str:
    return f"star_{symbol}"
