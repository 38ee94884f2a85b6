"""Runs inside the virtual kiosk, and takes a line of JSON at a time from its second serial port.

`{"run": COMMAND}` is answered with the command's output, and `{"read": FILE}` with the file's text.
`{"finger": N, "at": [X, Y]}` puts a finger on a multi-touch screen, at shares of its size. With no
place, it lifts the finger.
"""

import json
import subprocess
import tty
from pathlib import Path
from typing import Any

from evdev import AbsInfo, UInput, ecodes

FULL_SCALE, FINGERS = 32_767, 10


def make_screen() -> UInput:
    places = ecodes.ABS_X, ecodes.ABS_Y, ecodes.ABS_MT_POSITION_X, ecodes.ABS_MT_POSITION_Y
    axes = [(axis, AbsInfo(0, 0, FULL_SCALE, 0, 0, 150)) for axis in places]
    axes += [
        (axis, AbsInfo(0, 0, FINGERS, 0, 0, 0)) for axis in (ecodes.ABS_MT_SLOT, ecodes.ABS_MT_TRACKING_ID)
    ]
    events = {ecodes.EV_KEY: [ecodes.BTN_TOUCH], ecodes.EV_ABS: axes}
    return UInput(events, name="touchscreen", input_props=[ecodes.INPUT_PROP_DIRECT])


def touch(screen: UInput, finger: int, at: list[float] | None) -> None:
    screen.write(ecodes.EV_ABS, ecodes.ABS_MT_SLOT, finger)
    screen.write(ecodes.EV_ABS, ecodes.ABS_MT_TRACKING_ID, finger if at else -1)
    for axis, share in zip((ecodes.ABS_MT_POSITION_X, ecodes.ABS_MT_POSITION_Y), at or (), strict=False):
        screen.write(ecodes.EV_ABS, axis, round(share * FULL_SCALE))
    screen.syn()


def do(request: dict[str, Any], screen: UInput) -> str:
    match request:
        case {"run": command}:
            return subprocess.getoutput(command)
        case {"read": file} if Path(file).exists():  # starting `cat` would take an emulator a second
            return Path(file).read_text()
        case {"finger": finger, "at": at}:
            touch(screen, finger, at)
    return ""


def main() -> None:
    subprocess.run(["modprobe", "uinput"], check=True)
    screen = make_screen()
    with Path("/dev/ttyS1").open("r+b", buffering=0) as port:
        tty.setraw(port.fileno())
        port.write(b'"ready"\n')
        for request in map(json.loads, port):
            answer = json.dumps(do(request, screen)).encode() + b"\n"
            while answer:
                answer = answer[port.write(answer) :]


if __name__ == "__main__":
    main()
