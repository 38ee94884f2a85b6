import queue
import subprocess
import sys
import threading
import time
from dataclasses import replace

import numpy as np
import pytest

from kidsplay.core.ear import (
    Duplex,
    Expected,
    Heard,
    Level,
    Listening,
    MicrophonesFound,
    Sample,
    Speaking,
    StateChanged,
    Trouble,
    Unclear,
)
from kidsplay.hearing import threaded_ear
from kidsplay.hearing.audio import RATE
from kidsplay.hearing.builtin.moonshine import FOLDER_VARIABLE
from kidsplay.hearing.microphones import capture
from kidsplay.hearing.request import Request
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.hearing.worker import Worker
from kidsplay.resources import languages
from tests.fakes import ear_config
from tests.hearing.echo.rooms import GREETING
from tests.hearing.helpers import COMMANDS, FakeMicrophones, FakeOutput, builtin, narration, quiet, speech

PATIENCE = 30


class Rig:
    def __init__(self, folder):
        self.events, self.seen = queue.Queue(), []
        self.microphones = FakeMicrophones("usb")
        self.output = FakeOutput()
        self.ear = ThreadedEar(self.events.put, self.microphones, self.output)
        self.config = ear_config(folder)

    def next(self, *kinds):
        while True:
            self.seen.append(self.events.get(timeout=PATIENCE))
            if isinstance(self.seen[-1], kinds):
                return self.seen[-1]

    def start(self, **changes):
        self.microphones.opened.clear()
        self.ear.configure(replace(self.config, **changes))
        assert self.microphones.opened.wait(PATIENCE)
        self.microphones.say(quiet(0.1))

    def say(self, name):
        for sound in (quiet(0.2), speech(name), quiet(1.2)):
            self.microphones.say(sound)

    def narrate(self, *sentences):
        self.output.playing = sound = narration(*sentences)
        self.microphones.say(np.concatenate([quiet(0.1), sound / 2, quiet(1.0)]))


@pytest.fixture
def rig(tmp_path, monkeypatch):
    # This microphone sends sound only when a test speaks.
    monkeypatch.setattr(capture, "STALLED_SECONDS", 1000)
    rig = Rig(tmp_path)
    yield rig
    rig.ear.close()


