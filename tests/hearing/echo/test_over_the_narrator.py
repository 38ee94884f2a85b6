"""The canceller and the real models together, on simulated devices."""

from dataclasses import replace

import numpy as np
import pytest

from kidsplay.core.ear import Heard
from kidsplay.hearing.audio import RATE
from kidsplay.hearing.echo.spectra import BLOCK
from kidsplay.hearing.pipeline import Pipeline
from kidsplay.hearing.recordings import read_sound
from kidsplay.resources import ASSETS
from tests.hearing.echo.rooms import GREETING, device, greeted, response
from tests.hearing.helpers import COMMANDS, builtin, hiss, narration, quiet, speech
from tools.harness.acoustics import NOISE, Playroom, Prompt
from tools.harness.suppression import Suppression

ASKING = Prompt(narration("Say draw, or press the big green button."))
COMMANDING = Prompt(np.concatenate([narration("Draw!"), quiet(0.4), narration("Go!")]))
ECHO_LEVEL = 0.06


def child(word, at, level=ECHO_LEVEL):
    return np.concatenate([quiet(at), speech(word) * np.float32(level / speech(word).std())])


@pytest.mark.parametrize("traits", [{}, {"lag": 0.8}, {"gain": 0.0}], ids=["usual", "lagging", "headphones"])
def test_a_child_below_the_echo_stops_the_narrator_and_is_heard(traits):
    outcome = greeted(**traits).ask(ASKING, COMMANDS, child("help", at=1.0, level=ECHO_LEVEL / 3))
    assert outcome.said == [Heard(("help",), over_narrator=True)]
    assert 1.0 < outcome.paused_at < 1.3


def test_a_shout_over_a_narrator_who_talks_on_does_not_upset_the_filter():
    room = greeted(overdrive=0.01, ringing=0.01)
    for _ in range(3):
        outcome = room.ask(ASKING, COMMANDS, child("help", at=0.7, level=3 * ECHO_LEVEL), may_pause=False)
        assert (outcome.said, room.ear.canceller.trusted) == ([Heard(("help",), over_narrator=True)], True)


def test_a_word_after_the_narrator_is_not_marked_as_over_it():
    outcome = greeted().ask(ASKING, COMMANDS, child("help", at=len(ASKING.speech) / RATE + 0.25))
    assert outcome.said == [Heard(("help",))]


@pytest.mark.parametrize(
    "traits", [{}, {"lag": 0.8}, {"overdrive": 2.6}], ids=["usual", "lagging", "distorting"]
)
def test_the_narrator_neither_pauses_nor_obeys_itself(traits):
    outcome = greeted(**traits).ask(COMMANDING, COMMANDS)
    assert (outcome.duplex, outcome.paused_at, outcome.said) == (True, None, [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"response": response(seed=1)}),
        ({}, {"gain": 1.0}),
        ({}, {"lag": 0.143}),
        ({"gain": 0.0}, {"gain": 0.5}),
    ],
    ids=["moved", "louder", "a dropped buffer", "headphones pulled out"],
)
def test_when_the_echo_changes_it_takes_turns_at_once_and_learns_again(before, after):
    room = greeted(**before)
    outcome = room.ask(COMMANDING, COMMANDS, change=(-1, replace(room.device, **after)), may_pause=False)
    assert (outcome.duplex, outcome.said, room.ear.canceller.trusted) == (True, [], False)
    room.ask(Prompt(narration(*GREETING)))
    assert room.ear.canceller.trusted


def test_headphones_that_are_pulled_out_just_before_the_last_word_do_not_let_it_through(monkeypatch):
    monkeypatch.setattr("kidsplay.hearing.echo.canceller.find_lag", lambda *_: None)  # often, in so little
    room, word = greeted(gain=0.0), Prompt(narration("Draw!"))
    outcome = room.ask(word, COMMANDS, change=(0, replace(room.device, gain=0.5)), may_pause=False)
    assert (outcome.duplex, outcome.said) == (True, [])


