"""Run inside the virtual room by test_real_sound: the real mixer plays, and the real ear listens over it."""

import subprocess
import time
from contextlib import closing

from kidsplay.core.ear import Duplex, Expected, Heard
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.ui.sounds import Sounds
from kidsplay.ui.speaker import Speaker
from tests.fakes import ear_config
from tests.hearing.helpers import SPEECH, narrator_clips
from tests.waiting import wait_until

SENTENCE = "Say draw, or press the big green button."
MOST_TRIES = 60  # a busy machine drops buffers, and then the ear has to learn again


def main():
    events, speaker = [], Speaker()
    sounds = Sounds(speaker)

    def told(kind):
        return [event for event in events if isinstance(event, kind)]

    def narrate(child=None):
        with sounds.playing(narrator_clips()[SENTENCE].file) as unfinished:
            if child:
                time.sleep(0.7)
                subprocess.run(["paplay", "--latency-msec=100", "-d", "mouth", child], check=True)
            wait_until(lambda: not unfinished())

    def be_heard(word):
        before = len(told(Heard))
        for _ in range(MOST_TRIES):
            narrate(SPEECH / f"{word}.flac" if told(Duplex)[-1:] == [Duplex(True)] else None)
            if any(event.over_narrator for event in told(Heard)[before:]):
                print("Over the narrator:", *{word for event in told(Heard)[before:] for word in event.words})
                return

    with closing(speaker), closing(ThreadedEar(events.append, output=sounds.output)) as ear:
        ear.configure(ear_config())
        ear.listen(Expected(frozenset({"draw", "help", "again"})))
        wait_until(lambda: events)
        be_heard("help")
        speaker.mixer.close()
        print(wait_until(lambda: told(Duplex)[-1] == Duplex(False) and told(Duplex)[-1]))
        speaker.mixer.reopen()
        be_heard("again")


if __name__ == "__main__":
    main()
