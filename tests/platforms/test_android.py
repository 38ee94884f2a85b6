"""The Android platform on a fake pyjnius. Nothing here shows that it works on a device."""

import importlib
import os
import queue
import runpy
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event

import numpy as np
import pytest

from kidsplay import platforms
from kidsplay.cli import checks
from kidsplay.cli import main as cli
from kidsplay.core.ear import Level, Trouble
from kidsplay.core.pin import hash_pin
from kidsplay.flow.parents import visit
from kidsplay.flow.ports import Device
from kidsplay.flow.session import Quit
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.runtime.locations import LIBRARY_VARIABLE
from kidsplay.resources import APK_VARIABLE
from kidsplay.speaking.synthesizer import VoiceFailure
from kidsplay.storage import open_store
from tests.fakes import ENGLISH, Room, ear_config
from tests.flow.parents.conftest import in_corner, page, read_digits
from tests.hearing.helpers import FakeOutput
from tests.platforms.conftest import PACKAGE
from tests.platforms.fake_java import voice
from tests.waiting import wait_until
from tools.package.contents import ROOT


def part(name):
    return importlib.import_module(f"{PACKAGE}.{name}")


def activity():
    return sys.modules["jnius"].autoclass("org.kivy.android.PythonActivity").mActivity


def test_the_ear_asks_for_the_microphone_and_hears_through_it(device, tmp_path):
    events = []
    hiss = np.random.default_rng(0).integers(-30, 30, 8000).astype("<i2")
    device.sound = np.concatenate([hiss, hiss * 300]).tobytes() * 60
    with closing(platforms.current().ear(events.append, FakeOutput())) as ear:
        ear.configure(ear_config(tmp_path))
        ear.meter()
        first = wait_until(lambda: next((each for each in events if isinstance(each, Level | Trouble)), None))
    assert isinstance(first, Level) and first.value > 0, first
    assert device.requests == 1
    wait_until(lambda: all(recorder.released for recorder in device.recorders))


def test_a_refusal_is_not_asked_again_and_a_later_yes_counts(device, monkeypatch):
    device.grants = False
    monkeypatch.setattr(part("microphone"), "ANSWER_SECONDS", 0.2)
    microphone = part("microphone").AndroidMicrophone(activity())
    for _ in range(2):
        with pytest.raises(Unavailable, match="Permissions"):
            microphone.scan()
    with pytest.raises(Unavailable, match="cannot be opened"):
        microphone.open(None, print)
    assert all(recorder.released for recorder in device.recorders)
    device.allowed = True
    assert microphone.scan() and device.requests == 1


def test_samples_arrive_scaled_at_a_rate_the_device_has_until_it_dies(device):
    device.allowed, device.rates = True, {44_100}
    device.sound = np.array([16384, -32768], "<i2").tobytes()
    blocks = queue.Queue()
    with closing(part("microphone").AndroidMicrophone(activity()).open(None, blocks.put)) as stream:
        assert stream.rate == 44_100
        assert blocks.get(timeout=30)[:3].tolist() == [[0.5], [-1.0], [0.0]]
        device.recorders[0].dead = True
        wait_until(lambda: device.recorders[0].released)


def test_recording_stops_while_a_block_still_waits_for_the_mixer(device):
    device.allowed, waiting, resumed = True, Event(), Event()
    microphone = part("microphone").AndroidMicrophone(activity())
    stream = microphone.open(None, lambda _: (waiting.set(), resumed.wait(30)))
    assert waiting.wait(30)
    stream.close()
    recording = device.recorders[0].recording
    resumed.set()
    assert not recording
    wait_until(lambda: device.recorders[0].released)


def test_the_check_of_the_system_voice_tries_androids(device, tmp_path):
    request = checks.Checkup(str(tmp_path), True, None, "builtin", None, in_the_app=True)
    device.voices = [voice("american")]
    assert checks.system_voice(request).verdict == "ok"
    device.voices = [voice("cloud", network=True)]
    verdict, message = checks.system_voice(request)
    assert verdict == "PROBLEM" and "Text-to-speech" in message


