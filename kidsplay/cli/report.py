"""`kidsplay report`: what one child or a whole class knows, as CSV or as a page to print."""

import argparse
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from pathlib import Path

from kidsplay.cli.errors import UsageError
from kidsplay.cli.options import add_data_dir
from kidsplay.cli.visits import report_visits
from kidsplay.core.documents import Unreadable
from kidsplay.core.family import Child
from kidsplay.formats.report import CSV_ENCODING, ChildProgress, as_csv, as_html
from kidsplay.resources import load_language
from kidsplay.storage import FAMILY_FILE, VISITORS_FILE, SqlStore
from kidsplay.storage.snapshots import snapshot
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.progress import progress_of

STANDARD_OUTPUT = "-"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--child", action="append", default=[], metavar="NAME", help="only this child; may be repeated"
    )
    parser.add_argument("--csv", metavar="FILE", help="write a spreadsheet (default: to standard output)")
    parser.add_argument("--html", metavar="FILE", help="write a page to print; - is standard output")
    parser.add_argument("--visits", action="store_true", help="a public kiosk's counts, in place of children")
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if some of the data could not be read. The rest is reported all the same."""
    csv = STANDARD_OUTPUT if args.csv is None and args.html is None else args.csv
    _check_targets([target for target in (csv, args.html) if target is not None], args.data_dir)
    troubles: list[str] = []
    _check_readable(args.data_dir / FAMILY_FILE)
    if (status := report_visits(args, csv, _write)) is not None:
        return status
    with closing(snapshot(args.data_dir / FAMILY_FILE, troubles.append, ["children", "documents"])) as store:
        children = _chosen(store.children(), args.child)
        entries = [entry for child in children if (entry := _entry(store, child, troubles))]
    if csv is not None:
        _write(csv, as_csv(entries).encode("utf-8" if csv == STANDARD_OUTPUT else CSV_ENCODING))
    if args.html is not None:
        _write(args.html, as_html(entries, date.today(), load_language()).encode())
    for note in dict.fromkeys(troubles) or (
        [] if children else [f"no children have been set up in {args.data_dir}"]
    ):
        print(f"kidsplay: {note}", file=sys.stderr)
    return 1 if troubles else 0


def _check_readable(file: Path) -> None:
    try:
        file.exists()
    except OSError as error:
        raise UsageError(f"cannot read {str(file)!r}: {error.strerror}") from error


def _check_targets(targets: Sequence[str], data_dir: Path) -> None:
    files = [Path(target).resolve() for target in targets]
    if len(set(files)) < len(files):
        raise UsageError("--csv and --html need different files")
    for file in files:
        if file.parent == data_dir.resolve() and file.name.startswith((FAMILY_FILE, VISITORS_FILE)):
            raise UsageError(f"{str(file)!r} holds the saved data; choose another file for the report")


def _chosen(children: Sequence[Child], names: Sequence[str]) -> list[Child]:
    def key(name: str) -> str:
        return unicodedata.normalize("NFC", name.strip()).casefold()

    for name in names:
        if not any(key(child.name) == key(name) for child in children):
            raise UsageError(f"--child: nobody is named {name!r}; leave it out to report on everyone")
    chosen = [child for child in children if not names or key(child.name) in map(key, names)]
    return sorted(chosen, key=lambda child: key(child.name))


def _entry(store: SqlStore, child: Child, troubles: list[str]) -> ChildProgress | None:
    try:
        return child, progress_of(store.read(MASTERY, child.id))
    except Unreadable:
        troubles.append(f"{child.name!r} is left out: the progress is damaged, or from a newer kidsplay")
        return None


def _write(target: str, content: bytes) -> None:
    if target == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
        return
    try:
        Path(target).write_bytes(content)
    except OSError as error:
        raise UsageError(f"cannot write {target!r}: {error.strerror}") from error
