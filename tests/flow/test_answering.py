"""What children say besides a plain answer, and how a child who is not understood is helped."""

import pytest

from kidsplay.core.beats import Fade, PointAt
from kidsplay.core.choices import Help
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.core.seats import Rule
from kidsplay.flow.lessons.loop import LessonLoop
from kidsplay.games import GAMES
from kidsplay.teaching.catalog import BY_ID
from kidsplay.teaching.questions import Question
from tests.fakes import Room, every_language
from tests.flow.test_host import BY_TOUCH, mumble, nags
from tests.flow.test_questions import COLORS, asking, outcome
from tests.playing import check_transcript, game_room
from tests.teaching.pupils import School, knowing, started

SHOW_ME = "Show me! Touch it."


def at_a_question(lesson, **settings):
    school = School(**settings)
    school.sit(lesson, knowing, until=lambda step: isinstance(step, Question))
    return school


def say(room, *words):
    """Each in reply to the narrator."""
    for word in words:
        mumble(room) if word == "?" else room.say(word)
        room.listen()


def test_each_call_for_help_brings_the_next_step_and_none_is_a_miss():
    room = asking()
    for step in (Help.AGAIN, Help.EXPLAIN, Help.TOGETHER):
        say(room, "help")
        assert room.asking.help == step
        room.wait(2)
    assert {Fade(("red", "green")), PointAt("blue")} <= set(room.stage.cues)
    room.say("help")
    assert (outcome(room), room.asking.stumbled) == ((Help.TOGETHER, 0, 0), False)
    assert room.said[-2] == "We found it together!"


def test_a_child_who_is_still_not_understood_gets_the_next_step_of_help():
    room = asking()
    say(room, "?", "?", "?")
    assert (BY_TOUCH in room.said, room.asking.help) == (True, Help.NONE)
    say(room, "?")
    assert room.asking.help == Help.AGAIN


def test_help_does_not_lower_the_score_that_steers_the_path():
    school = School()
    loop = LessonLoop(school.session, BY_ID["find-colors"], school.learner, 1)
    school.start(loop.run()).tap("skip", *["help"] * 4)
    school.prompt()
    assert ("We found it together!" in school.said, loop.score) == (True, 1)


def test_help_in_a_task_of_several_moves_points_and_then_leads():
    school = started("touch-and-count")
    school.tap("help")
    school.listen()
    assert isinstance(school.stage.cues[-1], PointAt)
    school.tap("help")
    school.prompt()
    assert school.said[-1] == "Let's do it together."


def test_help_with_giving_leads_on_to_doing_it_together_and_is_no_miss():
    school = started("give")
    before = school.mastery
    school.tap(*["help"] * 4)
    school.prompt()
    assert ("Let's do it together." in school.said, school.mastery) == (True, before)


def test_help_with_saying_a_new_color_has_the_narrator_say_it():
    school = started("meet-colors")
    while not school.said[-1].startswith("Can you say"):
        school.tap(school.commands[0])
        school.listen()
    color, said = school.commands[0], len(school.said)
    say(school, "help")
    assert school.said[said] == f"{color.title()}!"


def test_this_one_is_asked_to_be_touched_and_costs_nothing():
    room = asking()
    say(room, "this_one")
    assert room.said[-1] == SHOW_ME
    room.tap("blue")
    assert outcome(room) == (0, 1, 1)


def test_this_one_is_answered_on_a_menu():
    room = Room().open()
    say(room, "this_one")
    assert (room.said[-1], room.screen) == (SHOW_ME, "home")


def test_a_color_that_is_not_on_offer_is_a_wrong_answer_that_leaves_mastery_alone():
    room = asking()
    say(room, "pink")
    assert room.said[1:3] == ["You said pink.", "Let's look again."]
    room.tap("blue")
    assert outcome(room) == (Help.AGAIN, 0, 0)


def test_a_number_that_is_not_on_offer_is_a_wrong_answer():
    school = at_a_question("how-many")
    say(school, "nine")
    assert "You said nine." in school.said


def test_a_wrong_word_to_the_end_is_never_praised_as_found():
    room = asking()
    say(room, "pink", "brown", "red")
    room.say("green")
    assert (outcome(room)[0], room.said[-2]) == (Help.TOGETHER, "We found it together!")


def test_a_color_is_not_listened_for_on_a_turn_that_asks_for_none():
    room = game_room(hands_on=True)
    assert room.clock.run_until(lambda: room.ear.words, 60)
    assert not {"red", "pink"} & room.ear.words
    room.tap("draw")
    say(room, "pink")
    assert "You said pink." in room.said


def test_a_color_that_is_on_neither_card_has_the_cards_named():
    room = game_room(rule=Rule.OLDER)
    room.tap("draw")
    say(room, next(each for each in ("red", "blue", "green") if each not in " ".join(room.commands)))
    assert ("Which one do you mean?" in room.said, room.of("turn")) == (True, [])


