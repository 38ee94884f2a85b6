"""Opens the window, with Kivy's surprises switched off."""

import os
import sys
from typing import Any

from kivy.config import Config

from kidsplay.resources import ASSETS
from kidsplay.ui.kit.palette import PAGE
from kidsplay.ui.kivy_patches import skip_widget_styles
from kidsplay.ui.sdl.screen import screen_size

DEFAULT_SIZE = (1280, 800)
TITLE_BAR = 40
TITLE = "kidsplay"


class NoDisplay(Exception):
    """No window could be opened."""


def open_window(size: tuple[int, int] | None, kiosk: bool) -> Any:
    """Call this before importing anything else that draws."""
    _configure_sdl()
    screen = screen_size(whole=kiosk)
    if screen is None:
        raise NoDisplay
    roomy = screen[0] >= DEFAULT_SIZE[0] and screen[1] >= DEFAULT_SIZE[1] + TITLE_BAR
    fills = size is None and (kiosk or not roomy)
    # With no window manager, as in the kiosk, nothing grows or shrinks a window: it must start at its size.
    width, height = size or (screen if fills else DEFAULT_SIZE)
    for section, key, value in (
        ("graphics", "width", width),
        ("graphics", "height", height),
        ("graphics", "multisamples", 0),  # six times the work under software rendering
        ("graphics", "fullscreen", "auto" if fills and kiosk else 0),
        ("graphics", "window_state", "maximized" if fills and not kiosk else "visible"),
        ("graphics", "borderless", int(kiosk)),
        ("graphics", "resizable", int(not kiosk)),
        ("graphics", "show_cursor", int(not kiosk)),
        ("graphics", "allow_screensaver", int(not kiosk)),
        ("kivy", "exit_on_escape", 0),
        ("kivy", "window_icon", str(ASSETS / "pictures" / "ui" / "icon.png")),
    ):
        Config.set(section, key, value)
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    skip_widget_styles()
    try:
        from kivy.core.window import Window
    except SystemExit:
        raise NoDisplay from None
    if Window is None:
        raise NoDisplay
    Window.clearcolor = PAGE
    return Window


def renderer() -> str:
    """Of the open window."""
    from kivy.graphics.opengl import GL_RENDERER, glGetString

    return str(glGetString(GL_RENDERER).decode(errors="replace"))


def describe_window() -> str:
    from kivy.core.window import Window

    return f"{Window.width}x{Window.height}, drawn by {renderer()}"


def _configure_sdl() -> None:
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", TITLE)
    if sys.platform == "linux" and "ANDROID_ARGUMENT" not in os.environ:
        # With no display SDL would fall back to drawing nowhere, and the app would run unseen.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,wayland,kmsdrm")
    # Or the first tap on a window that lacks the focus would be swallowed.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # SDL would turn a signal to stop into a request to close, which a kiosk refuses.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # Or SDL would begin by keeping the screen awake, which under X it cannot always undo.
    os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] = "1"
    # Or a finger would also be reported as the mouse, and the mouse as a finger.
    os.environ.update(SDL_TOUCH_MOUSE_EVENTS="0", SDL_MOUSE_TOUCH_EVENTS="0")
