"""Asks one question, on any screen, and helps until it ends in success."""

from dataclasses import replace

from kidsplay.core.beats import Beats, Fade, Point, beat
from kidsplay.core.choices import QUIET_SECONDS, SILENCE, Answer, Prompt
from kidsplay.core.lines import line
from kidsplay.flow.host import Host
from kidsplay.flow.learner import Learner
from kidsplay.flow.racing import first
from kidsplay.teaching.questions import Question
from kidsplay.teaching.things import NUMBER_WORDS

HELP_STEPS = 3


async def ask_question(
    host: Host,
    question: Question,
    learner: Learner | None,
    *,
    touch_only: bool = False,
    patience: float = QUIET_SECONDS,
) -> int:
    """Returns how many steps of help it took. Raises WentHome or Paused.

    With `touch_only`, a spoken answer is accepted but proves nothing: it may be a sibling's. With no
    `learner` nothing is recorded, as when a question is put a second time after a pause.
    """
    prompts = _prompts(question, patience)
    answer, aided = await _first_answer(host, prompts[0])
    if learner:
        learner.note(() if aided else question.attempts(answer, touch_only), met=question.skills)
    helps = 0
    while answer.command != question.right and helps < HELP_STEPS:
        helps += 1
        prompt = prompts[helps]
        # Told, not asked, so that a drumming finger cannot skip the explanation's first words.
        if answer != SILENCE:
            await host.tell(question.missed.get(answer.command) or (beat(line("lesson.look_again")),))
        answer = await host.ask(prompt)

    opening = "we_did_it" if answer == SILENCE else "found_it" if helps else "yes"
    head, *rest = question.praise or (beat(),)
    head = replace(head, lines=(line(f"lesson.{opening}"), *head.lines))
    await host.tell((*((beat(cue=Fade(())),) if helps or aided else ()), head, *rest))
    return helps


def _prompts(question: Question, patience: float) -> tuple[Prompt, ...]:
    """The question itself, then: say it again; fade the others and explain; do it together."""
    right = tuple(choice for choice in question.choices if choice.command == question.right)
    fade = beat(cue=Fade(question.others))
    explain: Beats = (fade, *question.explain)
    together: Beats = (
        fade,
        beat(line("lesson.together")),
        *question.together,
        beat(line("lesson.touch_here"), cue=Point(question.right)),
    )
    again = question.again or question.ask
    # A child who has just been shown the answer needs less time to think.
    brief = patience * 0.7
    prompts = (
        Prompt(question.choices, question.ask, again=again, help=explain, patience=patience),
        Prompt(question.choices, again, help=explain, patience=patience),
        Prompt(right, explain, help=together, patience=brief),
        Prompt(right, together, patience=brief),
    )
    numbers = [
        NUMBER_WORDS.index(word) for each in question.choices for word in each.words if word in NUMBER_WORDS
    ]
    return tuple(replace(prompt, lead_words=NUMBER_WORDS[: max(numbers, default=0)]) for prompt in prompts)


async def _first_answer(host: Host, prompt: Prompt) -> tuple[Answer, bool]:
    """The answer, and whether "again" or "help" came before it."""
    commands = 0

    async def count_commands() -> Answer:
        nonlocal commands
        while True:
            await host.answered.wait()
            commands += 1

    answer = await first(count_commands(), host.ask(prompt))
    return answer, commands > (answer != SILENCE)
