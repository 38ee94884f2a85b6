"""What every lesson must do, whoever sits it."""

from functools import cache

import pytest

from kidsplay.core.beats import PointAt
from kidsplay.core.language import FIRST_LANGUAGE
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.resources import languages
from kidsplay.teaching import free_play
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.desk import STARS, LightStars
from kidsplay.teaching.script import Offer
from kidsplay.teaching.skills import COLORS, Skill
from tests.fakes import every_language
from tests.playing import check_transcript
from tests.teaching.desks import check_layouts, clip_keys
from tests.teaching.pupils import School, knowing, random_tapper, silent

PUPILS = {
    "knowing": lambda: {"pupil": knowing},
    "speaking": lambda: {"pupil": knowing, "by": "voice"},
    "silent": lambda: {"pupil": silent},
    "random": lambda: {"pupil": random_tapper(1)},
    "drumming": lambda: {"pupil": random_tapper(2), "eager": True},
}
# Another language changes only what is said, and for how long: after a right answer, a wrong one or none.
IN_OTHER_LANGUAGES = ("speaking", "random", "silent")
SITTINGS = [
    (pupil, advanced, language)
    for language in languages()
    for pupil in (PUPILS if language == FIRST_LANGUAGE else IN_OTHER_LANGUAGES)
    for advanced in (False, True)
]
every_sitting = pytest.mark.parametrize(("pupil", "advanced", "language"), SITTINGS)
every_lesson = pytest.mark.parametrize("lesson", [lesson.id for lesson in COURSE])


def sat(lesson, pupil, advanced=False, language="en"):
    return _sat_once(lesson, pupil, advanced, language)


@cache
def _sat_once(lesson, pupil, advanced, language):
    school = School(advanced, language=language, stored=not advanced)
    school.seconds = school.sit(lesson, **PUPILS[pupil]())
    return school


@every_lesson
@every_sitting
def test_it_ends_with_a_sticker_after_two_to_four_minutes(lesson, pupil, advanced, language):
    school = sat(lesson, pupil, advanced, language)
    assert 120 <= school.seconds <= 240
    assert len(school.learner.album.earned) == 1
    assert school.mastery.plays == {lesson: 1}
    assert LightStars(STARS) in school.stage.cues


@every_lesson
def test_things_are_large_apart_on_screen_and_have_their_pictures(lesson):
    schools = (sat(lesson, pupil, advanced) for pupil in PUPILS for advanced in (False, True))
    check_layouts({desk for school in schools for desk in school.desks})


def test_so_are_those_of_free_play():
    check_layouts({free_play.explanation(word, 1)[0].cue.desk for word in (*COLORS, *NUMBER_WORDS[:10])})


@every_lesson
def test_it_opens_with_a_demonstration(lesson):
    school = sat(lesson, "knowing")
    first_prompt = school.events.index(school.of("prompt")[1])
    said = [event["text"] for event in school.events[:first_prompt] if event["event"] == "say"]
    assert (school.of("prompt")[0]["t"], school.of("prompt")[0]["buttons"][0]["command"]) == (0, "skip")
    assert said[2] == "Watch me first."
    assert "Now you try!" in said[4:]
    assert any(isinstance(cue, PointAt) for cue in school.stage.cues[:16])


@every_lesson
def test_it_varies_its_pictures_and_words(lesson):
    school = sat(lesson, "knowing")
    assert len({frozenset((item.picture, item.numeral) for item in desk.items) for desk in school.desks}) >= 6
    assert len(set(school.said)) >= 20


@every_lesson
def test_every_sentence_is_one_that_gets_a_clip(lesson):
    for pupil, advanced, language in SITTINGS:
        assert set(sat(lesson, pupil, advanced, language).system_voice.requested) <= clip_keys(language)


@every_lesson
def test_silence_is_never_held_against_a_child(lesson):
    assert {record.evidence for record in sat(lesson, "silent").mastery.records.values()} == {0}


@every_lesson
def test_right_answers_are_credited(lesson):
    task = Skill.parse(f"task:{lesson}")
    schools = (
        sat(lesson, pupil, advanced) for pupil in ("knowing", "speaking") for advanced in (False, True)
    )
    assert max(school.mastery.records[task].unbounded for school in schools) > 1.5


@every_lesson
def test_a_color_or_a_number_can_be_said(lesson):
    for step in sat(lesson, "knowing", True).steps:
        moves = (
            [each for each in step.prompt.choices if each.command == step.expected]
            if isinstance(step, Offer)
            else []
        )
        for choice in getattr(step, "choices", moves):
            if choice.command in (*COLORS, *NUMBER_WORDS, getattr(step, "right", None)):
                assert choice.words == (choice.command,)
                assert choice.command in (*COLORS, *NUMBER_WORDS)


@every_lesson
def test_a_seed_gives_the_same_lesson_again_and_another_seed_another(lesson):
    """One of the two with its mastery stored, which shows that the other tests may do without."""
    transcripts = []
    for seed in (1, 2):
        school = School(seed=seed, stored=False)
        school.sit(lesson, knowing)
        transcripts.append(school.transcript())
    assert transcripts[0] == sat(lesson, "knowing").transcript() != transcripts[1]


@every_lesson
@every_language
def test_the_transcript_is_as_recorded(lesson, language):
    """Set KIDSPLAY_RECORD=1 to record them anew, and read the difference."""
    parts = []
    for pupil in ("knowing", "random", "silent"):
        # A lesson's length follows the clock, so new recordings of the voice must not change what is kept.
        school = School(recorded_voice=False, stored=False, language=language)
        school.sit(lesson, **PUPILS[pupil]())
        parts.append(f"# A {pupil} child\n{school.transcript()}")
    check_transcript(f"lessons/{lesson}", "\n".join(parts), language)
