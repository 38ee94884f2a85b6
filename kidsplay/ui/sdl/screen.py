"""What Kivy cannot tell about the screen: its size before there is a window, and whether it takes touches."""

import ctypes
import os
import sys
from ctypes import c_int, c_int64

from kidsplay.ui.sdl.libraries import sdl

_INIT_VIDEO = 0x20
_TOUCH_DEVICE_DIRECT = 0  # a trackpad is indirect
_SM_MAXIMUMTOUCHES = 95


def screen_size(whole: bool) -> tuple[int, int] | None:
    """In the units of a window's size, and without task bars unless `whole`. None if there is no screen."""
    # Kivy asks for this too, but later. With it, 1920x1080 pixels at 150% are 1280x720 units.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    measure = sdl.SDL_GetDisplayBounds if whole else sdl.SDL_GetDisplayUsableBounds
    bounds = (c_int * 4)()
    # SDL counts starts in one byte, and at the 256th it would destroy the window.
    started = sdl.SDL_WasInit(_INIT_VIDEO) or sdl.SDL_InitSubSystem(_INIT_VIDEO) == 0
    if not started or measure(0, bounds) != 0:
        return None
    return bounds[2], bounds[3]


def has_touchscreen() -> bool:
    if sys.platform == "win32":  # where SDL learns of one only at its first touch
        return bool(ctypes.windll.user32.GetSystemMetrics(_SM_MAXIMUMTOUCHES))
    sdl.SDL_GetTouchDevice.restype = c_int64
    devices = map(sdl.SDL_GetTouchDevice, range(sdl.SDL_GetNumTouchDevices()))
    return any(sdl.SDL_GetTouchDeviceType(c_int64(each)) == _TOUCH_DEVICE_DIRECT for each in devices)
