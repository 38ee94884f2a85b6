"""The one thing that Kivy cannot tell before its window exists."""

import ctypes


def x_screen_size() -> tuple[int, int] | None:
    """None where there is no X server."""
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return None
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return None
    # The connection stays open: an X server resets when its last client leaves.
    screen = xlib.XDefaultScreen(display)
    return xlib.XDisplayWidth(display, screen), xlib.XDisplayHeight(display, screen)
