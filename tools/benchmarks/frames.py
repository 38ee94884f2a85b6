"""Runs the app, and appends the cost of each frame in which something moves to frames.txt, in seconds.

Only `tools.benchmarks.speed` starts this.
"""

import sys
import time
from pathlib import Path
from typing import Any

from kidsplay.cli.main import main
from kidsplay.ui.window import open_window


def instrument() -> None:
    window = open_window(None, kiosk=False)
    from kivy.clock import Clock

    from kidsplay.ui.kit.motion import tempo

    began, drawing, post_idle = 0.0, 0.0, Clock.post_idle

    def frame_begins(*arguments: Any) -> Any:
        nonlocal began
        began = time.perf_counter()
        return post_idle(*arguments)

    def drawing_begins(*_: Any) -> None:
        nonlocal drawing
        drawing = time.perf_counter()

    def frame_shown(*_: Any) -> bool:
        window.flip()
        if tempo.running:
            with Path("frames.txt").open("a") as file:
                print(time.perf_counter() - began, drawing - began, file=file)
        return True

    Clock.post_idle = frame_begins
    window.bind(on_draw=drawing_begins, on_flip=frame_shown)


if __name__ == "__main__":
    instrument()
    sys.exit(main())
