"""A child's sticker page: one sticker for each finished lesson or game, however it went."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.beats import Beats, beat
from kidsplay.core.documents import Document
from kidsplay.core.lines import line
from kidsplay.core.luck import shuffled
from kidsplay.core.text import N_
from kidsplay.teaching.desk import LEAVE_BUTTON, Become, Cheer, Desk, Form, Item

STICKERS = (
    *("rocket", "rainbow", "butterfly", "dinosaur", "crown", "train", "boat", "sun"),
    *("ice_cream", "robot", "unicorn", "ladybug", "kite", "drum", "flower", "star"),
)


@dataclass(frozen=True)
class Album:
    stickers: Mapping[str, int] = field(default_factory=dict)  # how many of each

    @property
    def earned(self) -> tuple[str, ...]:
        return tuple(sticker for sticker in STICKERS if self.stickers.get(sticker, 0) > 0)

    def next_sticker(self, seed: int) -> str:
        """No sticker comes twice before the page is full."""
        return min(shuffled(STICKERS, seed, "sticker"), key=lambda sticker: self.stickers.get(sticker, 0))

    def adding(self, sticker: str) -> "Album":
        return Album({**self.stickers, sticker: self.stickers.get(sticker, 0) + 1})


ALBUM = Document("stickers", N_("A child's sticker page"), Album)


def command(sticker: str) -> str:
    return f"sticker-{sticker}"


def sticker_of(command: str) -> str:
    return command.removeprefix("sticker-")


def _item(sticker: str, count: int = 1) -> Item:
    form: Form = "plain" if count > 0 else "outline"
    return Item(command(sticker), f"stickers/{sticker}", form, tag=count if count > 1 else 0)


def page(album: Album) -> Desk:
    """Outlines keep the places of those still to come."""
    items = tuple(_item(sticker, album.stickers.get(sticker, 0)) for sticker in STICKERS)
    return Desk(items, wish=LEAVE_BUTTON, per_row=4, album=True)


def award(sticker: str, album: Album) -> Beats:
    """`album` has the sticker already."""
    return (
        beat(cue=Become(Desk((Item("gold-star", "things/star"),)))),
        beat(line("lesson.finished"), cue=Cheer("gold-star", "win")),
        beat(line("lesson.present"), cue=Become(Desk((_item(sticker),)), sound="sparkle")),
        beat(line("lesson.sticker", sticker=sticker), cue=Cheer(command(sticker))),
        beat(line("lesson.onto_page"), cue=Become(page(album), sound="sticker")),
    )
