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
from kidsplay.flow.backups.preview import Preview
from kidsplay.resources import languages
from kidsplay.speaking.voice_cache import FAMILY_FOLDER, VoiceCache
from kidsplay.storage import FAMILY_FILE, open_store
from kidsplay.storage.snapshots import snapshot
from kidsplay.storage.troubles import saving_again

_HOW_TO_ANSWER = (
    "A line with ? is a question. In a terminal or the parents' corner, the answer can be changed. "
    "--restore undoes every removal, and a child's page can join two records."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a backup, or a class list as .xlsx, CSV or text"
    )
    asking = parser.add_mutually_exclusive_group()
    asking.add_argument("--dry-run", action="store_true", help="only show what would change")
    asking.add_argument("--yes", action="store_true", help="do not ask; without a terminal it never does")
    parser.add_argument(
        "--restore", action="store_true", help="keep or bring back what either device removed"
    )
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if the adult said no."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows cannot hold every name
    file, troubles = INCOMING.open(args.file), list[str]()
    with closing(snapshot(args.data_dir / FAMILY_FILE, troubles.append)) as store:
        plan = Import(file, store, date.today(), languages())
        if troubles:
            raise UsageError(troubles[0])
        if args.restore:
            plan.undo_removals()
        asks = not (args.yes or args.dry_run) and sys.stdin is not None and sys.stdin.isatty()
        agreed, changes_anything = _shown_and_agreed(plan, asks), plan.changes_anything
    if args.dry_run or not (agreed and changes_anything):
        print("Nothing was changed.")
        return 0 if agreed else 1
    with closing(open_store(args.data_dir, troubles.append)) as store:
        saved = plan.carry_out(store)
    if not (saved or saving_again() in troubles):
        raise UsageError(f"Nothing was imported. {troubles[-1]}")
    if plan.removes_somebody:
        VoiceCache(args.data_dir / FAMILY_FOLDER).clear()
    print("Imported.")
    return 0


def _shown_and_agreed(plan: Import, asks: bool) -> bool:
    preview = Preview(plan, languages())
    has_questions = any(row.is_question for row in preview.rows)
    if not (asks and has_questions):
        plan.check_room()
    _show(preview, numbered=asks)
    if has_questions and not asks:
        print(_HOW_TO_ANSWER)
    return _agrees(plan, preview) if asks and (has_questions or plan.changes_anything) else True


def _show(preview: Preview, numbered: bool) -> None:
    for number, row in enumerate(preview.rows, 1):
        mark = (f"{number}?" if numbered else "?") if row.is_question else ""
        print(f"{mark:>4} {row.who}: {row.what}")
    print(*preview.notes, preview.summary, sep="\n", flush=True)


def _agrees(plan: Import, preview: Preview) -> bool:
    while True:
        keys = {str(number): row.key for number, row in enumerate(preview.rows, 1) if row.is_question}
        try:
            answer = input(
                "Import? Type y or n"
                + (", or the number of a ? line for its other answer: " if keys else ": ")
            )
        except EOFError:
            return False
        if (answer := answer.strip().lower()) in keys:
            plan.answer_otherwise(keys[answer])
            _show(preview, numbered=True)
        elif answer in ("y", "yes", "n", "no"):
            return answer[0] == "y"
