"""All that can be begun from the home screen or the command line.

This brings in the games, the lessons and the corner, which the first screen should not wait for. So `app` and
`home` import it only when they use it, and `app.load_the_rest` has done so long before.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from kidsplay.core.game import Game
from kidsplay.core.player import Player
from kidsplay.flow.admission import admit
from kidsplay.flow.castle.rooms import visit_room
from kidsplay.flow.lessons import menu
from kidsplay.flow.play import match
from kidsplay.flow.play.loop import play, set_up_and_play
from kidsplay.flow.play.seating import guests
from kidsplay.flow.regulars import last_group
from kidsplay.flow.session import Activity, Session
from kidsplay.flow.signing_in.animals import choose_animal
from kidsplay.flow.signing_in.roll_call import roll_call
from kidsplay.flow.signing_in.who import choose_players
from kidsplay.games import GAMES


def new_game(game_id: str, children: int, hands_on: bool = False) -> Activity:
    async def begin(session: Session) -> None:
        game = GAMES[game_id]
        await play(session, match.new_game(session, game, guests(game, children), game.variants[0], hands_on))

    return begin


def new_lesson(lesson_id: str) -> Activity:
    async def begin(session: Session) -> None:
        guest = session.players.of(None)
        if await admit(session, [guest]):
            with session.presence.attended_by(partial(roll_call, session, [guest], _lessons_for)):
                await menu.learn(session, lesson_id, guest)

    return begin


async def resume(session: Session) -> None:
    if saved := session.store.last_game():
        await play(session, saved)


async def room(session: Session) -> None:
    await visit_room(session, await choose_players(session, 1, grown_ups=False))


async def new_animal(session: Session, player: Player) -> None:
    with session.players.seated_meanwhile(player):
        await choose_animal(session, player)


async def lessons(session: Session) -> None:
    await _lessons_for(session, await choose_players(session, 1, grown_ups=False))


async def _lessons_for(session: Session, players: Sequence[Player]) -> None:
    with session.presence.attended_by(partial(roll_call, session, players, _lessons_for)):
        await menu.lessons(session, players[0] if players else session.players.of(None))


async def start(session: Session, game: Game[Any]) -> None:
    await set_up_and_play(session, game, last_group(session), expected=True)
