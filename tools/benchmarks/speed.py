"""Start-up, memory, latency and CPU, beside GCompris and an empty Kivy window, under Xvfb at 1280x800.

`python -m tools.benchmarks.speed` needs Debian's gcompris-qt and libqt5svg5, and an otherwise idle machine.
With `--quick` it takes two minutes: fewer runs, and neither CPU at rest, frames nor the wheel.
With `--only` it takes one measurement, and needs no GCompris.
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil
from PIL import Image, ImageChops, ImageGrab, ImageStat

from kidsplay.games import GAMES
from tools.harness.drive import SMALL, STILL, Driver, x_display
from tools.harness.room import VirtualRoom, virtual_room

ROOT = Path(__file__).parents[2]
SIZE = (1280, 800)
SETTLE_SECONDS, REST_SECONDS = 3, 15
LAST_REMINDER_SECONDS = 45
PROMPT_SECONDS, PROMPTS_TO_LEARN_THE_ECHO = 2.5, 4
EMPTY_KIVY = """
from kivy.config import Config
for key, value in (("width", 1280), ("height", 800), ("multisamples", 0)):
    Config.set("graphics", key, value)
from kivy.app import App
from kivy.core.window import Window
Window.clearcolor = (1, 1, 1, 1)
def flip_and_tell(_):
    Window.flip()
    print("shown", flush=True)
    return True
Window.bind(on_flip=flip_and_tell)
App().run()
"""
# As after a first run, and with nothing to download.
GCOMPRIS_SETTINGS = """[%General]
enableAutomaticDownloads=false
isVirtualKeyboard=false
fullscreen=false
previousWidth=1280
previousHeight=800
[Internal]
exeCount=9
lastGCVersionRan=999999
"""


def mib(process: psutil.Process) -> float:
    """The most that it and its children have each ever held. What they share is counted twice."""
    statuses = [Path(f"/proc/{each.pid}/status").read_text() for each in (process, *process.children())]
    return sum(int(status.split("VmHWM:")[1].split()[0]) for status in statuses) / 1024


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f}"


def cpu_seconds(process: psutil.Process) -> float:
    return float(sum(sum(each.cpu_times()[:2]) for each in (process, *process.children())))


def cpu_at_rest(process: psutil.Process) -> str:
    time.sleep(LAST_REMINDER_SECONDS)
    before = cpu_seconds(process)
    time.sleep(REST_SECONDS)
    return f"{100 * (cpu_seconds(process) - before) / REST_SECONDS:.1f}"


@contextmanager
def started(command: Sequence[str], home: Path, room: VirtualRoom) -> Iterator[tuple[psutil.Process, float]]:
    """The process, and the seconds until its screen first looked as it does once settled."""
    with x_display(SIZE) as display:
        environment = os.environ | room.environment | {"DISPLAY": display, "HOME": str(home)}
        environment["XDG_CONFIG_HOME"] = str(home)
        began = time.monotonic()
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as app:
            looks = []
            while time.monotonic() - began < SETTLE_SECONDS:
                picture = ImageGrab.grab(xdisplay=display).resize((64, 40), Image.Resampling.NEAREST)
                looks.append((time.monotonic() - began, picture))
                time.sleep(0.04)
            settled = looks[-1][1]
            alike = (
                at for at, look in looks if max(ImageStat.Stat(ImageChops.difference(look, settled)).mean) < 8
            )
            try:
                yield psutil.Process(app.pid), next(alike)
            finally:
                app.kill()


def side_by_side(folder: Path, room: VirtualRoom, quick: bool) -> None:
    # Without this library GCompris starts quickly, and shows a blank page.
    subprocess.run(["dpkg", "-s", "gcompris-qt", "libqt5svg5"], check=True, stdout=subprocess.DEVNULL)
    (folder / "gcompris").mkdir()
    (folder / "gcompris" / "gcompris-qt.conf").write_text(GCOMPRIS_SETTINGS)
    programs = {
        "kidsplay, microphone off": [sys.executable, "-m", "kidsplay", "--no-mic"],
        "The same in Spanish": [sys.executable, "-m", "kidsplay", "--no-mic", "--language", "es"],
        "GCompris": ["/usr/games/gcompris-qt", "--window"],
        "An empty Kivy window": [sys.executable, "-c", EMPTY_KIVY],
    }
    print("| At the home screen | Start, s | Memory, MiB | CPU at rest, % |\n|---|---|---|---|")
    runs = 3 if quick else 7
    starts: dict[str, list[float]] = {name: [] for name in programs}
    # The programs take turns, so that a slow minute costs them alike. The first run only fills the caches.
    for run in range(runs + 1):
        for name, command in programs.items():
            with started(command, folder, room) as (process, seconds):
                starts[name].append(seconds)
                if run == runs:
                    cpu = "" if quick else cpu_at_rest(process)
                    print(f"| {name} | {median(starts[name][1:]):.2f} | {mib(process):.0f} | {cpu} |")


def empty_first_frame(folder: Path) -> float:
    with x_display(SIZE) as display:
        environment = os.environ | {"DISPLAY": display, "KIVY_HOME": str(folder / "kivy")}
        command, began = [sys.executable, "-c", EMPTY_KIVY], time.monotonic()
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as app:
            assert app.stdout and app.stdout.readline(), "the window did not open"
            app.kill()
            return time.monotonic() - began


def first_prompt(folder: Path, room: VirtualRoom, quick: bool) -> None:
    ours, empty = [], []
    for _ in range(1 + (5 if quick else 15)):  # the first run only fills the caches
        with Driver(folder / "home", environment=room.environment) as app:
            ours.append(app.prompt()["t"] - app.started)
        empty.append(empty_first_frame(folder))
    prompt, frame = median(ours[1:]), median(empty[1:])
    print(f"The first prompt: {ms(prompt)} ms, {prompt / frame:.2f} of an empty window's {ms(frame)}")


def in_games(folder: Path, room: VirtualRoom, quick: bool, *arguments: str, spin: str = "spin") -> None:
    """Four players of each board game in turn, which is the most that is ever on screen."""
    opening = ("--game", "candy-land", "--players", "4", "--seed", "1")
    with Driver(folder, *opening, *arguments, environment=room.environment) as app:
        start = app.prompt()["t"] - app.started
        for command in (
            *["draw"] * 4,
            "home",
            "care-bears",
            *GAMES["care-bears"].pieces,
            "options",
            "hands_on",
            "go",
            *["spin"] * 3,
        ):
            app.tap(command)
        if "--no-mic" not in arguments:
            app.wait_for("listening")
            room.say(ROOT / "tests" / "speech" / f"{spin}.flac")
        app.prompt()
        process = psutil.Process(app.process.pid)
        cpu = "" if quick else cpu_at_rest(process)
        name = " ".join(arguments) or "listening"
        print(f"| Both games, {name} | {start:.2f} | {mib(process):.0f} | {cpu} |")


def latencies(folder: Path, room: VirtualRoom, quick: bool) -> None:
    (folder / "quiet.toml").write_text("music_volume = 0\nlisten_over_narrator = false\n")
    to_sound, to_ear = [], []
    with Driver(
        folder, "--game", "candy-land", "--settings", "quiet.toml", environment=room.environment
    ) as app:
        for turn in range(4 if quick else 11):
            opened = app.wait_for("listening", lambda event: event["on"])["t"]
            time.sleep(0.6)
            to_ear += [opened - room.sounds[-1]] if turn else []  # the first waits for the recognizer to load
            x, y, width, height = app.prompt()["buttons"][0]["rect"]
            app.xdotool("mousemove", str(x + width // 2), str(y + height // 2))
            app.mark()
            touched = time.time()
            app.xdotool("mousedown", "1")
            time.sleep(0.6)
            app.xdotool("mouseup", "1")
            to_sound.append(next(heard for heard in room.sounds if heard > touched) - touched)
    for name, each in (("Touch to sound", to_sound), ("Last sound at the speaker to an open ear", to_ear)):
        print(f"{name}: median {ms(median(each))} ms, from {ms(min(each))} to {ms(max(each))}")


def cost_of_listening(folder: Path, _: VirtualRoom, quick: bool) -> None:
    """The whole app's processor while the narrator says a prompt again and again, in a room that echoes."""
    for arguments in ((), ("--no-mic",)):
        with (
            virtual_room(echo=True, monitored=False) as room,
            Driver(
                folder / f"ear-{len(arguments)}",
                *("--game", "candy-land", *arguments),
                size=SMALL,
                settings=STILL,
                environment=room.environment,
            ) as app,
        ):
            process, readings = psutil.Process(app.process.pid), []
            for _round in range(PROMPTS_TO_LEARN_THE_ECHO + (6 if quick else 15)):
                app.tap("again")
                time.sleep(PROMPT_SECONDS)
                readings.append((cpu_seconds(process), time.monotonic()))
            (used, began), *_between, (used_at_last, ended) = readings[PROMPTS_TO_LEARN_THE_ECHO:]
            share, ear = (used_at_last - used) / (ended - began), app.events("listening")[-1:]
            is_open = "open" if ear and ear[0]["on"] else "closed"
            print(f"While the narrator speaks, with the ear {is_open}: {share:.1%} of a core")


