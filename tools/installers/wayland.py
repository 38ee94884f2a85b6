"""The .deb under labwc and Xwayland, as on Raspberry Pi OS.

A headless compositor has no input, so labwc's screen is a window that covers the harness's touchscreen.
"""

import time
from pathlib import Path

from PIL import ImageGrab

from tools.harness.drive import Driver
from tools.harness.room import virtual_room
from tools.installers.debian import SOUND, bootstrap, inside, install_deb
from tools.installers.steps import (
    PATIENCE_SECONDS,
    eventually,
    expect,
    output_of,
    play_a_turn_by_touch_and_one_by_voice,
)
from tools.package import debian

DESKTOP = ("labwc", "swayidle", "wlr-randr", "xwayland")
IDLE_SECONDS = 4
PALM = 2
# Raspberry Pi OS blanks its screen with swayidle. Here that only leaves a file.
SESSION = f"""#!/bin/sh
wlr-randr --output X11-1 --custom-mode 1280x800
swayidle timeout {IDLE_SECONDS} 'touch blank' resume 'rm blank' &
echo "$DISPLAY" >display
eval "exec $APP"
"""
START = 'export APP="$*"; cd "$XDG_RUNTIME_DIR"; exec labwc --session ./session'


def check(folder: Path) -> None:
    root = folder / "root"
    packages = ",".join((*DESKTOP, *SOUND))
    bootstrap(root, "trixie", "--variant=apt", f"--include={packages}", "--dpkgopt=force-unsafe-io")
    install_deb(root, debian.file_for("amd64"))
    play(root, folder / "play")


def play(root: Path, folder: Path) -> None:
    folder.mkdir(mode=0o700)
    (folder / "session").write_text(SESSION)
    (folder / "session").chmod(0o755)
    desktop = {"XDG_RUNTIME_DIR": str(folder), "WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
    with virtual_room() as room:
        app = Driver(
            folder,
            sized=False,
            touch=True,
            environment=room.environment | desktop,
            wrapper=(*inside(root), "sh", "-c", START, "sh"),
            program=["kidsplay"],
        )
        del app.environment["SDL_VIDEODRIVER"]
        with app:
            app.wait_for("prompt", seconds=PATIENCE_SECONDS)
            eventually("it fills the screen", lambda: _is_full_screen(app))
            play_a_turn_by_touch_and_one_by_voice(app, room, "wayland")
            app.glass.down(PALM, 900, 790)
            app.tap("draw")
            expect("it takes a touch beside a resting palm", app.wait_for("turn"))
            app.glass.up(PALM, 900, 790)
            time.sleep(2 * IDLE_SECONDS)
            expect("the screen stays awake in a game, with no touch", not (folder / "blank").exists())
            eventually("it may sleep once the game rests", (folder / "blank").exists)


def _is_full_screen(app: Driver) -> bool:
    xwayland = (app.folder / "display").read_text().strip()
    window = output_of("xwininfo", "-display", xwayland, "-name", "kidsplay")
    is_drawn = ImageGrab.grab(xdisplay=app.display).getpixel((0, 0)) != (0, 0, 0)
    return "-geometry 1280x800+0+0" in window and is_drawn
