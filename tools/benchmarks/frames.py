"""Runs the app, and appends the cost of each frame in which a pawn hops to frames.txt, in seconds.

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

    from kidsplay.ui.games.candy_land.pawn import Pawn

    hopping, began, drawing = False, 0.0, 0.0
    hop_to, post_idle = Pawn.hop_to, Clock.post_idle

    async def noted_hop(*arguments: Any) -> None:
        nonlocal hopping
        hopping = True
        await hop_to(*arguments)
        hopping = False

    def frame_begins(*arguments: Any) -> Any:
        nonlocal began
        began = time.perf_counter()
        return post_idle(*arguments)

    def drawing_begins(*_: Any) -> None:
        nonlocal drawing
        drawing = time.perf_counter()

    def frame_shown(*_: Any) -> bool:
        window.flip()
        if hopping:
            with Path("frames.txt").open("a") as file:
                print(time.perf_counter() - began, drawing - began, file=file)
        return True

    Pawn.hop_to, Clock.post_idle = noted_hop, frame_begins  # type: ignore[method-assign,assignment]
    window.bind(on_draw=drawing_begins, on_flip=frame_shown)


if __name__ == "__main__":
    instrument()
    sys.exit(main())
