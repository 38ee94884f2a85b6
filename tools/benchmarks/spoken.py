"""Plays recordings of "draw" or "go" to the real app, in a room where the microphone hears the speaker.

python -m tools.benchmarks.spoken RECORDING...
"""

import argparse
import tempfile
import time
from pathlib import Path

from tools.harness.drive import Driver
from tools.harness.room import virtual_room

ANSWER_SECONDS = 2.0
ECHO_TRIALS = 15


def open_ear(app: Driver) -> None:
    while app.prompt()["screen"] == "party":
        app.tap("yes")
    app.wait_for("listening", lambda event: event["on"] and event == app.events("listening")[-1])


def heard(app: Driver) -> str | None:
    try:
        return str(app.wait_for("command", lambda event: event["by"] == "voice", ANSWER_SECONDS)["command"])
    except TimeoutError:
        return None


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

        hits = 0
        for recording in recordings:
            open_ear(app)
            time.sleep(0.2)
            room.say(recording)
            if heard(app) == "draw":
                hits += 1
            else:
                print(f"Missed {recording.name}", flush=True)
                app.tap("draw")
                time.sleep(0.2)
            app.wait_for("turn", seconds=10)
            app.mark()
        print(f"{hits} of {len(recordings)} recordings drew a card at the first try")


if __name__ == "__main__":
    main()
