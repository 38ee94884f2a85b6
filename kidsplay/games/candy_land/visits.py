"""A visit: a few seconds of play with whoever lives at a space. Nothing in it is wrong, or counts."""

from dataclasses import dataclass, replace
from functools import partial

from kidsplay.core.beats import Beat, Beats, Cue, PointAt, Together, beat, counting_beat
from kidsplay.core.choices import Choice, Count, Prompt
from kidsplay.core.facts import Meeting, Taken
from kidsplay.core.game import Step
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import roll, shuffled
from kidsplay.core.numbers import number_word
from kidsplay.games.candy_land import visit_cues as cues
from kidsplay.games.candy_land.board import Board
from kidsplay.games.candy_land.cues import Greet
from kidsplay.games.candy_land.residents import HATS, HIDING_COLORS, OCTOPUS, Resident, residents_of
from kidsplay.games.candy_land.rules import CandyState, Move

AMOUNTS = (3, 4, 2, 5)
LISTENING = beat(cue=cues.Listen())


def at_the_landing(board: Board, move: Move) -> Beats:
    """For a child's move, before any shortcut is crossed."""
    resident = residents_of(board).get(move.landing)
    if resident is None or resident is OCTOPUS:
        return ()
    sent_back = move.landing < move.start
    return (_meeting(resident, move.landing, sad=sent_back, with_gift=sent_back),)


def in_passing(step: Step[CandyState], move: Move) -> Beats:
    """One host calls her in as she hops by. By cards alone, she would meet nobody in half her short games."""
    board, residents = step.state.board, residents_of(step.state.board)
    if not board.hosts or move.landing in residents:
        return ()
    home = board.pictures[board.hosts[(roll(step.state.seed, "host") + step.seat) % len(board.hosts)]]
    if not move.start < home < move.landing:
        return ()
    calling = beat(line("residents.calling"), cue=Greet(home))
    return calling, _meeting(residents[home], home, sad=False, with_gift=False)


def in_the_licorice(space: int) -> Beats:
    """The octopus saves her play for the turn that is lost."""
    return (*_comforting(OCTOPUS, space), beat(cue=cues.Leave()))


def in_the_lost_turn(space: int) -> Beat:
    return _meeting(OCTOPUS, space, sad=False, with_gift=True)


def for_a_friend(step: Step[CandyState]) -> Beats:
    """A computer friend is only greeted, since a child is waiting."""
    residents = residents_of(step.state.board)
    landings = (event.landing for event in step.events if isinstance(event, Move))
    homes = (space for space in landings if residents.get(space, OCTOPUS) is not OCTOPUS)
    return tuple(beat(_line(residents[space], "hi"), cue=Greet(space)) for space in homes)


def _meeting(resident: Resident, space: int, *, sad: bool, with_gift: bool) -> Beat:
    return beat(fact=Meeting(resident.name, partial(_visit, resident, space, sad, with_gift)))


def _visit(resident: Resident, space: int, sad: bool, with_gift: bool, number: int) -> "_Play":
    lap, at = divmod(number, len(resident.plays))
    return _PLAYS[resident.plays[at]](resident, space, sad, with_gift, lap)


def _line(resident: Resident, what: str, **slots: str) -> Line:
    return line(f"residents.{resident.name}_{what}", **slots)


def _comforting(resident: Resident, space: int) -> Beats:
    hugging = Together((cues.Hug(), cues.Talk(tender=True)))
    comfort = beat(_line(resident, "comfort"), cue=hugging)
    return beat(cue=cues.Arrive(space, sad=True)), comfort, beat(cue=cues.LetGo())


def _things(pictures: dict[str, str], luck: object) -> tuple[Choice, ...]:
    """From pictures by color, from left to right."""
    colors = shuffled(pictures, 0, luck)
    return tuple(Choice(f"thing_{at}", (color,), pictures[color]) for at, color in enumerate(colors))


@dataclass(frozen=True)
class _Play:
    """By default the child picks things until one is `wanted`."""

    resident: Resident
    space: int
    sad: bool
    with_gift: bool
    lap: int  # how often this child has played it before

    @property
    def laid_out(self) -> cues.SetOut:
        raise NotImplementedError

    @property
    def invitation(self) -> Line:
        raise NotImplementedError

    @property
    def wanted(self) -> str:
        raise NotImplementedError

    def tell(self, taken: Taken) -> Beats:
        raise NotImplementedError

    @property
    def arrival(self) -> Beats:
        hello = beat(cue=cues.Arrive(self.space)), self._saying("hello")
        return (*(_comforting(self.resident, self.space) if self.sad else hello), beat(cue=self.laid_out))

    @property
    def parting(self) -> Beats:
        gift = [self._saying("gift", cues.Keepsake(self.resident.gift))] if self.with_gift else []
        return (*gift, beat(cue=cues.Leave()))

    def ask(self, taken: Taken) -> Prompt | None:
        if self.wanted in taken:
            return None
        helping = LISTENING, beat(line("residents.help_pick"), cue=PointAt(self.wanted))
        return Prompt(self._left(taken), () if taken else self._inviting, again=self._inviting, help=helping)

    def suggest(self, taken: Taken) -> str:
        return self.wanted

    @property
    def _inviting(self) -> Beats:
        return beat(self.invitation, cue=cues.Talk()), LISTENING

    def _left(self, taken: Taken) -> tuple[Choice, ...]:
        return tuple(each for each in self.laid_out.things if each.command not in taken)

    def _saying(self, what: str, doing: Cue | None = None) -> Beat:
        return beat(_line(self.resident, what), cue=Together((doing, cues.Talk())))


