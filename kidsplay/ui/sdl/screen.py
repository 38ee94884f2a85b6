"""The size of the screen, which Kivy cannot tell before its window exists."""

import os
from ctypes import c_int

from kidsplay.ui.sdl.libraries import sdl

_INIT_VIDEO = 0x20


def screen_size(whole: bool) -> tuple[int, int] | None:
    """In the units of a window's size, and without task bars unless `whole`. None if there is no screen."""
    # Kivy asks for this too, but later. With it, 1920x1080 pixels at 150% are 1280x720 units.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    measure = sdl.SDL_GetDisplayBounds if whole else sdl.SDL_GetDisplayUsableBounds
    bounds = (c_int * 4)()
    if sdl.SDL_InitSubSystem(_INIT_VIDEO) != 0 or measure(0, bounds) != 0:
        return None
    return bounds[2], bounds[3]
