"""The installed kiosk, booted under QEMU, through all that a day in a library can do to it."""

import time
from contextlib import suppress
from pathlib import Path

from kidsplay.storage import VISITORS_FILE
from tools.harness.drive import Event
from tools.harness.room import VirtualRoom, virtual_room
from tools.installers.machine import SIZE, Machine, make_disk
from tools.installers.steps import DATA_DIR, eventually, expect, picture

PIN = "2580"
# An emulator cannot keep up with listening, or with animation. The voice is the only sound.
SETTINGS = f"""pin = "{PIN}"
idle_seconds = 3600
microphone = false
reduced_motion = true
music_volume = 0
effects_volume = 0
"""
PALM, FINGER = 1, 2
TRIES, SECONDS_TO_TAKE_A_TOUCH = 3, 60
CONSOLE_KEYS = (
    "ctrl-alt-f1",
    "ctrl-alt-f2",
    "ctrl-alt-backspace",
    "alt-f4",
    "alt-tab",
    "ctrl-alt-delete",
    "alt-sysrq-b",
)
MOST_JOURNAL_LINES_FROM_ALSA = 5


def check(folder: Path) -> None:
    make_disk(folder, SETTINGS, "--sound-card", "Intel")
    boot(folder)


def boot(folder: Path) -> None:
    with virtual_room() as room:
        with Machine(folder, room.environment) as machine:
            _welcome_a_visitor(machine, room)
            _ignore_the_console_keys(machine)
            _come_back_after("a kill", "KILL", machine)
            _come_back_after("a hang", "STOP", machine)
            _keep_the_journal_quiet(machine)
            _tap(machine, "draw")
            turn = eventually("a turn begins", lambda: machine.events("turn"))[0]
        print("    the power is cut")
        with Machine(folder, room.environment) as machine:
            machine.forget_events()
            positions = _prompt(machine, "game")["positions"]
            expect("the game goes on with that turn made", positions == turn["positions"])
            _let_an_adult_out(machine)
            data = machine.run(f"ls {DATA_DIR}/").split()
            expect("it swallowed no error in either boot", VISITORS_FILE in data and "errors.log" not in data)


def _prompt(machine: Machine, screen: str) -> Event:
    prompts = eventually(
        f"it asks on {screen}", lambda: [e for e in machine.prompts() if e["screen"] == screen]
    )
    return prompts[-1]


def _tap(machine: Machine, command: str) -> None:
    def rect() -> list[int] | None:
        buttons = (button for prompt in machine.prompts()[-1:] for button in prompt["buttons"])
        return next((button["rect"] for button in buttons if button["command"] == command), None)

    x, y, width, height = eventually(f"it offers {command}", rect)
    machine.forget_events()
    # A touch is dropped if it comes while the last one's screen is still being drawn, which here takes long.
    for _ in range(TRIES):
        machine.finger(FINGER, (x + width / 2, y + height / 2))
        machine.finger(FINGER, None)
        with suppress(TimeoutError):
            eventually("and takes the touch", lambda: machine.events("command"), SECONDS_TO_TAKE_A_TOUCH)
            return
    raise TimeoutError(f"no touch on {command} was taken")


def _main_process(machine: Machine) -> str:
    return machine.run("systemctl show kidsplay --value --property MainPID")


def _welcome_a_visitor(machine: Machine, room: VirtualRoom) -> None:
    _prompt(machine, "home")
    corners = [(x, y) for x in (0, SIZE[0] - 10) for y in (0, SIZE[1] - 1)]

    def fills_the_screen() -> bool:
        screen = machine.screenshot(picture("kiosk-home"))
        return all(screen.getpixel(corner) != (0, 0, 0) for corner in corners)

    eventually("it fills the screen", fills_the_screen)
    eventually("it speaks, through the card that was named", lambda: room.sounds)
    machine.finger(PALM, (SIZE[0] * 0.75, SIZE[1] - 12))
    for command in ("candy-land", "chef", "crown", "options", "hands_on", "go", "draw"):
        _tap(machine, command)
    eventually("it takes touches beside a resting palm", lambda: machine.events("turn"))
    machine.finger(PALM, None)
    _prompt(machine, "game")
    machine.screenshot(picture("kiosk-game"))


def _ignore_the_console_keys(machine: Machine) -> None:
    before = _main_process(machine)
    machine.keys(*CONSOLE_KEYS)
    _tap(machine, "draw")
    eventually("the game goes on after the console keys", lambda: machine.events("turn"))
    console = machine.run("cat /sys/class/tty/tty0/active")
    expect("they changed nothing", (console, _main_process(machine)) == ("tty7", before))


def _come_back_after(what: str, signal: str, machine: Machine) -> None:
    positions, before = _prompt(machine, "game")["positions"], _main_process(machine)
    machine.run(f"kill -{signal} {before}")
    machine.forget_events()
    resumed = _prompt(machine, "game")["positions"]
    expect(
        f"it is back in the same game after {what}", resumed == positions and _main_process(machine) != before
    )


def _keep_the_journal_quiet(machine: Machine) -> None:
    journal = machine.run("journalctl --namespace '*' --unit kidsplay --output cat").splitlines()
    picture("kiosk").with_name("kiosk-journal.txt").write_text("\n".join(journal))
    from_alsa = sum("ALSA" in line for line in journal)
    expect(
        f"ALSA has {from_alsa} of its journal's {len(journal)} lines",
        journal and from_alsa <= MOST_JOURNAL_LINES_FROM_ALSA,
    )
    expect("it has no traceback", not any("Traceback" in line for line in journal))


def _let_an_adult_out(machine: Machine) -> None:
    """By keyboard, since the log does not say where an adult's buttons are."""

    def press(command: str, *keys: str) -> None:
        machine.forget_events()
        for key in (*keys, "ret"):
            machine.keys(key)
            time.sleep(0.5)
        pressed = eventually(f"an adult presses {command}", lambda: machine.events("command"))
        expect("and no other button", pressed[-1]["command"] == command)

    _tap(machine, "home")
    tiles = [each for each in _prompt(machine, "home")["buttons"] if each["command"] not in ("again", "help")]
    press("parents", *["tab"] * (len(tiles) + 1))
    for digits in ("123456", "1111", PIN):
        _prompt(machine, "gate")
        press("ok", *digits)
    _prompt(machine, "parents")
    machine.screenshot(picture("kiosk-corner"))
    press("leave_kiosk", "left", "left", "left")
    _prompt(machine, "parents")
    press("confirm", "tab")
    eventually("the kiosk stops", lambda: machine.run("systemctl is-active kidsplay") == "inactive")
    eventually("a text screen returns", lambda: machine.run("cat /sys/class/tty/tty0/active") != "tty7")
