import pytest

from kidsplay.core.ear import VOICE, Sample
from kidsplay.flow.parents.microphone import TRIAL_WORDS
from kidsplay.flow.parents.voice import ROUNDS, picture_of
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.resources import ASSETS, VOICES
from tests.storage.conftest import put_raw, raw


@pytest.fixture
def room(room):
    room.store.add_child("Ann", 4)
    room.tap("children", "child:1", "learn_voice")
    return room


def repeat_word(room):
    """False when the game is over."""
    assert room.clock.run_until(lambda: room.ear.sampling or room.task.finished, 60)
    if word := room.ear.sampling:
        assert not room.speaker.sounding
        assert room.said[-1].lower() == f"{word}!"
        room.session.listener.receive(Sample(word, b"\xff" + word.encode()))
    return bool(word)


@pytest.mark.parametrize("name", ROUNDS)
def test_each_word_is_learned_three_times_and_the_corner_closes(room, name):
    room.tap(name)
    while repeat_word(room):
        pass
    assert room.store.load(VOICE, 1).words == {
        word: [b"\xff" + word.encode()] * 3 for word in ROUNDS[name][1]
    }
    assert ("The cat!" in room.said, "know your voice" in room.said[-1]) == (True, True)


def test_a_silent_child_gets_a_kind_end_within_a_minute_and_a_half(room):
    room.tap("round:numbers")
    room.wait(90)
    assert room.task.finished
    assert "another day" in room.said[-1]
    assert (raw(room.store, "voice", 1), room.ear.sampling) == (None, None)


def test_skipping_and_going_home_keep_what_was_said(room):
    room.tap("round:colors", "skip")
    repeat_word(room)
    room.tap("home")
    assert room.task.finished
    assert list(room.store.load(VOICE, 1).words) == ["orange"]
    assert room.ear.sampling is None


def test_a_voice_can_be_forgotten(room):
    put_raw(room.store, "voice", {"format": 1, "words": {"go": ["AAAA"]}}, 1)
    room.tap("back", "learn_voice", "forget_voice", "confirm")
    assert room.store.load(VOICE, 1).words == {}


@pytest.mark.parametrize(
    "document",
    [
        {},
        {"format": 2, "words": {"go": ["AAAA"]}},
        {"format": 1, "words": []},
        {"format": 1, "words": {"go": ["é"]}},
    ],
)
def test_an_unreadable_voice_is_no_voice(room, document):
    put_raw(room.store, "voice", document, 1)
    assert room.store.load(VOICE, 1).words == {}


def test_every_word_is_known_to_the_ear_and_has_a_picture():
    known = load_phrasebook(VOICES / "en").phrases
    for word in (*TRIAL_WORDS, *(word for _, words in ROUNDS.values() for word in words)):
        assert word in known
        picture = picture_of(word)
        assert not isinstance(picture, str) or (ASSETS / "pictures" / f"{picture}.png").exists()
