import json
import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest

from kidsplay.core.family import SavedGame
from kidsplay.core.seats import Seat
from kidsplay.storage import open_store


def a_game(id="g", children=(None, None), turns=0, **state):
    seats = tuple(Seat(piece, child=child) for piece, child in zip("abcd", children, strict=False))
    return SavedGame(id, "candy-land", "classic", seats, {"deck": [3, 1, 2], **state}, turns)


def bytes_in(folder):
    return b"".join(file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file())


@pytest.fixture
def told():
    return []


@pytest.fixture
def opened(tmp_path, told):
    """Opens one more store on the test's folder, as another start of the app would."""
    stores = []

    def open_another(visitors=False):
        stores.append(open_store(tmp_path, told.append, visitors))
        return stores[-1]

    yield open_another
    for store in stores:
        store.close()


def put_raw(store, name, body, child=0):
    """A document as some release, or some damage, left it."""
    text = body if isinstance(body, str) else json.dumps(body)
    store._run("REPLACE INTO documents VALUES (?, ?, ?)", child, name, text)


def raw(store, name, child=0):
    rows = store._rows("SELECT body FROM documents WHERE child = ? AND kind = ?", child, name)
    return json.loads(rows[0][0]) if rows else None


def run_sql(file, statement):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@contextmanager
def full_disk(most_bytes=512):
    """No file of this process can grow past that, so the kernel really refuses SQLite's writes."""
    import resource  # which Windows lacks

    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
