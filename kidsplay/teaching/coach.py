"""The coach: weaves colors and counting into the telling of a turn, and never changes what happened.

A turn offers several things to teach. The coach takes one at most, and not the kind that it took last time,
so the game keeps moving and no routine sets in.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kidsplay.core.beats import Beat, Beats, Cue, Exhibit, PointAt, beat, counting_beat
from kidsplay.core.facts import ColorCard, Moves, Symbol, Tally, TwoCards
from kidsplay.core.lines import line
from kidsplay.core.luck import roll, shuffled
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.moves import MATCHING_PICTURES, task_of
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import Skill, amount_skill, color_skill, task_skill
from kidsplay.teaching.things import THINGS_BY_COLOR, picture_of, thing_is

COMPARING = task_skill("farther")
LEAST_CHANCE = 0.1  # even what is known comes up now and then


@dataclass(frozen=True)
class CountAlong:
    """A beat for each number. The child may count them aloud; the narrator says those that are left."""

    beats: Beats


Part = Beat | Question | CountAlong


@dataclass(frozen=True)
class Opportunity:
    """A chance to teach: `parts` would be told in place of one beat."""

    kind: str
    skill: Skill
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Coach:
    """For one step of the child at `seat`."""

    mastery: Mastery
    today: int
    luck: int
    seat: int
    hands_on: bool = False  # the child finds every place anyway
    last_kind: str = ""

    def weave(self, beats: Beats) -> tuple[list[Part], str]:
        """The beats with at most one opportunity taken, and its kind if there is one."""
        chances = [
            (at, opportunity) for at, each in enumerate(beats) for opportunity in self._opportunities(each)
        ]
        for at, opportunity in shuffled(chances, self.luck, "order"):
            if opportunity.kind != self.last_kind and self._is_worth_it(opportunity):
                return [*beats[:at], *opportunity.parts, *beats[at + 1 :]], opportunity.kind
        return list(beats), ""

    def _is_worth_it(self, opportunity: Opportunity) -> bool:
        """Always for a new skill, and less often the better it is known."""
        mastery, skill = self.mastery, opportunity.skill
        fresh = 1 if mastery.knows(skill) else 1 - mastery.strength(skill) / 2
        chance = max(LEAST_CHANCE, mastery.need(skill, self.today) * fresh)
        return roll(self.luck, "worth", 100) < 100 * chance

    def _opportunities(self, original: Beat) -> Iterator[Opportunity]:
        match original.fact:
            case ColorCard() as card:
                yield from self._about_the_card(original, card)
            case Moves() as moves:
                yield from self._about_the_move(original, moves)
            case TwoCards() as cards:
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

    def _about_the_move(self, original: Beat, moves: Moves) -> Iterator[Opportunity]:
        search = next((each for each in moves.searches if each.seat == self.seat), None)
        if search is None:
            return
        if not self.hands_on and len(search.spots) > 1:
            yield Opportunity(
                "find", task_of(search), (Beat(fact=replace(moves, by_hand=frozenset({self.seat}))),)
            )
        if self._can_count(search.hops):
            # The place is found first, if it is to be found at all. The counting then makes the move.
            finding = Beat(fact=Moves((replace(search, move=None, found=line("lesson.yes"), steps=None),)))
            counting = beat(line("coach.count_hops")), CountAlong(_counted(search.hops))
            total = replace(original, lines=(line("coach.hops", tally=len(search.hops)),), fact=None)
            yield Opportunity("hops", amount_skill(len(search.hops)), (finding, *counting, total))

    def _about_a_count(self, original: Beat, marks: Sequence[Cue], what: str) -> Iterator[Opportunity]:
        if marks:
            counting = beat(line(f"coach.count_{what}")), CountAlong(_counted(marks))
            total = beat(line(f"coach.{what}", tally=len(marks)))
            parts = (original, *counting, total) if self._can_count(marks) else (original, total)
            yield Opportunity(what, amount_skill(len(marks)), parts)

    def _can_count(self, things: Sequence[Cue]) -> bool:
        """A count is begun only if this child can finish it."""
        return 1 < len(things) <= self.mastery.counts_to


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
