"""How soon the narrator is heard once a sound server is back: `python -m tools.benchmarks.sound_return`."""

import statistics
import tempfile
import time
from pathlib import Path

from tools.harness.drive import Driver
from tools.harness.room import virtual_room

OUTAGES = (3.0, 3.4, 3.8, 4.2, 4.6)  # seconds, spread over the time between two tries


def main() -> None:
    waits = []
    with tempfile.TemporaryDirectory() as name, virtual_room() as room:
        (Path(name) / "voice.toml").write_text("music_volume = 0\neffects_volume = 0\n")
        arguments = "--game", "candy-land", "--no-mic", "--settings", "voice.toml"
        with Driver(Path(name), *arguments, environment=room.environment) as app:
            app.prompt()
            for outage in OUTAGES:
                room.stop()
                time.sleep(outage)
                room.sounds.clear()
                began = time.time()
                room.start()
                while not room.sounds and app.process.poll() is None:
                    time.sleep(0.02)
                waits.append(room.sounds[0] - began)
    print(f"Median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s, of {len(waits)}")


if __name__ == "__main__":
    main()
