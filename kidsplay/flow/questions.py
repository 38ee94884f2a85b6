"""Asks a question on any screen, or one of each sibling at once, and helps until each ends in success."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from kidsplay.core.beats import Beat, Beats, Fade, PointAt, Together, beat
from kidsplay.core.choices import HELP, QUIET_SECONDS, SHOW_ME, SILENCE, Answer, Choice, Count, Help, Prompt
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import shuffled
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.core.player import Player
from kidsplay.flow.host import Host
from kidsplay.flow.learner import Learner
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import AMOUNTS, COLORS

COUNTING_PAST = 2  # a child who counts too far is still heard


@dataclass(eq=False)
class Asking:
    """One child's question, and how it is going."""

    question: Question
    learner: Learner
    answered: bool = False  # only a first answer is recorded, and none after a pause
    help: Help = Help.NONE
    steps: int = 0  # taken on the way
    counted: tuple[str, ...] = ()  # by touch
    stumbled: bool = False  # by a miss or a silence. To ask for help is neither.
    done: bool = False

    @property
    def choices(self) -> tuple[Choice, ...]:
        question = self.question
        if self.help >= Help.EXPLAIN:
            return tuple(each for each in question.choices if each.command == question.right)
        to_count = [id for id in question.things if question.on_counting and id not in self.counted]
        return (*question.choices, *(Choice(id, scanned=False, fleeting=True) for id in to_count))

    @property
    def player(self) -> Player:
        return self.learner.player

    @property
    def last_number(self) -> int:
        """The highest that is listened for. It is 0 unless the answer is a number."""
        most = max(number_of(word) or 0 for word in ("", *_words_of(self.question.choices)))
        return most and min(max(most + COUNTING_PAST, AMOUNTS[-1]), len(NUMBER_WORDS))

    @property
    def spoken_misses(self) -> tuple[Choice, ...]:
        """Any other color or number is a wrong answer too, though it has no button."""
        about_colors = not _words_of(self.question.choices).isdisjoint(COLORS)
        words = (*(COLORS if about_colors else ()), *NUMBER_WORDS[: self.last_number])
        offered = _words_of(self.choices)
        return tuple(Choice(word, (word,), has_button=False) for word in words if word not in offered)

    def choice_of_two(self) -> Beats:
        """The right one and another, in either order. They are named, unless the question has the word."""
        question, luck = self.question, self.learner.today
        occasion = question.right, question.others, self.help
        if self.help >= Help.EXPLAIN or not question.others:
            return ()
        pair = shuffled((question.right, shuffled(question.others, luck, occasion)[0]), luck + 1, occasion)
        named = [_naming(way, each) for way, each in zip(("is_it", "or"), pair, strict=True)]
        if question.shown_by == "touch" or not all(named) or not _words_of(question.choices) >= set(pair):
            named = [line("lesson.is_it_this"), line("app.or_this")]
        return tuple(beat(said, cue=PointAt(each)) for said, each in zip(named, pair, strict=True) if said)

    def missed(self, command: str) -> Beats:
        said = [_naming("heard", command)] if command not in self.question.others else []
        return self.question.missed.get(command) or (beat(*filter(None, said), line("lesson.look_again")),)

    def beats(self, help: Help) -> Beats:
        question = self.question
        pointing = beat(line("lesson.touch_here"), cue=PointAt(question.right))
        together = beat(line("lesson.together")), *question.together, pointing
        steps = question.ask, question.again or question.ask, question.explain, together
        return steps[help]

    def start_over(self) -> None:
        self.question = replace(self.question, ask=self.question.again or self.question.ask)
        self.answered, self.help, self.steps, self.counted = True, Help.NONE, 0, ()

    def step(self, answer: Answer) -> Beat | None:
        """Takes the answer as the next step on the way, if it is. The same step twice is a miss."""
        if self.question.on_counting and answer.command in self.question.things:
            self.counted += (answer.command,)
            return self.question.on_counting(self.counted)
        if answer.command not in list(self.question.on_the_way)[self.steps :][:1] or answer.by == "voice":
            return None
        self.steps, self.answered = self.steps + 1, True
        return self.question.on_the_way[answer.command]

    def take(self, answer: Answer, touch_only: bool) -> None:
        if not self.answered:
            self.answered = True
            attempts = self.question.attempts(
                answer, touch_only, ring_talks=self.learner.ring_talks, counted_for=bool(self.counted)
            )
            self.learner.note(attempts, met=self.question.skills)
        self.stumbled |= answer.command not in (self.question.right, HELP.command)
        self.done = answer.command == self.question.right or self.help == Help.TOGETHER
        self.help, self.counted = self.help if self.done else self.help.next, ()


