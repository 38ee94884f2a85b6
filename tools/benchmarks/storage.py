"""Saving, starting and importing at ten times a classroom's use, and what survives being killed.

    python -m tools.benchmarks.storage [--backups] [--kills N] [--folder DIR]

Give a folder on the disk to be measured: the default temporary folder may be in memory.
"""

import argparse
import itertools
import random
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from statistics import quantiles

from kidsplay.core.artwork import PAPER, Artwork, Stroke
from kidsplay.core.family import MOST_CHILDREN, Child, SavedGame
from kidsplay.core.files import OpenedFile
from kidsplay.core.profiles import PROFILE, Person, Profile
from kidsplay.core.replicas import Author, Replica
from kidsplay.core.seats import Seat
from kidsplay.core.store import Changes
from kidsplay.flow.artworks.shelf import PICTURES, Kept, new_work_id
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.backups.importing import Import
from kidsplay.games import GAMES
from kidsplay.resources import languages
from kidsplay.storage import FAMILY_FILE, open_store
from kidsplay.teaching.history import HISTORY, KEPT_DAYS, History
from kidsplay.teaching.mastery import KEPT_ANSWERS, MASTERY, Attempt, Mastery
from kidsplay.teaching.skills import FACTS
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album
from tools.benchmarks.kills import kill_repeatedly, reference

SIZES = ((2, 2), (30, 1_000), (MOST_CHILDREN, 10_000))  # children and games
GAME = "candy-land"
REPEATS = 200
PAINTINGS = (0, 4, 12)  # a child, on each of two tablets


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


def _pupil(number: int, paintings: int, luck: random.Random) -> Person:
    """After a school year, with finger paintings of 1,000 points."""

    def stroke() -> Stroke:
        return Stroke("red", tuple((luck.randrange(PAPER[0]), luck.randrange(PAPER[1])) for _ in range(100)))

    days = range(739_000, 739_000 + KEPT_DAYS)
    played = tuple(
        (day, what, luck.randrange(900), luck.randrange(1 << 24)) for day in days for what in (GAME, "colors")
    )
    child, author = Child(0, f"Child {number}", 4, number), Author()
    mastery = Replica(MASTERY, Mastery())
    for _ in range(KEPT_ANSWERS):
        answered = mastery.value
        for skill in FACTS:
            answered = answered.after(Attempt(skill, luck.random() < 0.8, 0.25), luck.choice(days))
        mastery = mastery.edited(answered, author)
    album = Replica(ALBUM, Album()).edited(Album(dict.fromkeys(luck.sample(STICKERS, 30), 1)), author)
    documents = {
        PROFILE.name: PROFILE.encode(Profile.new(child, "")),
        HISTORY.name: HISTORY.encode(History(played)),
        MASTERY.name: mastery.encode(),
        ALBUM.name: album.encode(),
    }
    for work in (PICTURES.work(new_work_id()) for _ in range(paintings)):
        documents[work.name] = work.encode(Kept(Artwork(strokes=tuple(stroke() for _ in range(10)))))
    return Person(child, documents)


def measure_backup(folder: Path, paintings: int) -> str:
    """Every document of every child differs between the two tablets, so that merging skips nothing."""
    luck = random.Random(1)
    for tablet in ("one", "other"):
        with closing(open_store(folder / tablet, _complain)) as store:
            store.put(Changes([_pupil(number, paintings, luck) for number in range(MOST_CHILDREN)]))
    times = [time.perf_counter()]
    with closing(open_store(folder / "one", _complain)) as store:
        file = OpenedFile(Path("backup"), backup_of(store)[0])
    times.append(time.perf_counter())
    for tablet in ("new", "other"):
        with closing(open_store(folder / tablet, _complain)) as store:
            Import(file, store, date.today(), languages()).carry_out(store)
            assert len(store.children()) == MOST_CHILDREN
        times.append(time.perf_counter())
    seconds = " | ".join(f"{end - start:.1f}" for start, end in itertools.pairwise(times))
    return f"| {paintings} | {len(file.content) / 1e6:.1f} | {seconds} |"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--folder", type=Path)
    parser.add_argument("--backups", action="store_true", help="measure only these")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=args.folder) as folder:
        print(f"A backup of {MOST_CHILDREN} children, in seconds.")
        print("| Paintings a child | File, MB | Export | Import on a new device | Merge |")
        for paintings in PAINTINGS:
            print(measure_backup(Path(folder, f"{paintings}-paintings"), paintings), flush=True)
        if args.backups:
            return 0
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
