"""A child who counts aloud, at any pace, in every place where there is something to count."""

import pytest

from kidsplay.core.beats import Counted
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.games.candy_land.cues import Hop
from kidsplay.teaching.mastery import SkillRecord
from kidsplay.teaching.questions import Question
from tests.playing import game_room
from tests.teaching.pupils import School, at_level, knowing

MUMBLE = "a word that the ear cannot make out"
PAUSES = [0, 0.2, 0.9, 1.5]


def at_a_question(lesson, least=3, school=None):
    """At a question whose right answer is at least this number, with all before it answered by touch."""
    level = {"how-many": "alone-to-three", "more": "two-apart"}.get(lesson)
    school = school or (at_level(lesson, level) if level else School(advanced=True))
    school.sit(
        lesson, knowing, until=lambda step: isinstance(step, Question) and number_of(step.right) >= least
    )
    school.question, school.before = school.steps[-1], school.mastery
    school.stage.cues.clear()
    return school


def evidence_gained(school):
    """Without its bounds, since an advanced child may be at the most already."""
    skill = school.question.skill or school.question.task
    now, before = (
        each.records.get(skill, SkillRecord(0)).unbounded for each in (school.mastery, school.before)
    )
    return now - before


def earned_what_it_should(school, lesson):
    """Saying a number does not show that she can read it."""
    return evidence_gained(school) == 0 if lesson == "numerals" else evidence_gained(school) > 0


def up_to(word):
    return NUMBER_WORDS[: number_of(word)]


def last_command(room):
    return room.of("command")[-1]["command"], room.of("command")[-1]["by"]


@pytest.mark.parametrize("pause", PAUSES)
@pytest.mark.parametrize(
    "lesson", ["how-many", "glance", "more", "numerals", "touch-and-count", "count-along"]
)
def test_the_last_number_is_the_answer_and_each_one_lights_up(lesson, pause):
    school = at_a_question(lesson)
    right = school.question.right
    school.say(*up_to(right), pause=pause)
    assert last_command(school) == (right, "voice")
    assert [cue.number for cue in school.stage.cues if isinstance(cue, Counted)] == list(
        range(1, number_of(right) + 1)
    )
    assert earned_what_it_should(school, lesson)


def test_the_total_may_be_said_again_and_the_narrator_never_speaks_over_the_count():
    school = at_a_question("how-many")
    school.listen()
    said, listening = len(school.said), len(school.of("listening"))
    school.say("one", "two", "three", "three", pause=1.4)
    assert (last_command(school), evidence_gained(school) > 0) == (("three", "voice"), True)
    assert [event["on"] for event in school.of("listening")[listening:]] == [True, False]
    assert school.of("say")[said]["t"] >= school.of("listening")[-1]["t"]


def test_a_lone_one_is_an_answer_after_the_wait():
    school = at_a_question("how-many", least=1)
    school.listen()
    asked = school.clock.time
    school.say("one")
    assert last_command(school) == ("one", "voice")
    assert 1.5 < school.of("command")[-1]["t"] - asked < 2.5


def test_a_whole_count_that_ends_too_soon_is_a_miss():
    school = at_a_question("how-many")
    assert "two" in school.commands
    school.say("one", "two")
    assert evidence_gained(school) < 0


@pytest.mark.parametrize(
    "words",
    [
        ("one", "two", MUMBLE),
        ("one", MUMBLE),
        (MUMBLE, "two", MUMBLE),
        ("one", MUMBLE, MUMBLE),
        ("four", "two"),
    ],
)
def test_a_count_that_was_partly_caught_gets_another_try_and_never_counts_against_the_child(words):
    school = at_a_question("how-many")
    school.say(*words)
    school.listen()
    assert evidence_gained(school) == 0
    school.say("one", "two", "three")
    assert evidence_gained(school) > 0


