"""SDL itself, each time in a process of its own."""

import os
import subprocess
import sys

import pytest

from tools.harness.room import virtual_room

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
    """SDL counts how often each of its parts was started, and the count holds only 255."""
    no_sound = os.environ | {"SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "none such"}
    program = [sys.executable, "-c", PROGRAM.format(attempt=attempt)]
    result = subprocess.run(program, env=no_sound, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("chosen", [{}, {"PULSE_LATENCY_MSEC": "200"}])
def test_the_speakers_latency_is_not_passed_on_to_the_microphone(chosen):
    program = (
        "import os; from kidsplay.ui.sdl.mixer import Mixer;"
        "assert Mixer().reopen(); print(os.environ.get('PULSE_LATENCY_MSEC'))"
    )
    with virtual_room() as room:
        environment = os.environ | room.environment | chosen
        left = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert left.strip() == str(chosen.get("PULSE_LATENCY_MSEC"))


def test_a_speaker_that_android_paused_in_the_background_is_not_lost():
    program = """
import time, types
from kidsplay.ui.sdl.libraries import sdl
from kidsplay.ui.speaker import Speaker

def pause(on):
    for device in range(1, 17):
        sdl.SDL_PauseAudioDevice(device, on)

speaker, changes = Speaker(), []
watching = speaker.watch(types.coroutine(lambda seconds: (yield)), changes.append)
pause(1)
watching.send(None)  # a probe starts, and cannot end
time.monotonic = lambda later=time.monotonic() + 600: later
watching.send(None)
assert changes == [], changes
for _ in range(3):
    watching.send(None)
assert changes == [False], "but one that stays silent in the foreground is"
"""
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    subprocess.run([sys.executable, "-c", program], env=environment, check=True)
