"""`kidsplay export`: the children and all that is theirs, in one file."""

import argparse
import os
import sys
from contextlib import closing, suppress
from pathlib import Path

from kidsplay.cli.errors import UsageError, quoted
from kidsplay.cli.options import add_data_dir
from kidsplay.core.files import UNWRITABLE, BadFile, explained
from kidsplay.core.store import Store
from kidsplay.flow.backups.exporting import backup_of, not_imported
from kidsplay.formats.backup import BACKUP, is_backup
from kidsplay.storage import FAMILY_FILE, memory_store, open_store
from kidsplay.storage.files import holds_saved_data, is_file
from kidsplay.storage.snapshots import fault_of
from kidsplay.storage.troubles import unreadable

MOST_NAMED = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="the corner lists names that end in .kidsplay"
    )
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if something is missing from the backup."""
    with explained(UNWRITABLE, args.file, RuntimeError):
        target, family = args.file.resolve(), args.data_dir.resolve() / FAMILY_FILE
    if holds_saved_data(target, family.parent):
        raise UsageError(f"{quoted(target)} holds the saved data; choose another file for the backup")
    if is_file(family) and (fault := fault_of(family)):
        raise UsageError(unreadable(family, fault))
    troubles: list[str] = []
    with closing(open_store(args.data_dir, troubles.append) if is_file(family) else memory_store()) as store:
        if is_file(target):
            _check_replaceable(args.file, store)
        (content, missing), children = backup_of(store), len(store.children())
    with explained(UNWRITABLE, args.file):
        _write(target, content)
    print(f"Saved {args.file}. Children in it: {children}.")
    for note in (*troubles, *missing):
        print(f"kidsplay export: {note}", file=sys.stderr)
    return 1 if missing else 0


def _check_replaceable(path: Path, store: Store) -> None:
    """`export` is an easy slip for `import`, and so is a mistyped data folder."""
    try:
        if not (file := BACKUP.open(path)).content:
            return
        if not is_backup(file):
            raise UsageError(f"{path} is not a backup, so it is left as it is; choose another name")
        strangers, ahead = not_imported(file, store)
    except BadFile as problem:
        raise UsageError(f"{problem} It is left as it is; choose another name.") from None
    for children, what in (
        (strangers, "children whom this device never had"),
        (ahead, "work that this device lacks"),
    ):
        if children:
            names = ", ".join(children[:MOST_NAMED]) + ", ..." * (len(children) > MOST_NAMED)
            raise UsageError(
                f"{path} holds {what} ({names}), so it is left as it is; import it, or choose another name"
            )


def _write(target: Path, content: bytes) -> None:
    """Atomically, so that a failure leaves an older backup whole."""
    if target.exists() and not target.is_file():
        target.write_bytes(content)  # a pipe or a device is written to, and never replaced
        return
    partial = target.with_name(f".{os.getpid()}.kidsplay-partial")
    try:
        with partial.open("wb") as opened:
            opened.write(content)
            opened.flush()
            os.fsync(opened)
        partial.replace(target)
    finally:
        with suppress(OSError):
            partial.unlink()
