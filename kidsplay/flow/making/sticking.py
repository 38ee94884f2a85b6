"""A sticker scene: the child places and moves stickers, and the narrator counts or describes them."""

from dataclasses import replace

from kidsplay.core.artwork import Artwork, Place, Stuck
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.flow.artworks.pages import LANDS
from kidsplay.flow.artworks.shelf import MOST_STICKERS
from kidsplay.flow.making.painting import DONE_HINT, UNDO_HINT
from kidsplay.flow.making.placing import Placing
from kidsplay.flow.making.scenes import (
    COUNT,
    DONE,
    NAME_COLORS,
    NEW_PLACE,
    SPONGE,
    UNDO,
    HandIn,
    ShowColor,
    StickerScene,
    Tag,
    Total,
)
from kidsplay.flow.making.work import Work
from kidsplay.teaching.stickers import COLOR_OF, MANY_COLORS, command

TOOLS = (COUNT, NAME_COLORS, NEW_PLACE, SPONGE, UNDO, DONE)


class Sticking(Placing):
    """A sticker on the tray is a stamp: one that has been earned can be used any number of times."""

    def __init__(self, work: Work, earned: tuple[str, ...]) -> None:
        super().__init__()
        self.work, self._earned = work, earned[::-1]

    def scene(self, hand_in: HandIn) -> StickerScene:
        return StickerScene(self.work.artwork, self._tray, self._more, self._held, hand_in)

    def choices(self, scanning: bool) -> tuple[Choice, ...]:
        return self._in_order([Choice(command(sticker)) for sticker in self._tray], TOOLS, scanning)

    def opening(self) -> Beats:
        return (beat(line("stickers.begin")),)

    def hints(self) -> Beats:
        if not self._stickers:
            return (
                (beat(line("stickers.where"), cue=PointAt("area-5")),)
                if self._held
                else self._about_an_empty_hand()
            )
        return (
            beat(line("stickers.count_help"), cue=PointAt(COUNT.command)),
            beat(line("stickers.colors_help"), cue=PointAt(NAME_COLORS.command)),
            DONE_HINT,
            beat(line("stickers.move")),
            beat(line("stickers.sponge_help"), cue=PointAt(SPONGE.command)),
            UNDO_HINT,
        )

    @property
    def _artwork(self) -> Artwork:
        return self.work.artwork

    @property
    def _stock(self) -> tuple[str, ...]:
        return self._earned

    def _change(self, artwork: Artwork) -> None:
        self.work.change(artwork)

    def _use_tool(self, command: str) -> Beats | None:
        artwork = self.work.artwork
        match command:
            case UNDO.command:
                self._held = None if isinstance(self._held, Stuck) else self._held
                return self.work.undo()
            case NEW_PLACE.command:
                self.work.change(replace(artwork, land=LANDS[(LANDS.index(artwork.land) + 1) % len(LANDS)]))
                return (beat(line("stickers.new_place")),)
            case COUNT.command | NAME_COLORS.command | SPONGE.command if not self._stickers:
                return (beat(line("stickers.none_yet")), *self.hints())
            case COUNT.command:
                return count_out(self._stickers)
            case NAME_COLORS.command:
                return name_colors(self._stickers)
            case SPONGE.command:
                return self._take_off(self._held if isinstance(self._held, Stuck) else self._stickers[-1])
        return None

    def _name(self, what: str | Stuck) -> Beats:
        return (beat(line("lesson.sticker", sticker=what if isinstance(what, str) else what.sticker)),)

    def _add(self, name: str, at: Place) -> Beats:
        if len(self._stickers) >= MOST_STICKERS:
            return (beat(line("stickers.full"), cue=PointAt(SPONGE.command)),)
        self.work.change(self.work.artwork.sticking(Stuck(name, at)))
        return (beat(line("stickers.stuck")),)

    def _about_moving(self, stuck: Stuck) -> Beats:
        return (beat(),)  # says nothing, but ends a count of the stickers as they were

    def _about_taking_off(self) -> Beats:
        return (beat(line("stickers.off")),)

    def _about_an_empty_hand(self) -> Beats:
        return (beat(line("stickers.pick_first"), cue=PointAt(command(self._tray[0]))),)


def count_out(stickers: tuple[Stuck, ...]) -> Beats:
    """From left to right, one word for each, and then the amount."""
    number = len(stickers)
    in_order = enumerate(sorted(stickers, key=lambda stuck: stuck.at), 1)
    total = line("stickers.total", number=number) if number > 1 else line("stickers.just_one")
    return (
        beat(line("stickers.count")),
        *(beat(line("app.number", number=each), cue=Tag(stuck, each)) for each, stuck in in_order),
        beat(total, cue=Total(number)),
    )


def name_colors(stickers: tuple[Stuck, ...]) -> Beats:
    beats = [beat(line("stickers.colors"))]
    for color in dict.fromkeys(COLOR_OF[stuck.sticker] for stuck in stickers):
        alike = tuple(stuck for stuck in stickers if COLOR_OF[stuck.sticker] == color)
        id = {1: "stickers.one_is", 2: "stickers.two_are"}.get(len(alike), "stickers.all_are")
        said = line("stickers.many_colors") if color == MANY_COLORS else line(id, color=color)
        beats.append(beat(said, cue=ShowColor(alike, color)))
    return tuple(beats)
