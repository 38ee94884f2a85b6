import numpy as np
import pytest

from kidsplay.hearing.microphones import capture
from kidsplay.hearing.microphones.capture import Capture
from tests.hearing.helpers import FakeMicrophones, FakeOutput, hiss, quiet


class Rig:
    def __init__(self, microphones, device=None, output=None):
        self.now, self.troubles, self.microphones = 0.0, [], microphones
        self.capture = Capture(
            microphones, output, device, self.troubles.append, lambda: None, lambda: self.now
        )
        self.capture.maintain(idle=True)

    def drain(self):
        blocks = []
        while (block := self.capture.take()) is not None:
            blocks.append(block)
        return blocks

    def run(self, seconds, sound=None, idle=True):
        for _ in range(seconds * 2):
            self.now += 0.5
            if sound is not None and self.microphones.streams:
                self.microphones.say(sound)
            self.drain()
            self.capture.maintain(idle)


def test_a_microphone_works_only_once_it_has_sent_sound():
    rig = Rig(FakeMicrophones("usb"))
    assert not rig.capture.working
    rig.run(1, hiss(0.1, 0.01))
    assert rig.capture.working
    assert rig.troubles == []


def test_one_plugged_in_late_is_picked_up():
    rig = Rig(FakeMicrophones())
    rig.run(3)
    assert set(rig.troubles) == {"No microphone."}
    rig.microphones.names = ["usb"]
    rig.run(4, hiss(0.1, 0.01))
    assert rig.capture.working
    assert rig.capture.names == ["usb"]


def test_one_that_stops_with_no_error_is_noticed_and_opened_again():
    rig = Rig(FakeMicrophones("headset"))
    rig.run(1, hiss(0.1, 0.01))
    rig.run(3)
    assert not rig.capture.working
    assert set(rig.troubles) == {capture.STOPPED}
    rig.run(3, hiss(0.1, 0.01))
    assert rig.microphones.streams[0].closed
    assert rig.capture.working
    assert len(rig.microphones.streams) == 2


def test_one_that_has_only_ever_sent_zeros_is_reopened_and_reported():
    rig = Rig(FakeMicrophones("muted"))
    rig.run(70, quiet(0.1))
    assert rig.troubles == [capture.SILENT]
    assert len(rig.microphones.streams) > 1


def test_one_that_gates_noise_is_not_reported():
    rig = Rig(FakeMicrophones("gated"))
    rig.run(1, hiss(0.1, 0.01))
    rig.run(70, quiet(0.1))
    assert rig.troubles == []
    assert rig.capture.working


def test_the_default_stands_in_until_the_chosen_one_is_back_and_nobody_is_speaking():
    rig = Rig(FakeMicrophones("built in"), device="usb")
    assert "'usb' is not connected" in rig.troubles[0]
    rig.microphones.names.append("usb")
    rig.run(15, hiss(0.1, 0.01), idle=False)
    assert [stream.name for stream in rig.microphones.streams] == [None]
    rig.run(30, hiss(0.1, 0.01))
    assert [stream.name for stream in rig.microphones.streams] == [None, "usb"]


def test_the_queue_is_bounded():
    rig = Rig(FakeMicrophones("usb"))
    rig.microphones.say(hiss(60, 0.01))
    blocks = rig.drain()
    assert len(blocks) == capture.MOST_BLOCKS
    assert [block.after_gap for block in blocks[:2]] == [True, False]


def test_each_block_comes_with_what_was_played_until_it_arrived_at_our_rate():
    output = FakeOutput(rate=48_000)
    rig = Rig(FakeMicrophones("usb"), output=output)
    output.playing = np.full(3072, 0.5, np.float32)
    rig.microphones.say(hiss(0.192, 0.01))
    first, _, last = blocks = rig.drain()
    assert [block.is_speech for block in blocks] == [True, False, False]
    assert np.allclose(first.played[100:], 0.5, atol=1e-3)
    assert np.array_equal(last.played, np.zeros(1024))


def test_the_output_is_kept_only_while_a_microphone_is_open_and_reopening_leaves_a_gap():
    output = FakeOutput()
    rig = Rig(FakeMicrophones(), output=output)
    assert not output.started
    rig.microphones.names = ["usb"]
    for after_gap in (False, True):
        rig.capture.reopen()
        rig.microphones.say(hiss(0.064, 0.01))
        assert [(block.after_gap, len(block.played)) for block in rig.drain()] == [(after_gap, 1024)]
    rig.capture.close()
    assert not output.started


def test_stereo_at_48_khz_arrives_as_mono_at_our_rate():
    rig = Rig(FakeMicrophones("usb", rate=48_000))
    rig.microphones.streams[0].deliver(np.full((4800, 2), (0.5, 0.0), np.float32))
    block = rig.capture.take().recorded
    assert abs(len(block) - 1600) < 20
    assert np.allclose(block[100:], 0.25, atol=1e-3)


def test_a_name_that_windows_once_cut_short_still_chooses_its_microphone():
    name = "Microphone Array (Realtek High Definition Audio)"
    rig = Rig(FakeMicrophones("usb", name), device=name[:31])
    assert (rig.microphones.streams[0].name, rig.troubles) == (name, [])


@pytest.mark.parametrize("stored", ["USB Mic: Audio (hw:1,0)", "USB Mic: Audio"])
def test_a_microphone_is_known_by_its_name_whatever_number_its_card_has_today(stored):
    rig = Rig(FakeMicrophones("Other: Audio (hw:1,0)", "USB Mic: Audio (hw:2,0)"), device=stored)
    assert (rig.microphones.streams[0].name, rig.troubles) == ("USB Mic: Audio (hw:2,0)", [])


def test_the_microphone_is_closed_before_anything_waits_for_the_mixer():
    output, closed = FakeOutput(), []
    rig = Rig(FakeMicrophones("usb"), output=output)
    output.stop = lambda: closed.append(rig.microphones.streams[0].closed)
    rig.capture.close()
    assert closed == [True]
