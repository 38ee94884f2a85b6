import pytest

from tests.fakes import Room


@pytest.fixture(autouse=True)
def _close_rooms():
    yield
    Room.close_all()


def pytest_collection_modifyitems(items):
    """Those that play in real time go first, so that the others run while they wait."""
    items.sort(key=lambda item: ("by_voice" not in item.nodeid, "whole_app" not in item.nodeid))
