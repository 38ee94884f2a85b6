"""Taking things from a tray, and moving them about on the paper: by finger, by key or with one switch."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace

from kidsplay.core.artwork import Artwork, Place, Stuck, on_paper
from kidsplay.core.beats import Beats
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.paging import on_page
from kidsplay.flow.making.scenes import AREA, AREAS, STICKER_MARGIN, TURN, Drop, Gesture, Poke
from kidsplay.teaching.stickers import sticker_of

TRAY = 9  # places, of which the last turns the page if it must


class Placing(ABC):
    """A thing on the tray is its name, and one on the paper is `Stuck`."""

    full = False  # a thing can always come off again

    def __init__(self) -> None:
        self._page = 0
        self._held: str | Stuck | None = None

    @property
    @abstractmethod
    def _artwork(self) -> Artwork: ...

    @property
    @abstractmethod
    def _stock(self) -> tuple[str, ...]:
        """For all pages of the tray."""

    @abstractmethod
    def _change(self, artwork: Artwork) -> None: ...

    @abstractmethod
    def _use_tool(self, command: str) -> Beats | None:
        """None if that is no tool."""

    @abstractmethod
    def _name(self, what: str | Stuck) -> Beats: ...

    @abstractmethod
    def _add(self, name: str, at: Place) -> Beats: ...

    @abstractmethod
    def _about_moving(self, stuck: Stuck) -> Beats: ...

    @abstractmethod
    def _about_taking_off(self) -> Beats: ...

    @abstractmethod
    def _about_an_empty_hand(self) -> Beats: ...

    def react(self, gesture: Gesture) -> Beats:
        match gesture:
            case Poke(_, Stuck() as stuck):
                return self._hold(stuck)
            case Poke(at):
                return self._put(self._held, at) if self._held else self._about_an_empty_hand()
            case Drop(Stuck() as stuck, None):
                return self._take_off(stuck)
            case Drop(what, at):
                return self._put(what, at) if at else ()
        assert isinstance(gesture, Answer)
        return self._press(gesture.command)

    @property
    def _stickers(self) -> tuple[Stuck, ...]:
        return self._artwork.stickers

    @property
    def _more(self) -> bool:
        return len(self._stock) > TRAY

    @property
    def _tray(self) -> tuple[str, ...]:
        return on_page(self._stock, self._page, TRAY - 1) if self._more else self._stock

    def _in_order(self, tray: list[Choice], tools: tuple[Choice, ...], scanning: bool) -> tuple[Choice, ...]:
        tray, areas = [*tray, *([TURN] if self._more else [])], tuple(map(Choice, AREAS))
        return (*areas, *tools, *tray) if scanning and self._held else (*tray, *tools, *areas)

    def _press(self, pressed: str) -> Beats:
        if pressed == TURN.command:
            self._page, self._held = self._page + 1, None
            return ()
        if (reply := self._use_tool(pressed)) is not None:
            return reply
        return self._use_area(AREAS[pressed]) if pressed in AREAS else self._hold(sticker_of(pressed))

    def _use_area(self, middle: Place) -> Beats:
        """For keys: a full hand puts its thing there, and an empty one picks up the undermost."""
        if self._held:
            beats, self._held = self._put(self._held, self._clearest_place(middle)), None
            return beats
        for stuck in self._stickers:
            if min(AREAS.values(), key=lambda each: math.dist(each, stuck.at)) == middle:
                return self._hold(stuck)
        return self._about_an_empty_hand()

    def _clearest_place(self, middle: Place) -> Place:
        steps = (0, -0.3, 0.3)
        places = [
            on_paper(middle[0] + across * AREA[0], middle[1] + down * AREA[1], STICKER_MARGIN)
            for across in steps
            for down in steps
        ]
        others = [stuck.at for stuck in self._stickers if stuck != self._held]
        return max(places, key=lambda place: min([AREA[0] / 2, *(math.dist(place, at) for at in others)]))

    def _resting_place(self, name: str, at: Place) -> Place:
        return on_paper(*at, STICKER_MARGIN)

    def _hold(self, what: str | Stuck) -> Beats:
        self._held = what
        return self._name(what)

    def _put(self, what: str | Stuck, at: Place) -> Beats:
        if isinstance(what, str):
            return self._add(what, self._resting_place(what, at))
        moved = replace(what, at=self._resting_place(what.sticker, at))
        if what in self._stickers:  # unless another finger was quicker
            self._change(self._artwork.without(what).sticking(moved))
        self._held = None if self._held == what else self._held
        return self._about_moving(moved)

    def _take_off(self, stuck: Stuck) -> Beats:
        self._change(self._artwork.without(stuck))
        self._held = None if self._held == stuck else self._held
        return self._about_taking_off()
