import pytest

from tests.fakes import Room


@pytest.fixture(autouse=True)
def _close_rooms():
    yield
    Room.close_all()
