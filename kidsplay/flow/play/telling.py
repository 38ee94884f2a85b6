"""Tells a step of a game, with the children's part in it: their moves, visits and the coach's questions."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from kidsplay.core.beats import Beat, Beats, Chime, Exhibit, Together, beat
from kidsplay.core.facts import ColorCard, Meeting, Moves, Search, Visit
from kidsplay.core.game import Step
from kidsplay.core.lines import Line
from kidsplay.core.seats import Seat
from kidsplay.flow.learner import Learner
from kidsplay.flow.play.match import Match
from kidsplay.flow.play.visiting import next_visit, play_visit
from kidsplay.flow.questions import Asking, ask_questions
from kidsplay.flow.session import Session
from kidsplay.teaching.coach import Coach, CountAlong, OwnMove, Part
from kidsplay.teaching.marks import MarkGuide
from kidsplay.teaching.moves import question_for
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import color_skill


class Telling:
    def __init__(self, session: Session, match: Match) -> None:
        self._host, self._clock, self._match = session.host, session.clock, match
        self._store, self._listener = session.store, session.listener
        self._visit: Visit | None = None  # of this step
        self._visited = False  # to its end
        self._asked: dict[tuple[int, str], Asking] = {}  # in this step, by seat and place
        self._last_taught: dict[int, str] = {}  # by seat
        self._taught: Counter[str] = Counter()  # how often each kind, in this game
        self._last_step: Step[Any] | None = None
        self._retold = False
        self._guides: defaultdict[int, MarkGuide] = defaultdict(MarkGuide)  # by seat

    async def tell(self, beats: Beats, step: Step[Any]) -> None:
        host, seat, to = self._host, self._match.seats[step.seat], self._match.addressee
        self._retold, self._last_step = step is self._last_step, step
        if not self._retold:
            self._asked.clear()
            self._visit, self._visited = None, False
        elif not seat.computer:
            await host.tell([beat(seat.name_line, cue=Chime())], to)
        siblings = len(self._match.playing) > 1
        for is_plain, parts in groupby(self._coached(beats, step, seat), self._is_plain):
            if is_plain:
                await host.tell([part for part in parts if isinstance(part, Beat)], to, rewind=True)
                continue
            for part in parts:
                match part:
                    case Beat(fact=Moves() as moves):
                        await self._ask_for(moves)
                    case Beat(fact=Meeting() as meeting):
                        await self._pay_a_visit(meeting, seat)
                    case OwnMove(search, question):
                        asking = self._asked[search.seat, search.right] = Asking(
                            question, self._learner(seat)
                        )
                        await host.tell([beat(cue=search.begin)], rewind=True)
                        await ask_questions(host, [asking], touch_only=siblings, moves=True)
                    case Question():
                        await ask_questions(host, [Asking(part, self._learner(seat))], touch_only=siblings)
                    case CountAlong(count):
                        await host.tell(count, to, join_in=True, rewind=True)
        await self._explain_marks(beats, step.seat)

    async def _explain_marks(self, beats: Beats, at: int) -> None:
        """After the move, since the coach may have kept the card's color a secret until then."""
        seat, guide = self._match.seats[at], self._guides[at]
        if seat.computer or not (player := self._match.player_at(seat)).settings.color_blind:
            return
        colors = (each.fact.color for each in beats if isinstance(each.fact, ColorCard))
        if told := guide.about({color: Exhibit(f"things/mark-{color}") for color in colors}):
            await self._host.tell(told, player)
            guide.follow(told)

    def _coached(self, beats: Beats, step: Step[Any], seat: Seat) -> Sequence[Part]:
        """A turn teaches one thing at most, even if it takes two steps or is told again after a pause."""
        last_kind, learner = self._last_taught.get(step.seat, ""), self._learner(seat)
        has_coach = learner.player.settings.teach and not seat.computer
        if not has_coach or self._retold or (step.before.mid_turn and last_kind):
            return beats
        # A ring that talks names each color, and keeps the ear closed.
        by_ear = not (learner.player.settings.unheard or learner.ring_talks)
        coach = Coach(
            learner.mastery,
            learner.today,
            self._match.luck("coach"),
            step.seat,
            age=learner.age,
            hands_on=self._match.saved.hands_on,
            can_listen=by_ear,
            can_speak=by_ear and self._listener.can_hear,
            last_kind=last_kind,
            taught=self._taught,
        )
        parts, kind = coach.weave(beats)
        self._last_taught[step.seat] = kind
        self._taught[kind] += 1
        return parts

    def _is_plain(self, part: Part) -> bool:
        match part:
            case Beat(fact=Moves() as moves):
                return not self._by_hand(moves)
            case _:
                return isinstance(part, Beat) and not isinstance(part.fact, Meeting)

    async def _pay_a_visit(self, meeting: Meeting, seat: Seat) -> None:
        """Told again, it is the same visit, and one that the child has finished plays itself."""
        match = self._match
        self._visit = self._visit or next_visit(self._store, match.player_at(seat), meeting)
        await play_visit(self._host, self._visit, match.addressee, match.saved.hands_on and not self._visited)
        self._visited = True

    def _by_hand(self, moves: Moves) -> list[Search]:
        """Those that children make themselves."""
        seats, hands_on = self._match.seats, self._match.saved.hands_on
        return [
            search
            for search in moves.searches
            if search.seat in moves.by_hand or (hands_on and not seats[search.seat].computer)
        ]

    async def _ask_for(self, moves: Moves) -> None:
        by_hand = [search for search in self._by_hand(moves) if not self._is_made(search)]
        others = [search for search in moves.searches if search not in by_hand]
        others_move = Together(tuple(search.move for search in others))
        if not by_hand:
            await self._host.tell([beat(cue=others_move)], rewind=True)
            return
        singled_out = any(not self._match.seats[other.seat].computer for other in others)
        askings = [self._asking(search, moves.opening, singled_out) for search in by_hand]
        self._host.show(others_move)  # a computer friend takes its turn while the children look
        await self._host.tell([beat(cue=Together(tuple(search.begin for search in by_hand)))], rewind=True)
        await ask_questions(self._host, askings, moves=True)

    def _asking(self, search: Search, opening: tuple[Line, ...], singled_out: bool) -> Asking:
        seat = self._match.seats[search.seat]
        name, learner = seat.name_line, self._learner(seat)
        question = question_for(
            search, name, (*opening, name) if singled_out and name not in opening else opening
        )
        learner.note(met=[color_skill(search.color)] if search.color else [])
        asking = self._asked[search.seat, search.right] = Asking(question, learner, self._retold)
        return asking

    def _is_made(self, search: Search) -> bool:
        """Before a pause. It is not asked for twice."""
        asking = self._asked.get((search.seat, search.right))
        return asking is not None and asking.done

    def _learner(self, seat: Seat) -> Learner:
        return Learner(self._match.player_at(seat), self._clock)
