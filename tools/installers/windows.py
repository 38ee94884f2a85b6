"""Under Wine: install, play from the shortcut, upgrade and uninstall."""

import os
import re
import struct
import subprocess
from pathlib import Path

import psutil

from tools.harness.drive import Driver, x_display
from tools.harness.room import virtual_room
from tools.installers.steps import (
    OLD_FAMILY,
    eventually,
    expect,
    output_of,
    play_a_turn_by_touch_and_one_by_voice,
)
from tools.package import windows
from tools.package.contents import MOST_INSTALLER_BYTES

# Wine's own ucrtbase lacks what NumPy needs. The rest keeps it from downloading or showing anything.
LIBRARIES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"
WINDOWED = 2  # a program's subsystem, as opposed to the console


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.variables = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": LIBRARIES}
        self.environment = os.environ | self.variables | {"DISPLAY": display}
        self.run("winecfg", "-v", "win10")
        self.user = next(each for each in (prefix / "drive_c/users").iterdir() if each.name != "Public")

    def run(self, *command: str | Path) -> str:
        return output_of("wine", *command, env=self.environment)

    def stop(self, kill: bool = False) -> None:
        """So that the next program may have another screen and sound server."""
        subprocess.run(["wineserver", "-k" if kill else "-w"], env=self.environment)


def check(folder: Path) -> None:
    with x_display((1280, 800)) as display:
        wine = Wine(folder / "wine", display)
        try:
            _check(wine, folder)
        finally:
            wine.stop(kill=True)


def _check(wine: Wine, folder: Path) -> None:
    home, data = wine.user / "AppData/Local/Programs/kidsplay", wine.user / "AppData/Local/kidsplay"
    size = windows.INSTALLER.stat().st_size
    expect(f"the installer is small enough, at {size / 1e6:.1f} MB", size <= MOST_INSTALLER_BYTES)
    expect("it asks for no administrator", b'level="asInvoker"' in windows.INSTALLER.read_bytes())
    wine.run(windows.INSTALLER, "/S")
    (shortcut,) = wine.user.rglob("Start Menu/Programs/kidsplay.lnk")
    expect("the Start menu's entry has our icon", "kidsplay.ico".encode("utf-16-le") in shortcut.read_bytes())
    expect("the Visual C++ runtime is inside", (home / "app/vcruntime140.dll").is_file())
    expect("it carries licenses", list(home.glob("app/licenses/kivy-2*/LICENSE*")))

    data.mkdir()
    (data / "kidsplay.db").write_bytes(OLD_FAMILY.read_bytes())
    family = _report(wine, home)
    expect("it reads a family from release 0.1.0", len(family.splitlines()) > 1)
    modules = "import vosk, soundfile, ssl, pyttsx3.drivers, comtypes.client, pythoncom, fontTools.ttLib"
    expect("what it loads only now and then is there", wine.run(home / "app/python.exe", "-c", modules) == "")
    wine.stop()
    _play(wine, shortcut, folder)

    (stale := home / "app/Lib/site-packages/stale.py").touch()
    wine.run(windows.INSTALLER, "/S")
    expect(
        "an upgrade leaves no old file, and keeps the family",
        not stale.exists() and _report(wine, home) == family,
    )
    before = (data / "kidsplay.db").read_bytes()
    wine.run(home / "uninstall.exe", "/S")
    eventually(
        "uninstalling removes the app and its entry", lambda: not home.exists() and not shortcut.exists(), 120
    )
    expect("uninstalling keeps the family", (data / "kidsplay.db").read_bytes() == before)


def _report(wine: Wine, home: Path) -> str:
    return wine.run("cmd", "/c", _for_wine(home / "app/kidsplay.cmd"), "report")


def _play(wine: Wine, shortcut: Path, folder: Path) -> None:
    play = folder / "play"
    with virtual_room() as room:
        app = Driver(
            play,
            *("--data-dir", _for_wine(play / "data"), "--log", _for_wine(play / "events.jsonl")),
            environment=room.environment | wine.variables,
            # Python under Wine dies if its output is a file.
            wrapper=("sh", "-c", '"$@" 2>&1 | cat >&2; wineserver -w', "sh"),
            program=("wine", "start", "/wait", "/unix", str(shortcut)),
        )
        for linux_only in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
            del app.environment[linux_only]
        with app:
            try:
                play_a_turn_by_touch_and_one_by_voice(app, room, "windows")
                programs = _programs_in(wine)
                expect(
                    "the app and its recorder open no console",
                    len(programs) == 2 and all(map(_is_windowed, programs)),
                )
                refused = subprocess.run(
                    ["wine", windows.INSTALLER, "/S"], env=app.environment, capture_output=True
                )
                expect(
                    "an upgrade waits until the app is closed",
                    refused.returncode and all(map(Path.exists, programs)),
                )
            finally:
                wine.stop(kill=True)


def _programs_in(wine: Wine) -> list[Path]:
    """The files of those that are running from the app's folder."""
    started = (" ".join(process.info["cmdline"] or ()) for process in psutil.process_iter(["cmdline"]))
    names = (re.match(r"C:.*\\Programs\\kidsplay\\app\\(\w+\.exe)", command) for command in started)
    return [wine.user / "AppData/Local/Programs/kidsplay/app" / name[1] for name in names if name]


def _is_windowed(program: Path) -> bool:
    content = program.read_bytes()
    (header,) = struct.unpack_from("<I", content, 0x3C)
    return bool(struct.unpack_from("<H", content, header + 0x5C)[0] == WINDOWED)


def _for_wine(file: Path) -> str:
    return "Z:" + str(file).replace("/", "\\")
