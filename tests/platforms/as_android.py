"""Starts an unpacked app as python-for-android does, on the fake of Java: `python -S as_android.py`.

The working folder stands for the tablet. While it has a file `background`, the app is in the background,
where `microphone-closed` appears once that is so.
What a file `speech.pcm` holds is said into the microphone. $INSTEAD_OF_MAIN names another script.
"""

import ctypes
import os
import runpy
import sys
import time
from pathlib import Path

TABLET = Path.cwd()
APP = TABLET / "private/app"
# Python's own modules that python-for-android does not build.
ABSENT = "_bz2 _lzma _zstd _uuid _curses _dbm _gdbm _tkinter _posixshmem grp readline"
LEAVING, RETURNING = (0x103, 0x104), (0x105, 0x106)  # SDL's events


def follow_the_owner(_):
    from kidsplay.ui.sdl.libraries import sdl

    if (speech := TABLET / "speech.pcm").exists():
        device.sound = speech.read_bytes()
        speech.unlink()
    if (TABLET / "background").exists():
        for events, paused in ((LEAVING, True), (RETURNING, False)):
            for event in events:
                sdl.SDL_PushEvent((ctypes.c_uint32 * 14)(event))
            for speaker in range(1, 17):
                sdl.SDL_PauseAudioDevice(speaker, paused)
            while paused and (TABLET / "background").exists():  # SDL holds the main thread
                if not any(recorder.recording for recorder in device.recorders):
                    (TABLET / "microphone-closed").touch()
                time.sleep(0.05)


def on_first_frame():
    from kivy.clock import Clock

    Clock.schedule_interval(follow_the_owner, 0.1)


sys.path[0] = "."
sys.path.append(str(APP / "_python_bundle/site-packages"))
sys.modules.update(dict.fromkeys(ABSENT.split()))
os.environ.update(
    ANDROID_ARGUMENT=str(APP), ANDROID_APP_PATH=str(APP), ANDROID_PRIVATE=str(APP.parent), PYTHONTZPATH=""
)
os.chdir(APP)
device = runpy.run_path(str(Path(__file__).with_name("fake_java.py")))["Device"](TABLET)
sys.modules.update(device.modules())
sys.modules["android"].remove_presplash = on_first_frame
if not (script := os.environ.get("INSTEAD_OF_MAIN")):
    script, sys.stdout = str(next(APP.glob("main.py*"))), sys.stderr  # both go to Android's log
runpy.run_path(script, run_name="__main__")
