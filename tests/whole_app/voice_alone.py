"""The real app, played with no touch, in a room where the microphone also hears the narrator."""

from contextlib import contextmanager
from pathlib import Path

from tools.harness.drive import Driver
from tools.harness.room import virtual_room

SPEECH = Path(__file__).parents[1] / "speech"


@contextmanager
def listening(folder, seed):
    (folder / "brisk.toml").write_text('pace = "brisk"\n')
    arguments = ("--seed", str(seed), "--settings", "brisk.toml")
    with virtual_room(echo=True) as room, Driver(folder, *arguments, environment=room.environment) as app:
        yield app, room
        assert {event["by"] for event in app.events("command")} == {"voice"}
        assert app.stderr == ""


def open_ear(app):
    """Waits for it, and returns the prompt that it listens for."""
    app.wait_for("listening", lambda event: event["on"] and event == app.events("listening")[-1])
    return app.events("prompt")[-1]


def speak(app, room, *words):
    """As a child does: says it again if nothing happens."""
    for _ in range(3):
        open_ear(app)
        earlier = app.events("command")
        for word in words:
            room.say(SPEECH / f"{word}.flac")
        try:
            command = app.wait_for("command", lambda event, earlier=earlier: event not in earlier, seconds=5)
        except TimeoutError:
            continue
        app.mark()
        return command["command"]
    raise AssertionError(f"{words} was never understood")
