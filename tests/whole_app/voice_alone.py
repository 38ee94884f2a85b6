"""The real app, played with no touch, in a room where the microphone also hears the narrator."""

from contextlib import contextmanager
from pathlib import Path

from tools.harness.drive import SMALL, STILL, Driver
from tools.harness.room import virtual_room

SPEECH = Path(__file__).parents[1] / "speech"
# A busy machine drops sound, and a word over the narrator with it. Taking turns, one try is enough.
TAKING_TURNS = "listen_over_narrator = false\n"


@contextmanager
def listening(folder, seed):
    settings = STILL + TAKING_TURNS + 'pace = "brisk"'  # `test_real_window.py` speaks to an app that moves
    with (
        virtual_room(echo=True, monitored=False) as room,
        Driver(
            folder, "--seed", str(seed), size=SMALL, settings=settings, environment=room.environment
        ) as app,
    ):
        yield app, room
        assert {event["by"] for event in app.events("command")} == {"voice"}
        assert app.stderr == ""


def open_ear(app):
    """Waits until it listens for the answer to a question, and returns that prompt."""

    def is_open(event):
        # It also opens for an instant as a demonstration ends, and then the narrator goes on.
        is_demonstration = "skip" in (button["command"] for button in app.events("prompt")[-1]["buttons"])
        return event["on"] and event == app.events("listening")[-1] and not is_demonstration

    app.wait_for("listening", is_open)
    return app.events("prompt")[-1]


def speak(app, room, *words):
    """Says the words once, and returns the command that they give."""
    open_ear(app)
    earlier = app.events("command")
    for word in words:
        room.say(SPEECH / f"{word}.flac")
    command = app.wait_for("command", lambda event: event not in earlier)
    app.mark()
    return command["command"]
