"""Asks a question on any screen, or one of each sibling at once, and helps until each ends in success."""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

import asyncgui

from kidsplay.core.beats import Beat, Beats, Fade, PointAt, beat
from kidsplay.core.choices import QUIET_SECONDS, SILENCE, Answer, Choice, Count, Prompt
from kidsplay.core.lines import line
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.flow.host import Host
from kidsplay.flow.lessons.learner import Learner
from kidsplay.teaching.questions import Question

# The steps of help: say it again; fade the others and explain; do it together.
AGAIN, EXPLAIN, TOGETHER = 1, 2, 3
COUNTING_PAST = 2  # a child who counts too far is still heard


@dataclass(eq=False)
class Asking:
    """One child's question, and how it is going."""

    question: Question
    learner: Learner
    answered: bool = False  # only a first answer is recorded, and none after a pause
    helps: int = 0

    @property
    def choices(self) -> tuple[Choice, ...]:
        question = self.question
        return tuple(
            each for each in question.choices if self.helps < EXPLAIN or each.command == question.right
        )

    def beats(self, helps: int) -> Beats:
        question = self.question
        pointing = beat(line("lesson.touch_here"), cue=PointAt(question.right))
        together = beat(line("lesson.together")), *question.together, pointing
        return (question.ask, question.again or question.ask, question.explain, together)[helps]


async def ask_questions(
    host: Host, askings: Sequence[Asking], *, touch_only: bool = False, moves: bool = False
) -> None:
    """Raises WentHome or Paused.

    With `touch_only`, a spoken answer is accepted but proves nothing: it may be a sibling's. With `moves`,
    the answers are moves in a game: each is taken at once, even while another is being shown.
    """
    waiting, addressed, faded = list(askings), list(askings), False
    with ExitStack() as still_moving:
        while waiting:
            prompt = replace(_prompt(waiting, addressed), series=moves, second_thoughts=not moves)
            answer = await _answer(host, prompt, waiting)
            concerned = [each for each in waiting if answer == SILENCE or _is_for(each, answer)]
            for each in concerned:
                if not each.answered:
                    each.answered = True
                    each.learner.note(each.question.attempts(answer, touch_only), met=each.question.skills)
            done = [
                each for each in concerned if answer.command == each.question.right or each.helps == TOGETHER
            ]
            addressed = [each for each in concerned if each not in done]
            waiting = [each for each in waiting if each not in done]
            faded |= answer.aided or bool(addressed)
            for each in addressed:
                each.helps += 1
                # Told, not asked, so that a drumming finger cannot skip the explanation's first words.
                if answer != SILENCE:
                    await host.tell(
                        each.question.missed.get(answer.command) or (beat(line("lesson.look_again")),)
                    )
            # Only the last is praised aloud. Nobody has to wait for the others.
            for each in done if waiting else done[:-1]:
                for cue in filter(None, (praise.cue for praise in each.question.praise)):
                    still_moving.callback(asyncgui.start(host.stage.perform(cue)).cancel)
        host.ahead.clear()
        await host.tell((*([beat(cue=Fade(()))] if faded else []), *_praise(done[-1], answer)))


def _is_for(asking: Asking, answer: Answer) -> bool:
    return any(choice.command == answer.command for choice in asking.choices)


def _praise(asking: Asking, answer: Answer) -> Beats:
    opening = "we_did_it" if answer == SILENCE else "found_it" if asking.helps else "yes"
    head, *rest = asking.question.praise or (beat(),)
    return replace(head, lines=(line(f"lesson.{opening}"), *head.lines)), *rest


def _prompt(waiting: Sequence[Asking], addressed: Sequence[Asking]) -> Prompt:
    """All who are waiting may answer. Only the `addressed` have something new to hear."""

    def telling(askings: Sequence[Asking], steps: Sequence[int]) -> Beats:
        explained = [each for each, step in zip(askings, steps, strict=True) if step >= EXPLAIN]
        faded = (each for each in waiting if each in explained or each.helps >= EXPLAIN)
        fade = beat(cue=Fade(tuple(command for each in faded for command in each.question.others)))
        return (*([fade] if explained else []), *_interleaved(list(map(Asking.beats, askings, steps))))

    first, *others = waiting
    # Siblings need the same word, and nobody can tell who said it. So it serves them one after another.
    unspoken = (replace(choice, words=()) for each in others for choice in each.choices)
    most = max((number_of(word) or 0 for each in first.question.choices for word in each.words), default=0)
    return Prompt(
        (*first.choices, *unspoken),
        telling(addressed, [each.helps for each in addressed]),
        again=telling(waiting, [max(each.helps, AGAIN) for each in waiting]),
        help=telling(waiting, [EXPLAIN if each.helps < EXPLAIN else TOGETHER for each in waiting]),
        # A child who has just been shown the answer needs less time to think.
        patience=QUIET_SECONDS * (1 if any(each.helps < EXPLAIN for each in waiting) else 0.7),
        count=Count(min(most + COUNTING_PAST, len(NUMBER_WORDS)), first.question.things) if most else None,
        voiceprints=first.learner.voiceprints,
    )


def _interleaved(tellings: Sequence[Beats]) -> Iterable[Beat]:
    """Everyone's first beat, then everyone's second. What they share is told once."""
    return filter(None, chain.from_iterable(map(dict.fromkeys, zip_longest(*tellings))))


async def _answer(host: Host, prompt: Prompt, waiting: Sequence[Asking]) -> Answer:
    """A miss that may be the ear's and not the child's gets another try, and after that is no answer."""
    aided = False
    for beats in (prompt.beats, (beat(line("app.once_more")),)):
        answer = await host.ask(replace(prompt, beats=beats))
        aided |= answer.aided
        if not answer.unsure or any(answer.command == each.question.right for each in waiting):
            return replace(answer, aided=aided)
    return SILENCE
