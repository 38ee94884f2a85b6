"""A word that begins as the narrator's last word fades, through the real models."""

import numpy as np
import pytest

from kidsplay.core.ear import Heard, Unclear
from kidsplay.hearing.audio import RATE, at_speed
from kidsplay.hearing.pipeline import Pipeline
from tests.hearing.helpers import COMMANDS, builtin, hiss, quiet, speech

OPENS, CLIP_ENDS = 2.0, 1.83  # seconds


def room_sound(narrator, latency, ring):
    """The narrator's last word as the microphone gets it, `latency` late and ringing for `ring` seconds."""
    word = speech(narrator)
    direct = np.concatenate([quiet(CLIP_ENDS + latency)[len(word) :], word])
    response = hiss(1, 0.03) * 10 ** (-3 * np.arange(RATE) / RATE / ring)
    response[0] = 1
    sound = hiss(5, 0.0003)
    ringing = np.fft.irfft(np.fft.rfft(direct, len(sound)) * np.fft.rfft(response, len(sound)))
    return (sound + ringing / 2).astype(np.float32)


def outcome(sound, before=0.35, narrator_said="Press the button."):
    pipeline, opens = Pipeline(builtin()), int(OPENS * RATE)
    pipeline.listen(COMMANDS)
    pipeline.look_back(sound[opens - int(before * RATE) : opens], narrator_said)
    return [event for event in pipeline.feed(sound[opens:]) if isinstance(event, Heard | Unclear)]


def with_child(sound, word, early):
    child, begins = at_speed(speech(word), 1.1), int((OPENS - early) * RATE)
    sound[begins : begins + len(child)] += child
    return sound


@pytest.mark.parametrize("ring", [0.05, 0.4, 0.8])
@pytest.mark.parametrize("latency", [0, 0.1, 0.17])
@pytest.mark.parametrize("narrator", ["draw", "go", "again", "stop", "yes"])
def test_the_narrator_is_never_obeyed(narrator, latency, ring):
    assert outcome(room_sound(narrator, latency, ring)) == []


@pytest.mark.parametrize(("latency", "ring"), [(0, 0.05), (0.05, 0.4)])
@pytest.mark.parametrize("early", [0.2, 0.1, 0, -0.3])
@pytest.mark.parametrize("word", ["draw", "go", "help", "spin"])
def test_a_word_that_began_before_the_ear_opened_is_heard(word, early, latency, ring):
    assert outcome(with_child(room_sound("draw", latency, ring), word, early)) == [Heard((word,))]


@pytest.mark.parametrize("before", [0, 0.01, 1.5])
def test_any_length_of_earlier_sound_will_do(before):
    assert outcome(with_child(room_sound("draw", 0, 0.4), "help", -0.3), before) == [Heard(("help",))]


@pytest.mark.parametrize("latency", [0.35, 0.45])
@pytest.mark.parametrize("narrator", ["draw", "go", "again", "stop", "yes"])
def test_nor_is_it_obeyed_on_a_speaker_that_lags(narrator, latency):
    sound = room_sound(narrator, latency, ring=0.4)
    assert Heard((narrator,)) not in outcome(sound, narrator_said=f"Now say {narrator}!")