def test_a_number_beyond_the_spin_has_the_next_square_shown():
    room = game_room("number-track")
    room.tap("spin")
    say(room, "nine")
    assert (room.stage.cues[-1], room.commands[0]) == (PointAt("one"), "one")


def test_a_child_who_repeats_at_once_is_heard_and_not_talked_over():
    room = game_room()
    room.say("mumble")
    room.wait(0.5)
    room.interject("draw")
    assert (len(room.of("turn")), nags(room)) == (1, 0)


def test_an_answer_after_the_choice_of_two_is_aided():
    room = asking()
    say(room, "?", "?")
    assert room.said[-2].startswith("Is it ")
    room.say("blue")
    assert outcome(room) == (0, 0, 0)


def test_the_choice_of_two_has_the_right_one_in_either_place():
    places = set()
    for day in range(8):
        room = asking(day=day)
        say(room, "?", "?")
        places.add(tuple("blue" in each for each in room.said[-2:]))
    assert places == {(True, False), (False, True)}


def test_the_choice_of_two_points_where_the_question_has_the_word_and_then_touch_is_asked_for():
    room = asking(shown_by="touch")
    say(room, "?", "?", "?")
    assert room.said[-3:] == ["Is it this one?", "Or this one?", BY_TOUCH]
    assert PointAt("blue") in room.stage.cues


@pytest.mark.parametrize("game", GAMES)
def test_my_turn_plays_the_turn(game):
    room = game_room(game)
    room.say("my_turn")
    assert room.of("command")[-1]["command"] in ("draw", "spin")


def test_two_children_who_say_one_word_a_moment_apart_are_obeyed_once():
    room = game_room(duplex=True)
    room.say("stop")
    room.prompt()
    for _ in range(2):
        room.interject("go")
        room.wait(0.4)
    assert (room.screen, room.of("turn")) == ("game", [])


@every_language
def test_a_child_who_is_hard_to_understand_reads_as_recorded(language):
    home, game = Room(language=language).open(), game_room(language=language)
    colors, numbers = (at_a_question(each, language=language) for each in ("name-colors", "how-many"))
    for school in (colors, numbers):
        school.events.clear()
    say(home, "this_one", "?", "?", "?")
    say(game, "?", "?")
    say(colors, "?", "?", "?", "help", "pink", "this_one")
    for _ in range(2):
        say(numbers, "?")
        numbers.wait(2)  # for the rest of a count
    say(numbers, "nine")
    check_transcript(
        "unclear", "\n".join(each.transcript() for each in (home, game, colors, numbers)), language
    )


def test_the_right_number_is_taken_at_once_unless_it_is_part_of_a_count():
    def taken(counting):
        school = School()
        school.sit("how-many", knowing, until=lambda step: getattr(step, "right", "one") != "one")
        right = school.questions[-1].right
        school.listen()
        for word in NUMBER_WORDS[: number_of(right)] if counting else [right]:
            school.wait(0.5)
            school.interject(word)
        return school.of("command")[-1]["command"] == right

    assert (taken(counting=False), taken(counting=True)) == (True, False)


def fades(room):
    return [cue.commands for cue in room.stage.cues if isinstance(cue, Fade)]


def test_the_choice_of_two_dims_the_third_until_the_answer():
    room = asking()
    say(room, "?", "?")
    assert fades(room) == [tuple(each for each in COLORS if each not in " ".join(room.said[-2:]))]
    room.say("blue")
    assert (outcome(room)[0], fades(room)[-1]) == (0, ())


def test_a_menus_choice_of_two_dims_the_rest_until_the_child_is_asked_to_touch():
    room = Room().open()
    say(room, "?", "?")
    assert fades(room) == [tuple(tile.command for tile in room.stage.scene.tiles[2:])]
    say(room, "?")
    assert (BY_TOUCH in room.said, fades(room)[1:]) == (True, [()])


@pytest.mark.parametrize(("by", "praise"), [("tap", "You found it!"), ("say", "Now you've got it!")])
def test_only_what_was_touched_is_praised_as_found(by, praise):
    room = asking()
    room.tap("red")
    getattr(room, by)("blue")
    assert (outcome(room)[0], room.said[-2]) == (Help.AGAIN, praise)


@every_language
@pytest.mark.parametrize("lesson", ["find-colors", "name-colors", "count-by-color", "how-many", "adding"])
def test_what_brings_the_question_in_other_words(lesson, language):
    school = at_a_question(lesson, language=language)
    school.listen()
    question, said = school.said[-1], len(school.said)
    say(school, "again")
    assert school.said[said:]
    assert question not in school.said[said:]
