"""What is heard over the narrator never counts against a child, and never leaves a game."""

import pytest

from kidsplay.core.choices import Answer, Prompt
from kidsplay.flow.making import scenes, shelves
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Offer
from tests.flow.duplex import PARDON, commands, duplex, listening, narrated_game, until_narrating
from tests.flow.test_host import nags
from tests.flow.test_questions import asking, outcome
from tests.playing import game_room, play_to_the_party
from tests.teaching.pupils import School, knowing, started


def test_unclear_speech_over_the_narrator_is_no_strike():
    room = narrated_game()
    for _ in range(4):
        until_narrating(room)
        room.ear.begin_word()
        room.listen()
        room.ear.end_word("mumble")
        room.wait(1)
        room.tap("draw")
    assert (nags(room), room.session.listener.noisy_room) == (0, False)


def test_go_home_over_the_narrator_must_be_said_again_in_quiet():
    room = narrated_game()
    room.interject("home")
    assert (room.said[-1], room.screen, listening(room)) == (PARDON, "game", False)
    room.say("home")
    assert room.screen == "home"


def test_a_no_over_the_narrator_does_not_end_the_party():
    room = game_room("number-track")
    play_to_the_party(room)
    until_narrating(duplex(room))
    room.interject("no")
    room.wait(30)
    assert (room.screen, room.said.count(PARDON)) == ("party", 1)


def test_a_wrong_answer_over_the_narrator_is_no_miss_and_the_question_is_finished():
    room = duplex(asking())
    until_narrating(room)
    room.interject("red")
    assert room.clock.run_until(lambda: room.said[1:2] == [PARDON] and len(room.said) == 3, 10)
    assert "blue" in room.said[-1]
    room.say("blue")
    assert outcome(room) == (0, 1, 1)


def test_a_right_answer_over_the_narrator_counts():
    room = duplex(asking())
    until_narrating(room)
    room.interject("blue")
    assert outcome(room) == (0, 1, 1)


@pytest.mark.parametrize("word", ["again", "help"])
def test_a_word_over_the_question_that_only_has_it_repeated_leaves_the_evidence(word):
    room = duplex(asking())
    until_narrating(room)
    room.interject(word)
    room.say("blue")
    assert outcome(room) == (0, 1, 1)


def test_done_over_the_narrator_does_not_end_a_try_at_giving():
    school = School(duplex=True)
    school.sit("give", knowing, until=lambda step: isinstance(step, Offer))
    school.tap("basket", "again")
    until_narrating(school)
    school.interject("done")
    school.wait(0.1)
    assert (school.said[-1], commands(school)[-1]) == (PARDON, "again")


@pytest.mark.parametrize("choice", [scenes.DONE, scenes.SHELF, scenes.SPONGE, shelves.NEW_PAGE])
def test_a_word_over_the_narrator_neither_leaves_nor_wipes_a_picture(choice):
    assert Prompt((choice,)).doubts(Answer(choice.command, "voice", over_narrator=True))


def test_a_child_who_counts_along_with_the_narrator_neither_stops_it_nor_answers():
    school = School(duplex=True)
    school.sit("how-many", knowing, until=lambda step: isinstance(step, Question))
    assert school.clock.run_until(lambda: school.said[-1] == "One!" and school.host.prompting, 60)
    before = commands(school)
    school.ear.begin_word()
    assert school.speaker.sounding
    school.wait(0.3)
    school.ear.end_word("one")
    school.listen()
    school.wait(2)
    assert (commands(school), PARDON in school.said) == (before, False)


@pytest.mark.parametrize("lesson", ["touch-and-count", "give"])
def test_help_over_the_narrator_is_no_step_of_help_until_it_is_said_in_quiet(lesson):
    school = duplex(started(lesson))
    school.tap("again")
    until_narrating(school)
    answers = []
    conclude = school.host._ahead.conclude
    school.host._ahead.conclude = lambda prompt, answer: answers.append(answer) or conclude(prompt, answer)
    school.interject("help", 0.2)
    until_narrating(school)
    assert (commands(school)[-1], answers, listening(school)) == ("help", [], False)
    school.listen()
    school.wait(1)
    school.say("help")
    assert [answer.command for answer in answers] == ["help"]
