"""Counting aloud, through the real models."""

import numpy as np
import pytest

from kidsplay.core.ear import Heard, Level, Speaking, Unclear
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.hearing.audio import at_speed
from kidsplay.hearing.pipeline import Pipeline
from tests.hearing.helpers import builtin, events_of, quiet, speech

TO_TWENTY = NUMBER_WORDS


def counting():
    pipeline = Pipeline(builtin())
    pipeline.listen(frozenset({*TO_TWENTY, "help", "again"}), count=True)
    return pipeline


def caught(*sounds):
    """The numbers heard, with "?" for each piece that was not understood."""
    events = events_of(counting(), *sounds, kinds=Heard | Unclear)
    return [word for event in events for word in (event.words if isinstance(event, Heard) else "?")]


def said(names, gap):
    return np.concatenate([part for name in names for part in (speech(name), quiet(gap))])


@pytest.mark.parametrize("gap", [0, 0.1, 0.2, 0.5, 0.9, 1.5])
def test_a_count_and_its_total_are_heard_at_any_pace(gap):
    count = ["one", "two", "three", "four", "four"]
    assert caught(said(count, gap)) == count


@pytest.mark.parametrize("speed", [1, 1.25])
def test_a_count_to_twenty_needs_no_pause(speed):
    assert caught(at_speed(speech("count_to_twenty"), speed)) == list(TO_TWENTY)


def test_each_number_is_reported_before_the_next_is_said():
    pipeline = counting()
    list(pipeline.feed(quiet(1)))
    for number in TO_TWENTY[:10]:
        events = [event for event in pipeline.feed(said([number], 0.4)) if not isinstance(event, Level)]
        assert events == [Speaking(True), Heard((number,)), Speaking(False)]


@pytest.mark.parametrize("other", ["banana", "sentence_with_go"])
def test_speech_that_interrupts_or_follows_a_count_is_unclear(other):
    assert caught(said(["one", other, "three", other], 0.5)) == ["one", "?", "three", "?"]


def test_talk_with_no_count_before_it_reports_nothing():
    assert caught(speech("sentence_with_go")) == []


def test_a_number_may_be_taken_back():
    assert caught(speech("two_no_three")) == ["three"]
    assert caught(said(["two", "no", "five"], 0.5)) == ["two", "five"]
