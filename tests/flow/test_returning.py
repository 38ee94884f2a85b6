"""The app knows a family from one day to the next, and gets out of its way."""

import re

import pytest

from kidsplay.core.beats import PointAt
from kidsplay.core.family import ANIMALS, animal_of
from kidsplay.core.favorites import FAVORITES
from kidsplay.core.needs import Needs
from kidsplay.core.seats import Rule
from kidsplay.games import GAMES
from kidsplay.teaching.history import HISTORY, History
from kidsplay.teaching.stickers import ALBUM, Album
from tests.fakes import Room, every_language
from tests.flow.backups.tablets import carry, tablet
from tests.flow.test_family import LEO, MIA, family, seats
from tests.flow.test_own_time import use_up
from tests.playing import check_transcript, game_room

# To the end of its sentence, since "say draw, or press the button" is one.
INSTRUCTION = r"(?i)\b(?:touch|press|say|tell me|pick|toca|di|dime|escoge)\b[^.!?]*"
both_games = pytest.mark.parametrize("game", ["candy-land", "care-bears"])


def pieces(room):
    return {seat.child: seat.piece for seat in seats(room) if not seat.friend}


def first_day(game="candy-land", **settings):
    """Mia takes the second piece and Leo the third. Each keeps their animal."""
    room = family(hands_on=False, **settings)
    _, hers, his, _ = GAMES[game].pieces
    room.tap(game, MIA, LEO, "go", hers, "go", his, "go", "go")
    room.prompt()
    return room


def next_day(room, **settings):
    room.close()
    tomorrow = Room(room.store, hands_on=False, **settings)
    tomorrow.clock.day = room.clock.day + 1
    return tomorrow.open()


def taps_to_the_first_card(room, game):
    """Of a child who picks a game, and from then on touches only what the hand points at."""
    room.tap(game)
    while room.prompt() and not room.of("turn"):
        room.listen()
        room.tap(next(cue for cue in reversed(room.stage.cues) if isinstance(cue, PointAt)).command)
    return len(room.of("command"))


@both_games
def test_a_returning_group_draws_within_three_taps_each_with_the_piece_of_last_time(game):
    room = next_day(first_day(game))
    assert taps_to_the_first_card(room, game) == 3
    assert pieces(room) == dict(zip((1, 2), GAMES[game].pieces[1:], strict=False))


@both_games
@pytest.mark.parametrize("kiosk", [False, True])
def test_a_guest_draws_within_two_taps(game, kiosk):
    assert taps_to_the_first_card(Room(kiosk=kiosk, hands_on=False).open(), game) == 2


def test_a_tablet_that_was_left_on_overnight_asks_no_more_than_one_that_was_started():
    room = first_day()
    room.tap("home")
    room.clock.day += 1
    room.tap("candy-land", "go")
    assert pieces(room) == {1: "crown", 2: "wizard"}


@every_language
def test_no_screen_gives_more_than_one_instruction_or_asks_how_many_play(language):
    def walk(room, *taps):
        for tap in taps:
            room.prompt()
            before = len(room.said) - 1
            room.listen()
            said = " ".join(room.said[max(before, 0) :])
            assert len(re.findall(INSTRUCTION, said)) <= 1, said
            assert not re.search("(?i)how many|cuántos", said)
            room.tap(tap)

    walk(Room(language=language).open(), "candy-land", "crown", "options", "quick", "go")
    room = family(hands_on=False, language=language)
    walk(room, "candy-land", MIA, LEO, "go", "crown", "animal_owl", "go", "crown", "wizard", "go", "chef")
    walk(room, LEO, "go", "draw", "home", "candy-land", "who", MIA, "go", "go")


