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
