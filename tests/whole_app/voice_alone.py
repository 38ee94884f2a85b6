"""The real app, played with no touch, in a room where the microphone also hears the narrator."""

import time
from contextlib import contextmanager
from pathlib import Path

from tools.harness.drive import SMALL, STILL, Driver
from tools.harness.room import virtual_room

SPEECH = Path(__file__).parents[1] / "speech"
# The narrator has finished after this silence, if no sentence began lately: a menu's names are far apart.
QUIET_SECONDS, LATELY_SECONDS = 0.35, 1.5


@contextmanager
def listening(folder, seed):
    settings = STILL + 'pace = "brisk"'  # `test_real_window.py` speaks to an app that moves
    with (
        virtual_room(echo=True) as room,
        Driver(
            folder, "--seed", str(seed), size=SMALL, settings=settings, environment=room.environment
        ) as app,
    ):
        yield app, room
        assert {event["by"] for event in app.events("command")} == {"voice"}
        assert app.stderr == ""


def open_ear(app, room):
    """Waits as a patient child does, until the question is over and the ear is open. Returns that prompt."""
    prompt = {}

    def is_asking(_):
        nonlocal prompt
        prompt, ear = app.events("prompt")[-1], app.events("listening")[-1:]
        is_demonstration = "skip" in (button["command"] for button in prompt["buttons"])
        began = max(event["t"] for event in (prompt, *app.events("say")[-1:]))
        is_new = all(prompt["t"] >= command["t"] for command in app.events("command")[-1:])
        sounded = max(room.sounds[-1:], default=began)
        is_quiet = time.time() > max(began + LATELY_SECONDS, sounded + QUIET_SECONDS)
        return is_new and ear and ear[0]["on"] and not is_demonstration and is_quiet

    app.wait_for("prompt", is_asking)
    return prompt


def speak(app, room, *words):
    """Says the words once, and returns the command that they give."""
    open_ear(app, room)
    app.mark()
    for word in words:
        room.say(SPEECH / f"{word}.flac")
    return app.wait_for("command")["command"]
