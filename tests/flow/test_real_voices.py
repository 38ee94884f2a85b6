"""Recordings go through the real recognizer into real lessons and games, on the flow's clock."""

import numpy as np
import pytest

from kidsplay.core.beats import Counted
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.hearing.audio import RATE
from kidsplay.hearing.pipeline import Pipeline
from kidsplay.hearing.utterances.speech_detector import FRAME
from kidsplay.teaching.questions import Question
from tests.flow.test_counting_aloud import (
    at_a_question,
    at_the_coach_s_count,
    at_the_first_move,
    earned_what_it_should,
    evidence_gained,
    last_command,
    up_to,
)
from tests.hearing.helpers import builtin, hiss, quiet, speech
from tests.playing import game_room
from tests.teaching.pupils import School, knowing

PAUSES = [0.2, 0.5, 0.9, 1.5]


def speak(room, *recordings, pause=0.5):
    """Once the ear is open. As in the app, sound is lost while it is closed."""
    assert room.clock.run_until(lambda: room.ear.words, 120), "the ear never opened"
    said = [part for name in recordings for part in (speech(name), quiet(pause))]
    sound = np.concatenate([quiet(0.4), *said, quiet(2.4 - pause)])
    sound += hiss(len(sound) / RATE + 1, 0.0005)[: len(sound)]
    pipeline, request = Pipeline(builtin()), None
    for start in range(0, len(sound), FRAME):
        if room.ear.words and room.ear.expected is not request:
            request = room.ear.expected
            pipeline.listen(request.words, count=request.count)
        for event in pipeline.feed(sound[start : start + FRAME]):
            if room.ear.words and room.ear.expected is request:
                room.ear.report(event)
        room.wait(FRAME / RATE)


@pytest.mark.parametrize("pause", PAUSES)
@pytest.mark.parametrize("lesson", ["how-many", "glance", "numerals"])
def test_a_count_at_any_pace_is_a_right_answer(lesson, pause):
    school = at_a_question(lesson)
    words = up_to(school.question.right)
    speak(school, *words, pause=pause)
    assert last_command(school) == (words[-1], "voice")
    assert [cue.number for cue in school.stage.cues if isinstance(cue, Counted)] == list(
        range(1, len(words) + 1)
    )
    assert earned_what_it_should(school, lesson)


@pytest.mark.parametrize(
    ("recordings", "answer"),
    [
        (["one_two_three"], "three"),
        (["one_two_three", "three"], "three"),
        (["two_no_three"], "three"),
        (["one"], "one"),
    ],
)
def test_one_breath_the_total_again_a_correction_and_a_lone_one(recordings, answer):
    school = at_a_question("how-many")
    speak(school, *recordings)
    assert last_command(school) == (answer, "voice")


def test_a_count_whose_end_is_not_understood_is_no_miss():
    school = at_a_question("how-many")
    speak(school, "one", "two", "banana")
    assert evidence_gained(school) == 0


@pytest.mark.parametrize("pause", [0.2, 1.5])
def test_the_frog_follows_a_count(pause):
    school, said = at_the_first_move("count-along")
    speak(school, *NUMBER_WORDS[:6], pause=pause)
    assert [event["command"] for event in school.of("command") if event["by"] == "voice"] == [
        *NUMBER_WORDS[:6]
    ]
    assert not {"One!", "Two!", "Three!"} & set(school.said[said:])


@pytest.mark.parametrize("pause", [0.2, 1.5])
def test_the_coach_follows_a_count(pause):
    room, said = at_the_coach_s_count()
    speak(room, "one", "two", "three", pause=pause)
    assert not {"One!", "Two!", "Three!"} & set(room.said[said:])


@pytest.mark.parametrize("pause", [0.2, 1.5])
def test_the_number_track_follows_a_count(pause):
    room = game_room("number-track")
    while not (room.prompt() and room.stage.scene.state.hops_left == 2):
        room.tap(room.commands[0])
    turns, square = len(room.of("turn")), room.stage.scene.state.next_square
    speak(room, *NUMBER_WORDS[square - 1 : square + 1], pause=pause)
    assert (len(room.of("turn")), last_command(room)[1]) == (turns + 1, "voice")


@pytest.mark.parametrize("recordings", [["red_no_blue"], ["red", "no_blue"], ["red", "no", "blue"]])
def test_red_no_blue_is_blue(recordings):
    school = School(advanced=True)

    def both_on_offer(step):
        return isinstance(step, Question) and {"red", "blue"} <= {each.command for each in step.choices}

    school.sit("name-colors", knowing, until=both_on_offer)
    speak(school, *recordings, pause=0.7)
    assert [event["command"] for event in school.of("command") if event["by"] == "voice"] == ["blue"]


@pytest.mark.parametrize("lesson", ["how-many", "count-by-color"])
def test_the_red_one_is_no_number(lesson):
    school = at_a_question(lesson)
    speak(school, "the_red_one")
    assert last_command(school) == ("this_one", "voice")
