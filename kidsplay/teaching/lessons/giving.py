"""Give the bear so many. Only the child says when it is enough: stopping at the right amount is the skill."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from functools import partial

from kidsplay.core.beats import Beats, PointAt, beat, counting_beat
from kidsplay.core.choices import SILENCE, Answer, Choice, Count, Prompt
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import number_word
from kidsplay.teaching.desk import Become, Cheer, Desk, Item, Sign, Spotlight
from kidsplay.teaching.lessons import number_parts as parts
from kidsplay.teaching.script import (
    AFTER_A_REMINDER,
    PATIENCE,
    Direction,
    Helper,
    Level,
    Observation,
    Offer,
    Round,
    Script,
)
from kidsplay.teaching.skills import amount_skill, numeral_skill
from kidsplay.teaching.things import TREATS, picture_of

BASKET = Item("basket", picture_of("basket"), "basket")
PLATE = parts.plate("plate")
DONE = Item("done", "ui/check", "button")
FINISH = Choice(DONE.id, ("done",))
WISH = Sign("wish")
IN_THE_BASKET = 5  # it looks as full after each one is taken, so that it gives no hint
MOST_ON_THE_PLATE = 12
SPARE_MOVES = 10  # a child who only ferries things to and fro is helped on after these
# Of pressing "done" at just that amount, by tapping the three buttons at random.
CHANCES = {1: 0.65, 2: 0.3}
LEAST_CHANCE = 0.2


@dataclass
class _Snack:
    kind: str
    wanted: int
    dots: bool  # the bear's wish shows the amount, not just its numeral
    given: int = 0

    @property
    def request(self) -> Line:
        if self.wanted == 1:
            return line("counting.give_one", countable=self.kind)
        return line("counting.give_some", several=self.wanted, countable=self.kind)

    @property
    def on_plate(self) -> tuple[Item, ...]:
        return tuple(replace(item, on=PLATE.id) for item in parts.some(self.kind, self.given))

    @property
    def desk(self) -> Desk:
        supply = parts.some(self.kind, self.given + IN_THE_BASKET)[self.given :]
        # Each keeps its place in the heap, and a new one takes the place of the one given.
        turn = -self.given % IN_THE_BASKET
        held = (*self.on_plate, *(replace(item, on=BASKET.id) for item in (*supply[turn:], *supply[:turn])))
        wish = replace(parts.card(self.wanted, self.dots), id="wish", picture=picture_of(self.kind))
        desk = Desk((PLATE,), (BASKET, DONE), held, wish).changing(supply[0].id, goes_to=(PLATE.id,))
        return desk.changing(self.on_plate[-1].id, goes_to=(BASKET.id,)) if self.given else desk

    @property
    def take(self) -> Choice:
        """Counting aloud gives them too."""
        return Choice(BASKET.id, (number_word(self.given + 1),))

    def moved(self, aloud: bool) -> Beats:
        cue = Become(self.desk, sound="hop")
        return (counting_beat(self.given, cue) if aloud and self.given else beat(cue=cue),)


def give(now: Round, amounts: range, dots: bool = False) -> Script:
    """Dots on the wish can be matched one by one, which shows nothing of the amount."""
    wanted = parts.needed_amount(now, amounts)
    # A child who cannot hear the number needs them until she can read it.
    dots = dots or (now.muted and not now.mastery.knows(numeral_skill(wanted)))
    snack = _Snack(now.any_of(TREATS, "treat"), wanted, dots)
    skill = amount_skill(snack.wanted)
    yield Observation(met=(skill,))
    yield (beat(cue=Become(snack.desk, sound="pop")),)
    if now.demonstration:
        yield (beat(snack.request, cue=Spotlight(("wish",))),)
    finished = yield from _try(snack, (), aloud=now.demonstration)
    if finished:
        right, chance = snack.given == snack.wanted, CHANCES.get(snack.wanted, LEAST_CHANCE)
        yield Observation(right=right, chance=chance, shows=(now.task, None if dots else skill))

    if snack.given not in (0, snack.wanted):  # an empty plate has nothing to put right
        yield _check(snack)
        yield from _try(snack, (beat(line("counting.take_back")),) if snack.given > snack.wanted else ())
    if snack.given != snack.wanted:
        yield _check(snack)
        snack.given, snack.dots = 0, True
        yield (beat(line("counting.try_counting"), cue=Become(snack.desk, ("wish",))),)
        yield from _try(snack, (), aloud=True)
    if snack.given != snack.wanted:
        yield from _together(snack)
    elif not now.demonstration:
        yield parts.count_out(snack.desk, snack.on_plate)

    eaten = replace(snack.desk, held=snack.desk.held[snack.given :], wish=None)
    yield (
        beat(parts.total(snack.kind, snack.wanted), line("counting.just_right"), cue=Cheer(PLATE.id)),
        beat(line("counting.yum"), cue=Become(eaten, sound="chip", eaten=True)),
    )


def _try(snack: _Snack, hint: Beats, aloud: bool = False) -> Generator[Direction, Answer, bool]:
    """Let the child fill the plate until they are done, or need help twice running.

    Returns whether the amount is their own answer: they said "done", and the ear missed none of their count.
    """
    request = (beat(snack.request, cue=Spotlight(("wish",))),)
    beats, reminded, unsure = (*request, *hint), False, False
    for _ in range(snack.wanted + SPARE_MOVES):
        choices = [snack.take] if snack.given < MOST_ON_THE_PLATE else []
        if snack.given:
            choices += [replace(FINISH, needs_quiet=True), Choice(PLATE.id)]
        expected = DONE if snack.given == snack.wanted else BASKET if snack.given < snack.wanted else PLATE
        # The reminder is the same whatever is on the plate, or it would give the answer away.
        how = (
            beat(line("counting.give_done"), cue=PointAt(DONE.id))
            if snack.given
            else beat(line("counting.give_first"), cue=PointAt(BASKET.id))
        )
        patience = AFTER_A_REMINDER if reminded else PATIENCE
        prompt = Prompt(tuple(choices), beats, again=request, patience=patience, help_is_an_answer=True)
        answer = yield Offer(
            replace(prompt, count=Count(MOST_ON_THE_PLATE, closing_words=FINISH.words)), expected.id, WISH
        )
        unsure |= answer.unsure
        if answer.command == DONE.id or (answer.needs_help and reminded):
            return not (answer.needs_help or unsure)
        reminded = answer.needs_help
        beats = (how,) if answer == SILENCE else (*request, how) if reminded else ()
        if answer.command == PLATE.id:
            snack.given -= 1
            yield snack.moved(aloud=False)
        elif answer.command == BASKET.id:
            snack.given += 1
            yield snack.moved(aloud)
    return False


def _check(snack: _Snack) -> Beats:
    if not snack.given:
        return ()
    verdict = line("counting.too_few" if snack.given < snack.wanted else "counting.too_many")
    return (
        *parts.count_together(snack.desk, snack.on_plate),
        beat(verdict, cue=Become(snack.desk, ("wish",))),
    )


def _together(snack: _Snack) -> Script:
    """Only the right move is on offer, and the hand makes it for a child who does not."""
    snack.given = 0
    yield (beat(line("lesson.together"), snack.request, cue=Become(snack.desk)),)
    helper = Helper(WISH, leading=True, count=Count(snack.wanted))
    while snack.given < snack.wanted:
        yield from helper.move([snack.take], BASKET.id, line("counting.give_first"), _point(BASKET))
        snack.given += 1
        yield snack.moved(aloud=True)
    yield from helper.move([FINISH], DONE.id, line("counting.give_done"), _point(DONE))


def _point(item: Item) -> Beats:
    return (beat(cue=PointAt(item.id)),)


GIVE = (
    Level("one-or-two", 2, partial(give, amounts=parts.ONE_OR_TWO, dots=True)),
    Level("to-three", 3, partial(give, amounts=parts.TO_THREE)),
    Level("to-five", 4, partial(give, amounts=parts.TO_FIVE)),
    Level("to-ten", 5, partial(give, amounts=parts.TO_TEN)),
)
