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
from tools.harness.drive import Driver
from tools.harness.room import AUDIBLE, virtual_room

ANSWER_SECONDS = 2.0
ECHO_TRIALS = 10


def open_ear(app: Driver) -> None:
    while app.prompt()["screen"] == "party":
        app.tap("yes")
    app.wait_for("listening", lambda event: event["on"] and event == app.events("listening")[-1])


def heard(app: Driver) -> str | None:
    try:
        return str(app.wait_for("command", lambda event: event["by"] == "voice", ANSWER_SECONDS)["command"])
    except TimeoutError:
        return None


def word_length(recording: Path) -> float:
    """From its first audible sample to the end of the word, in seconds."""
    sound = read_sound(recording)
    return (word_span(sound)[1] - int((abs(sound) * 32767 > AUDIBLE).argmax())) / RATE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recordings", nargs="+", type=Path)
    recordings = parser.parse_args().recordings
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_room(echo=True) as room,
        Driver(Path(folder), "--game", "candy-land", "--seed", "1", environment=room.environment) as app,
    ):
        obeyed_itself = 0
        for _ in range(ECHO_TRIALS):
            app.tap("again")  # each wording of this prompt holds the word "draw"
            open_ear(app)
            obeyed_itself += heard(app) is not None
        print(f"Obeyed its own voice after {obeyed_itself} of {ECHO_TRIALS} prompts", flush=True)

        delays = []
        for recording in recordings:
            open_ear(app)
            mouth: list[float] = []
            with room.monitoring("mouth", mouth):
                time.sleep(0.2)
                room.say(recording)
                command = heard(app)
            if command == "draw":
                delays.append(app.events("command")[-1]["t"] - mouth[0] - word_length(recording))
            else:
                print(f"Missed {recording.name}", flush=True)
                app.tap("draw")
                time.sleep(0.2)
            app.wait_for("turn", seconds=10)
            app.mark()
        print(f"{len(delays)} of {len(recordings)} recordings drew a card at the first try")
        print(f"End of the word to its command: median {median(delays) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
