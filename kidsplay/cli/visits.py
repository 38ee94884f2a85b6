"""The part of `kidsplay report` that gives a public kiosk's counts."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing

from kidsplay.core.visits import VISITS
from kidsplay.formats.report import CSV_ENCODING
from kidsplay.formats.visits import as_csv, as_html
from kidsplay.storage import FAMILY_FILE, VISITORS_FILE
from kidsplay.storage.snapshots import snapshot


def report_visits(
    args: argparse.Namespace, csv: str | None, write: Callable[[str, bytes], None]
) -> int | None:
    """The exit status, or None if the report is the children's: a folder with only counts needs no flag."""
    troubles: list[str] = []
    with closing(snapshot(args.data_dir / VISITORS_FILE, troubles.append, ["documents"])) as store:
        visits = store.load(VISITS)
    if not args.visits:
        if args.child or not visits.days:
            return None
        with closing(snapshot(args.data_dir / FAMILY_FILE, troubles.append, ["children"])) as family:
            if family.children() or troubles:
                return None
    if csv is not None:
        write(csv, as_csv(visits).encode("utf-8" if csv == "-" else CSV_ENCODING))
    if args.html is not None:
        write(args.html, as_html(visits).encode())
    for note in dict.fromkeys(troubles) or ([] if visits.days else [f"no visits counted in {args.data_dir}"]):
        print(f"kidsplay: {note}", file=sys.stderr)
    return 1 if troubles else 0
