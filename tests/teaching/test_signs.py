"""Every question has a picture form, from which a deaf child earns what pictures can show and no more."""

from types import SimpleNamespace

import pytest

from kidsplay.core.beats import PointAt
from kidsplay.core.choices import SILENCE, Answer
from kidsplay.teaching.catalog import BY_ID, COURSE
from kidsplay.teaching.desk import NotThat, Pose, Spotlight
from kidsplay.teaching.mastery import Mastery, SkillRecord
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Observation, Offer, Round, advance, demonstrate
from kidsplay.teaching.skills import task_skill
from tests.teaching.children import Deaf
from tests.teaching.pupils import School, at_level, knowing, missing
from tests.teaching.senses import Senses

KNOWS_ALL = Mastery(dict.fromkeys(ALL_SKILLS, SkillRecord(5, 1)))
every_lesson = pytest.mark.parametrize("lesson", COURSE, ids=lambda lesson: lesson.id)


def rounds(lesson, seeds=6):
    """Of every level and of the lesson's quiz, for a new child and an advanced one."""
    for seed in range(seeds):
        now = Round(KNOWS_ALL if seed % 2 else Mastery(), 1, seed, task_skill(lesson.id), muted=True)
        yield from (level.play(now) for level in lesson.levels)
        yield from [lesson.quiz(now)] if lesson.quiz else []


def watched(script):
    """Each step, with the senses of a deaf child who has seen all up to it."""
    cues = []
    senses = Senses(SimpleNamespace(stage=SimpleNamespace(cues=cues), events=[]), hears=False)
    step = advance(script, None)
    while step is not None:
        if isinstance(step, Question | Offer):
            cues.append(Pose(step.sign))
        senses.look()
        yield step, senses
        beats = step.praise if isinstance(step, Question) else step if isinstance(step, tuple) else ()
        cues += (each.cue for each in beats)
        step = advance(script, Answer(step.expected, "touch") if isinstance(step, Offer) else SILENCE)


@every_lesson
def test_the_desk_and_the_sign_are_enough_to_answer_every_question(lesson):
    asked = 0
    for step, senses in (each for script in rounds(lesson) for each in watched(script)):
        if isinstance(step, Question | Offer):
            asked += 1
            assert senses.puzzle().answer == knowing(step, ())
            assert step.sign.at in ("", *(each.id for each in senses.desk.shown if not each.color))
            assert step.sign.kind != "wish" or senses.desk.wish
    assert asked >= len(lesson.levels)


@every_lesson
def test_a_touch_earns_nothing_that_takes_words(lesson):
    for step, _ in (each for script in rounds(lesson) for each in watched(script)):
        earned = step.shows if isinstance(step, Observation) else ()
        if isinstance(step, Question):
            earned = [each.skill for each in step.attempts(Answer(step.right, "touch"))]
        assert not any(str(skill).startswith(Deaf.lacks) for skill in earned)


@every_lesson
def test_every_level_can_be_demonstrated_with_its_sign(lesson):
    for level in lesson.levels:
        now = Round(Mastery(), 1, 1, None, demonstration=True, muted=True)
        cues = [each.cue for each in demonstrate(level.play(now), pictured=True)[0]]
        first_move = next(at for at, cue in enumerate(cues) if isinstance(cue, PointAt))
        assert any(isinstance(cue, Pose) and cue.sign and cue.watching for cue in cues[:first_move])


@pytest.mark.parametrize(("mastery", "dots"), [(Mastery(), True), (KNOWS_ALL, False)])
def test_giving_shows_an_amount_only_once_she_reads_the_wish_without_its_dots(mastery, dots):
    script = BY_ID["give"].levels[-1].play(Round(mastery, 1, 1, None, muted=True))
    step, senses = next(each for each in watched(script) if getattr(each[0], "right", None))
    assert (bool(senses.desk.wish.dots), any(step.shows)) == (dots, not dots)


@pytest.mark.parametrize(
    ("lesson", "level", "kind"), [("more", "fewer", "fewer"), ("adding", "hidden", "comes")]
)
def test_the_hand_answers_a_new_sign_before_she_has_to(lesson, level, kind):
    school = at_level(lesson, level, knows=ALL_SKILLS, picture_prompts=True, stored=False)
    school.sit(lesson, knowing)
    poses = [cue for cue in school.stage.cues if isinstance(cue, Pose) and cue.sign and cue.sign.kind == kind]
    assert [pose.watching for pose in poses[:3]] == [True, False, False]


def test_so_it_does_for_a_riddle_from_another_lesson():
    school = School(age=5, picture_prompts=True, stored=False)
    school.sit("count-along", knowing)
    poses = [cue for cue in school.stage.cues if isinstance(cue, Pose) and cue.sign]
    assert [pose.watching for pose in poses if pose.sign.kind == "how_many"][:2] == [True, False]


def test_a_miss_is_shown_as_one_and_the_sign_is_held_up_again():
    school = School(picture_prompts=True, stored=False)
    school.sit("match-colors", missing(lambda question: True), until=lambda step: len(school.questions) > 1)
    question, cues = school.questions[0], school.stage.cues
    at = cues.index(NotThat(question.others[0]))
    assert cues[at + 1] == Pose(question.sign)
    assert Spotlight(question.others[:1]) not in cues


def test_a_child_who_hears_is_given_no_sign_since_it_may_be_a_hint():
    school = School(stored=False)
    school.sit("find-colors", knowing)
    assert not any(isinstance(cue, Pose) and cue.sign for cue in school.stage.cues)
