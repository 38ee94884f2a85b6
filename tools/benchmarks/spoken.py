"""Plays recordings of "draw" or "go" to the real app, in a room where the microphone hears the speaker.

python -m tools.benchmarks.spoken RECORDING...
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from kidsplay.hearing.audio import RATE
from kidsplay.hearing.recordings import read_sound
from tools.benchmarks.trials import word_span
from tools.harness.drive import SMALL, STILL, Driver
from tools.harness.room import AUDIBLE, VirtualRoom, virtual_room

ANSWER_SECONDS = 2.0
SILENCE_SECONDS = 0.8  # longer than the pause between sentences
ECHO_TRIALS = 10
GAME = ("--game", "candy-land", "--seed", "1")


def until_quiet(app: Driver, room: VirtualRoom) -> None:
    """The prompt has been said, and the ear is open."""
    while (screen := app.prompt()["screen"]) in ("doorstep", "party"):
        app.tap("yes" if screen == "party" else "party")
    app.wait_for("listening", lambda event: event["on"] and event == app.events("listening")[-1])
    began = time.time()
    while time.time() - max(began, *room.sounds[-1:]) < SILENCE_SECONDS:
        time.sleep(0.05)


def ask_again(app: Driver) -> None:
    """Each wording of this prompt holds the word "draw"."""
    app.tap("again")
    app.wait_for("say")


def heard(app: Driver) -> str | None:
    try:
        return str(app.wait_for("command", lambda event: event["by"] == "voice", ANSWER_SECONDS)["command"])
    except TimeoutError:
        return None


def word_length(recording: Path) -> float:
    """From its first audible sample to the end of the word, in seconds."""
    sound = read_sound(recording)
    return (word_span(sound)[1] - int((abs(sound) * 32767 > AUDIBLE).argmax())) / RATE


def play_turn(app: Driver, room: VirtualRoom, recording: Path) -> float | None:
    """Seconds from the end of the word to its command. None if it was missed, and a tap had to do."""
    mouth: list[float] = []
    with room.monitoring("mouth", mouth):
        time.sleep(0.2)
        room.say(recording)
        command = heard(app)
    delay = None
    if command == "draw":
        delay = app.events("command")[-1]["t"] - mouth[0] - word_length(recording)
    else:
        print(f"Missed {recording.name}", flush=True)
        app.tap("draw")
        time.sleep(0.2)
    app.wait_for("turn", seconds=10)
    app.mark()
    until_quiet(app, room)
    return delay


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="+", type=Path)
    recordings = parser.parse_args().recordings
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_room(echo=True) as room,
        # Drawing a large window in software can starve the speaker, and then the app takes turns.
        Driver(Path(folder), *GAME, size=SMALL, settings=STILL, environment=room.environment) as app,
    ):
        until_quiet(app, room)
        obeyed_itself = 0
        for _ in range(ECHO_TRIALS):
            ask_again(app)
            until_quiet(app, room)
            obeyed_itself += heard(app) is not None
        print(f"Obeyed its own voice in {obeyed_itself} of {ECHO_TRIALS} prompts", flush=True)

        delays = [delay for each in recordings if (delay := play_turn(app, room, each)) is not None]
        print(f"In quiet, {len(delays)} of {len(recordings)} recordings drew a card at the first try")
        print(f"End of the word to its command: median {median(delays) * 1000:.0f} ms", flush=True)

        hits = 0
        for recording in recordings:
            ask_again(app)
            hits += play_turn(app, room, recording) is not None
        print(f"Over the narrator, {hits} of {len(recordings)} did")


if __name__ == "__main__":
    main()
