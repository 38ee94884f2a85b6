"""Asks one question, on any screen, and helps until it ends in success."""

from dataclasses import replace

from kidsplay.core.beats import Beats, Fade, PointAt, beat
from kidsplay.core.choices import QUIET_SECONDS, SILENCE, Answer, Count, Prompt
from kidsplay.core.ear import Voiceprints
from kidsplay.core.lines import line
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.flow.host import Host
from kidsplay.flow.lessons.learner import Learner
from kidsplay.teaching.questions import Question

HELP_STEPS = 3
COUNTING_PAST = 2  # a child who counts too far is still heard


async def ask_question(
    host: Host,
    question: Question,
    learner: Learner,
    *,
    asked_before: bool = False,
    touch_only: bool = False,
) -> int:
    """Returns how many steps of help it took. Raises WentHome or Paused.

    With `touch_only`, a spoken answer is accepted but proves nothing: it may be a sibling's. Nothing is
    recorded for a question that was `asked_before`, as one is after a pause.
    """
    prompts = _prompts(question, learner.voiceprints)
    answer = await _answer(host, prompts[0], question)
    if not asked_before:
        learner.note(question.attempts(answer, touch_only), met=question.skills)
    aided = answer.aided
    helps = 0
    while answer.command != question.right and helps < HELP_STEPS:
        helps += 1
        prompt = prompts[helps]
        # Told, not asked, so that a drumming finger cannot skip the explanation's first words.
        if answer != SILENCE:
            await host.tell(question.missed.get(answer.command) or (beat(line("lesson.look_again")),))
        answer = await _answer(host, prompt, question)

    opening = "we_did_it" if answer == SILENCE else "found_it" if helps else "yes"
    head, *rest = question.praise or (beat(),)
    head = replace(head, lines=(line(f"lesson.{opening}"), *head.lines))
    await host.tell((*((beat(cue=Fade(())),) if helps or aided else ()), head, *rest))
    return helps


def _prompts(question: Question, voiceprints: Voiceprints) -> tuple[Prompt, ...]:
    """The question itself, then: say it again; fade the others and explain; do it together."""
    right = tuple(choice for choice in question.choices if choice.command == question.right)
    fade = beat(cue=Fade(question.others))
    explain: Beats = (fade, *question.explain)
    together: Beats = (
        fade,
        beat(line("lesson.together")),
        *question.together,
        beat(line("lesson.touch_here"), cue=PointAt(question.right)),
    )
    again = question.again or question.ask
    # A child who has just been shown the answer needs less time to think.
    patience, brief = QUIET_SECONDS, QUIET_SECONDS * 0.7
    prompts = (
        Prompt(question.choices, question.ask, again=again, help=explain, patience=patience),
        Prompt(question.choices, again, help=explain, patience=patience),
        Prompt(right, explain, help=together, patience=brief),
        Prompt(right, together, patience=brief),
    )
    most = max((number_of(word) or 0 for each in question.choices for word in each.words), default=0)
    count = Count(min(most + COUNTING_PAST, len(NUMBER_WORDS)), question.things) if most else None
    return tuple(
        replace(each, count=count, second_thoughts=True, voiceprints=voiceprints) for each in prompts
    )


async def _answer(host: Host, prompt: Prompt, question: Question) -> Answer:
    """A miss that may be the ear's and not the child's gets another try, and after that is no answer."""
    aided = False
    for beats in (prompt.beats, (beat(line("app.once_more")),)):
        answer = await host.ask(replace(prompt, beats=beats, again=prompt.again or prompt.beats))
        aided |= answer.aided
        if not answer.unsure or answer.command == question.right:
            return replace(answer, aided=aided)
    return SILENCE