def frames(folder: Path, room: VirtualRoom, quick: bool) -> None:
    program = (sys.executable, "-m", "tools.benchmarks.frames")
    environment = room.environment | {"PYTHONPATH": str(ROOT)}
    for game in ("candy-land", "care-bears"):
        arguments = ("--game", game, "--players", "4", "--seed", "1", "--no-mic")
        with Driver(folder / game, *arguments, environment=environment, program=program) as app:
            for _ in range(3 if quick else 7):
                app.tap(GAMES[game].action.command)
        rows = (folder / game / "frames.txt").read_text().splitlines()
        whole, python = zip(*(map(float, row.split()) for row in rows), strict=True)
        print(
            f"A moving frame of {game}: median {ms(median(whole))} ms, {ms(median(python))} in Python; "
            f"95th percentile {ms(quantiles(whole, n=20)[-1])}"
        )


def wheel(folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, ROOT], check=True)
    print(f"The wheel: {next(folder.glob('*.whl')).stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parts = {"first-prompt": first_prompt, "latencies": latencies, "ear": cost_of_listening, "frames": frames}
    parser.add_argument("--only", choices=parts)
    args = parser.parse_args()
    quick = args.quick
    compileall.compile_dir(ROOT / "kidsplay", quiet=1)  # as an installer does
    with tempfile.TemporaryDirectory() as name, virtual_room() as room:
        folder = Path(name)
        if args.only:
            parts[args.only](folder, room, quick)
            return
        side_by_side(folder, room, quick)
        first_prompt(folder, room, quick)
        in_games(folder, room, quick)
        in_games(folder / "es", room, quick, "--language", "es", spin="es/gira")
        latencies(folder, room, quick)
        if not quick:
            in_games(folder / "no-mic", room, quick, "--no-mic")  # the first folder remembers its players
            cost_of_listening(folder, room, quick)
            frames(folder, room, quick)
            wheel(folder)


if __name__ == "__main__":
    main()
