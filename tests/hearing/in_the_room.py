"""Run inside the virtual room by test_sound_card: prints what the real ear reports as things happen to it."""

import os
import queue
import signal
import subprocess
from pathlib import Path

from kidsplay.core.ear import EarConfig, Expected, Heard, Listening, MicrophonesFound
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.resources import load_language

SPEECH = Path(__file__).parents[1] / "speech"


def sound_server():
    """The room's own PulseAudio, which was started by the same script as this program."""
    import psutil

    return next(one for one in psutil.Process(os.getppid()).children() if one.name() == "pulseaudio")


def main():
    events = queue.Queue()

    def show_next(kind):
        while not isinstance(event := events.get(timeout=30), kind):
            pass
        print(event, flush=True)

    def say(word):
        subprocess.run(["paplay", "--latency-msec=100", "-d", "mouth", SPEECH / f"{word}.flac"], check=True)
        show_next(Heard)

    ear = ThreadedEar(events.put)
    ear.configure(EarConfig(language=load_language(), models_dir=Path()))
    ear.listen(Expected(frozenset({"draw", "go", "help"})))
    show_next(Listening)
    say("draw")
    server = sound_server()
    server.send_signal(signal.SIGSTOP)
    try:
        show_next(Listening)
    finally:
        server.send_signal(signal.SIGCONT)
    show_next(Listening)
    say("help")
    ear.find_microphones()
    show_next(MicrophonesFound)
    ear.close()


if __name__ == "__main__":
    main()
