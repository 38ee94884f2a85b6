from hypothesis import given, settings
from hypothesis import strategies as st

from kidsplay.core.family import ANIMALS, animal_of
from kidsplay.flow.signing_in.who import GUEST
from tests.fakes import Room
from tests.hearing.helpers import BOOK


def table(room):
    assert room.screen == "game"
    return [(seat.piece, seat.child, seat.friend) for seat in room.stage.scene.seats]


def test_with_no_set_up_a_child_plays_with_a_friend():
    room = Room().open()
    room.tap("candy-land", "go")
    assert table(room) == [("chef", None, False), ("crown", None, True)]


def test_home_names_each_picture_and_takes_a_word():
    room = Room().open()
    room.say("care_bears")
    assert room.said[1:5] == ["Candy Land!", "Care Bears!", "The number game!", "Colors and counting!"]
    assert room.screen == "start"


def test_the_quick_game_is_a_picture_on_the_start_screen():
    room = Room().open()
    room.tap("care-bears", "options", "quick", "go")
    room.prompt()
    assert room.stage.scene.state.quick


def test_only_the_games_on_offer_show():
    room = Room(games=("care-bears",), lessons=()).open()
    assert room.commands[:3] == ["care-bears", "room", "parents"]


def test_the_youngest_goes_first_and_play_passes_on_in_order():
    room = Room()
    for name, age in (("Sam", 6), ("Sam", 3)):
        room.store.add_child(name, age)
    room.open().tap("candy-land", "child_1", "child_2", "go")
    room.tap("chef", "go", "wizard", "go", "options", "friend", "go")
    assert table(room) == [("wizard", 2, False), ("cowboy", None, True), ("chef", 1, False)]


def test_a_class_of_thirty_finds_its_portraits():
    room = Room()
    for number in range(30):
        room.store.add_child(f"Child {number}", 4)
    room.open().tap("candy-land")
    assert {f"child_{id}" for id in range(1, 21)} <= set(room.commands)
    room.tap("child_1", "child_2", "child_3", "more", "child_30", "child_29")
    room.listen()
    assert room.said[-1] == "All the seats are taken."
    room.tap("go", "go")
    assert {child for _, child, _ in table(room)} == {1, 2, 3, 30}


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(0, 4), st.lists(st.integers(0, 30), max_size=12))
def test_any_tapping_makes_a_table_that_works(children, taps):
    room = Room()
    signing_in = [f"child_{room.store.add_child('Sam', 6 - id).id}" for id in range(children)]
    room.open().tap("candy-land", *signing_in, *(["go"] if children else []))
    for tap in taps:
        staying = [each for each in room.commands if each not in ("home", "who", "draw")]
        command = staying[tap % len(staying)]
        room.tap("help" if (room.screen, command) == ("start", "go") else command)
    while room.screen != "game":
        room.tap("go" if "go" in room.commands else "guest")
    seats = room.stage.scene.seats
    assert len({seat.piece for seat in seats}) == len(seats) >= 2
    assert sorted(seat.child for seat in seats if seat.child) == list(range(1, children + 1))
    assert (seats[0].friend, seats[0].child) == (False, children or None)


def test_children_take_their_seats_by_saying_their_animals():
    room = Room()
    _, ben = room.store.add_child("Ann", 4), room.store.add_child("Ben", 5)
    room.open()
    for word in ("candy_land", animal_of(ben.portrait), animal_of(ben.portrait), "start", "start"):
        room.say(word)
    assert table(room) == [("chef", ben.id, False), ("crown", None, True)]


def test_every_animal_can_be_said():
    assert {*ANIMALS, *GUEST.words} <= BOOK.phrases.keys()
