"""The one loop that runs every lesson: a demonstration, then rounds until it is time for the sticker."""

import itertools
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from statistics import mean
from typing import TypeVar

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import SILENCE, SKIP, Answer, Prompt
from kidsplay.core.lines import line
from kidsplay.core.luck import roll
from kidsplay.flow.learner import Learner
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.questions import Asking, ask_questions
from kidsplay.flow.session import Session
from kidsplay.teaching.catalog import on_offer
from kidsplay.teaching.desk import STARS, Become, Classroom, Desk, Land, LightStars
from kidsplay.teaching.questions import Question
from kidsplay.teaching.reviews import due_reviews, review
from kidsplay.teaching.script import (
    PATIENCE,
    Direction,
    Lesson,
    Observation,
    Offer,
    Recent,
    Round,
    Script,
    advance,
    demonstrate,
)
from kidsplay.teaching.skills import Skill, task_skill

T = TypeVar("T")

# By the clock, not by a number of questions: a quick child and a quiet one both get two to four minutes.
LAST_ROUND_SECONDS = 115.0  # no round starts after this
LAST_QUESTION_SECONDS = 150.0  # and a long round ends with the question that passes this
AFTER_THE_DEMONSTRATION = 0.1
REVIEW_EVERY_SECONDS, LAST_REVIEW_SECONDS = 28.0, 105.0  # so three at most


class Sitting:
    """A desk on the stage. After a pause it comes back as it was, and the interrupted step starts over."""

    def __init__(
        self,
        session: Session,
        name: str,
        desk: Desk,
        stars: int | None = None,
        land: Land = "playroom",
    ) -> None:
        self._session, self._host, self._clock = session, session.host, session.clock
        self._started = self._clock.now()
        self.scene = Classroom(name, desk, session.settings.color_blind, stars, land)
        self._host.show(self.scene)

    @property
    def seconds(self) -> float:
        """Without the pauses."""
        return self._clock.now() - self._started

    async def tell(self, beats: Beats) -> None:
        await self.despite_pauses(lambda _: self._host.tell(beats, rewind=True))
        self.follow(beats)

    async def ask(self, prompt: Prompt) -> Answer:
        return await self.despite_pauses(lambda _: self._host.ask(prompt))

    def follow(self, beats: Beats) -> None:
        """Keep up with what the beats have done to the desk."""
        for each in beats:
            match each.cue:
                case Become(desk):
                    self.scene = replace(self.scene, desk=desk)
                case LightStars(stars):
                    self.scene = replace(self.scene, stars=stars)

    async def despite_pauses(self, attempt: Callable[[bool], Awaitable[T]]) -> T:
        """`attempt` is told whether it resumes."""
        before = self.seconds

        async def on_the_desk(resumed: bool) -> T:
            if resumed:
                self._started = self._clock.now() - before
                self.scene = replace(self.scene, marks=self._session.settings.color_blind)
                self._host.show(self.scene)
            return await attempt(resumed)

        return await with_breaks(self._session, on_the_desk)


class LessonLoop:
    def __init__(self, session: Session, lesson: Lesson, learner: Learner, seed: int) -> None:
        self.sitting = Sitting(session, lesson.id, Desk(), stars=0, land=lesson.land)
        self._session, self._lesson, self._learner, self._seed = session, lesson, learner, seed
        self._recent: Recent = ()
        self._marks: list[bool] = []  # for each question, whether it went without a miss or a silence
        self._reviewed: set[Skill] = set()

    @property
    def score(self) -> float:
        """How it went, from 0 to 1. This steers the path, so an answer that proves nothing still counts."""
        return round(mean(self._marks or [True]), 2)

    async def run(self) -> None:
        lesson, sitting = self._lesson, self.sitting
        shown, self._recent = demonstrate(lesson.play(replace(self._round("watch"), demonstration=True)))
        setting = next(each.cue for each in shown if isinstance(each.cue, Become))
        opening = (
            beat(line("lesson.place", place=lesson.land)),
            beat(lesson.opening, line("lesson.watch"), cue=setting),
        )
        await sitting.ask(Prompt((SKIP,), (*opening, *shown), patience=AFTER_THE_DEMONSTRATION))
        sitting.follow(shown)
        await sitting.tell((beat(line("lesson.your_turn"), *filter(None, [lesson.instructions])),))
        for number in itertools.count():
            await self._play(lesson.play(self._round(number)), self._marks)
            if sitting.seconds >= LAST_ROUND_SECONDS:
                break
            # Evenly spread, and never at the very end.
            if (len(self._reviewed) + 1) * REVIEW_EVERY_SECONDS <= sitting.seconds < LAST_REVIEW_SECONDS:
                await self._review()
        await self._light(STARS)

    async def _review(self) -> None:
        learner, own = self._learner, self._lesson
        others = set(on_offer(own.subject, self._session.settings.lessons)) - {own}
        for skill, lesson in due_reviews(others, learner.mastery, learner.today):
            if skill not in self._reviewed:
                self._reviewed.add(skill)
                await self._play(review(skill, lesson, self._round(skill)), [])
                await self.sitting.tell((beat(line("lesson.back_to_it")),))
                return

    def _round(self, occasion: object) -> Round:
        return Round(
            self._learner.mastery,
            self._learner.today,
            roll(self._seed, occasion),
            task_skill(self._lesson.id),
            self._recent,
            muted=self._session.settings.unheard,
            age=self._learner.age,
        )

    async def _play(self, script: Script, marks: list[bool]) -> None:
        step = advance(script, None)
        while step is not None:
            answer = await self._take(step, marks, script)
            if isinstance(step, Question):
                if self.sitting.seconds >= LAST_QUESTION_SECONDS:
                    return
                await self._show_progress()
            step = advance(script, answer)
        await self._show_progress()

    async def _take(self, step: Direction, marks: list[bool], script: Script) -> Answer:
        match step:
            case Question():
                asking = Asking(step, self._learner)
                await self.sitting.despite_pauses(partial(self._ask, asking))
                # A question on which the child only asked for help counts neither way.
                marks += [not asking.stumbled] if asking.stumbled or not asking.help else []
                self.sitting.follow(step.praise)
                self._recent += (step.skill,) if step.skill else ()
            case Offer(prompt):
                answer = await self.sitting.ask(replace(prompt, series=script))
                marks += [False] * (answer == SILENCE and prompt.patience == PATIENCE)
                return answer
            case Observation(attempts, met):
                self._learner.note(attempts, met)
                self._recent += met
                marks += (attempt.right for attempt in attempts[:1])
            case _:
                await self.sitting.tell(step)
        return SILENCE

    async def _ask(self, asking: Asking, resumed: bool) -> None:
        host, question = self._session.host, asking.question
        if asking.done:  # only its praise was broken off
            await host.tell(question.praise, rewind=True)
        else:
            if resumed:  # what led up to it has been forgotten in the pause
                asking.start_over()
            await ask_questions(host, [asking])

    async def _show_progress(self) -> None:
        """The last star is kept for the end."""
        await self._light(min(STARS - 1, int(STARS * self.sitting.seconds / LAST_ROUND_SECONDS)))

    async def _light(self, stars: int) -> None:
        if stars != self.sitting.scene.stars:
            await self.sitting.tell((beat(cue=LightStars(stars)),))
