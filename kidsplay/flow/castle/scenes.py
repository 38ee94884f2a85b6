"""The castle's screens: what they show, and their buttons and cues."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.artwork import Artwork, Stuck
from kidsplay.core.beats import Cue
from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.core.scenes import Scene
from kidsplay.core.seats import Seats
from kidsplay.flow.making.scenes import DONE, HandIn, StickerScene

KEEP_GOING = Choice("keep-going", ("keep_playing", "keep_going", "yes", "go"), "ui/play")
TO_THE_PARTY = Choice("party", ("party", "no"), "castle/party", line("castle.or_party"), needs_quiet=True)

YES = Choice("yes", ("yes", "again", "play_again", "play"), "ui/replay")
NO = Choice("no", ("no",), "ui/wave", needs_quiet=True)
BALLOONS = Choice("balloons", ("pop", "balloons"), name=line("castle.balloons"), repeatable=True)
BELLS = Choice("bells", ("ring", "bells"), name=line("castle.bells"))
# The Spanish "pastel" is heard as the cupcake.
CAKE = Choice("cake", ("eat", "cake", "cupcake"), name=line("castle.cake"), repeatable=True)
GUMDROPS = Choice("gumdrops", ("counting", "count_them", "gumdrop"), name=line("castle.gumdrops"))
TOYS = (BALLOONS, BELLS, CAKE, GUMDROPS)
PIECES = 5  # of each toy: balloons, bells, bites and gumdrops
GREET = Choice("hello", ("hello",), name=line("castle.host"))

PRESENT = Choice("present", ("present",), "castle/present", line("castle.a_present"))
WALLPAPER = Choice("wallpaper", ("wallpaper",), "castle/roller", line("castle.walls_help"))
PUT_AWAY = Choice("put-away", ("put_away",), "castle/box", line("castle.put_away_help"), needs_quiet=True)
ROOM_TOOLS = (WALLPAPER, PUT_AWAY, DONE)


@dataclass(frozen=True)
class Doorstep(Scene):
    """Before the castle. Its door is shut until somebody is in. The buttons appear if they are offered."""

    screen = "doorstep"
    game: str
    seats: Seats
    inside: tuple[int, ...]
    arriving: int | None
    on_the_way: tuple[int, ...]  # the children who may play on


@dataclass(frozen=True)
class OpenDoor(Cue):
    """And the castle's keeper comes out."""


@dataclass(frozen=True)
class GoIn(Cue):
    seats: tuple[int, ...]


@dataclass(frozen=True)
class StepForward(Cue):
    """That seat's piece is being spoken to."""

    seat: int


@dataclass(frozen=True)
class Door:
    """To a child's room."""

    choice: Choice
    portrait: int | None
    has_present: bool


@dataclass(frozen=True)
class Party(Scene):
    """A finger on a toy hands in `piece_command`. The buttons to leave by appear when they are offered."""

    screen = "party"
    game: str
    seats: Seats
    winner: int
    stickers: tuple[str, ...]  # by seat; empty for one who gets none
    doors: tuple[Door, ...]
    used: Mapping[
        str, tuple[int, ...]
    ]  # by toy, the pieces in order. Once all are used, it is soon like new.
    hand_in: HandIn = field(compare=False, repr=False)


def piece_command(toy: str, piece: int) -> str:
    return f"{toy}:{piece}"


@dataclass(frozen=True)
class Dance(Cue):
    pass


@dataclass(frozen=True)
class ShowSticker(Cue):
    seat: int


@dataclass(frozen=True)
class RingBells(Cue):
    pass


@dataclass(frozen=True)
class CountTo(Cue):
    """So many gumdrops, from the left, have been counted."""

    number: int


@dataclass(frozen=True)
class Tickle(Cue):
    """The castle's keeper laughs."""


@dataclass(frozen=True)
class EnterRoom(Cue):
    door: str  # its command


@dataclass(frozen=True)
class RoomScene(StickerScene):
    """Its stickers are things, and its land is the wallpaper."""

    screen = "room"
    portrait: int | None
    paintings: Mapping[str, Artwork]  # by thing, those in sight
    has_present: bool
    unwrapped: tuple[Choice, ...]  # what was in a present, until one is chosen


@dataclass(frozen=True)
class Liven(Cue):
    """A thing does what it does when it is touched."""

    stuck: Stuck
