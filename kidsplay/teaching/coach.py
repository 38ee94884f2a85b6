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
class Opening:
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
        """The telling, and the kind of thing that it teaches, if any."""
        chances = [(at, opening) for at, each in enumerate(beats) for opening in self._openings(each)]
        for at, opening in shuffled(chances, self.luck, "order"):
            if opening.kind != self.last_kind and self._is_worth_it(opening):
                return [*beats[:at], *opening.parts, *beats[at + 1 :]], opening.kind
        return list(beats), ""

    def _is_worth_it(self, opening: Opening) -> bool:
        """Always for a new skill, and less often the better it is known."""
        mastery, skill = self.mastery, opening.skill
        fresh = 1 if mastery.knows(skill) else 1 - mastery.strength(skill) / 2
        chance = max(LEAST_CHANCE, mastery.need(skill, self.today) * fresh)
        return roll(self.luck, "worth", 100) < 100 * chance

    def _openings(self, plain: Beat) -> Iterator[Opening]:
        match plain.fact:
            case ColorCard() as card:
                yield from self._about_the_card(plain, card)
            case Moves() as moves:
                yield from self._about_the_move(plain, moves)
            case TwoCards() as cards:
                yield Opening("compare", COMPARING, (plain, _which_is_farther(cards)))
            case Symbol(symbol, color):
                telling = beat(line("coach.symbol_is", colored=symbol))
                yield Opening("color", color_skill(color) if color else MATCHING_PICTURES, (plain, telling))
            case Tally(placed, to_go, whose):
                yield from self._about_so_many(beat(*whose), placed, "chips")
                yield from self._about_so_many(beat(*whose), to_go, "stars")

    def _about_the_card(self, plain: Beat, card: ColorCard) -> Iterator[Opening]:
        things = THINGS_BY_COLOR[card.color]
        thing = things[roll(self.luck, "thing", len(things))]
        showing = beat(thing_is(thing), cue=Exhibit(picture_of(thing)))
        yield Opening("color", color_skill(card.color), (plain, showing))
        if (squares := len(card.squares)) > 1:
            total = beat(line("coach.squares", tally=squares))
            yield Opening("squares", amount_skill(squares), (plain, *_counted(card.squares), total))

    def _about_the_move(self, plain: Beat, moves: Moves) -> Iterator[Opening]:
        search = next((each for each in moves.searches if each.seat == self.seat), None)
        if search is None:
            return
        if not self.hands_on and len(search.spots) > 1:
            yield Opening(
                "find", task_of(search), (Beat(fact=replace(moves, by_hand=frozenset({self.seat}))),)
            )
        if self._can_count(search.hops):
            # The place is found first, if it is to be found at all. The counting then makes the move.
            finding = Beat(fact=Moves((replace(search, move=None, found=line("lesson.yes"), steps=None),)))
            counting = beat(line("coach.count_hops")), CountAlong(_counted(search.hops))
            total = replace(plain, lines=(line("coach.hops", tally=len(search.hops)),), fact=None)
            yield Opening("hops", amount_skill(len(search.hops)), (finding, *counting, total))

    def _about_so_many(self, plain: Beat, marks: Sequence[Cue], what: str) -> Iterator[Opening]:
        if marks:
            counting = beat(line(f"coach.count_{what}")), CountAlong(_counted(marks))
            total = beat(line(f"coach.{what}", tally=len(marks)))
            parts = (plain, *counting, total) if self._can_count(marks) else (plain, total)
            yield Opening(what, amount_skill(len(marks)), parts)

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
