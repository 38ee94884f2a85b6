"""`kidsplay report`: what children know, or a public kiosk's counts, as CSV or as a page to print."""

import argparse
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from kidsplay.cli.errors import UsageError, quoted, warn
from kidsplay.cli.options import add_data_dir, add_language
from kidsplay.core.documents import Document, Unreadable
from kidsplay.core.family import Child, alphabetical, labels
from kidsplay.core.text import plain, use_catalog
from kidsplay.core.visits import VISITS, Visits
from kidsplay.formats import visits as counts
from kidsplay.formats.printed_report import as_html
from kidsplay.formats.report import CSV_ENCODING, as_csv
from kidsplay.resources import languages
from kidsplay.storage import FAMILY_FILE, VISITORS_FILE
from kidsplay.storage.files import holds_saved_data
from kidsplay.storage.snapshots import settings_in, snapshot
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.summary import Summary, summary_of

T = TypeVar("T")

STANDARD_OUTPUT = "-"
_DAMAGED = "damaged, or from a newer kidsplay"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--child",
        action="append",
        default=[],
        metavar="NAME",
        help="only this child, or 'Sam (fox)' for one of two Sams; may be repeated",
    )
    parser.add_argument("--csv", metavar="FILE", help="write a spreadsheet (default: to standard output)")
    parser.add_argument("--html", metavar="FILE", help="write a page to print; - is standard output")
    parser.add_argument("--visits", action="store_true", help="a public kiosk's counts, in place of children")
    add_language(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if some of the data could not be read. The rest is reported all the same."""
    language = languages()[args.language]
    use_catalog(language.catalog())
    csv = STANDARD_OUTPUT if args.csv is None and args.html is None else args.csv
    _check_targets([target for target in (csv, args.html) if target is not None], args.data_dir)
    _check_readable(args.data_dir / FAMILY_FILE)
    troubles: list[str] = []
    if (visits := _visits_to_report(args, troubles)) is not None:
        table, page = partial(counts.as_csv, visits), partial(counts.as_html, visits)
        if_empty = [] if visits.days else [f"no visits counted in {args.data_dir}"]
    else:
        troubles.clear()  # the kiosk's file is no part of this report
        entries = _summaries(args.data_dir / FAMILY_FILE, args.child, troubles)
        table, page = partial(as_csv, entries), partial(as_html, entries, date.today(), language)
        if_empty = [] if entries else [f"no children have been set up in {args.data_dir}"]
    if csv is not None:
        _write(csv, table().encode("utf-8" if csv == STANDARD_OUTPUT else CSV_ENCODING))
    if args.html is not None:
        _write(args.html, page().encode())
    for note in dict.fromkeys(troubles) or if_empty:
        warn(note)
    return 1 if troubles else 0


def _visits_to_report(args: argparse.Namespace, troubles: list[str]) -> Visits | None:
    """None if the report is the children's. A folder that has only counts needs no `--visits`."""
    with closing(snapshot(args.data_dir / VISITORS_FILE, troubles.append, ["documents"])) as store:
        visits = store.load(VISITS)
    if args.visits:
        return visits
    if args.child or not visits.days:
        return None
    with closing(snapshot(args.data_dir / FAMILY_FILE, troubles.append, ["children"])) as family:
        return None if family.children() or troubles else visits


def _check_readable(file: Path) -> None:
    try:
        file.exists()
    except OSError as error:
        raise UsageError(f"cannot read {quoted(file)}: {error.strerror}") from error


def _check_targets(targets: Sequence[str], data_dir: Path) -> None:
    files = [Path(target).resolve() for target in targets]
    if len(set(files)) < len(files):
        raise UsageError("--csv and --html need different files")
    for file in files:
        if holds_saved_data(file, data_dir):
            raise UsageError(f"{quoted(file)} holds the saved data; choose another file for the report")


def _chosen(everyone: Sequence[Child], names: Sequence[str]) -> list[Child]:
    wanted = {child for name in names for child in _called(name, everyone)}
    return [each for each in alphabetical(everyone) if each in wanted or not (names or each.grown_up)]


def _called(name: str, everyone: Sequence[Child]) -> list[Child]:
    """An exact spelling wins, so that "Zoe" does not also select Zoë where there are both."""

    def spelled(text: str) -> str:
        return unicodedata.normalize("NFC", text).casefold()

    written, asked = labels(everyone), " ".join(name.split())
    children = [child for child in everyone if not child.grown_up]

    def undotted(text: str) -> str:
        return plain(text).replace(".", "")

    for key in (spelled, undotted):
        if found := [each for each in children if key(asked) in (key(each.name), key(written[each.id]))]:
            return found
    if found := [each for each in children if undotted(each.name).startswith(f"{undotted(asked)} ")]:
        return found
    if any(plain(asked) in (plain(each.name), plain(written[each.id])) for each in everyone):
        raise UsageError(f"--child: {name!r} is a grown-up, and has no progress")
    raise UsageError(f"--child: nobody is named {name!r}; leave it out to report on everyone")


def _summaries(file: Path, names: Sequence[str], troubles: list[str]) -> list[Summary]:
    def load(document: Document[T], child: int) -> T:
        try:
            return store.read(document, child)
        except Unreadable:
            if document.name == MASTERY.name:
                raise
            part = document.title.removeprefix("A child's ")
            troubles.append(f"{written[child]!r} is reported without the {part}: it is {_DAMAGED}")
            return document.shape()

    device = settings_in(file, lambda _: None)  # a damaged setting costs no child's data
    summaries = []
    with closing(snapshot(file, troubles.append, ["children", "documents"])) as store:
        written = labels(store.children())
        for child in _chosen(store.children(), names):
            try:
                summaries.append(summary_of(child, written[child.id], load, device, date.today()))
            except Unreadable:
                troubles.append(f"{written[child.id]!r} is left out: the progress is {_DAMAGED}")
    return summaries


def _write(target: str, content: bytes) -> None:
    if target == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
        return
    try:
        Path(target).write_bytes(content)
    except OSError as error:
        raise UsageError(f"cannot write {quoted(target)}: {error.strerror}") from error
