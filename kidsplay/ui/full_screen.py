"""Takes an ordinary window to the full screen and back."""

from typing import Any

from kivy.config import Config

from kidsplay.core.settings import Settings
from kidsplay.ui.kivy_patches import set_full_screen_now
from kidsplay.ui.sdl.screen import has_touchscreen


class FullScreen:
    def __init__(self, window: Any) -> None:
        self._window, self._by_default = window, has_touchscreen()

    def is_on(self) -> bool:
        return bool(self._window.fullscreen)

    def apply(self, settings: Settings) -> None:
        on = self._by_default if settings.full_screen is None else settings.full_screen
        if on == self.is_on():
            return
        set_full_screen_now(self._window, on)
        if not on and Config.get("graphics", "window_state") == "maximized":
            self._window.maximize()  # or it would come back too large for a small screen
