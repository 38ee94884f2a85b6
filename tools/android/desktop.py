"""The unpacked app under X, with Kivy taking it for Android, and Java faked."""

import sys
from pathlib import Path

import soundfile

from tools.android.leaving import AndroidApp
from tools.installers.steps import eventually, is_listening
from tools.package.contents import ROOT

LAUNCHER = ROOT / "tests/platforms/as_android.py"
APP, LIBRARIES = "private/app", "private/app/_python_bundle/site-packages"
ONLY_THE_VOICE = "music_volume = 0\neffects_volume = 0\n"


class OnDesktop(AndroidApp):
    """`tablet` holds `base.apk`, and in `APP` what Android would unpack from it."""

    def __init__(
        self, tablet: Path, onnx_runtime: Path, size: tuple[int, int] = (1280, 800), settings: str = ""
    ) -> None:
        environment = {
            "PYTHONPATH": "",
            # As on Android. Without it, NumPy refuses bytecode that has no docstrings.
            "PYTHONOPTIMIZE": "2" if (tablet / APP / "main.pyc").exists() else "",
            "LD_LIBRARY_PATH": str(tablet / "lib"),
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(tablet / "speaker.pcm"),
        }
        super().__init__(
            tablet, size=size, environment=environment, program=(sys.executable, "-S", "-B", str(LAUNCHER))
        )
        for folder in ("lib", "shared"):
            (tablet / folder).mkdir()
        (tablet / "lib/libonnxruntime.so").symlink_to(onnx_runtime)
        (tablet / "data").symlink_to("private/kidsplay")
        (tablet / "shared/settings.toml").write_text(ONLY_THE_VOICE + settings)
        (tablet / "shared/log").touch()
        self.log = tablet / "shared/events.jsonl"

    @property
    def has_spoken(self) -> bool:
        sound = self.folder / "speaker.pcm"
        return sound.exists() and any(sound.read_bytes())

    def say(self, recording: Path) -> None:
        """One made at 16 kHz."""
        (whole := self.folder / "speech").write_bytes(soundfile.read(recording, dtype="int16")[0].tobytes())
        whole.rename(whole.with_suffix(".pcm"))

    def swipe_back(self) -> None:
        self.key("XF86Back")

    def leave(self) -> None:
        eventually("it listens", lambda: is_listening(self))
        (self.folder / "background").touch()
        eventually("out of sight it closes the microphone", (self.folder / "microphone-closed").exists, 30)

    def come_back(self) -> None:
        (self.folder / "background").unlink()
