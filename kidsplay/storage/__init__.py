"""Children, settings and saved games, in SQLite. docs/engineering/storage.md describes the files."""

from collections.abc import Callable, Mapping
from pathlib import Path

from kidsplay.storage.database import Database
from kidsplay.storage.files import FAMILY_FILE, VISITORS_FILE
from kidsplay.storage.snapshots import settings_in
from kidsplay.storage.store import SqlStore
from kidsplay.storage.visitors import VisitorStore

__all__ = ["FAMILY_FILE", "VISITORS_FILE", "SqlStore", "is_public", "memory_store", "open_store"]


def open_store(data_dir: Path, on_trouble: Callable[[str], None], visitors: bool = False) -> SqlStore:
    """Never fails: whatever is wrong with the folder is told to `on_trouble`, once, for the adult.

    A store for `visitors` takes the family's settings, and otherwise leaves the family's file alone.
    """
    if visitors:
        disk = SqlStore(Database(data_dir / VISITORS_FILE, on_trouble))
        return VisitorStore(disk, settings_in(data_dir / FAMILY_FILE, on_trouble))
    return SqlStore(Database(data_dir / FAMILY_FILE, on_trouble))


def is_public(data_dir: Path, overrides: Mapping[str, object]) -> bool:
    """Whether a kiosk on this folder is for visitors. Any trouble is told when its store is opened."""
    stored = settings_in(data_dir / FAMILY_FILE, lambda _: None)
    return not overrides.get("kiosk_shows_children", stored.kiosk_shows_children)


def memory_store() -> SqlStore:
    return SqlStore(Database())
