"""Which of a group's unfinished games are kept, and which one is offered.

Small children start games by accident, and continue the wrong one by accident, so a few turns must never cost
another game. A game gives way only to one that is really being played in its place: one that has gone on, in
this sitting, past a false start and for as long as the other had. Apart from that, there is room for the game
last played, the one that would be offered, and the two longest. Accidents cannot crowd those out.

All lists here have the most recently played game first.
"""

from collections.abc import Sequence

from kidsplay.core.family import SavedGame

FALSE_START_ROUNDS = 2
LONGEST_KEPT = 2


def outgrown(others: Sequence[SavedGame], turns_this_sitting: int) -> list[SavedGame]:
    """Those of the group's other games that can go."""
    longest = sorted(others, key=lambda game: game.turns, reverse=True)[:LONGEST_KEPT]
    kept = [*others[:1], to_offer(others), *longest]
    return [
        game
        for game in others
        if game not in kept or turns_this_sitting >= max(game.turns, _earnest_turns(game))
    ]


def to_offer(games: Sequence[SavedGame]) -> SavedGame | None:
    """The last that was played in earnest, or else the longest false start."""
    earnest = (game for game in games if game.turns >= _earnest_turns(game))
    return next(earnest, max(games, key=lambda game: game.turns, default=None))


def _earnest_turns(game: SavedGame) -> int:
    return FALSE_START_ROUNDS * len(game.seats) + 1