@every_language
def test_two_days_read_as_recorded(language):
    def slowly(room, *taps):
        for tap in taps:
            room.listen()
            room.tap(tap)
        room.prompt()
        return room.transcript()

    room = family(language=language)
    first = slowly(
        room, "candy-land", MIA, LEO, "go", "crown", "animal_owl", "go", "crown", "wizard", "go", "go"
    )
    room.store.save(ALBUM, Album({"crab": 1}), 1)
    room.store.save(HISTORY, History(((room.clock.day, "candy-land", 300, 0),)), 2)
    second = slowly(next_day(room, language=language), "candy-land", "cowboy", LEO, "help", "go")
    check_transcript("games/setting-the-table", f"{first}\nThe next day\n{second}", language)


def test_each_day_she_is_greeted_once_with_something_else_from_last_time():
    room = first_day()
    last = room.clock.day
    room.store.save(ALBUM, Album({"sun": 1, "crab": 1}), 1)
    played = (last - 1, "counting", 900, 0), (last, "candy-land", 300, 0), (last, "making", 15, 0)
    room.store.save(HISTORY, History(played, {"color:red": last, "color:blue": last - 1}), 1)
    memories = set()
    for _ in range(4):
        room = next_day(room)
        room.listen()
        assert room.said[0] == "Mia!" and room.said[3] == "Leo!"
        memories.add(memory := room.said[2])
        room.tap("candy-land", "home")
        room.listen()
        assert room.said.count(memory) == 1
    assert memories == {
        "Last time, we played Candy Land.",
        "Your newest sticker is a crab!",
        "Last time, you learned the color red!",
        "Penny has been waiting for you!",
    }


@pytest.mark.parametrize("taps", [("candy-land",), ("lessons", MIA)])
def test_a_greeting_that_was_cut_short_comes_on_the_next_screen_in_her_language(taps):
    room = first_day(mia=Needs(language="es"))
    room.store.save(ALBUM, Album({"crab": 1}), 1)
    room = next_day(room)
    room.tap(*taps)
    room.listen()
    assert "¡Tu calcomanía más nueva es un cangrejo!" in room.said


def test_a_brother_who_touches_the_wizard_gets_it_and_keeps_it():
    room = next_day(first_day())
    room.tap("candy-land", "cowboy")
    room.wait(30)
    assert room.screen == "start", "nobody wanted it"
    room.tap("cowboy", LEO, "go")
    room.prompt()
    room = next_day(room)
    room.tap("candy-land", "go")
    assert pieces(room) == {1: "crown", 2: "cowboy"}


def test_a_sister_who_is_away_today_loses_nothing():
    room = next_day(first_day())
    room.tap("candy-land", "who", LEO, "go", "crown", "go")
    assert pieces(room) == {2: "crown"}
    room = next_day(room)
    room.tap("candy-land", "who", MIA, LEO, "go", "go")
    assert pieces(room) == {1: "crown", 2: "chef"}
    assert room.store.load(FAVORITES, 2).pieces == {"candy-land": "crown"}


def test_cousins_join_as_guests_and_a_full_table_can_trade_pieces():
    room = next_day(first_day())
    room.tap("candy-land", "chef", "guest", "cowboy", "one_more", "chef")
    room.tap("wizard", "crown", "cowboy", "chef", "go")
    assert [(seat.piece, seat.child) for seat in seats(room)] == [
        ("wizard", 1),
        ("cowboy", None),
        ("chef", None),
        ("crown", 2),
    ]


@pytest.mark.parametrize("change", ["a new child", "she rests", "both removed", "a class", "a classroom"])
def test_it_asks_who_is_playing_when_it_cannot_tell(change):
    room = first_day(mia=Needs(play_minutes=10))
    store = room.store
    if change == "a class":
        for number in range(20):
            store.add_child(f"Child {number}", 4)
        room.tap("home", "candy-land", MIA, LEO, "go", "go")
    room = next_day(room, kiosk=change == "a classroom", kiosk_shows_children=True)
    if change == "a new child":
        store.add_child("Ivy", 3)
    elif change == "she rests":
        use_up(room)
    elif change == "both removed":
        store.remove_child(1)
        store.remove_child(2)
    room.tap("candy-land")
    assert room.screen == "who"


