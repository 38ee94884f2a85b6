import pytest

from kidsplay.flow.parents import visit
from tests.fakes import Room
from tools.harness.tour import digits_of


def enter(room, text):
    room.prompt()
    room.stage.scene.entry.text = ""
    room.stage.scene.entry.type(text)
    room.tap("ok")


def read_digits(room):
    room.prompt()
    enter(room, digits_of(room.stage.scene))


def in_corner(room, take_back=None):
    read_digits(room.start(visit(room.session, take_back)))
    assert room.screen == "parents"
    return room


def page(room):
    """All that the page says, for finding a phrase in."""
    room.prompt()
    return repr(room.stage.scene)


@pytest.fixture
def room():
    room = in_corner(Room())
    yield room
    room.close()
