"""The screens of making things: what they show, their buttons and cues, and what fingers do on them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from kidsplay.core.artwork import PAPER, Artwork, Place, Stroke, Stuck
from kidsplay.core.beats import Cue
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.scenes import Scene
from kidsplay.flow.artworks.pages import Part
from kidsplay.flow.making.drawing_tools import BIG_BRUSH, Tool

DONE = Choice("next", ("done", "go"), "ui/next", needs_quiet=True)
UNDO = Choice("undo", ("undo",), "making/undo")
BOWL = Choice("bowl", ("mix", "paint_bowl"))
TURN = Choice("turn", ("turn_page",), "ui/more")
SHELF = Choice("shelf", ("shelf",), "making/shelf", needs_quiet=True)
MAKE = Choice("make", ("make_a_picture",), "making/backdrops")
COUNT = Choice("count", ("count_them", "counting"), "making/count")
NAME_COLORS = Choice("colors", ("what_colors", "colors"), "making/colors")
NEW_PLACE = Choice("new-place", ("new_place",), "making/backdrops")
SPONGE = Choice("sponge", ("wipe",), "making/sponge", needs_quiet=True)

# A key or one switch cannot point at the paper, so it has six buttons that nobody sees.
AREA = (PAPER[0] // 3, PAPER[1] // 2)
AREAS: dict[str, Place] = {
    f"area-{3 * row + column + 1}": (column * AREA[0] + AREA[0] // 2, row * AREA[1] + AREA[1] // 2)
    for row in range(2)
    for column in range(3)
}
STICKER = 150  # its size in a scene, in the paper's units
STICKER_MARGIN = 60  # between its middle and the paper's edge
STICKERS_A_PAGE = 16


@dataclass(frozen=True)
class Scribble:
    stroke: Stroke


@dataclass(frozen=True)
class Sweep:
    """A finger that touched a page has slid on, into these parts."""

    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Pour:
    """A paint was dragged into the bowl."""

    paint: str


@dataclass(frozen=True)
class Poke:
    """A finger came down on a sticker scene."""

    at: Place
    on: Stuck | None = None


@dataclass(frozen=True)
class Drop:
    """A sticker was dragged from the tray or across the scene, and let go. No place is outside."""

    what: str | Stuck
    at: Place | None


# Fingers on the paper say more than a command can, and several work at once, so they wait for no prompt.
Gesture = Answer | Scribble | Sweep | Pour | Poke | Drop
HandIn = Callable[[Gesture], None]


@dataclass(frozen=True)
class Easel(Scene):
    screen = "easel"
    artwork: Artwork
    paints: tuple[str, ...]
    brush: str  # the paint that it holds
    bowl: str  # what was last mixed
    mixing: tuple[str, ...] | None  # while the bowl is being filled, what is in it
    stirred: tuple[str, ...]  # the two paints, if they have just been mixed
    numerals: frozenset[int]  # those that the child knows; any other number is shown as dots
    hand_in: HandIn = field(compare=False, repr=False)
    tool: Tool = BIG_BRUSH  # a page to color has no other


@dataclass(frozen=True)
class StickerScene(Scene):
    screen = "sticker-scene"
    artwork: Artwork
    tray: tuple[str, ...]
    more: bool  # the child has stickers that are not on the tray
    held: str | Stuck | None  # what the next touch on the scene puts there
    hand_in: HandIn = field(compare=False, repr=False)


@dataclass(frozen=True)
class Shelves(Scene):
    """Pictures to choose from. The first of the `buttons` is in the corner."""

    view = "shelves"
    title: str
    pictures: tuple[Choice, ...]
    buttons: tuple[Choice, ...]
    numerals: frozenset[int] = frozenset()

    @property
    def screen(self) -> str:
        return self.title


@dataclass(frozen=True)
class StickerPage(Scene):
    screen = "stickers"
    stickers: tuple[tuple[str, int], ...]  # with how many of each; none is an outline
    page: int
    pages: int
    buttons: tuple[Choice, ...]
    arriving: str = ""  # just earned, and on its way to its place


@dataclass(frozen=True)
class Jump(Cue):
    """A button jumps, because it is being talked about."""

    command: str


@dataclass(frozen=True)
class Celebrate(Cue):
    pass


@dataclass(frozen=True)
class Tag(Cue):
    """A sticker in the scene jumps, and wears its number."""

    stuck: Stuck
    number: int


@dataclass(frozen=True)
class Total(Cue):
    number: int


@dataclass(frozen=True)
class ShowColor(Cue):
    """These stickers jump, each with a dab of that paint."""

    stickers: tuple[Stuck, ...]
    color: str
