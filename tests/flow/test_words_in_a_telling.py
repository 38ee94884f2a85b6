"""The words "stop" and "again" while something is told, and what they must not lose."""

from kidsplay.teaching.questions import Question
from tests.flow.duplex import commands, listening, narrated_game
from tests.flow.test_playtime import play_until_warned, warned
from tests.playing import game_room, play_turns
from tests.teaching.pupils import School, knowing


def test_stop_pauses_a_move_that_is_being_told():
    room = narrated_game()
    room.tap("draw")
    assert (room.ear.words - room.ear.expected.chant, listening(room)) == ({"stop", "again"}, True)
    room.interject("stop")
    assert room.screen == "pause"


def test_again_tells_the_move_anew_and_plays_nothing():
    room = narrated_game()
    play_turns(room, 2)
    room.tap("draw")
    card, said = room.said[-1].split()[-1], len(room.said)
    room.interject("again")
    room.listen()
    assert (room.said[said], room.said[said + 1].split()[-1]) == ("Max!", card)
    assert (len(room.of("turn")), room.said[-1]) == (3, "Penny!")


def test_again_during_praise_does_not_ask_the_question_again():
    school = School(duplex=True)
    school.sit("find-colors", knowing, until=lambda step: isinstance(step, Question))
    school.tap(school.questions[-1].right)
    prompts, said = len(school.of("prompt")), len(school.said)
    school.interject("again", 0.2)
    school.wait(0.1)
    assert (commands(school)[-1], len(school.of("prompt"))) == ("again", prompts)
    assert " is " in school.said[said]


def test_again_during_a_miss_retells_it_and_keeps_the_steps_of_help():
    school = School(duplex=True)
    school.sit("find-colors", knowing, until=lambda step: isinstance(step, Question))
    question = school.questions[-1]
    for _ in range(2):
        school.listen()
        school.wait(2.1)
        school.tap(question.others[0])
        feedback, said = school.said[-1], len(school.said)
        school.interject("again", 0.3)
        school.listen()
        assert school.said[said] == feedback
    assert set(question.others).isdisjoint(school.commands)


def test_again_retells_news_that_comes_only_once():
    room = play_until_warned(game_room(duplex=True, play_minutes=2))
    room.interject("again", 0.3)
    room.listen()
    assert warned(room) == 2


def test_the_ear_stays_open_from_one_telling_to_the_next():
    room = narrated_game(players=1)
    room.tap("draw")
    before = len(room.of("listening"))
    room.prompt()
    room.wait(0.1)
    assert (len(room.of("turn")), len(room.of("listening")), listening(room)) == (2, before, True)


def test_again_brings_in_full_what_had_grown_brief_until_the_next_command():
    def hops():
        return sum("hop" in each.lower() for each in room.said)

    room = game_room(duplex=True, seed=5)
    play_turns(room, 12)
    room.prompt()
    before = hops()
    room.tap("draw", "again")
    assert hops() == before
    room.listen()
    assert hops() > before
    room.tap("draw")
    before = hops()
    room.prompt()
    assert hops() == before
