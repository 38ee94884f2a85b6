import pytest

from kidsplay.core.beats import Fade, Heed, PointAt, beat
from kidsplay.core.choices import Choice
from kidsplay.core.ear import Unclear
from kidsplay.core.lines import line
from kidsplay.core.scenes import Menu
from kidsplay.flow.learner import Learner
from kidsplay.flow.questions import Asking, ask_questions
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import Skill
from tests.fakes import Room

COLORS = ("red", "blue", "green")


def asking(touch_only=False, day=0, **changes):
    room = Room()
    room.clock.day += day
    room.learner = Learner(room.session.players.with_id(None), room.session.clock)
    question = Question(
        choices=tuple(Choice(color, (color,)) for color in COLORS),
        right="blue",
        ask=(beat(line("colors.which", color="blue")),),
        explain=(beat(line("colors.thing_is", thing="blueberry")),),
        praise=(beat(line("app.color", color="blue")),),
        skill=Skill.parse("color:blue"),
        task=Skill.parse("task:find"),
        stands_for={color: Skill.parse(f"color:{color}") for color in COLORS},
        **changes,
    )
    room.host.show(Menu("any", "any", question.choices))
    room.asking = Asking(question, room.learner)
    return room.start(ask_questions(room.host, [room.asking], touch_only=touch_only))


def outcome(room):
    """The steps of help, and whether the skill and the task went up or down."""
    assert room.clock.run_until(lambda: room.task.finished, 120)
    evidence = [
        room.learner.mastery.evidence(skill)
        for skill in (Skill.parse("color:blue"), Skill.parse("task:find"))
    ]
    return room.asking.help, *((each > 0) - (each < 0) for each in evidence)


def test_a_right_first_answer_counts_and_is_praised():
    room = asking()
    room.tap("blue")
    assert outcome(room) == (0, 1, 1)
    assert room.said[-2:] == ["Yes!", "Blue!"]


def test_a_miss_counts_once_and_the_second_step_leaves_only_the_answer():
    room = asking()
    room.tap("red", "green")
    room.listen()
    assert [command for command in room.commands if command in COLORS] == ["blue"]
    assert room.stage.cues[-1] == Fade(("red", "green"))
    assert room.said[-1] == "A blueberry is blue."
    room.tap("blue")
    assert outcome(room) == (2, -1, -1)
    assert room.stage.cues[-1] == Fade(())
    assert room.learner.mastery.confused_with(Skill.parse("color:blue")) == (Skill.parse("color:red"),)


def test_silence_goes_through_all_three_steps_to_a_happy_end():
    room = asking()
    assert outcome(room) == (3, 0, 0)
    assert PointAt("blue") in room.stage.cues
    assert room.said[-2:] == ["We found it together!", "Blue!"]
    assert room.learner.mastery.standing(Skill.parse("color:blue")) == "learning"


def test_unclear_speech_is_no_answer_and_the_next_one_still_counts():
    room = asking()
    room.clock.run_until(lambda: room.ear.words, 10)
    room.session.listener.receive(Unclear())
    room.say("blue")
    assert outcome(room) == (0, 1, 1)


@pytest.mark.parametrize(("control", "steps"), [("help", 1), ("again", 0)])
def test_an_answer_after_asking_for_help_proves_nothing(control, steps):
    room = asking()
    room.tap(control, "blue")
    assert outcome(room) == (steps, 0, 0)


def test_an_answer_after_a_silence_proves_nothing():
    room = asking()
    room.wait(12)
    room.tap("blue")
    assert outcome(room) == (1, 0, 0)


@pytest.mark.parametrize(
    ("options", "by", "expected"),
    [
        ({"touch_only": True}, "say", (0, 0, 0)),
        ({"touch_only": True}, "tap", (0, 1, 1)),
        ({"shown_by": "touch"}, "say", (0, 0, 0)),
        ({"shown_by": "voice"}, "tap", (0, 0, 0)),
        ({"shown_by": "voice"}, "say", (0, 1, 1)),
    ],
)
def test_an_answer_is_always_accepted_but_counts_only_where_it_proves_something(options, by, expected):
    room = asking(**options)
    getattr(room, by)("blue")
    assert outcome(room) == expected


@pytest.mark.parametrize("words", [("red", "blue"), ("red", "green", "blue")])
def test_a_child_may_think_again(words):
    room = asking()
    room.say(*words, pause=0.8)
    assert outcome(room) == (0, 1, 1)
    assert Heed("red") in room.stage.cues


@pytest.mark.parametrize("before", [(), ("red",)])
def test_a_right_answer_is_taken_at_once(before):
    room = asking()
    room.listen()
    for word in (*before, "blue"):
        room.wait(0.5)
        room.interject(word)
    room.wait(0)
    assert room.said[-1] == "Yes!"


@pytest.mark.parametrize("pause", [0, 0.3, 1.15])
@pytest.mark.parametrize("seconds", [0.1, 1.5])
@pytest.mark.parametrize("between", [(), ("mumble",), ("green",), ("this_one",)])
def test_no_word_is_lost_in_the_wait_for_second_thoughts(between, seconds, pause):
    room = asking()
    room.listen()
    room.wait(1)
    for word in ("red", *between, "blue"):
        room.interject(word, seconds)
        room.wait(pause)
    assert (outcome(room)[0], room.of("command")[-1]["command"]) == (0, "blue")