async def ask_questions(
    host: Host, askings: Sequence[Asking], *, touch_only: bool = False, moves: bool = False
) -> None:
    """With `touch_only`, a spoken answer is accepted but proves nothing: it may be a sibling's.

    With `moves`, the answers are moves in a game: each is taken at once, even while another is being shown.
    """
    waiting, faded = list(askings), False
    beats = _help(waiting, dict.fromkeys(waiting, Help.NONE))
    while waiting:
        prompt = replace(_prompt(waiting, beats), second_thoughts=not moves)
        if moves:
            last = (waiting[0].question.right,) if len(waiting) == 1 else ()
            prompt = replace(prompt, series=tuple(askings), ends_series=last)
        answer = await _answer(host, prompt, waiting)
        concerned = [each for each in waiting if answer.needs_help or _is_for(each, answer)] or waiting[:1]
        if step := concerned[0].step(answer):
            await host.tell([step], concerned[0].player)
            beats = ()
            continue
        for each in concerned:
            each.take(answer, touch_only)
        done, waiting = [each for each in concerned if each.done], [e for e in waiting if not e.done]
        # Only the last move is told in full. Nobody has to wait for the others.
        for each in done if waiting else done[:-1]:
            host.show(Together(tuple(praise.cue for praise in each.question.praise)))
        if stuck := [each for each in concerned if not each.done]:
            faded, beats = True, _help(waiting, {each: each.help for each in stuck})
            # Told, not asked, so that a drumming finger cannot skip the explanation's first words.
            if not answer.needs_help:
                await host.tell(stuck[0].missed(answer.command), stuck[0].player)
            elif answer != SILENCE and stuck[0].help == Help.AGAIN:
                beats = (beat(line("lesson.thats_okay")), *beats)
        elif waiting:
            beats = (*done[0].player.told(beat(line("lesson.yes"))), *_turning_to_the_rest(waiting))
    unfading = [beat(cue=Fade(()))] if faded else []
    await host.tell((*unfading, *_praise(done[-1], answer, moves)), done[-1].player, rewind=True)


def _words_of(choices: Iterable[Choice]) -> set[str]:
    return {word for choice in choices for word in choice.words}


def _naming(way: str, word: str) -> Line | None:
    """That way of saying a color or a number. Other words have none."""
    if number := number_of(word):
        return line(f"lesson.{way}_number", number=number)
    return line(f"lesson.{way}_color", color=word) if word in COLORS else None


def _is_for(asking: Asking, answer: Answer) -> bool:
    return any(choice.command == answer.command for choice in asking.choices)


def _praise(asking: Asking, answer: Answer, moves: bool) -> Beats:
    """A move's own words have the "yes" in them, since a game must keep going."""
    led = answer.command != asking.question.right
    at_last = "got_there" if answer.by == "voice" else "found_it"
    opening = line("lesson." + ("we_did_it" if led else at_last if asking.help else "yes"))
    head, *rest = asking.question.praise or (beat(),)
    lines = (opening, *head.lines) if not moves else (opening,) if led else head.lines
    return (replace(head, lines=lines), *rest)


def _turning_to_the_rest(waiting: Sequence[Asking]) -> Beats:
    """A sibling's answer may have cut someone's help short."""
    helped = {each: each.help for each in waiting if each.help}
    return _help(waiting, helped) if helped else waiting[0].question.nudge


def _help(waiting: Sequence[Asking], steps: Mapping[Asking, Help]) -> Beats:
    """That step of help for each of these. The others who are waiting have nothing new to hear."""
    faded = (each for each in waiting if max(each.help, steps.get(each, 0)) >= Help.EXPLAIN)
    fade = beat(cue=Fade(tuple(command for each in faded for command in each.question.others)))
    # The prompt is put to the first, and the others may not share that language.
    told = _interleaved(
        [
            each.player.told(*each.beats(step)) if waiting[1:] else each.beats(step)
            for each, step in steps.items()
        ]
    )
    return (*([fade] if max(steps.values()) >= Help.EXPLAIN else []), *told)


def _prompt(waiting: Sequence[Asking], beats: Beats) -> Prompt:
    first, *others = waiting
    # Siblings need the same word, and nobody can tell who said it. So it serves them one after another.
    unspoken = (replace(choice, words=()) for each in others for choice in each.choices)
    own = (*first.choices, *first.spoken_misses)
    return Prompt(
        (*(replace(each, needs_quiet=each.command != first.question.right) for each in own), *unspoken),
        beats,
        again=_help(waiting, {each: max(each.help, Help.AGAIN) for each in waiting}),
        which=first.choice_of_two(),
        right=first.question.right,
        asides=SHOW_ME,
        help_is_an_answer=True,
        # A child who has just been shown the answer needs less time to think.
        patience=QUIET_SECONDS * (1 if any(each.help < Help.EXPLAIN for each in waiting) else 0.7),
        most_repeats=2,  # a child who keeps tapping the pawn or the card needs the help that silence brings
        count=Count(first.last_number, first.question.things) if first.last_number else None,
        to=first.player,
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
        if not answer.unsure or answer.command in (HELP.command, *(each.question.right for each in waiting)):
            return replace(answer, aided=aided)
    return SILENCE