def test_a_name_is_spoken_by_an_offline_english_voice(device, tmp_path):
    device.voices = [
        voice("cloud", network=True),
        voice("absent", features=("notInstalled",)),
        voice("british", country="GB"),
        voice("french", language="fr"),
        voice("local"),
    ]
    with closing(platforms.current().system_voice(ENGLISH, tmp_path, pytest.fail)) as speaker:
        speaker.request("<Zoë>!")
        assert wait_until(lambda: speaker.clip("<Zoë>!")).seconds == pytest.approx(0.56, abs=0.02)
    assert device.spoken == [("Zoë !", "local")]
    assert not device.engines[0].running


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"voices": [voice("cloud", network=True)]}, "works offline"),
        ({"init_status": -1}, "cannot start"),
        ({"speech_hangs": True}, "does not answer"),
    ],
)
def test_a_failing_engine_is_named_and_shut_down(device, tmp_path, fault, message):
    vars(device).update(fault)
    speech = part("speech").AndroidSpeech(activity(), ENGLISH, time_limit=0.3 if device.speech_hangs else 30)
    with pytest.raises(VoiceFailure, match=message):
        speech.render("Mia", tmp_path / "x.wav", Event())
    assert not device.engines[0].running
    assert ("Mia", "cloud") not in device.spoken


def test_pinning_and_its_refusal(device):
    device.foreground = False
    platforms.current().lock_screen(True)
    assert not device.pinned
    device.foreground = True
    platforms.current().lock_screen(True)
    assert device.pinned


def test_an_app_that_an_adult_pinned_while_it_started_stays_pinned(device):
    device.pinned = True
    platforms.current().lock_screen(False)
    assert device.pinned


def test_a_pinned_kiosk_ends_though_the_ui_thread_is_slow(device):
    platforms.current().lock_screen(True)
    device.ui_thread_is_busy = True
    platforms.current().leave(pytest.fail)
    device.catch_up()
    assert device.finished and not device.pinned


@pytest.fixture
def start(device, monkeypatch):
    """The entry point, which gives the arguments that it would open the app with."""
    real = cli.main
    monkeypatch.setattr(cli, "main", lambda words: real(words) if words == ["reset-pin"] else words)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    for variable in (APK_VARIABLE, LIBRARY_VARIABLE):
        monkeypatch.setenv(variable, "")
    return runpy.run_path(str(ROOT / "deploy" / "android" / "main.py"))["start"]


def test_shared_files_stand_in_for_the_command_line(device, start, tmp_path):
    settings = tmp_path / "shared" / "settings.toml"
    assert start() == []
    assert platforms.current().data_dir() == tmp_path / "private" / "kidsplay"
    assert os.environ[LIBRARY_VARIABLE] == "libonnxruntime.so"
    settings.write_text("teach = true")
    settings.with_name("kiosk").touch()
    assert start() == ["--settings", str(settings), "--kiosk"]
    settings.write_text("teach = 7")
    assert start() == 2
    assert device.toasts[0].startswith("settings.toml, line 1: teach")


@pytest.mark.parametrize(("name", "make"), [("reset-pin", Path.mkdir), ("Reset-PIN.txt", Path.touch)])
def test_a_forgotten_pin_is_removed_once_as_the_gate_advises(start, tmp_path, name, make):
    tablet = platforms.current()

    def stored_pin(new=None):
        with closing(open_store(tablet.data_dir(), pytest.fail)) as store:
            if new:
                store.save_settings(replace(store.settings(), pin_hash=new))
            return store.settings().pin_hash

    room = Room(device=Device(pytest.fail, usb_folder=tablet.usb_folder))
    room.session.preferences.change(pin_hash=stored_pin(hash_pin("1234")))
    read_digits(room.start(visit(room.session, None)))
    assert "folder “reset-pin” in Android > data > org.kidsplay.kidsplay > files" in page(room)
    make(tablet.shared_dir() / name)
    assert start() == [] and stored_pin() is None
    stored_pin(hash_pin("5678"))
    assert start() == [] and stored_pin()


def test_the_corner_offers_nothing_that_needs_a_terminal(device):
    tablet = Device(pytest.fail, usb_folder=platforms.current().usb_folder)
    for command, words in (("pin", "kidsplay reset-pin"), ("microphone_page", "kidsplay models")):
        for room, on_a_desktop in ((Room(), True), (Room(device=tablet), False)):
            in_corner(room).tap(command)
            assert (words in page(room)) == on_a_desktop


def test_the_corner_makes_a_kiosk_and_unmakes_it(start):
    tablet = Device(pytest.fail, start_as_kiosk=platforms.current().start_as_kiosk)
    room = in_corner(Room(device=tablet))
    assert "full_screen" not in room.commands
    room.tap("start_kiosk", "keep")
    assert start() == []
    with pytest.raises(Quit):
        room.tap("start_kiosk", "confirm")
    assert start() == ["--kiosk"]
    with pytest.raises(Quit):
        in_corner(Room(device=tablet, kiosk=True)).tap("leave_kiosk", "confirm")
    assert start() == []
