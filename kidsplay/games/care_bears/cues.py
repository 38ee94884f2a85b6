"""What the story asks the view to perform."""

from dataclasses import dataclass

from kidsplay.core.beats import Cue
from kidsplay.games.care_bears.rules import Change


@dataclass(frozen=True)
class Spin(Cue):
    symbol: str


@dataclass(frozen=True)
class SpinPast(Cue):
    """A short spin that moves nobody. Its symbol floats away."""

    symbol: str


@dataclass(frozen=True)
class Make(Cue):
    """Makes all of these changes at once."""

    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Cheer(Cue):
    seats: tuple[int, ...]


@dataclass(frozen=True)
class ReachCastle(Cue):
    seat: int


@dataclass(frozen=True)
class MarkStar(Cue):
    seat: int
    star: int
    on_path: bool = False


@dataclass(frozen=True)
class ShowStars(Cue):
    """Up to three stars of a seat's row or path become full-size buttons.

    The piece to be moved is held out near them: the chip with `symbol`, or on the path the bear. Other seats
    stay as they are, and a `Make` for this seat puts its stars away.
    """

    seat: int
    stars: tuple[int, ...]
    on_path: bool = False
    symbol: str = ""


def star_command(seat: int, star: int) -> str:
    return f"star_{seat}_{star}"