@pytest.mark.parametrize("words", [(MUMBLE, "two", "three"), ("one", MUMBLE, "three")])
def test_a_count_with_a_hole_still_gets_its_answer(words):
    school = at_a_question("how-many")
    school.say(*words)
    assert last_command(school) == ("three", "voice")


def test_counting_past_every_card_brings_help_and_no_miss():
    school = at_a_question("how-many")
    cards = [number_of(each) for each in school.commands if number_of(each)]
    school.say(*NUMBER_WORDS[: max(cards) + 1])
    school.listen()
    assert (school.said[-1], evidence_gained(school)) == ("Say it, or touch the number.", 0)


def at_the_first_move(lesson):
    school = School(advanced=True)
    school.sit(lesson, knowing, until=lambda step: True)
    school.listen()
    return school, len(school.said)


@pytest.mark.parametrize("pause", PAUSES)
@pytest.mark.parametrize(
    "words",
    [NUMBER_WORDS[:6], ("one", "two", MUMBLE, "four", "five", "six"), (*NUMBER_WORDS[:3], *NUMBER_WORDS[:6])],
)
def test_the_frog_hops_with_each_number_while_the_narrator_keeps_quiet(words, pause):
    school, said = at_the_first_move("count-along")
    school.say(*words, pause=pause)
    school.wait(0.5)
    assert (school.desk.held[0].on, school.said[said:]) == ("six", [])


def test_things_are_counted_by_voice_as_well_as_by_touch():
    school, _ = at_the_first_move("touch-and-count")
    things = len(school.desk.shown)
    school.say(*NUMBER_WORDS[:things], pause=0.9)
    assert [item.lit for item in school.desk.shown] == [True] * things


def test_a_child_who_says_each_number_while_touching_counts_nothing_twice():
    school, _ = at_the_first_move("touch-and-count")
    school.tap(school.desk.shown[-1].id)
    school.say("two")
    assert sum(item.lit for item in school.desk.shown) == 1


@pytest.mark.parametrize(("ending", "shows_anything"), [((), True), ((MUMBLE,), False)])
def test_treats_are_given_by_counting_and_done(ending, shows_anything):
    school, _ = at_the_first_move("give")
    wanted, before = school.desk.wish.numeral, school.mastery
    school.say(*NUMBER_WORDS[:wanted], *ending, "done", pause=0.9)
    assert [event["command"] for event in school.of("command")[-wanted - 1 :]] == ["basket"] * wanted + [
        "done"
    ]
    assert (school.mastery != before) == shows_anything


@pytest.mark.parametrize("pause", PAUSES)
def test_on_the_number_track_a_child_counts_on(pause):
    room = game_room("number-track")
    while not (room.prompt() and room.stage.scene.state.hops_left == 2):
        room.tap(room.commands[0])
    turns, square = len(room.of("turn")), room.stage.scene.state.next_square
    room.say(*NUMBER_WORDS[square - 1 : square + 1], pause=pause)
    room.wait(1)
    assert len(room.of("turn")) == turns + 1
    assert "And then?" not in room.said


def at_the_coach_s_count():
    """Max's first card is three hops away, and the coach chooses to count them."""
    room = game_room(teach=True, seed=21)
    while not room.clock.run_until(lambda: room.said[-1:] == ["Count with me!"], 0.5):
        if room.host.prompting and room.stage.mood != "speaking":
            room.tap(room.commands[0])
    room.stage.cues.clear()
    return room, len(room.said)


@pytest.mark.parametrize(
    ("words", "narrated"), [(("one", "two", "three"), []), (("one",), ["Two!", "Three!"])]
)
def test_the_coach_lets_the_child_count_the_hops_and_says_only_the_rest(words, narrated):
    room, said = at_the_coach_s_count()
    room.say(*words, pause=1.4)
    room.prompt()
    assert [line for line in room.said[said:] if line in ("One!", "Two!", "Three!")] == narrated
    first, *others = [cue.to for cue in room.stage.cues if isinstance(cue, Hop)][:3]
    assert others == [first + 1, first + 2]
