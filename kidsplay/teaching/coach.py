"""The coach: weaves colors and counting into the telling of a turn, and never changes what happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kidsplay.core.beats import Beat, Beats, Cue, Exhibit, PointAt, beat, counting_beat
from kidsplay.core.choices import Choice
from kidsplay.core.facts import ColorCard, Search, Spot, Symbol, Tally, TwoCards, Walk
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import roll
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import Skill, amount_skill, color_skill, task_skill
from kidsplay.teaching.things import THINGS_BY_COLOR, picture_of, thing_is

COMPARING, MATCHING = task_skill("farther"), task_skill("match-symbol")
LEAST_CHANCE = 0.2  # even what is known comes up now and then


@dataclass(frozen=True)
class CountAlong:
    """A beat for each number. The child may count them aloud; the narrator says those that are left."""

    beats: Beats


Part = Beat | Question | CountAlong


@dataclass
class Coach:
    """For one turn."""

    mastery: Mastery
    today: int
    luck: int
    may_ask: bool = True

    def weave(self, beats: Beats) -> Iterator[Part]:
        for each in beats:
            match each.fact:
                case ColorCard() as card:
                    yield each
                    yield from self._color_card(card)
                case Walk() as walk:
                    yield from self._walk(each, walk)
                case TwoCards() as cards:
                    yield each
                    yield from self._two_cards(cards)
                case Symbol() as symbol:
                    yield each
                    yield from self._symbol(symbol)
                case Tally() as tally:
                    yield each
                    yield from self._tally(tally)
                case _:
                    yield each

    def _worth(self, skill: Skill, occasion: str) -> bool:
        """Always for a new skill, and less often the better it is known."""
        fresh = 1 - self.mastery.strength(skill) / 2 if not self.mastery.knows(skill) else 1
        chance = max(LEAST_CHANCE, self.mastery.need(skill, self.today) * fresh)
        return roll(self.luck, f"{occasion}/{skill}", 100) < 100 * chance

    def _takes_the_question(self, skill: Skill) -> bool:
        asks = self.may_ask and self._worth(skill, "ask")
        self.may_ask &= not asks
        return asks

    def _color_card(self, card: ColorCard) -> Iterator[Part]:
        squares = len(card.squares)
        if self._worth(amount_skill(squares), "squares"):
            counting = _counted(card.squares) if squares > 1 else ()
            yield from counting
            yield beat(line("coach.squares", tally=squares), cue=None if counting else card.squares[0])
        if self._worth(color_skill(card.color), "tie"):
            things = THINGS_BY_COLOR[card.color]
            thing = things[roll(self.luck, "thing", len(things))]
            yield beat(thing_is(thing), cue=Exhibit(picture_of(thing)))

    def _walk(self, plain: Beat, walk: Walk) -> Iterator[Part]:
        skill = color_skill(walk.color)
        if walk.search and self._takes_the_question(skill):
            yield from _finding(walk.search, line("coach.find_space", color=walk.color), skill)
        counted = walk.hops[: self.mastery.counts_to]
        if not self._worth(amount_skill(len(counted)), "hops"):
            yield plain
            return
        if len(counted) > 1:
            yield beat(line("coach.count_hops"))
            yield CountAlong(_counted(counted))
        if len(counted) == len(walk.hops):
            yield replace(plain, lines=(line("coach.hops", tally=len(counted)),))
        else:
            yield replace(plain, lines=(line("coach.keep_hopping"),))

    def _two_cards(self, cards: TwoCards) -> Iterator[Part]:
        if self._takes_the_question(COMPARING):
            yield Question(
                choices=tuple(sorted((cards.farther, cards.nearer), key=lambda card: card.command)),
                right=cards.farther.command,
                ask=(beat(line("coach.farther")),),
                explain=(beat(line("coach.farther_explained")),),
                praise=(beat(line("coach.goes_farther"), cue=PointAt(cards.farther.command)),),
                missed={cards.nearer.command: (beat(line("coach.not_so_far")),)},
                task=COMPARING,
            )

    def _symbol(self, symbol: Symbol) -> Iterator[Part]:
        if self._worth(color_skill(symbol.color) if symbol.color else MATCHING, "tie"):
            yield beat(line("coach.symbol_is", colored=symbol.symbol))
        if symbol.search and self._takes_the_question(MATCHING):
            yield from _finding(symbol.search, line("coach.find_star", colored=symbol.symbol), MATCHING)

    def _tally(self, tally: Tally) -> Iterator[Part]:
        """Both amounts are told; the smaller is counted, if the child counts that far."""
        groups = [(marks, what) for marks, what in ((tally.placed, "chips"), (tally.to_go, "stars")) if marks]
        smallest = min(groups, key=lambda group: len(group[0]))
        for marks, what in groups:
            amount = len(marks)
            within_reach = 1 < amount <= self.mastery.counts_to
            if what == smallest[1] and within_reach and self._worth(amount_skill(amount), "tally"):
                yield beat(line(f"coach.count_{what}"))
                yield CountAlong(_counted(marks))
            yield beat(line(f"coach.{what}", tally=amount))


def _counted(cues: Sequence[Cue]) -> Beats:
    return tuple(counting_beat(number, cue) for number, cue in enumerate(cues, 1))


def _finding(search: Search, asking: Line, skill: Skill) -> Iterator[Part]:
    by_color = skill != MATCHING
    truth = _describe(search.right, right=True)
    yield beat(cue=search.begin)
    yield Question(
        choices=tuple(
            Choice(spot.command, (spot.color,) if by_color and spot.color else ()) for spot in search.spots
        ),
        right=search.right.command,
        ask=(beat(asking),),
        explain=(beat(truth, cue=PointAt(search.right.command)),),
        praise=(beat(truth),),
        missed={
            spot.command: (beat(_describe(spot, right=False)),)
            for spot in search.spots
            if spot != search.right
        },
        skill=skill,
        stands_for={
            spot.command: color_skill(spot.color) for spot in search.spots if by_color and spot.color
        },
        shown_by="touch",
    )
    yield beat(cue=search.end)


def _describe(spot: Spot, right: bool) -> Line:
    if spot.symbol:
        return line("coach.star_has" if right else "coach.other_star", colored=spot.symbol)
    if spot.color is None:
        return line("coach.picture_space")
    return line("coach.space_is" if right else "coach.other_space", color=spot.color)
