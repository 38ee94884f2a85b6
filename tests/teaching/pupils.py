"""Simulated children, who sit real lessons on the fake ports.

A pupil is a function from the step being asked and the commands on offer to a command, or None for silence.
"""

import random
from contextlib import nullcontext
from unittest.mock import patch

from kidsplay.core.choices import CONTROLS, EAR, SKIP
from kidsplay.flow.learner import Learner
from kidsplay.flow.lessons import loop as lesson_loop
from kidsplay.flow.lessons.menu import learn
from kidsplay.teaching import ladder
from kidsplay.teaching.catalog import COURSE, SUBJECTS
from kidsplay.teaching.climb import Climb
from kidsplay.teaching.desk import LEAVE, Become, Classroom
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import level_skill
from tests.fakes import Room

THINKING_SECONDS = 1.5
LEVELS = [lesson.skill_at(level) for lesson in COURSE for level in lesson.levels]
NOT_ANSWERS = {choice.command for choice in (*CONTROLS, EAR)}


class Said(str):
    """A command that the pupil gives aloud."""


def knowing(step, commands):
    return step.right if isinstance(step, Question) else step.expected


def silent(step, commands):
    return None


def random_tapper(seed):
    luck = random.Random(seed)
    return lambda step, commands: luck.choice(commands)


def first_button(step, commands):
    return commands[0]


def confusing(one, other, seed):
    """Knows everything, but guesses between these two."""
    luck = random.Random(seed)

    def pupil(step, commands):
        right = knowing(step, commands)
        return luck.choice((one, other)) if right in (one, other) and {one, other} <= {*commands} else right

    return pupil


def missing(is_too_hard):
    """Knows everything else."""

    def pupil(step, commands):
        misses = isinstance(step, Question) and is_too_hard(step) and step.others[0] in commands
        return step.others[0] if misses else knowing(step, commands)

    return pupil


def _keep_mastery_at_hand(store):
    load, save, kept = store.load, store.save, {}

    def load_kept(document, child=None):
        return kept.get(child, Mastery()) if document is MASTERY else load(document, child)

    def keep(document, value, child=None):
        if document is not MASTERY:
            return save(document, value, child)
        kept[child] = value
        return True

    store.load, store.save = load_kept, keep


class School(Room):
    """A room with one child in it. `steps` holds every step of every lesson so far.

    Unless `stored`, the child's mastery stays out of the database, where it takes half of a lesson's time.
    """

    def __init__(self, advanced=False, recorded_voice=True, age=3, stored=True, **settings):
        with nullcontext() if recorded_voice else patch("tests.fakes.clips", lambda code: {}):
            super().__init__(**settings)
            self.session.narrator.knows_name("")  # loads the voice
        self.child, self.steps = self.store.add_child("Ann", age), []
        self.levels = []  # that were played, each once
        if not stored:
            _keep_mastery_at_hand(self.store)
        if advanced:
            everything = Mastery(dict.fromkeys((*ALL_SKILLS, *LEVELS), SkillRecord(5, self.clock.day)))
            self.store.save(MASTERY, everything.in_language(self.session.settings.language), self.child.id)

    @property
    def learner(self):
        return Learner(self.session.players.with_id(self.child.id), self.session.clock)

    @property
    def mastery(self):
        return self.learner.mastery

    @property
    def desk(self):
        return next(cue.desk for cue in reversed(self.stage.cues) if isinstance(cue, Become))

    @property
    def desks(self):
        laid = (*self.stage.scenes, *self.stage.cues)
        return [each.desk for each in laid if isinstance(each, Classroom | Become)]

    @property
    def questions(self):
        return [step for step in self.steps if isinstance(step, Question)]

    def sit(self, lesson, pupil, by="touch", eager=False, until=lambda step: False):
        """Play to the end or to a step, and return the seconds taken. An eager child waits for no prompt."""
        started, advance = self.clock.time, lesson_loop.advance

        def watch(script, answer):
            self.steps.append(advance(script, answer))
            return self.steps[-1]

        def after_round(climb, *arguments):
            self.levels += [climb.rung] * (climb.rung not in self.levels)
            go_on(climb, *arguments)

        go_on = Climb.after_round
        with patch.object(lesson_loop, "advance", watch), patch.object(Climb, "after_round", after_round):
            self.start(learn(self.session, lesson, self.session.players.of(self.child)))
            while prompt := self.prompt():
                assert self.clock.time - started < 600, "the lesson never ends"
                if self.steps and until(self.steps[-1]):
                    break
                self._answer(prompt, pupil, by, eager)
        return self.clock.time - started

    def attend(self, pupil, days, by="touch", eager=False):
        """A color lesson and a counting lesson a day. Returns their ids."""
        sat = []
        for _ in range(days):
            for subject in SUBJECTS:
                self.sit(subject, pupil, by, eager)
                sat.append(list(self.mastery.plays)[-1])
            self.clock.day += 1
        return sat

    def _answer(self, prompt, pupil, by, eager):
        def moved_on():
            return not self.host.prompting or self._prompt is not prompt

        commands = [command for command in self.commands if command not in NOT_ANSWERS]
        if not eager:
            self.clock.run_until(lambda: moved_on() or self.stage.mood != "speaking", 120)
            self.clock.run_until(moved_on, THINKING_SECONDS)
        onward = next((each for each in commands if each in (SKIP.command, LEAVE.command)), None)
        waits = pupil is silent or (onward == SKIP.command and not eager) or moved_on()
        if not waits and (command := onward or pupil(self.steps[-1], commands)):
            words = next(choice.words for choice in self.stage.choices if choice.command == command)
            self.say(words[0]) if (by == "voice" or isinstance(command, Said)) and words else self.tap(
                command
            )
        assert self.clock.run_until(moved_on, 120), "a prompt waits for ever"


def at_level(lesson, level, knows=(), **settings):
    """A school whose child has passed the levels below that one."""
    school, passed = School(**settings), (*ladder.below(level_skill(lesson, level)), *knows)
    school.store.save(
        MASTERY, Mastery(dict.fromkeys(passed, SkillRecord(5, school.clock.day))), school.child.id
    )
    return school


def started(lesson, **settings):
    """A school at the lesson's first prompt after the demonstration."""
    school = School(**settings)
    school.start(learn(school.session, lesson, school.session.players.of(school.child)))
    if SKIP.command in school.commands:
        school.tap(SKIP.command)
    school.prompt()
    return school
