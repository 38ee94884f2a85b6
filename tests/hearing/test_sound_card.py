import queue
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pytest

from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.microphones import sound_card
from kidsplay.hearing.microphones.recorder import list_inputs
from kidsplay.hearing.microphones.sound_card import SoundCard
from tests.hearing.helpers import ROOT

# Stands in for sounddevice in the recorder's process. Each sample that it records is the device's index.
FAKE_LIBRARY = """
import array, threading, time
class PortAudioError(Exception): pass
DEVICES = [dict(name=name, index=index, max_input_channels=2, hostapi=0, default_samplerate=48000.0)
           for index, name in enumerate({names!r})]
def query_hostapis(): return [dict(name='ALSA')]
def query_devices(kind=None):
    print("noise from a library", flush=True)
    return DEVICES[0] if kind else DEVICES
class RawInputStream:
    def __init__(self, device, samplerate, channels, dtype, blocksize, callback):
        if (samplerate, channels) != {format!r}: raise PortAudioError
        vars(self).update(samplerate=samplerate, channels=channels, blocksize=blocksize)
        self.send = lambda: callback(array.array("f", [device] * blocksize * channels))
    def start(self): threading.Thread(target=self.run).start()
    def run(self):
        while True: self.send(); time.sleep(0.01)
"""


@pytest.fixture
def use_library(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    return partial((tmp_path / "sounddevice.py").write_text, encoding="utf-8")


def first_block(card, name=None):
    blocks = queue.Queue()
    stream = card.open(name, blocks.put)
    try:
        return stream.rate, blocks.get(timeout=30)
    finally:
        stream.close()


@pytest.mark.parametrize(("rate", "channels"), [(16_000, 1), (44_100, 1), (48_000, 2)])
def test_a_microphone_with_one_format_opens(rate, channels, use_library):
    use_library(FAKE_LIBRARY.format(names=["usb"], format=(rate, channels)))
    opened_at, block = first_block(SoundCard())
    assert (opened_at, block.shape[1]) == (rate, channels)


def test_a_microphone_plugged_in_later_is_found_and_can_be_chosen(use_library):
    card = SoundCard()
    for names in (["built in"], ["built in", "Zoë's\nheadset"]):
        use_library(FAKE_LIBRARY.format(names=names, format=(48_000, 2)))
        assert card.scan() == names
    assert (first_block(card, names[1])[1] == 1).all()


@pytest.mark.parametrize(
    ("library", "message"),
    [
        (FAKE_LIBRARY.format(names=["busy"], format=None), "privacy settings"),
        ("raise OSError('PortAudio library not found')", "apt install libportaudio2"),
        ("import os; os.abort()", "sound system did not start"),
        ("class PortAudioError(Exception): pass\nraise PortAudioError", "sound system did not start"),
    ],
    ids=["will not open", "missing", "aborts", "will not start"],
)
def test_a_failing_library_is_explained(library, message, use_library):
    use_library(library)
    with pytest.raises(Unavailable, match=message):
        first_block(SoundCard())


def test_a_library_that_hangs_is_given_up(use_library, monkeypatch):
    monkeypatch.setattr(sound_card, "ANSWER_SECONDS", 0.2)
    use_library("import time; time.sleep(600)")
    with pytest.raises(Unavailable, match="sound system did not start"):
        SoundCard().scan()


@pytest.mark.parametrize(
    ("alsa", "message"),
    [("pcm.default { type pulse }", "No microphone"), ("", "did not start")],
    ids=["no server", "aborts"],
)
@pytest.mark.linux
def test_real_portaudio_with_no_devices_says_so(alsa, message, tmp_path, monkeypatch):
    (tmp_path / "alsa.conf").write_text(alsa)
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    with pytest.raises(Unavailable, match=message):
        first_block(SoundCard())


@pytest.mark.linux
def test_a_real_stream_is_heard_and_recovers_from_stopping_with_no_error():
    command = [ROOT / "scripts" / "virtual-room", sys.executable, ROOT / "tests/hearing/in_the_room.py"]
    assert subprocess.check_output(command, text=True, timeout=120).splitlines() == [
        "Listening(on=True)",
        "Heard(words=('draw',), over_narrator=False)",
        "Listening(on=False)",
        "Listening(on=True)",
        "Heard(words=('help',), over_narrator=False)",
        "MicrophonesFound(names=('default',))",
    ]


def test_on_windows_each_microphone_is_listed_once_under_its_whole_name():
    array = "Microphone Array (Realtek High Definition Audio)"
    interfaces = {
        "MME": ["Microsoft Sound Mapper - Input", array[:31], "Headset (USB)"],
        "Windows DirectSound": ["Primary Sound Capture Driver", array, "Headset (USB)"],
        "Windows WDM-KS": ["Microphone Array (Realtek HD Audio Mic input)"],
    }
    library = SimpleNamespace(
        query_hostapis=lambda: [{"name": name} for name in interfaces],
        query_devices=lambda: [
            {"name": name, "hostapi": index, "max_input_channels": 2}
            for index, names in enumerate(interfaces.values())
            for name in names
        ],
    )
    assert {name: device["hostapi"] for name, device in list_inputs(library).items()} == {
        array: 0,
        "Headset (USB)": 0,
    }
