"""A built APK in the one running emulator, through adb. This has never run against a real one."""

import re
import subprocess
import time
from pathlib import Path
from typing import Self

from tools.android.leaving import AndroidApp, leave_return_and_swipe_back
from tools.harness.drive import Event
from tools.installers.steps import PICTURES, eventually, expect, output_of, picture, play_a_turn_by_touch
from tools.package.spec import PACKAGE, SPEC

SHARED = f"/sdcard/Android/data/{PACKAGE}/files"
SIGN = "kidsplay is showing home"
SETTLING_SECONDS = 5


def shell(*command: object) -> str:
    return output_of("adb", "shell", *map(str, command))


class InEmulator(AndroidApp):
    def __enter__(self) -> Self:
        self.log.write_text("")
        output_of("adb", "logcat", "-c")
        log = self._cleanup.enter_context((self.folder / "stderr.txt").open("w"))
        self.process = subprocess.Popen(["adb", "logcat", "-s", "python"], stdout=log, start_new_session=True)
        return self

    def start(self, what: str) -> None:
        before = self.stderr.count(SIGN)
        shell("am", "force-stop", PACKAGE)
        self.come_back()
        eventually(what, lambda: self.stderr.count(SIGN) > before)

    def events(self, kind: str | None = None) -> list[Event]:
        command = ["adb", "shell", "cat", f"{SHARED}/events.jsonl"]
        self.log.write_bytes(subprocess.run(command, capture_output=True, check=False).stdout)
        return super().events(kind)

    def tap_at(self, x: float, y: float) -> None:
        self.mark()
        shell("input", "tap", round(x), round(y))

    def swipe_back(self) -> None:
        """On a full screen the first swipe may only bring out the system's bars."""
        width, height = map(int, re.findall(r"cur=(\d+)x(\d+)", shell("dumpsys", "window", "displays"))[0])
        commands = len(self.events("command"))
        for _ in range(2):
            if len(self.events("command")) == commands:
                shell("input", "swipe", 1, height // 2, width // 3, height // 2, 200)
                time.sleep(1)

    def leave(self) -> None:
        shell("input", "keyevent", "KEYCODE_HOME")

    def come_back(self) -> None:
        shell("am", "start", "-W", "-n", f"{PACKAGE}/org.kivy.android.PythonActivity")

    def screenshot(self, file: Path) -> Path:
        file.write_bytes(subprocess.check_output(["adb", "exec-out", "screencap", "-p"]))
        return file


def check(apk: Path, folder: Path) -> None:
    api = SPEC["app"]["android.api"]
    expect(f"the emulator has API {api}", shell("getprop", "ro.build.version.sdk").strip() == api)
    shell("cmd", "overlay", "enable-exclusive", "--category", "com.android.internal.systemui.navbar.gestural")
    # Or a note about the full screen would take the first tap.
    shell("settings", "put", "secure", "immersive_mode_confirmations", "confirmed")
    time.sleep(SETTLING_SECONDS)
    output_of("adb", "install", "-g", apk)  # with the microphone allowed
    with InEmulator(folder) as app:
        try:
            app.start("it unpacks itself and starts")
            shell("touch", f"{SHARED}/log")  # in a folder that the first start made
            app.start("it starts again")
            play_a_turn_by_touch(app)
            leave_return_and_swipe_back(app, "emulator")
            expect(
                "it is still in front", re.search(f"mCurrentFocus=.*{PACKAGE}", shell("dumpsys", "window"))
            )
        finally:
            app.screenshot(picture("emulator-at-the-end"))
            (PICTURES / "logcat.txt").write_bytes(subprocess.check_output(["adb", "logcat", "-d"]))
