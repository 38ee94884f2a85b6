"""What the narrator notices about a move."""

from dataclasses import replace

import pytest

from kidsplay.core.seats import Seat
from kidsplay.games import GAMES
from tests.fakes import pack

GAME = GAMES["candy-land"]


def told(card, positions, friend=False):
    seats = (Seat("chef", friend=friend), Seat("crown"), Seat("wizard"))
    state = replace(GAME.start(("chef", "crown", "wizard"), 1, "classic"), positions=positions)
    beats = GAME.tell(GAME.play(state, seats, "draw", iter([card])), seats)
    lines = (line for beat in beats for line in beat.lines)
    return " ".join(
        each.text for line in lines for each in pack().sentences(line, pack().wordings(line.id)[0])
    )


@pytest.mark.parametrize(
    ("card", "positions", "ending"),
    [
        ("red", (1, 0, 0), "You hop to the next red space."),
        ("red", (8, 0, 0), "Now you're in the candy cane forest!"),
        ("red", (1, 7, 0), "You're sharing a space with Penny!"),
        ("red", (1, 30, 4), "You went past Ziggy!"),
        ("red", (1, 3, 4), "Now you're in front!"),
        ("red", (121, 0, 0), "You're almost at the castle!"),
        ("gumdrop", (1, 0, 0), "You zoom ahead to the gumdrop!"),
    ],
)
def test_a_childs_move(card, positions, ending):
    assert told(card, positions).endswith(ending)


@pytest.mark.parametrize(
    ("card", "positions", "all_of_it"),
    [
        ("red", (1, 0, 0), "Max hops to red."),
        ("red", (1, 3, 0), "Max hops to red. Penny! Max went past you."),
        ("red", (121, 122, 0), "Max hops to red. Max is almost at the castle!"),
        ("orange", (0, 0, 0), "Max hops to orange. It's a shortcut! That's in the peanut fields."),
        ("gumdrop", (60, 0, 0), "Max goes back to the gumdrop."),
    ],
)
def test_a_computer_friends_move(card, positions, all_of_it):
    assert told(card, positions, friend=True) == all_of_it
