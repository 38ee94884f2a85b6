"""The one loop that runs every lesson: a demonstration, then rounds until it is time for the sticker."""

import itertools
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from statistics import mean

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import SILENCE, SKIP, Answer, Prompt
from kidsplay.core.lines import line
from kidsplay.core.luck import roll, shuffled
from kidsplay.flow.learner import Learner
from kidsplay.flow.lessons.sitting import Sitting
from kidsplay.flow.questions import Asking, ask_questions
from kidsplay.flow.session import Session
from kidsplay.teaching.catalog import on_offer
from kidsplay.teaching.climb import Climb
from kidsplay.teaching.desk import (
    STARS,
    Become,
    Desk,
    LightStars,
    Pose,
    SignKind,
)
from kidsplay.teaching.mastery import Attempt
from kidsplay.teaching.place import Place
from kidsplay.teaching.questions import Question, level_attempt
from kidsplay.teaching.reviews import due_reviews, loose_ends, next_riddle, quiz, taken_on_trust
from kidsplay.teaching.script import (
    PATIENCE,
    DeskQuestion,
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
from kidsplay.teaching.skills import COLORS, Skill, task_skill

# By the clock, not by a number of questions: a quick child and a quiet one both get two to four minutes.
LAST_ROUND_SECONDS = 115.0  # no round starts after this
LONGEST_SECONDS = 195.0  # nor one that would end after this, if it took as long as the last
LAST_QUESTION_SECONDS = 150.0  # and a long round ends with the question that passes this
AFTER_THE_DEMONSTRATION = 0.1
REVIEW_EVERY_SECONDS, LAST_REVIEW_SECONDS = 28.0, 105.0  # so three at most
RIDDLE_SECONDS = 55.0  # in one lesson, of which half is added to its length
RIDDLES_UNSOLVED = 2  # after which they end, unless three times as many were solved


class LessonLoop:
    def __init__(self, session: Session, lesson: Lesson, learner: Learner, seed: int) -> None:
        self.sitting = Sitting(session, lesson.id, Desk(), stars=0, land=lesson.land)
        self._session, self._lesson, self._learner, self._seed = session, lesson, learner, seed
        self._recent: Recent = ()
        self._went_well: list[bool] = []  # by question: with no miss and no silence
        self._unhelped: list[bool] = []  # the same for this round, where a call for help counts too
        self._reviewed: set[Skill] = set()
        self._others = [each for each in on_offer(lesson.subject, session.settings.lessons) if each != lesson]
        self._climb = Climb(lesson, self._place)
        self._met_before = frozenset(learner.mastery.records)
        self._added = 0.0  # seconds, for riddles
        self._pictured = False  # as the round was made up, whatever an adult changes in a pause
        self._demonstrated: set[SignKind] = set()

    @property
    def score(self) -> float:
        """How it went, from 0 to 1. This steers the path, so an answer that proves nothing still counts."""
        return round(mean(self._went_well or [True]), 2)

    @property
    def _place(self) -> Place:
        return self._learner.place(self._lesson.subject)

    @property
    def _seconds(self) -> float:
        return self.sitting.seconds - self._added

    async def run(self) -> None:
        lesson, sitting = self._lesson, self.sitting
        easy = min(self._climb.rung.level, lesson.usual_start, key=lesson.levels.index)
        shown, self._recent = self._demonstration(easy.play)
        self._demonstrated = _signs_in(shown)
        setting = next(each.cue for each in shown if isinstance(each.cue, Become))
        opening = (
            beat(line("lesson.place", place=lesson.land)),
            beat(lesson.opening, line("lesson.watch"), cue=setting),
        )
        answer = await sitting.ask(Prompt((SKIP,), (*opening, *shown), patience=AFTER_THE_DEMONSTRATION))
        sitting.follow(shown)
        if answer.command == SKIP.command:  # what follows speaks of the desk that the demonstration leaves
            await sitting.tell((beat(cue=Pose(None)), beat(cue=Become(sitting.scene.desk))))
        await sitting.explain_marks(COLORS)
        await sitting.tell((beat(line("lesson.your_turn"), *filter(None, [lesson.instructions])),))
        for number in itertools.count():
            started = self._seconds
            await self._play_a_round(number)
            last_start = min(LAST_ROUND_SECONDS, LONGEST_SECONDS - (self._seconds - started))
            if number == 0:
                await self._riddles()
            if self._seconds >= last_start:
                break
            # Evenly spread, and never at the very end.
            is_time = (len(self._reviewed) + 1) * REVIEW_EVERY_SECONDS <= self._seconds < LAST_REVIEW_SECONDS
            if is_time and (number or not self._added):
                await self._review()
        await self._light(STARS)

    def _demonstration(self, play: Callable[[Round], Script]) -> tuple[Beats, Recent]:
        now = replace(self._round("watch"), demonstration=True)
        return demonstrate(play(now), pictured=now.muted)

    async def _show_new_signs(self, play: Callable[[Round], Script]) -> None:
        """No words can explain a sign, so the hand answers it first."""
        shown = self._demonstration(play)[0] if self._session.settings.unheard else ()
        if not _signs_in(shown) <= self._demonstrated:
            self._demonstrated |= _signs_in(shown)
            await self.sitting.tell((beat(line("lesson.watch")), *shown, beat(line("lesson.your_turn"))))

    async def _play_a_round(self, number: int) -> None:
        (lesson, level), skill = self._climb.rung, self._climb.rung.skill
        if not self._learner.mastery.knows(skill):
            await self._show_new_signs(level.play)
        self._learner.note(met=(skill, task_skill(lesson.id)))
        self._unhelped = []
        script = level.play(replace(self._round(number), task=lesson.task_at(level)))
        await self._play(script, self._went_well, skill)
        self._climb.after_round(self._unhelped, self._place)

    async def _riddles(self) -> None:
        learner, started = self._learner, self.sitting.seconds
        trusted = taken_on_trust((self._lesson, *self._others), self._place)
        solved, announced = list[bool](), False
        while self.sitting.seconds - started < RIDDLE_SECONDS and self._seconds < LAST_REVIEW_SECONDS:
            now = self._round(f"riddle {len(self._recent)}")
            too_many = solved.count(False) >= max(RIDDLES_UNSOLVED, solved.count(True) / 3)
            if too_many or not (skill := next_riddle(trusted, now, learner.ring_talks)):
                break
            if not announced and trusted[skill].lesson != self._lesson:
                announced = True
                await self.sitting.tell((beat(line("lesson.riddles")),))
            asked_in = trusted[skill].lesson
            await self._show_new_signs(asked_in.quiz or asked_in.usual_start.play)
            await self._play(quiz(skill, asked_in, now), [], trusted[skill].skill)
            if not now.mastery.knows(skill):
                solved.append(learner.mastery.evidence(skill) > now.mastery.evidence(skill))
            self._added = (self.sitting.seconds - started) / 2
        if announced:
            await self.sitting.tell((beat(line("lesson.back_to_it")),))

    async def _review(self) -> None:
        learner = self._learner
        # In any order, so that one which this child's way of answering cannot show holds up no other.
        due = shuffled(due_reviews(self._others, learner.mastery, learner.today), self._seed, "reviews")
        has_missed = any(learner.mastery.evidence(skill) <= 0 for skill in self._reviewed)
        lessons = self._lesson, *self._others
        unsettled = loose_ends(lessons, self._place, self._round("loose ends"), learner.ring_talks)
        for skill, lesson in itertools.chain(() if has_missed else unsettled, due):
            if skill in self._met_before - self._reviewed:
                self._reviewed.add(skill)
                is_aside = lesson != self._lesson
                await self.sitting.tell((beat(line("lesson.remember")),) * is_aside)
                await self._play(quiz(skill, lesson, self._round(skill)), [])
                await self.sitting.tell((beat(line("lesson.back_to_it")),) * is_aside)
                return

    def _round(self, occasion: object) -> Round:
        return Round(
            self._learner.mastery,
            self._learner.today,
            roll(self._seed, occasion),
            task_skill(self._lesson.id),
            self._recent,
            muted=self._session.settings.unheard,
            marks=self._session.settings.color_blind,
        )

    async def _play(self, script: Script, went_well: list[bool], level: Skill | None = None) -> None:
        self._pictured = self._session.settings.unheard
        step = advance(script, None)
        while step is not None:
            answer = await self._take(step, went_well, script, level)
            if isinstance(step, Question):
                await self.sitting.hold_up(None)
                if self._seconds >= LAST_QUESTION_SECONDS:
                    return
                await self._show_progress()
            step = advance(script, answer)
        await self.sitting.hold_up(None)
        await self._show_progress()

    async def _take(
        self, step: Direction, went_well: list[bool], script: Script, level: Skill | None
    ) -> Answer:
        if self._pictured and isinstance(step, DeskQuestion | Offer):
            await self.sitting.hold_up(step.sign)
        match step:
            case DeskQuestion():
                question = step.pictured() if self._pictured else step
                asking = Asking(replace(question, level=level), self._learner)
                await self.sitting.despite_pauses(partial(self._ask, asking))
                # A question on which the child only asked for help counts neither way.
                went_well += [not asking.stumbled] if asking.stumbled or not asking.help else []
                self._unhelped.append(not asking.help)
                self.sitting.follow(step.praise)
                await self.sitting.explain_marks([step.right])  # not before, or it would be a hint
                self._recent += (step.skill,) if step.skill else ()
            case Offer(prompt):
                answer = await self.sitting.ask(replace(prompt, series=script))
                if answer == SILENCE and prompt.patience == PATIENCE:
                    went_well.append(False)
                    self._unhelped.append(False)
                return answer
            case Observation(met, right, chance, shows):
                attempts: list[Attempt] = []
                if right is not None:
                    attempts += (Attempt(skill, right, chance) for skill in shows if skill)
                    attempts += [level_attempt(level, right, chance)] if level else []
                    went_well.append(right)
                    self._unhelped.append(right)
                self._learner.note(attempts, met)
                self._recent += met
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
        stars = min(STARS - 1, int(STARS * self._seconds / LAST_ROUND_SECONDS))
        await self._light(max(stars, self.sitting.scene.stars or 0))

    async def _light(self, stars: int) -> None:
        if stars != self.sitting.scene.stars:
            await self.sitting.tell((beat(cue=LightStars(stars)),))


def _signs_in(beats: Beats) -> set[SignKind]:
    return {each.cue.sign.kind for each in beats if isinstance(each.cue, Pose) and each.cue.sign}