def test_a_disabled_ear_loads_nothing():
    program = (
        "import sys, threading; from kidsplay.core.ear import EarConfig, Expected;"
        "from kidsplay.hearing.threaded_ear import ThreadedEar; ear = ThreadedEar(print);"
        "ear.configure(EarConfig(enabled=False, models_dir=None, language=None));"
        "ear.listen(Expected({'go'}));"
        "print(threading.active_count(), {'numpy', 'onnxruntime', 'sounddevice'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1 set()\n"


def test_listening_asked_for_early_starts_when_ready_and_goes_on_until_hushed(rig):
    rig.ear.listen(Expected(COMMANDS))
    rig.start()
    assert rig.next(Listening) == Listening(True)
    for word in ("draw", "help"):
        rig.say(word)
        assert rig.next(Heard) == Heard((word,))
    assert Speaking(True) in rig.seen
    rig.ear.hush()
    assert rig.next(Listening) == Listening(False)


def test_the_language_changes_between_turns_with_the_microphone_left_open(rig):
    rig.start()
    for code, recording in (("en", "draw"), ("es", "es/carta")) * 2:
        rig.ear.configure(replace(rig.config, language=languages()[code]))
        rig.ear.listen(Expected(COMMANDS))
        assert rig.next(Listening) == Listening(True)
        rig.say(recording)
        assert rig.next(Heard) == Heard(("draw",))
        rig.ear.hush()
        assert rig.next(Listening) == Listening(False)
    assert len(rig.microphones.streams) == 1
    assert [event for event in rig.seen if isinstance(event, StateChanged)] == [StateChanged("ready")]


def test_sound_from_before_listening_is_dropped(rig):
    rig.start()
    rig.say("stop")
    rig.ear.listen(Expected(COMMANDS))
    rig.say("go")
    assert rig.next(Heard) == Heard(("go",))


def test_a_word_that_is_being_recognized_is_not_reported_to_a_newer_listen(rig, monkeypatch):
    busy, release = threading.Event(), threading.Event()
    recognize = type(builtin()).recognize

    def slowly(self, sound):
        busy.set()
        release.wait(PATIENCE)
        return recognize(self, sound)

    monkeypatch.setattr(type(builtin()), "recognize", slowly)
    rig.start()
    rig.ear.listen(Expected(COMMANDS))
    rig.say("stop")
    assert busy.wait(PATIENCE)
    rig.ear.hush()
    rig.ear.listen(Expected(COMMANDS))
    rig.say("go")
    release.set()
    assert rig.next(Heard) == Heard(("go",))
    assert [event.on for event in rig.seen if isinstance(event, Listening)] == [True, False, True]


def test_the_ear_tells_the_truth_while_a_microphone_is_pulled_out_and_put_back(rig, monkeypatch):
    monkeypatch.setattr(capture, "RETRY_SECONDS", 0)
    rig.ear.listen(Expected(COMMANDS))
    rig.start()
    assert rig.next(Listening) == Listening(True)
    rig.microphones.names = []
    monkeypatch.setattr(capture, "STALLED_SECONDS", 0)
    assert rig.next(Listening) == Listening(False)
    assert [rig.next(Trouble).message for _ in range(2)] == [capture.STOPPED, "No microphone."]
    monkeypatch.setattr(capture, "STALLED_SECONDS", 1000)
    rig.microphones.names = ["usb"]
    rig.start()
    assert rig.next(Listening) == Listening(True)
    rig.say("spin")
    assert rig.next(Heard) == Heard(("spin",))
    assert rig.seen.count(Trouble("No microphone.")) == 1

    rig.microphones.names = []
    monkeypatch.setattr(capture, "STALLED_SECONDS", 0)
    assert rig.next(Trouble).message == capture.STOPPED, "a second failure is told too"
    assert rig.next(StateChanged) == StateChanged("unavailable")
    assert [event.state for event in rig.seen if isinstance(event, StateChanged)] == [
        "ready",
        "unavailable",
    ] * 2


@pytest.mark.parametrize("enabled", [False, True])
def test_microphones_are_found_whether_or_not_the_ear_is_on(rig, enabled):
    rig.start() if enabled else rig.ear.configure(replace(rig.config, enabled=False))
    rig.microphones.names.append("headset")
    rig.ear.find_microphones()
    assert rig.next(MicrophonesFound).names == ("usb", "headset")
    assert bool(rig.microphones.streams) == enabled


def test_a_sample_is_taken_once(rig):
    rig.start()
    rig.ear.sample("red")
    rig.say("wed")
    assert rig.next(Sample).word == "red"
    assert rig.next(Listening) == Listening(False)


def test_the_meter_reports_only_levels(rig):
    rig.ear.meter()
    rig.start()
    rig.say("draw")
    while rig.next(Level).value:
        pass
    assert {type(event) for event in rig.seen} <= {Level, StateChanged}


def test_disabling_closes_the_microphone(rig):
    rig.ear.listen(Expected(COMMANDS))
    rig.start()
    rig.next(Listening)
    rig.ear.configure(replace(rig.config, enabled=False))
    assert rig.next(Listening) == Listening(False)
    assert rig.microphones.streams[-1].closed


def test_without_a_vosk_model_the_builtin_engine_stands_in(rig):
    rig.start(engine="vosk")
    assert "kidsplay models install" in rig.next(Trouble).message
    rig.ear.listen(Expected(COMMANDS))
    rig.say("draw")
    assert rig.next(Heard) == Heard(("draw",))


def test_missing_weights_are_explained_and_no_microphone_is_opened(rig, monkeypatch, tmp_path):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    rig.ear.configure(rig.config)
    assert FOLDER_VARIABLE in rig.next(Trouble).message
    assert rig.microphones.streams == []


def test_an_unforeseen_failure_is_reported_and_survived(rig, monkeypatch):
    monkeypatch.setattr(threaded_ear, "RESTART_SECONDS", 0)
    failures = [RuntimeError("driver fault")]

    def scan():
        if failures:
            raise failures.pop()
        return ["usb"]

    rig.microphones.scan = scan
    rig.ear.listen(Expected(COMMANDS))
    rig.start()
    assert "driver fault" in rig.next(Trouble).message
    assert rig.next(Listening) == Listening(True)


def test_a_word_that_began_just_before_the_ear_opened_is_heard(rig):
    rig.start()
    word, early = speech("spin"), int(0.2 * RATE)
    rig.microphones.say(np.concatenate([quiet(0.5), word[:early]]))
    rig.ear.listen(Expected(COMMANDS | {"ten", "one"}))
    time.sleep(0.02)  # or on Windows, whose clock ticks every 16 ms, the rest would come at the same instant
    rig.microphones.say(np.concatenate([word[early:], quiet(1.5)]))
    assert rig.next(Heard, Unclear) == Heard(("spin",))


def test_without_the_output_nothing_from_before_is_kept_since_it_may_be_the_narrator(rig):
    rig.output.take = lambda: None
    rig.start()
    word = speech("draw")
    rig.microphones.say(np.concatenate([quiet(0.5), word[: int(0.25 * RATE)]]))
    rig.ear.listen(Expected(COMMANDS))
    rig.microphones.say(quiet(1.5))
    rig.say("help")
    assert rig.next(Heard, Unclear) == Heard(("help",))
    assert rig.seen.count(Speaking(True)) == 1


def test_the_ear_is_not_said_to_be_open_while_our_last_word_still_mutes_it():
    microphones, output = FakeMicrophones("usb"), FakeOutput()
    worker = Worker(ear_config(), microphones, output, trouble=print, wake=lambda: None)

    def is_open_after(sound):
        microphones.say(sound)
        list(worker.process(lambda: False))
        return worker.listening

    is_open_after(quiet(0))
    output.playing = narration("Go!")
    is_open_after(np.zeros_like(output.playing))
    worker.begin(Request("listen", 0.0, Expected(COMMANDS)))
    assert [is_open_after(quiet(0.128)), is_open_after(quiet(0.5))] == [False, True]


def test_the_echo_is_learned_while_hushed_and_an_adult_can_switch_without_losing_it(rig):
    rig.start()
    rig.narrate(*GREETING)
    assert rig.next(Duplex) == Duplex(True)
    for allowed in (False, True):
        rig.ear.configure(replace(rig.config, duplex=allowed))
        assert rig.next(Duplex) == Duplex(allowed)
    assert len(rig.microphones.streams) == 1
    rig.ear.configure(replace(rig.config, enabled=False))
    assert rig.next(Duplex) == Duplex(None)


def test_after_the_microphone_is_reopened_it_takes_turns_until_it_has_learned_again(rig):
    rig.start()
    rig.narrate(*GREETING)
    assert rig.next(Duplex) == Duplex(True)
    rig.ear.find_microphones()
    assert isinstance(rig.next(MicrophonesFound, Duplex), MicrophonesFound), "the page shows how it works"
    rig.narrate("Go!")
    assert rig.next(Duplex) == Duplex(False)
    rig.narrate(*GREETING)
    assert rig.next(Duplex) == Duplex(True)
