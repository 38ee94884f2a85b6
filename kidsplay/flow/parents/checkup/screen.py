"""The steps that try the screen: several fingers at once, and the speed of drawing."""

from kidsplay.core.findings import Finding
from kidsplay.core.parents import Button, Carousel, Options, TouchPad, Words
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.checkup.guide import Guide

FINGERS = 3  # two siblings and a palm
TIMED_SECONDS = 3.0
LEAST_FRAMES_A_SECOND = 20

_TOO_FEW = N_(
    "The screen felt only {count} of 3 fingers at once. A resting hand can then block a child's taps. "
    "Clean the screen, and press with three fingertips, well apart. "
    "In the system's settings, switch off three-finger gestures, such as the one for screenshots."
)
_ONLY_A_MOUSE = N_(
    "There is a mouse, and no touchscreen. Everything works with a mouse. If that was a finger, the system "
    "takes the screen for a mouse, and needs its maker's driver to feel several."
)
_MISPLACED = N_(
    "The circles were not under the fingers. Clean the screen, unplug the charger, and calibrate touch in "
    "the system's settings. A kiosk's settings file has touch_matrix for this."
)
_TOO_SLOW = N_(
    "Movement will be jerky (frames a second: {count}). Close other apps, and switch off battery saving. "
    "On a computer, install the graphics driver. “Reduced motion”, under “Easier to use”, also helps."
)


async def touch(guide: Guide) -> Finding:
    pad = TouchPad(FINGERS)
    buttons = (
        Button("next", tr("Next"), tone="go"),
        Button("misplaced", tr("The circles are elsewhere"), value=True),
    )
    how = Words(
        tr("Put three fingers on the blue pad at once."),
        tr("A circle appears under each. With no touchscreen, just go on."),
    )
    if (await guide.ask(how, pad, Options(buttons))).value:
        return Finding("PROBLEM", tr(_MISPLACED))
    if not pad.most:
        return Finding("off", tr("No finger touched the pad."))
    if pad.most == 1 and not guide.inspector.has_touchscreen():
        return Finding("off", tr(_ONLY_A_MOUSE))
    if pad.most < FINGERS:
        return Finding("PROBLEM", tr(_TOO_FEW, count=pad.most))
    return Finding("ok", tr("Fingers seen at once: {count}.", count=pad.most))


async def drawing(guide: Guide) -> Finding:
    async def time_it() -> Finding:
        rate = round(await guide.session.stage.frames_a_second(TIMED_SECONDS))
        if rate < LEAST_FRAMES_A_SECOND:
            return Finding("PROBLEM", tr(_TOO_SLOW, count=rate))
        return Finding("ok", tr("Frames a second: {count}.", count=rate))

    return await guide.measure(time_it, Words(tr("Timing how fast this device draws…")), Carousel())
