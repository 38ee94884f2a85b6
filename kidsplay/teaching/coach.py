"""The coach: weaves colors and counting into the telling of a turn, and never changes what happened.

A turn offers several things to teach. The coach takes one at most, never the kind that it took last time, and
the least used first, so the game keeps moving and no routine sets in. Mostly it is a step of `steps.py`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from kidsplay.core.beats import Beat, Beats, Cue, Exhibit, PointAt, beat, counting_beat
from kidsplay.core.facts import ColorCard, Moves, Search, Symbol, Tally, TwoCards
from kidsplay.core.lines import line
from kidsplay.core.luck import roll, shuffled
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.moves import MATCHING_COLORS, MATCHING_PICTURES, task_of
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import BOARD_COLORS, Skill, amount_skill, color_skill, task_skill
from kidsplay.teaching.step_questions import find_by_ear, how_many, name_the_color
from kidsplay.teaching.steps import BY_EAR, HOW_MANY, NAMING, MoveStep, is_in_trouble, open_steps
from kidsplay.teaching.things import THINGS_BY_COLOR, picture_of, thing_is

COMPARING = task_skill("farther")
LEAST_CHANCE = 0.1  # even what is known comes up now and then
STEPS_FIRST, RETRYING = 0.75, 0.2  # shares of the turns: that put a step first; that allow one in trouble
MOST_TIMES, MOST_SQUARES = 12, 2  # that a table hears one kind in a game; a double's count is always the same


@dataclass(frozen=True)
class CountAlong:
    """A beat for each number. The child may count them aloud; the narrator says those that are left."""

    beats: Beats


@dataclass(frozen=True)
class OwnMove:
    """The child makes this move by answering the question, which asks more than matching."""

    search: Search
    question: Question


Part = Beat | Question | CountAlong | OwnMove


@dataclass(frozen=True)
class Opportunity:
    """A chance to teach: `parts` would be told in place of `span` beats."""

    kind: str
    skill: Skill
    parts: tuple[Part, ...]
    span: int = 1
    step: MoveStep | None = None
    is_the_move: bool = False  # it asks nothing extra of a child who moves her own piece


@dataclass(frozen=True)
class Coach:
    """For one step of the child at `seat`."""

    mastery: Mastery
    today: int
    luck: int
    seat: int
    age: int = 0  # of a guest, 0
    hands_on: bool = False  # the child finds every place anyway
    can_listen: bool = True  # so something can be asked in words alone
    can_speak: bool = True  # and be heard
    last_kind: str = ""
    taught: Mapping[str, int] = field(default_factory=dict)  # times by kind, at this table in this game

    def weave(self, beats: Beats) -> tuple[list[Part], str]:
        """The beats with at most one opportunity taken, and its kind if there is one."""
        chances = [
            (at, each) for at in range(len(beats)) for each in self._opportunities(*beats[at : at + 2])
        ]
        steps_first = self._happens(STEPS_FIRST, "steps")
        for at, opportunity in sorted(
            shuffled(chances, self.luck, "order"),
            key=lambda each: (steps_first and not each[1].step, self.taught.get(each[1].kind, 0)),
        ):
            if self._is_fresh(opportunity.kind) and self._is_worth_it(opportunity):
                return [*beats[:at], *opportunity.parts, *beats[at + opportunity.span :]], opportunity.kind
        return list(beats), ""

    def _happens(self, chance: float, occasion: str) -> bool:
        return roll(self.luck, occasion, 100) < 100 * chance

    def _is_fresh(self, kind: str) -> bool:
        most = MOST_SQUARES if kind == "squares" else MOST_TIMES
        return kind != self.last_kind and self.taught.get(kind, 0) < most

    def _is_worth_it(self, opportunity: Opportunity) -> bool:
        """Always for a new skill, and less often the better it is known. A grown move stays grown."""
        mastery, skill = self.mastery, opportunity.skill
        if opportunity.step and is_in_trouble(opportunity.step, mastery):
            return self._happens(RETRYING, "retry")
        if opportunity.is_the_move and self.hands_on:
            return True
        fresh = 1 if mastery.knows(skill) else 1 - mastery.strength(skill) / 2
        return self._happens(max(LEAST_CHANCE, mastery.need(skill, self.today) * fresh), "worth")

    @property
    def _color_steps(self) -> list[MoveStep]:
        steps = (*[BY_EAR] * self.can_listen, *[NAMING] * self.can_speak, HOW_MANY)
        return list(open_steps(steps, MATCHING_COLORS, self.mastery, self.age))

    def _opportunities(self, original: Beat, following: Beat | None = None) -> Iterator[Opportunity]:
        match original.fact:
            case ColorCard() as card:
                yield from self._about_the_card(original, card)
                if following and isinstance(following.fact, Moves):
                    yield from self._about_its_color(original, card, following.fact.searches[0])
            case Moves() as moves:
                yield from self._about_the_move(original, moves)
            case TwoCards() as cards if self.can_listen:
                yield Opportunity("compare", COMPARING, (original, _which_is_farther(cards)))
            case Symbol(symbol, color):
                telling = beat(line("coach.symbol_is", colored=symbol))
                yield Opportunity(
                    "color", color_skill(color) if color else MATCHING_PICTURES, (original, telling)
                )
            case Tally(placed, to_go, whose):
                yield from self._about_a_count(beat(*whose), placed, "chips")
                yield from self._about_a_count(beat(*whose), to_go, "stars")

    def _about_the_card(self, original: Beat, card: ColorCard) -> Iterator[Opportunity]:
        things = THINGS_BY_COLOR[card.color]
        thing = things[roll(self.luck, "thing", len(things))]
        showing = beat(thing_is(thing), cue=Exhibit(picture_of(thing)))
        yield Opportunity("color", color_skill(card.color), (original, showing))
        if (squares := len(card.squares)) > 1:
            total = beat(line("coach.squares", tally=squares))
            yield Opportunity("squares", amount_skill(squares), (original, *_counted(card.squares), total))

    def _about_its_color(self, original: Beat, card: ColorCard, search: Search) -> Iterator[Opportunity]:
        """Not at the road's end, where few colors are left, nor when the nearest space would be right."""
        if not (card.secret and search.steps and len(search.spots) >= len(BOARD_COLORS)):
            return
        face_down, turn_over = card.secret
        ways = {
            BY_EAR: (beat(line("coach.secret"), cue=face_down), find_by_ear(search, card.color, turn_over)),
            NAMING: (beat(cue=original.cue), name_the_color(search, card.color)),
        }
        for step in self._color_steps:
            if step in ways:
                drawing, question = ways[step]
                parts = drawing, OwnMove(search, question.put_to(self.mastery))
                yield Opportunity(step.name, color_skill(card.color), parts, 2, step, is_the_move=True)

    def _about_the_move(self, original: Beat, moves: Moves) -> Iterator[Opportunity]:
        search = next((each for each in moves.searches if each.seat == self.seat), None)
        if search is None:
            return
        by_hand = frozenset({self.seat})
        if not self.hands_on and len(search.spots) > 1:
            yield Opportunity("find", task_of(search), (Beat(fact=replace(moves, by_hand=by_hand)),))
        if not self._can_count(search.hops):
            return
        # The place is found first, if it is to be found at all. The counting then makes the move.
        finding = Moves((replace(search, move=None, found=line("lesson.yes"), steps=None),))
        amount = amount_skill(len(search.hops))
        total = replace(original, lines=(line("coach.hops", tally=len(search.hops)),), fact=None)
        counting = beat(line("coach.count_hops")), CountAlong(_counted(search.hops))
        yield Opportunity("hops", amount, (Beat(fact=finding), *counting, total))
        if HOW_MANY in self._color_steps:
            cards, question = how_many(line("coach.how_many_hops"), search.hops, total, self.luck)
            parts = Beat(fact=replace(finding, by_hand=by_hand)), cards, question.put_to(self.mastery)
            yield Opportunity(HOW_MANY.name, amount, parts, step=HOW_MANY, is_the_move=True)

    def _about_a_count(self, original: Beat, marks: Sequence[Cue], what: str) -> Iterator[Opportunity]:
        if not marks:
            return
        amount, total = amount_skill(len(marks)), beat(line(f"coach.{what}", tally=len(marks)))
        if not self._can_count(marks):
            yield Opportunity(what, amount, (original, total))
            return
        counting = beat(line(f"coach.count_{what}")), CountAlong(_counted(marks))
        yield Opportunity(what, amount, (original, *counting, total))
        for step in open_steps((HOW_MANY,), MATCHING_PICTURES, self.mastery, self.age):
            cards, question = how_many(line(f"coach.how_many_{what}"), marks, total, self.luck)
            yield Opportunity(step.name, amount, (original, cards, question.put_to(self.mastery)), step=step)

    def _can_count(self, things: Sequence[Cue]) -> bool:
        """A count is begun only if this child can finish it: to her age in years, unless that goes badly."""
        by_age = 0 if is_in_trouble(HOW_MANY, self.mastery) else self.age
        return 1 < len(things) <= max(self.mastery.counts_to, by_age)


def _counted(cues: Sequence[Cue]) -> Beats:
    return tuple(counting_beat(number, cue) for number, cue in enumerate(cues, 1))


def _which_is_farther(cards: TwoCards) -> Question:
    return Question(
        choices=tuple(sorted((cards.farther, cards.nearer), key=lambda card: card.command)),
        right=cards.farther.command,
        ask=(beat(line("coach.farther")),),
        explain=(beat(line("coach.farther_explained")),),
        praise=(beat(line("coach.goes_farther"), cue=PointAt(cards.farther.command)),),
        missed={cards.nearer.command: (beat(line("coach.not_so_far")),)},
        task=COMPARING,
    )
