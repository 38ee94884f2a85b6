"""Saving and starting at ten times a classroom's use, and what survives being killed.

    python -m tools.benchmarks.storage [--kills N] [--folder DIR]

Give a folder on the disk to be measured: the default temporary folder may be in memory.
"""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import quantiles

from kidsplay.core.family import MOST_CHILDREN, SavedGame
from kidsplay.core.seats import Seat
from kidsplay.games import GAMES
from kidsplay.storage import FAMILY_FILE, open_store
from tools.benchmarks.kills import kill_repeatedly, reference

SIZES = ((2, 2), (30, 1_000), (MOST_CHILDREN, 10_000))  # children and games
GAME = "candy-land"
REPEATS = 200


def _complain(message: str) -> None:
    raise SystemExit(f"Nothing was measured: {message}")


def _fill(folder: Path, children: int, games: int) -> SavedGame:
    state, (first, second, *_) = reference(GAME, "classic", 1)[3].state, GAMES[GAME].pieces
    with closing(open_store(folder, _complain)) as store:
        for number in range(children):
            store.add_child(f"Child {number}", 4)
        for number in range(games):
            one, other = number % children, (number + 1 + number // children) % children
            seats = Seat(first, child=one + 1), Seat(second, child=other + 1)
            game = SavedGame(f"{number:032x}", GAME, "classic", seats, state, 4, before_child=state)
            store.save_game(game)
    return game


def _milliseconds(work: Callable[[int], object]) -> str:
    times = []
    for repeat in range(REPEATS):
        start = time.perf_counter()
        work(repeat)
        times.append(1000 * (time.perf_counter() - start))
    cuts = quantiles(times, n=20)
    return f"{cuts[9]:.1f} / {cuts[18]:.1f}"


def measure(folder: Path, children: int, games: int) -> str:
    game = _fill(folder, children, games)

    def start(_: int) -> None:
        with closing(open_store(folder, _complain)) as fresh:
            fresh.settings()
            fresh.last_game()

    def save_turn(turns: int) -> None:
        store.save_game(replace(game, turns=turns))
        store.games_of(game.game, game.group)

    starting, megabytes = _milliseconds(start), (folder / FAMILY_FILE).stat().st_size / 1e6
    with closing(open_store(folder, _complain)) as store:
        saving, before = _milliseconds(save_turn), time.perf_counter()
        store.remove_child(1)
        removing = 1000 * (time.perf_counter() - before)
    return f"| {children} | {games:,} | {megabytes:.1f} | {saving} | {starting} | {removing:.0f} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--folder", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=args.folder) as folder:
        print("Milliseconds, as median / 95th percentile.")
        print("| Children | Games | File, MB | Save a turn | Open for the home screen | Remove a child |")
        for children, games in SIZES:
            print(measure(Path(folder, f"{games}-games"), children, games), flush=True)
        outcomes = kill_repeatedly(Path(folder), args.kills)
    for outcome, count in outcomes.most_common():
        print(f"{count:4} kills: {outcome}")
    return int(any(outcome.startswith("WRONG") for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