def test_a_removed_child_is_neither_greeted_nor_seated():
    room = first_day()
    room.store.save(ALBUM, Album({"crab": 1}), 1)
    room.store.remove_child(1)
    room = next_day(room)
    room.listen()
    assert [each.label for each in room.stage.scene.regulars] == ["Leo"]
    room.tap("candy-land", "go")
    assert pieces(room) == {2: "wizard"} and "Mia!" not in room.said


def test_she_chooses_an_animal_that_nobody_has_and_it_goes_with_her_to_another_tablet():
    room = family()
    room.tap("candy-land", MIA, "go", "wizard")
    offered = {each.removeprefix("animal_") for each in room.commands}
    assert set(ANIMALS) - offered == {"dog", "fox"}
    room.tap("animal_bee", "home")
    assert animal_of(room.store.child(1).portrait) == "cat"
    room.tap("candy-land", MIA, "go", "wizard", "animal_owl", "go", "go")
    assert animal_of(seats(room)[0].portrait) == "owl"
    carry(room.store, other := tablet())
    mia = next(child for child in other.children() if child.name == "Mia")
    assert animal_of(mia.portrait) == "owl" and other.load(FAVORITES, mia.id).pieces == {
        "candy-land": "wizard"
    }


def test_all_of_it_works_by_voice_alone():
    room = family()
    first = ("candy_land", "cat", "dog", "go", "wizard", "owl", "go", "chef", "go")
    changes = ("chef", "new_animal", "bee", "go", "crown", "change_players", "bee", "go", "robot", "robot")
    for word in (*first, *changes, "bunny", "just_watch", "go", "draw"):
        room.listen()
        room.wait(2.5)
        room.say(word)
    game = room.store.last_game()
    assert [(seat.child, seat.friend) for seat in game.seats] == [(2, False), (None, True), (None, True)]
    assert (animal_of(room.store.child(2).portrait), game.variant, game.hands_on) == ("bee", "quick", False)


def test_a_card_that_goes_back_is_pointed_out_after_its_name():
    room = game_room(rule=Rule.OLDER, seed=248)
    while "gingerbread" not in room.commands:
        room.listen()
        assert not any("back" in text for text in room.said)
        room.tap(room.commands[0])
    room.listen()
    assert "gingerbread" in room.said[-2] and room.said[-1] == "Careful, that one goes back."
    assert room.stage.cues[-1] == PointAt("gingerbread")


def test_she_is_not_greeted_again_after_a_new_launch_on_the_same_day():
    room = first_day()
    room.store.save(ALBUM, Album({"crab": 1}), 1)
    room = next_day(room)
    room.listen()
    assert "Mia!" in room.said
    room.close()
    room.clock.day -= 1
    room = next_day(room)
    room.listen()
    assert room.said[0] == "What shall we play now?"


@both_games
def test_a_guest_on_a_familys_tablet_draws_within_two_taps_and_the_family_stays_seated(game):
    room = next_day(first_day(game))
    room.tap(game, "as-guest")
    assert list(pieces(room)) == [None] and room.of("turn")[0]["seat"] == 0
    room.tap("home", game, "go")
    assert list(pieces(room)) == [1, 2]


def test_a_cousin_is_told_his_piece_and_is_seated_again_only_on_that_day():
    room = next_day(first_day())
    room.tap("candy-land", "chef", "guest", "go", "home", "candy-land", "go")
    room.listen()
    assert pieces(room)[None] == "chef" and "A guest!" in room.said
    room = next_day(room)
    room.tap("candy-land", "go")
    assert list(pieces(room)) == [1, 2]


def test_she_changes_her_animal_by_touching_it_on_the_home_screen():
    room = next_day(first_day())
    room.tap(MIA, "animal_owl", "go")
    assert room.screen == "home"
    assert [animal_of(each.portrait) for each in room.stage.scene.regulars] == ["owl", "dog"]
