import pytest

from kidsplay.core.acquaintances import ACQUAINTANCES, Acquaintances
from kidsplay.core.merge_rules import MOST_COUNTED
from kidsplay.flow.artworks.room import ROOM, Room
from kidsplay.teaching.mastery import MASTERY, Mastery
from kidsplay.teaching.stickers import ALBUM, Album

FULL = {"it": MOST_COUNTED}


@pytest.mark.parametrize(
    ("document", "value"),
    [
        (ACQUAINTANCES, Acquaintances(FULL).after_visiting("it")),
        (ALBUM, Album(FULL).adding("it")),
        (MASTERY, Mastery(plays=FULL).played("it")),
        (ROOM, Room(earned=FULL).after_game("it")),
        (ROOM, Room(chosen=FULL).choosing("it")),
    ],
)
def test_a_count_at_its_bound_stays_readable_after_one_more(document, value):
    assert document.decode(document.encode(value)) == value
