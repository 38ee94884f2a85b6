"""`kidsplay import`: shows what a backup or a class list would change, and then changes it."""

import argparse
import io
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

from kidsplay.cli.errors import UsageError
from kidsplay.cli.options import add_data_dir
from kidsplay.flow.backups.importing import INCOMING, Import
from kidsplay.resources import load_language
from kidsplay.speaking.pack import LanguagePack
from kidsplay.storage import FAMILY_FILE, open_store
from kidsplay.storage.snapshots import snapshot
from kidsplay.storage.troubles import saving_again


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a backup, a CSV file, or one name a line")
    asking = parser.add_mutually_exclusive_group()
    asking.add_argument("--dry-run", action="store_true", help="only show what would change")
    asking.add_argument("--yes", action="store_true", help="do not ask; without a terminal it never does")
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if the adult said no."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows cannot hold every name
    file, pack = INCOMING.open(args.file), LanguagePack(load_language().folder)
    troubles: list[str] = []
    with closing(snapshot(args.data_dir / FAMILY_FILE, troubles.append)) as store:
        plan = Import(file, store, date.today(), lambda name: pack.recorded_as(name) is not None)
    if troubles:
        raise UsageError(troubles[0])
    asks = not (args.yes or args.dry_run) and sys.stdin is not None and sys.stdin.isatty()
    guesses = any(line.guessed for line in plan.lines)
    if not (asks and guesses):
        plan.check_room()
    _show(plan, numbered=asks)
    if asks and (guesses or plan.changes_anything) and not _agrees(plan):
        print("Nothing was changed.")
        return 1
    if args.dry_run or not plan.changes_anything:
        print("Nothing was changed.")
        return 0
    with closing(open_store(args.data_dir, troubles.append)) as store:
        saved = plan.carry_out(store)
    if not (saved or saving_again() in troubles):
        raise UsageError(f"Nothing was imported. {troubles[-1]}")
    print("Imported.")
    return 0


def _show(plan: Import, numbered: bool) -> None:
    for number, line in enumerate(plan.lines, 1):
        mark = (f"{number}?" if numbered else "?") if line.guessed else ""
        print(f"{mark:>4} {line.who}: {line.what}")
    print(*plan.notes, plan.summary, sep="\n", flush=True)


def _agrees(plan: Import) -> bool:
    guesses = {str(number): line.place for number, line in enumerate(plan.lines, 1) if line.guessed}
    question = "Import? Type y or n" + (", or a number to change that guess: " if guesses else ": ")
    while True:
        try:
            answer = input(question).strip().lower()
        except EOFError:
            return False
        if answer in guesses:
            plan.guess_again(guesses[answer])
            _show(plan, numbered=True)
        elif answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"