def test_a_microphone_that_gates_the_echo_and_lets_a_word_slip_is_not_obeyed_and_then_takes_turns():
    room = greeted(gain=0.0)
    shut, late_gate = room.device, Suppression(left=1.0, attack=0.3, gate=True)
    room.device = replace(shut, gain=0.5, suppression=late_gate)
    outcome = room.ask(Prompt(narration("Draw!")), COMMANDS, may_pause=False)
    room.device = shut
    room.ask(Prompt(narration(*GREETING)))
    assert (outcome.duplex, outcome.said, room.ear.canceller.trusted) == (True, [], False)


@pytest.mark.parametrize("has_greeted", [False, True])
def test_with_no_echo_a_child_who_repeats_our_last_word_is_not_taken_for_one(has_greeted):
    room = greeted(gain=0.0) if has_greeted else Playroom(Pipeline(builtin()), device(gain=0.0))
    for text in ("Draw!", "Go!"):
        word, prompt = text.lower()[:-1], Prompt(np.concatenate([quiet(0.3), narration(text)]))
        assert room.ask(prompt, COMMANDS, child(word, at=len(prompt.speech) / RATE + 0.4)).words == {word}


def test_a_wrong_lag_is_put_right(monkeypatch):
    room = greeted()
    room.ear.canceller.forget()
    with monkeypatch.context() as wrong:
        wrong.setattr("kidsplay.hearing.echo.canceller.find_lag", lambda *_: int(0.7 * RATE))
        room.ask(Prompt(narration(*GREETING)))
    assert not room.ear.canceller.trusted
    room.ask(Prompt(narration(*GREETING)))
    assert room.ear.canceller.trusted


def test_in_a_hall_that_rings_too_long_it_takes_turns():
    canceller = greeted(ringing=3.0).ear.canceller
    assert canceller.margin.was_measured and not canceller.trusted


def test_children_who_are_faint_beside_the_echo_make_it_take_turns():
    room = greeted()
    for _ in range(3):
        assert room.ask(Prompt(quiet(0)), COMMANDS, child("help", at=0.2, level=ECHO_LEVEL / 20)).words
    room.ask(COMMANDING)
    assert not room.ear.canceller.trusted


def test_taking_turns_it_waits_out_a_lagging_speaker_and_no_longer():
    room = greeted(lag=0.8)
    room.ear.canceller.allowed = False
    outcome = room.ask(COMMANDING, COMMANDS, child("help", at=len(COMMANDING.speech) / RATE + 0.85))
    assert outcome.said == [Heard(("help",))]


def test_taking_turns_it_mutes_the_last_word_although_the_speaker_has_run_dry(monkeypatch):
    room = Playroom(Pipeline(builtin()), device(lag=0.6))
    room.ask(Prompt(np.concatenate([quiet(0.3), narration("Draw!")])))
    monkeypatch.setattr("kidsplay.hearing.echo.canceller.find_lag", lambda *_: None)
    canceller, word = room.ear.canceller, narration("Go!")
    list(canceller.process(hiss(0.3, NOISE), quiet(0), is_speech=False))
    played, pieces = np.concatenate([word, quiet(1)]), []
    for recorded, block in zip(
        *(np.array_split(x, 50) for x in (room.device.echo(played, 0), played)), strict=True
    ):
        pieces += canceller.process(recorded, block, is_speech=True)
    last_muted = max(at for at, piece in enumerate(pieces) if piece.over_speech)
    assert last_muted * BLOCK > len(word) + room.device.lag * RATE


def test_taking_turns_it_still_hears_over_an_effect():
    room = greeted()
    room.ear.canceller.allowed = False
    effect = Prompt(quiet(0), read_sound(ASSETS / "sounds" / "sticker.ogg"))
    assert room.ask(effect, COMMANDS, child("help", at=0.4)).said == [Heard(("help",))]


@pytest.mark.parametrize(("seconds", "trusted"), [(10, True), (200, False)])
def test_it_keeps_in_step_through_a_silence_or_knows_that_it_cannot(seconds, trusted):
    room = greeted()
    room.wait(seconds)
    outcome = room.ask(COMMANDING, COMMANDS)
    assert (outcome.paused_at, outcome.said, room.ear.canceller.trusted) == (None, [], trusted)


def test_while_nothing_plays_sound_passes_untouched_and_at_once():
    sound = hiss(0.032, 0.1)
    pieces = greeted().ear.canceller.process(sound, quiet(0.032), is_speech=False)
    assert np.array_equal(np.concatenate([piece.sound for piece in pieces]), sound)
