"""The doctor's own checks, of devices that a running app would hold, and the program that runs a check."""

import json
import os
import sys
import time
from contextlib import closing
from typing import TYPE_CHECKING

from kidsplay.cli.checks import SHARED, Checkup, absent_microphone, by_name, examine
from kidsplay.core.findings import MICROPHONE_OFF, NO_SPEAKER, Finding

if TYPE_CHECKING:
    from kidsplay.hearing.audio import Samples

LISTEN_SECONDS, LONGEST_LISTEN_SECONDS = 1.0, 5.0


def display(_: Checkup) -> Finding:
    from kidsplay.ui.window import NoDisplay, open_window, renderer

    try:
        open_window((320, 200), kiosk=False)
    except NoDisplay:
        return Finding(
            "PROBLEM",
            "No window can be opened. Run this from the desktop, with the graphics driver installed. "
            "On Debian, Ubuntu or Raspberry Pi OS: sudo apt install libgl1 libegl1",
        )
    return Finding("ok", f"A window opens, drawn by {renderer()}.")


def speaker(_: Checkup) -> Finding:
    from kidsplay.ui.sounds import Sounds
    from kidsplay.ui.speaker import Speaker

    found = Speaker()
    if found.mixer is None:
        return Finding("PROBLEM", NO_SPEAKER)
    Sounds(found).effect("chime")
    time.sleep(0.8)
    advice = "If you heard none, check the volume and the system's chosen output."
    return Finding("ok", f"A chime was played. {advice}")


def microphone(request: Checkup) -> Finding:
    if not request.microphone:
        return Finding("off", MICROPHONE_OFF)
    import numpy as np

    from kidsplay.hearing.audio import decibels
    from kidsplay.hearing.microphones.capture import present_name
    from kidsplay.hearing.microphones.sound_card import SoundCard

    card = SoundCard()
    names = card.scan()
    known = f"Microphones: {', '.join(json.dumps(name, ensure_ascii=False) for name in names) or 'none'}."
    if absent := absent_microphone(request, names):
        return Finding("PROBLEM", f"{absent.message} {known}")
    blocks: list[Samples] = []
    with closing(card.open(present_name(request.microphone_device, names), blocks.append)):
        deadline = time.monotonic() + LONGEST_LISTEN_SECONDS
        time.sleep(LISTEN_SECONDS)
        while not blocks and time.monotonic() < deadline:
            time.sleep(0.1)
    if not blocks:
        return Finding("PROBLEM", f"It opens but sends nothing. Check its cable or battery. {known}")
    sound = np.concatenate(blocks)
    if not sound.any():
        # No fault for certain: some microphones gate a quiet room.
        advice = "If you spoke, check its mute and privacy settings."
        return Finding("ok", f"It records, but only silence. {advice} {known}")
    return Finding("ok", f"It records, at {decibels(sound):.0f} dB. {known}")


CHECKS = by_name(display, speaker, microphone) | SHARED

if __name__ == "__main__":
    print(f"\n{json.dumps(examine(CHECKS[sys.argv[1]], Checkup(**json.loads(sys.argv[2]))))}", flush=True)
    # Audio drivers can hang as they shut down.
    os._exit(0)