class _Wish(_Play):
    @property
    def _color(self) -> str:
        colors = tuple(self.resident.wishes)
        return colors[self.lap % len(colors)]

    @property
    def laid_out(self) -> cues.SetOut:
        things = _things(dict(self.resident.wishes), (self.resident.name, self.lap))
        return cues.SetOut(things, f"things/paint-{self._color}", self._color, to_give=True)

    @property
    def invitation(self) -> Line:
        return _line(self.resident, "wish", color=self._color)

    @property
    def wanted(self) -> str:
        return next(each.command for each in self.laid_out.things if self._color in each.words)

    def tell(self, taken: Taken) -> Beats:
        giving = beat(cue=cues.Give(taken[-1]))
        if taken[-1] == self.wanted:
            return giving, self._saying("wished", cues.Rejoice())
        return giving, beat(line("residents.also"))

    def ask(self, taken: Taken) -> Prompt | None:
        prompt = super().ask(taken)
        return prompt and replace(prompt, beats=self._inviting)


class _Dress(_Play):
    @property
    def laid_out(self) -> cues.SetOut:
        # Two laps running share no hat.
        colors = shuffled(HATS, self.lap // 2, self.resident.name)[self.lap % 2 :: 2]
        hats = _things({color: HATS[color] for color in colors}, self.lap)
        return cues.SetOut(hats, "residents/hat-any", to_give=True)

    @property
    def invitation(self) -> Line:
        return _line(self.resident, "dress")

    @property
    def wanted(self) -> str:
        """By a child who only watches. Any will do."""
        return self.laid_out.things[1].command

    def ask(self, taken: Taken) -> Prompt | None:
        return None if taken else super().ask(taken)

    def tell(self, taken: Taken) -> Beats:
        return beat(cue=cues.PutOn(taken[-1])), self._saying("dressed", cues.Rejoice())


class _Hide(_Play):
    @property
    def laid_out(self) -> cues.SetOut:
        covers = _things({color: f"{self.resident.cover}-{color}" for color in HIDING_COLORS}, self.lap)
        return cues.SetOut(covers, self.resident.hider, hiding_place=self.wanted)

    @property
    def invitation(self) -> Line:
        return _line(self.resident, "hide")

    @property
    def wanted(self) -> str:
        return f"thing_{(roll(0, self.resident.name) + self.lap) % len(HIDING_COLORS)}"

    def suggest(self, taken: Taken) -> str:
        """It is more fun to watch if the first look finds nobody."""
        others = (each.command for each in self.laid_out.things if each.command != self.wanted)
        return self.wanted if taken else next(others)

    def tell(self, taken: Taken) -> Beats:
        looking = cues.LookUnder(taken[-1])
        if taken[-1] == self.wanted:
            return beat(cue=looking), self._saying("found", cues.Rejoice())
        return (beat(line("residents.not_there"), cue=looking),)


class _Count(_Play):
    @property
    def _amount(self) -> int:
        return AMOUNTS[self.lap % len(AMOUNTS)]

    @property
    def laid_out(self) -> cues.SetOut:
        picture = self.resident.counts
        return cues.SetOut(tuple(Choice(f"thing_{at}", picture=picture) for at in range(self._amount)))

    @property
    def invitation(self) -> Line:
        return _line(self.resident, "count")

    def ask(self, taken: Taken) -> Prompt | None:
        if len(taken) == self._amount:
            return None
        first, *others = self._left(taken)
        # A child may see at a glance how many there are. They are then counted for her.
        total = [Choice("total", (number_word(self._amount),), has_button=False)] if others else []
        return Prompt(
            (replace(first, words=(number_word(len(taken) + 1),)), *others, *total),
            () if taken else self._inviting,
            again=self._inviting,
            help=(LISTENING, beat(line("residents.help_count"), cue=PointAt(first.command))),
            series=self,
            ends_series=("total",) if others else (first.command,),
            count=Count(self._amount),
        )

    def suggest(self, taken: Taken) -> str:
        return self._left(taken)[0].command

    def tell(self, taken: Taken) -> Beats:
        counting = counting_beat(len(taken), cues.CountOne(taken[-1], len(taken)))
        return (counting, self._saying("counted", cues.Rejoice())) if not self._left(taken) else (counting,)


_PLAYS = {"wish": _Wish, "dress": _Dress, "hide": _Hide, "count": _Count}
