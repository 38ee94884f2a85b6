"""Whether the system may blank the screen."""

from contextlib import suppress
from ctypes import CDLL, c_void_p
from typing import Any


def let_the_screen_sleep(window: Any, allowed: bool) -> None:
    if allowed == window.allow_screensaver:
        return
    window.allow_screensaver = allowed
    # Where no desktop answers on D-Bus, SDL suspends X's own screen saver, and then forgets to resume it.
    if allowed and type(info := window.get_window_info()).__name__ == "WindowInfoX11":
        with suppress(OSError):  # without the library, SDL could not suspend it either
            CDLL("libXss.so.1").XScreenSaverSuspend(c_void_p(info.display), False)
