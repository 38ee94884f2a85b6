"""Kivy's main loop: feeds the window's events to the stage, and survives what goes wrong in it."""

from collections.abc import Callable
from typing import Any

from kivy.app import App
from kivy.base import ExceptionHandler, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Keyboard, Window
from kivy.uix.widget import Widget

from kidsplay.ui.fingers import Fingers
from kidsplay.ui.keys import Keys
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.motion import tempo
from kidsplay.ui.kivy_patches import limit_frame_rate
from kidsplay.ui.sdl.pointers import Pointers
from kidsplay.ui.sdl.sleep import let_the_screen_sleep
from kidsplay.ui.stage import Stage
from kidsplay.ui.wayland import IdleInhibitor
from kidsplay.ui.window import TITLE

FPS, RESTING_FPS = 60, 25
KEY_NAMES = {code: name for name, code in Keyboard.keycodes.items()}


class Shell(App):
    title = TITLE
    use_kivy_settings = False

    def __init__(
        self,
        stage: Stage,
        fingers: Fingers,
        keys: Keys,
        kiosk: bool,
        on_ready: Callable[[], object],
        on_error: Callable[[Exception], None],
        on_hidden: Callable[[bool], None],
    ) -> None:
        super().__init__()
        self._stage, self._fingers, self._keys, self._kiosk = stage, fingers, keys, kiosk
        self._on_ready, self._on_hidden = on_ready, on_hidden
        self._idle_inhibitor = IdleInhibitor()
        ExceptionManager.add_handler(_ReportAndContinue(on_error))

    def build(self) -> Widget:
        root = Widget()
        root.canvas.add(self._stage.canvas)
        Pointers(Window, self._locate, self._fingers.touch, self._fingers.drag, self._fingers.lift)
        Window.bind(
            size=lambda _, size: self._stage.resize(*size),
            focus=lambda *_: self._keys.release_all(),
            on_hide=lambda _: self._hide(),
            on_minimize=lambda _: self._hide(),
            on_show=lambda _: self._on_hidden(False),
            on_restore=lambda _: self._on_hidden(False),
            on_maximize=lambda _: self._on_hidden(False),
            on_key_down=self._key_down,
            on_key_up=lambda _, code, *__: self._keys.up(KEY_NAMES.get(code, str(code))),
            on_textinput=lambda _, text: self._keys.type(text),
            on_request_close=lambda *_, **__: self._kiosk,
        )
        return root

    def load_kv(self, filename: str | None = None) -> bool:
        return False

    def on_start(self) -> None:
        Clock.schedule_interval(self._pace_the_loop, 0)
        Clock.schedule_interval(self._keep_the_screen_awake, 0)
        self._on_ready()

    def on_pause(self) -> bool:
        """Android is putting the app in the background."""
        self._hide()
        return True

    def on_resume(self) -> None:
        self._on_hidden(False)
        Window.canvas.ask_update()

    def _pace_the_loop(self, _: float) -> None:
        # Even with nothing to draw, each turn of Kivy's loop costs CPU.
        at_rest = self._stage.mood == "resting" and not tempo.running
        limit_frame_rate(RESTING_FPS if at_rest else FPS)

    def _keep_the_screen_awake(self, _: float) -> None:
        # To the system, a child who plays by voice is doing nothing.
        awake = self._stage.mood != "resting" or self._kiosk
        let_the_screen_sleep(Window, not awake)
        self._idle_inhibitor.hold(awake)

    def _hide(self) -> None:
        self._fingers.cancel()  # a hidden window is never told that they lifted, and Android may end it
        self._on_hidden(True)

    def _locate(self, across: float, down: float) -> Point:
        return self._stage.viewport.touched(across, down)

    def _key_down(self, _: Any, code: int, *__: Any) -> bool:
        self._keys.down(KEY_NAMES.get(code, str(code)))
        return True  # or Kivy would open its settings on F1, and leave on Android's back button


class _ReportAndContinue(ExceptionHandler):
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error

    def handle_exception(self, exception: BaseException) -> int:
        if not isinstance(exception, Exception):
            return int(ExceptionManager.RAISE)
        self._on_error(exception)
        return int(ExceptionManager.PASS)
