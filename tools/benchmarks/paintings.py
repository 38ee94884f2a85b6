"""What the fullest finger paintings cost to draw: python -m tools.benchmarks.paintings

Only the stage is measured, off screen: the paintings are in memory already. Linux only.
"""

import math
import random
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from pathlib import Path

import asyncgui

from kidsplay.core.artwork import LEAST_POINTS, MOST_POINTS, PAPER, Artwork, on_paper
from kidsplay.core.choices import Choice
from kidsplay.core.parents import Button, Sheet, Tiles, Words
from kidsplay.flow.making.drawing_tools import BIG_BRUSH
from kidsplay.flow.making.painting import PAINTS
from kidsplay.flow.making.scenes import DONE, Easel, Shelves
from tools.harness.rig import Rig, scratch_rig

A_PAGE, TURNS = 12, 20
SCRIBBLE_POINTS, STEP = 160, 10


def scribbles(luck: random.Random) -> Artwork:
    strokes = []
    for paint in islice(cycle(PAINTS), MOST_POINTS // SCRIBBLE_POINTS):
        points, heading = [(luck.randrange(PAPER[0]), luck.randrange(PAPER[1]))], 0.0
        while len(points) < SCRIBBLE_POINTS:
            (x, y), heading = points[-1], heading + luck.uniform(-0.7, 0.7)
            points.append(on_paper(x + STEP * math.cos(heading), y + STEP * math.sin(heading)))
        strokes.append(BIG_BRUSH.stroke(paint, tuple(points)))
    return Artwork(strokes=tuple(strokes))


def dabs(luck: random.Random) -> Artwork:
    paints = islice(cycle(PAINTS), MOST_POINTS // LEAST_POINTS)
    strokes = (
        BIG_BRUSH.stroke(paint, ((luck.randrange(PAPER[0]), luck.randrange(PAPER[1])),)) for paint in paints
    )
    return Artwork(strokes=tuple(strokes))


def _shelf(app: Rig, works: Sequence[Artwork]) -> None:
    pictures = tuple(Choice(f"work-{place}", picture=work) for place, work in enumerate(works))
    app.stage.show(Shelves("shelf", pictures, (DONE,)))


def _adults_page(app: Rig, works: Sequence[Artwork]) -> None:
    tiles = tuple(Button(f"picture:{place}", "Picture", work) for place, work in enumerate(works))
    app.stage.show(Sheet("Pictures", "ui/star", (Tiles(tiles),)))


def _reopened(app: Rig, works: Sequence[Artwork]) -> None:
    app.stage.show(Sheet("Elsewhere", "ui/star", (Words(""),)))  # or the easel would keep its paper
    app.stage.show(Easel(works[0], PAINTS, PAINTS[0], "", None, (), frozenset(), lambda gesture: None))


def _saved(app: Rig, works: Sequence[Artwork]) -> None:
    app.stage.photograph(works[0])


KINDS = {"scribbles": scribbles, "dabs": dabs}
USES: dict[str, Callable[[Rig, Sequence[Artwork]], None]] = {
    "shelf": _shelf,
    "adult's page": _adults_page,
    "reopened": _reopened,
    "PNG": _saved,
}


def _mebibytes(field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024


def measure(kind: str, use: str) -> None:
    works = [KINDS[kind](random.Random(seed)) for seed in range(A_PAGE + 1)]
    with scratch_rig(opening=lambda session: asyncgui.sleep_forever()) as app:
        from kivy.core.window import Window
        from kivy.graphics.opengl import glFinish

        def seconds_to_show(page: Sequence[Artwork]) -> float:
            """Of the processor, on all threads, which other programs disturb less than the clock."""
            began = time.process_time()
            USES[use](app, page)
            app.wait(0.1)
            Window.dispatch("on_draw")
            Window.flip()
            glFinish()
            return time.process_time() - began

        Window.canvas.add(app.stage.canvas)
        # What any page costs, such as its backdrop, is left out of the memory.
        seconds_to_show([Artwork()] * A_PAGE)
        before = _mebibytes("VmRSS")
        Path("/proc/self/clear_refs").write_text("5")  # forgets the peak
        seconds, held = [], []
        for turn in range(TURNS):
            seconds.append(seconds_to_show(works[turn % 2 :][:A_PAGE]))
            held.append(_mebibytes("VmRSS") - before)
        peak = _mebibytes("VmHWM") - before
    print(
        f"| {kind} | {use} | {seconds[0] * 1000:.0f} | {statistics.median(seconds) * 1000:.0f} "
        f"| {held[0]:.0f} | {held[TURNS // 2]:.0f} | {held[-1]:.0f} | {peak:.0f} |"
    )


def main() -> None:
    print(f"| Paintings | Use | First, ms | Median, ms | MiB more | Halfway | After {TURNS} | Peak |")
    print("|---" * 8 + "|", flush=True)
    for kind in KINDS:
        for use in USES:  # a process for each, so that none inherits another's heap
            subprocess.run([sys.executable, "-m", __spec__.name, kind, use], check=True)


if __name__ == "__main__":
    measure(*sys.argv[1:]) if sys.argv[1:] else main()
