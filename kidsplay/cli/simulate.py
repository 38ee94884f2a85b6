"""`kidsplay simulate`: the rules alone, with no window or sound."""

import argparse
import json
import math
import random
import statistics
import sys
from collections.abc import Iterator
from typing import Any

from kidsplay.cli.errors import UsageError
from kidsplay.cli.event_log import JsonLog
from kidsplay.cli.options import add_table, whole_number
from kidsplay.core.game import CLASSIC, Game, Outcomes, Step
from kidsplay.core.luck import roll
from kidsplay.core.seats import RULE_NAMES, Seat, Seats
from kidsplay.games import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=GAMES)
    add_table(parser)
    parser.add_argument("--variant", default=CLASSIC, help="`quick` for the quick game")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--cards", "--spins", dest="outcomes", metavar="A,B,...", help="take exactly these, in order"
    )
    mode.add_argument("--games", type=whole_number(1, 10_000_000), metavar="N", help="sum up this many games")


def run(args: argparse.Namespace) -> int:
    game = GAMES[args.game]
    if args.players < game.fewest_seats:
        raise UsageError(f"{game.id} needs at least {game.fewest_seats} players")
    if args.variant not in game.variants:
        raise UsageError(f"{game.id} has no variant {args.variant!r}; choose from {', '.join(game.variants)}")
    seats = tuple(
        Seat(piece, rule=RULE_NAMES[args.rule or "classic"]) for piece in game.pieces[: args.players]
    )
    seed = random.getrandbits(62) if args.seed is None else args.seed
    if args.games:
        print(json.dumps(summary(game, seats, seed, args.variant, args.games)))
        return 0
    outcomes = None if args.outcomes is None else _outcomes(game, args.outcomes)
    log = JsonLog(sys.stdout)
    for step in turns(game, seats, seed, args.variant, outcomes):
        log.write("turn", seat=step.seat, positions=step.state.positions)
        if step.state.winner is not None:
            log.write("win", seat=step.state.winner)
    return 0


def turns(
    game: Game[Any], seats: Seats, seed: int, variant: str, outcomes: Outcomes = None
) -> Iterator[Step[Any]]:
    """The last step of each turn, until someone wins or the outcomes run out."""
    state = game.start(tuple(seat.piece for seat in seats), seed, variant)
    while state.winner is None:
        try:
            step = game.play(state, seats, game.suggest(state), outcomes)
        except StopIteration:
            return
        state = step.state
        if not state.mid_turn:
            yield step


def summary(game: Game[Any], seats: Seats, seed: int, variant: str, games: int) -> dict[str, Any]:
    lengths, wins = [], [0] * len(seats)
    for number in range(games):
        steps = list(turns(game, seats, roll(seed, number), variant))
        lengths.append(len(steps))
        wins[steps[-1].state.winner] += 1
    return {
        "games": games,
        "mean_turns": statistics.fmean(lengths),
        "median_turns": statistics.median(lengths),
        "p95_turns": sorted(lengths)[math.ceil(0.95 * games) - 1],
        "wins": wins,
    }


def _outcomes(game: Game[Any], text: str) -> Outcomes:
    names = [name.strip().lower() for name in text.split(",") if name.strip()]
    for name in names:
        if name not in game.outcomes:
            raise UsageError(
                f"{game.id} has no card or spin {name!r}; choose from {', '.join(game.outcomes)}"
            )
    return iter(names)
