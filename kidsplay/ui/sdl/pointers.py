"""Every finger and the mouse, each once, at the moment when SDL reports it.

Kivy drops SDL's fingers on a desktop, and makes do with a mouse that follows only the first. Its own input
providers would also hold each touch back for a frame, by when another screen may be up.
"""

import sys
from collections.abc import Callable
from typing import Any

from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kivy_patches import EventFilter
from kidsplay.ui.sdl.libraries import sdl

OnMove = Callable[[Point, Point], None]  # from where a pointer went down, to where it is
_MOUSE = "mouse"
_MOUSE_MOTION, _MOUSE_DOWN, _FINGER_DOWN, _FINGER_MOTION = 0x400, 0x401, 0x700, 0x702
# What macOS calls fingers are those on the trackpad, which also clicks.
_FINGERS_TOUCH_THE_SCREEN = sys.platform != "darwin"


class Pointers:
    """`locate` turns fractions of the window's width and height, from its top left, into a point.

    A pointer's start is located only once, so it still names that pointer after the window has turned.
    """

    def __init__(
        self,
        window: Any,
        locate: Callable[[float, float], Point],
        on_touch: Callable[[Point], None],
        on_drag: OnMove,
        on_lift: OnMove,
    ) -> None:
        self._locate = locate
        self._on_touch, self._on_drag, self._on_lift = on_touch, on_drag, on_lift
        self._starts: dict[object, Point] = {}
        self._filter = EventFilter(window, self._take)
        window.bind(size=self._drop_stale_events)

    def _take(self, event: Any) -> bool:
        match event:
            case ("fingerdown", finger, x, y, *_):
                if _FINGERS_TOUCH_THE_SCREEN:
                    self._down(finger, self._locate(x, y))
            case ("fingermotion", finger, x, y, *_):
                self._move(finger, self._locate(x, y))
            case ("fingerup", finger, x, y, *_):
                self._up(finger, self._locate(x, y))
            case ("mousebuttondown", x, y, *_):
                self._down(_MOUSE, self._locate_pixel(x, y))
            case ("mousemotion", x, y):
                self._move(_MOUSE, self._locate_pixel(x, y))
            case ("mousebuttonup", x, y, *_):
                self._up(_MOUSE, self._locate_pixel(x, y))
            case _:
                return False
        return True

    def _drop_stale_events(self, *_: object) -> None:
        """Kivy hears of a new size ahead of the queue, whose places are still those of the old layout."""
        for kind in (_MOUSE_MOTION, _MOUSE_DOWN, _FINGER_DOWN, _FINGER_MOTION):
            sdl.SDL_FlushEvent(kind)

    def _down(self, pointer: object, point: Point) -> None:
        self._starts[pointer] = point
        self._on_touch(point)

    def _move(self, pointer: object, point: Point) -> None:
        if pointer in self._starts:
            self._on_drag(self._starts[pointer], point)

    def _up(self, pointer: object, point: Point) -> None:
        if pointer in self._starts:
            self._on_lift(self._starts.pop(pointer), point)

    def _locate_pixel(self, x: float, y: float) -> Point:
        width, height = self._filter.size_in_mouse_units
        return self._locate(x / width, y / height)
