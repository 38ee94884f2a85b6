import pytest

from kidsplay.core.ear import Heard
from kidsplay.hearing.duplex import DuplexPipeline
from kidsplay.hearing.microphones.capture import Block
from kidsplay.hearing.utterances.finder import Utterance
from kidsplay.hearing.utterances.overlap import Overlap
from kidsplay.hearing.utterances.speech_detector import FRAME_SECONDS
from tests.hearing.helpers import COMMANDS, hiss, listening, quiet, speech


@pytest.mark.parametrize(
    ("narrated", "over"),
    [
        (range(31), True),
        (range(33, 90), True),
        (range(40, 45), True),
        (range(30), False),
        (range(60, 90), False),
    ],
)
def test_a_word_is_over_the_narrator_if_any_of_it_is(narrated, over):
    overlap = Overlap()
    for frame in narrated:
        overlap.note_narrator(frame * FRAME_SECONDS)
    overlap.note_utterance(Utterance(quiet(0), 30 * FRAME_SECONDS, 60 * FRAME_SECONDS, surely_speech=True))
    assert overlap.mark(Heard(("home",))).over_narrator == over


def test_what_was_heard_is_not_kept_once_the_ear_is_closed():
    ear, block = DuplexPipeline(listening(())), Block(0.0, hiss(0.2, 0.01), quiet(0.2))
    list(ear.feed(block))
    assert ear._latest
    ear.overhear(block)
    assert not ear._latest


def test_a_mere_noise_over_the_narrator_does_not_mark_the_word_that_follows_it():
    pipeline = listening(COMMANDS)
    sounds = [(quiet(1), False), (hiss(0.4, 0.003), True), (quiet(0.4), False), (speech("no"), False)]
    events = [event for sound, over in (*sounds, (quiet(1), False)) for event in pipeline.feed(sound, over)]
    assert [event for event in events if isinstance(event, Heard)] == [Heard(("no",), over_narrator=False)]
