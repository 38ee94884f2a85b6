from dataclasses import replace

from kidsplay.core.seats import Seat
from kidsplay.flow.activities import resume
from kidsplay.flow.play.match import new_game
from kidsplay.games import GAMES
from tests.fakes import Room


def table_of(game, names, **settings):
    """Children with names, at the start of the shortest game of that kind."""
    room, game = Room(**settings), GAMES[game]
    for name in names:
        room.store.save_child(replace(room.store.add_child(name, 4), name_accepted=True))
    seats = tuple(Seat(piece, child=at + 1) for at, piece in enumerate(game.pieces[: len(names)]))
    room.store.save_game(new_game(room.session, game, seats, game.variants[-1], hands_on=False))
    return room.open(resume)


def last_said(room, lines=1):
    room.listen()
    return room.said[-lines:]
