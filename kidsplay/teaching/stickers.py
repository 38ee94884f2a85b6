"""A child's stickers: one sticker for each finished lesson or game, however it went."""

from dataclasses import dataclass, field

from kidsplay.core.beats import Beats, beat
from kidsplay.core.documents import Document
from kidsplay.core.lines import line
from kidsplay.core.luck import shuffled
from kidsplay.core.merge_rules import Counters, Counts, incremented
from kidsplay.core.text import N_
from kidsplay.teaching.desk import Become, Cheer, Desk, Item

MANY_COLORS = "many"
_BY_COLOR = {
    "red": ("crab", "cherry", "mushroom", "rocket", "train", "ladybug"),
    "orange": ("fox", "goldfish", "basketball", "kite", "drum"),
    "yellow": ("bee", "school_bus", "moon", "lion", "crown", "sun", "star"),
    "green": ("turtle", "tractor", "tree", "crocodile", "dinosaur"),
    "blue": ("dolphin", "bird", "airplane", "umbrella", "butterfly", "boat"),
    "purple": ("octopus", "dragon", "present", "castle", "flower"),
    "pink": ("flamingo", "cupcake", "donut", "ice_cream"),
    "brown": ("puppy", "owl", "gingerbread_man"),
    "white": ("sheep", "swan", "unicorn"),
    "black": ("kitten",),
    "gray": ("mouse", "robot"),
    MANY_COLORS: ("rainbow",),
}
COLOR_OF = {sticker: color for color, stickers in _BY_COLOR.items() for sticker in stickers}
STICKERS = tuple(COLOR_OF)


@dataclass(frozen=True)
class Album:
    stickers: Counters = field(default_factory=dict)  # how many of each

    @property
    def earned(self) -> tuple[str, ...]:
        """In the order in which they came, so that each keeps its place in the book."""
        return tuple(sticker for sticker, count in self.stickers.items() if count > 0 and sticker in COLOR_OF)

    def next_sticker(self, seed: int) -> str:
        """No sticker comes twice before the book is full."""
        return min(shuffled(STICKERS, seed, "sticker"), key=lambda sticker: self.stickers.get(sticker, 0))

    def adding(self, sticker: str) -> "Album":
        return Album(incremented(self.stickers, sticker))


ALBUM = Document("stickers", N_("A child's sticker page"), Album, merge_rules={"stickers": Counts()})


def command(sticker: str) -> str:
    return f"sticker-{sticker}"


def sticker_of(command: str) -> str:
    return command.removeprefix("sticker-")


def award(sticker: str) -> Beats:
    """On the lesson's desk. The sticker book then opens to take it."""
    present = Item(command(sticker), f"stickers/{sticker}")
    return (
        beat(cue=Become(Desk((Item("gold-star", "things/star"),)))),
        beat(line("lesson.finished"), cue=Cheer("gold-star", "win")),
        beat(line("lesson.present"), cue=Become(Desk((present,)), sound="sparkle")),
        beat(line("lesson.sticker", sticker=sticker), cue=Cheer(present.id)),
    )
