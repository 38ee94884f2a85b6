"""SDL counts how often each of its parts was started, and the count holds only 255."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
from kidsplay.ui.window import open_window
from kidsplay.ui.sdl.libraries import sdl
from kidsplay.ui.sdl.mixer import Mixer

VIDEO_AND_EVENTS = 0x4020
open_window(None, kiosk=False)
mixer = Mixer()
for attempt in range(300):
    {attempt}
    assert sdl.SDL_WasInit(VIDEO_AND_EVENTS) == VIDEO_AND_EVENTS, attempt
"""


@pytest.mark.parametrize("attempt", ["assert not mixer.reopen()", "open_window(None, kiosk=False)"])
def test_the_window_and_its_touches_outlast_hundreds_of_tries(attempt):
    no_sound = os.environ | {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "none such"}
    program = [sys.executable, "-c", PROGRAM.format(attempt=attempt)]
    result = subprocess.run(program, env=no_sound, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
