import os
import subprocess
import sys

from tools.harness.drive import x_display


def test_the_real_view_ends_every_cue_on_the_desk_that_was_asked_for():
    with x_display((1280, 800)) as display:
        environment = {**os.environ, "DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}
        command = [sys.executable, "-m", "tests.ui.lessons.tour"]
        tour = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert tour.returncode == 0, tour.stderr
    assert "is missing" not in tour.stderr
    assert int(tour.stdout) > 500
