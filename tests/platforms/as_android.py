"""Starts an unpacked app as python-for-android does, on the fake of Java: `python -S as_android.py`.

The working folder stands for the tablet. While it has a file `background`, the app is in the background,
where `microphone-closed` appears once that is so.
What a file `speech.pcm` holds is said into the microphone. $INSTEAD_OF_MAIN names another script.
"""

import ctypes
import io
import os
import runpy
import sys
import sysconfig
import time
from pathlib import Path

TABLET = Path.cwd()
APP = TABLET / "private/app"
# Python's own modules that python-for-android does not build.
ABSENT = "_bz2 _lzma _zstd _uuid _curses _dbm _gdbm _tkinter _posixshmem _multiprocessing grp readline"
LEAVING, RETURNING = (0x103, 0x104), (0x105, 0x106)  # SDL's events
INIT_VIDEO, GL_PROFILE, OPENGL_ES = 0x20, 21, 4


class Log(io.IOBase):
    """Like python-for-android's, it has no encoding, buffer or descriptor."""

    def write(self, text):
        os.write(2, text.encode())


def be_androids_python():
    sysconfig.get_config_vars()  # whose module is named after the real platform
    sys.platform = "android"
    sys.modules.update(dict.fromkeys(ABSENT.split()))
    del os.confstr, os.link
    # A link that leads nowhere once the same APK has been installed again.
    sys.executable = str(APP / ".bin/python")


def draw_with_opengl_es():
    from kidsplay.ui.sdl.libraries import sdl

    sdl.SDL_InitSubSystem(INIT_VIDEO)
    sdl.SDL_GL_SetAttribute(GL_PROFILE, OPENGL_ES)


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
os.environ.update(ANDROID_ARGUMENT=str(APP), ANDROID_APP_PATH=str(APP), ANDROID_PRIVATE=str(APP.parent))
os.environ.update(PYTHONTZPATH="", KIVY_GL_BACKEND="sdl2")
os.chdir(APP)
device = runpy.run_path(str(Path(__file__).with_name("fake_java.py")))["Device"](TABLET)
sys.modules.update(device.modules())
sys.modules["android"].remove_presplash = on_first_frame
be_androids_python()
draw_with_opengl_es()
if not (script := os.environ.get("INSTEAD_OF_MAIN")):
    script = str(next(APP.glob("main.py*")))
    sys.stdout = sys.stderr = Log()
runpy.run_path(script, run_name="__main__")
