"""What the story asks the view to perform. Each concerns the pawn whose turn it is."""

from dataclasses import dataclass

from kidsplay.core.beats import Cue
from kidsplay.games.candy_land.rules import Move


@dataclass(frozen=True)
class Shuffle(Cue):
    pass


@dataclass(frozen=True)
class Flip(Cue):
    card: str


@dataclass(frozen=True)
class DrawFaceDown(Cue):
    pass


@dataclass(frozen=True)
class TurnOver(Cue):
    """The card that was drawn face down, unless it has been turned already."""

    card: str


@dataclass(frozen=True)
class Discard(Cue):
    """The card that was just flipped."""


@dataclass(frozen=True)
class ShowHand(Cue):
    """Both cards of the older rule, large, each beside the way that it would go."""

    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Highlight(Cue):
    card: str


@dataclass(frozen=True)
class Keep(Cue):
    card: str  # the chosen one of the two in hand


@dataclass(frozen=True)
class Hop(Cue):
    """Space by space, from wherever the pawn is."""

    to: int


@dataclass(frozen=True)
class StepOnto(Cue):
    """Part of the way, while the child is still looking for the space."""

    to: int


@dataclass(frozen=True)
class Glide(Cue):
    """Straight to a picture space."""

    to: int


@dataclass(frozen=True)
class Greet(Cue):
    """The resident of that space calls out from its place on the board."""

    space: int


@dataclass(frozen=True)
class Cross(Cue):
    shortcut: int  # the space at which it begins


@dataclass(frozen=True)
class Stick(Cue):
    """On a licorice space."""


@dataclass(frozen=True)
class WiggleFree(Cue):
    """From the licorice, in the turn that is missed."""


@dataclass(frozen=True)
class Cheer(Cue):
    won: bool = False


@dataclass(frozen=True)
class Dash(Cue):
    """A computer friend's whole move, quickly."""

    move: Move


@dataclass(frozen=True)
class MarkSquare(Cue):
    square: int
    squares: int


@dataclass(frozen=True)
class LookAt(Cue):
    """Zoom in until these spaces are full-size buttons."""

    spaces: tuple[int, ...]


@dataclass(frozen=True)
class LookAround(Cue):
    """With the whole board in sight, the six picture spaces become full-size buttons."""


def space_command(space: int) -> str:
    return f"space_{space}"
