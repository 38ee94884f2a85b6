"""The one loop that plays every game."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from kidsplay.core.beats import Beats, Chime, PointAt, Wait, beat
from kidsplay.core.choices import SILENCE, Choice, Prompt
from kidsplay.core.family import SavedGame
from kidsplay.core.game import Game, Step
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.core.seats import Rule, Seat
from kidsplay.flow.admission import admit
from kidsplay.flow.host import TellAgain, WentHome
from kidsplay.flow.learner import Learner
from kidsplay.flow.play.doorstep import at_the_door
from kidsplay.flow.play.familiarity import all_know, all_know_the_castle
from kidsplay.flow.play.goals import note_hop
from kidsplay.flow.play.match import Match, new_game
from kidsplay.flow.play.party import party
from kidsplay.flow.play.pausing import pause
from kidsplay.flow.play.seating import taking
from kidsplay.flow.play.start import StartScreen
from kidsplay.flow.play.telling import Telling
from kidsplay.flow.session import Handover, Session
from kidsplay.flow.signing_in.roll_call import roll_call
from kidsplay.flow.signing_in.who import choose_players
from kidsplay.games.playmates import reaction

BREATH_SECONDS = 0.15  # between one turn's last word and the next turn's first
# The main button's face and the board answer these for a child who looks.
WHOSE_TURN = Choice("whose_turn", ("whose_turn",), has_button=False)
WHERE_AM_I = Choice("where_am_i", ("where_am_i",), has_button=False)


async def set_up_and_play(
    session: Session, game: Game[Any], players: Sequence[Player], expected: bool = False
) -> None:
    """From the start screen on, or with no players from signing in. Raises WentHome.

    Those who are only `expected` have not signed in. The screen names them, in place of a roll call.
    """
    if expected:
        session.presence.was_absent = False
    while True:
        if not players:
            session.players.seat(())
            players, expected = await choose_players(session, len(game.pieces)), False
        with session.presence.attended_by(partial(_roll_call, session, game, players)):
            if opening := await StartScreen(session, game, players, expected).sit_down():
                break
        players = ()
    await play(session, *opening)


async def play(
    session: Session, saved: SavedGame, begun: bool = False, told: Collection[int | None] = ()
) -> None:
    """Play to the party, and again for as long as the children like. See `Opening`. Raises WentHome."""
    first_game = True
    while True:
        with session.in_play.during(saved.id):
            match = Match(session, saved)
        match.take_attendance(match.players)
        if session.playtime.over:
            return
        with session.presence.attended_by(partial(_roll_call_at_the_table, session, match)):
            # A roll call admits them itself.
            if not (session.presence.needs_roll_call or await admit(session, match.playing)):
                raise WentHome
            familiar = all_know(match.playing, saved.game)
            with session.in_play.during(saved.id), session.narrator.one_game(familiar):
                opening = _opening(match, _seating(match, told) if first_game else ())
                game, going_on = _Game(session, match, opening, begun and first_game), True
                while going_on:
                    await session.host.pausable(game.run, partial(pause, session, match))
                    going_on = await at_the_door(session, match)
            with session.narrator.one_game(all_know_the_castle(match.playing)):
                if not await party(session, match):
                    return
        saved, first_game = new_game(session, match.game, match.seats, saved.variant, saved.hands_on), False


async def _roll_call(session: Session, game: Game[Any], expected: Sequence[Player]) -> None:
    """On the start screen, which is set up anew unless the same players sign in."""
    begin_anew = partial(set_up_and_play, game=game)
    if len(present := await roll_call(session, expected, begin_anew, len(game.pieces))) < len(expected):
        raise Handover(partial(begin_anew, players=present))


async def _roll_call_at_the_table(session: Session, match: Match) -> None:
    begin_anew = partial(set_up_and_play, game=match.game)
    playing = {seat.piece for seat in match.seats if not seat.computer}
    match.take_attendance(await roll_call(session, match.players, begin_anew, len(match.game.pieces)))
    if not await admit(session, match.playing):
        raise WentHome
    absent = [seat.piece for seat in match.seats if seat.away and seat.piece in playing]
    await session.host.tell(beat(line("app.stand_in", piece=piece)) for piece in absent)


def _opening(match: Match, seating: Beats) -> Beats:
    if match.stored:  # at the door, the castle's keeper does the welcoming
        return () if match.at_the_door else (beat(line("app.welcome_back")),)
    return match.to_all(*match.game.introduce(match.state, match.seats)) + seating


class _Game:
    def __init__(self, session: Session, match: Match, opening: Beats, begun: bool) -> None:
        self._session, self._host, self._match = session, session.host, match
        self._telling = Telling(session, match)
        self._opening = opening
        self._news: Beats = ()  # of a changed rule. It and the opening are kept until they have been told.
        self._begun = begun  # the first turn has been asked for already
        self._invited: set[int] = set()  # seats that have heard the full prompt
        self._untold: Step[Any] | None = None
        self._recap: Beats = ()

    async def run(self, resumed: bool) -> None:
        """After a pause or an "again", the step that was being told is told again from its start."""
        match = self._match
        if resumed:
            self._invited.clear()
            self._recap = ()
        if match.taken_back:
            match.taken_back, self._untold, self._opening = False, None, (beat(line("app.taken_back")),)
        while self._untold or not match.at_the_door:
            if self._untold is None:
                self._untold = match.step(await self._next_command())
                self._opening = ()
            else:
                self._host.show(match.table(self._untold.before))
                with suppress(TellAgain):
                    await self._tell(self._untold)

    async def _next_command(self) -> str:
        match, host = self._match, self._host
        self._news += _rule_news(match.refresh_rules(), match)
        match.begin_turn()
        host.show(match.table())
        if self._news:
            await host.tell(self._news, match.addressee)
        opening, self._news = host.untold(self._opening), ()
        self._opening = opening
        begun, self._begun = self._begun, False
        prompt = None if begun or match.seat.computer else match.game.ask(match.state, match.seats)
        if prompt is None:
            await host.tell(opening, match.addressee)
            return match.game.suggest(match.state)

        answer = await host.ask(self._addressed(prompt, opening))
        if match.game.with_goals and match.state.mid_turn:
            learner = Learner(match.player_at(match.seat), self._session.clock)
            note_hop(learner, match.state.goal, answer)
        if answer == SILENCE:
            await host.tell(prompt.reminder, match.addressee)
            return match.game.suggest(match.state)
        return answer.command

    def _addressed(self, prompt: Prompt, opening: Beats) -> Prompt:
        """Name the player first. Once they know the game, the name and a chime are the whole prompt."""
        state, seat = self._match.state, self._match.seat
        name = seat.name_line
        call = beat(name, cue=Chime())
        if state.mid_turn and not opening:
            beats = prompt.beats
        elif state.mid_turn or state.turn not in self._invited:
            beats = (*opening, call, *prompt.beats)
        else:
            pointing = beat(cue=PointAt(prompt.choices[0].command))
            beats = (*opening, call, *([pointing] if self._session.settings.picture_prompts else []))
        self._invited.add(state.turn)
        return replace(
            prompt,
            beats=beats,
            opens_turn=not state.mid_turn,
            reminder=(beat(name), *prompt.reminder),
            again=(*self._recap, call, *prompt.beats),
            asides={
                **prompt.asides,
                WHOSE_TURN: (beat(name, line("app.your_turn"), cue=PointAt(prompt.choices[0].command)),),
                WHERE_AM_I: (beat(name), *self._match.game.where(state)),
            },
            to=self._match.addressee,
        )

    async def _tell(self, step: Step[Any]) -> None:
        beats = self._match.game.tell(step, self._match.seats)
        self._recap = tuple(beat(*each.lines) for each in beats if each.lines)
        await self._telling.tell(beats, step)
        if not step.state.mid_turn and step.state.winner is None:
            await self._host.tell([beat(cue=Wait(BREATH_SECONDS))], rewind=True)
        self._untold = None


def _seating(match: Match, told: Collection[int | None]) -> Beats:
    """Children who did not tap a piece need to hear which one is theirs. Computer friends say hello."""
    beats: Beats = ()
    alone = sum(not seat.computer for seat in match.seats) == 1
    for at, seat in enumerate(match.seats):
        if seat.friend:
            beats += (reaction(match.seats, at, "hello"),)
        elif seat.child in told:
            continue
        elif seat.portrait is not None:
            beats += match.player_at(seat).told(beat(*taking(seat.piece, seat.name, seat.portrait)))
        elif alone:
            beats += (beat(line("app.friend_joins" if seat.computer else "app.you_are", piece=seat.piece)),)
        elif any(each.child for each in match.seats):
            beats += (beat(line("app.guest"), line("app.you_are", piece=seat.piece)),)
    return beats


def _rule_news(changed: list[Seat], match: Match) -> Beats:
    def news(rule: Rule) -> Beats:
        names = [each.name.lower() for each in rule if each.name] or ["classic"]
        return (beat(line("app.new_rule"), *(line(f"app.rule_{name}") for name in names)),)

    children = [seat for seat in match.seats if not seat.computer]
    if changed == children and len({seat.rule for seat in changed}) == 1:
        return news(changed[0].rule)
    return tuple(
        each
        for seat in changed
        for each in match.player_at(seat).told(beat(seat.name_line), *news(seat.rule))
    )
