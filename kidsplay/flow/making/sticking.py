"""A sticker scene: the child places and moves stickers, and the narrator counts or describes them."""

import math
from dataclasses import replace

from kidsplay.core.artwork import Place, Stuck, on_paper
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.lines import line
from kidsplay.flow.artworks.pages import LANDS
from kidsplay.flow.artworks.shelf import MOST_STICKERS
from kidsplay.flow.making.painting import DONE_HINT, UNDO_HINT
from kidsplay.flow.making.scenes import (
    AREA,
    AREAS,
    COUNT,
    DONE,
    NAME_COLORS,
    NEW_PLACE,
    SPONGE,
    STICKER_MARGIN,
    TURN,
    UNDO,
    Drop,
    Gesture,
    HandIn,
    Poke,
    ShowColor,
    StickerScene,
    Tag,
    Total,
)
from kidsplay.flow.making.work import Work
from kidsplay.teaching.stickers import COLOR_OF, MANY_COLORS, command, sticker_of

TRAY = 9  # places, of which the last turns the page if it must
TOOLS = (COUNT, NAME_COLORS, NEW_PLACE, SPONGE, UNDO, DONE)


class Sticking:
    """A sticker on the tray is a stamp: one that has been earned can be used any number of times."""

    full = False  # a sticker can always come off again

    def __init__(self, work: Work, earned: tuple[str, ...]) -> None:
        self.work, self._earned = work, earned[::-1]
        self._page = 0
        self._held: str | Stuck | None = None

    @property
    def _stickers(self) -> tuple[Stuck, ...]:
        return self.work.artwork.stickers

    @property
    def _more(self) -> bool:
        return len(self._earned) > TRAY

    @property
    def _tray(self) -> tuple[str, ...]:
        return self._earned[self._page * (TRAY - 1) :][: TRAY - 1] if self._more else self._earned

    def scene(self, hand_in: HandIn) -> StickerScene:
        return StickerScene(self.work.artwork, self._tray, self._more, self._held, hand_in)

    def choices(self, scanning: bool) -> tuple[Choice, ...]:
        tray = (*(Choice(command(sticker)) for sticker in self._tray), *([TURN] if self._more else []))
        areas = tuple(map(Choice, AREAS))
        return (*areas, *TOOLS, *tray) if scanning and self._held else (*tray, *TOOLS, *areas)

    def opening(self) -> Beats:
        return (beat(line("stickers.begin")),)

    def hints(self) -> Beats:
        if not self._stickers:
            return (
                (beat(line("stickers.where"), cue=PointAt("area-5")),) if self._held else self._pick_first()
            )
        return (
            beat(line("stickers.count_help"), cue=PointAt(COUNT.command)),
            beat(line("stickers.colors_help"), cue=PointAt(NAME_COLORS.command)),
            DONE_HINT,
            beat(line("stickers.move")),
            beat(line("stickers.sponge_help"), cue=PointAt(SPONGE.command)),
            UNDO_HINT,
        )

    def react(self, gesture: Gesture) -> Beats:
        match gesture:
            case Poke(_, Stuck() as stuck):
                return self._hold(stuck)
            case Poke(at):
                return self._put(self._held, at) if self._held else self._pick_first()
            case Drop(Stuck() as stuck, None):
                return self._take_off(stuck)
            case Drop(what, at):
                return self._put(what, at) if at else ()
        assert isinstance(gesture, Answer)
        return self._press(gesture.command)

    def _press(self, pressed: str) -> Beats:
        artwork = self.work.artwork
        match pressed:
            case TURN.command:
                self._page = (self._page + 1) % math.ceil(len(self._earned) / (TRAY - 1))
                self._held = None
                return ()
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
        return self._use_area(AREAS[pressed]) if pressed in AREAS else self._hold(sticker_of(pressed))

    def _use_area(self, middle: Place) -> Beats:
        """For keys: a full hand puts its sticker there, and an empty one picks up the undermost."""
        if self._held:
            beats, self._held = self._put(self._held, self._clearest_place(middle)), None
            return beats
        for stuck in self._stickers:
            if min(AREAS.values(), key=lambda each: math.dist(each, stuck.at)) == middle:
                return self._hold(stuck)
        return self._pick_first()

    def _clearest_place(self, middle: Place) -> Place:
        steps = (0, -0.3, 0.3)
        places = [
            on_paper(middle[0] + across * AREA[0], middle[1] + down * AREA[1], STICKER_MARGIN)
            for across in steps
            for down in steps
        ]
        others = [stuck.at for stuck in self._stickers if stuck != self._held]
        return max(places, key=lambda place: min([AREA[0] / 2, *(math.dist(place, at) for at in others)]))

    def _hold(self, what: str | Stuck) -> Beats:
        self._held = what
        return (beat(line("lesson.sticker", sticker=what if isinstance(what, str) else what.sticker)),)

    def _put(self, what: str | Stuck, at: Place) -> Beats:
        artwork, at = self.work.artwork, on_paper(*at, STICKER_MARGIN)
        if isinstance(what, Stuck):
            if what in self._stickers:  # unless another finger was quicker
                self.work.change(artwork.without(what).sticking(replace(what, at=at)))
            self._held = None if self._held == what else self._held
            return (beat(),)  # says nothing, but ends a count of the stickers as they were
        if len(self._stickers) >= MOST_STICKERS:
            return (beat(line("stickers.full"), cue=PointAt(SPONGE.command)),)
        self.work.change(artwork.sticking(Stuck(what, at)))
        return (beat(line("stickers.stuck")),)

    def _take_off(self, stuck: Stuck) -> Beats:
        self.work.change(self.work.artwork.without(stuck))
        self._held = None if self._held == stuck else self._held
        return (beat(line("stickers.off")),)

    def _pick_first(self) -> Beats:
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
