import tomllib

import pytest

from kidsplay.core.choices import Answer
from kidsplay.flow.artworks.room import ROOM
from kidsplay.flow.castle.scenes import TOYS, RingBells
from kidsplay.flow.host.presence import ABSENCE_SECONDS
from kidsplay.flow.signing_in.who import tile_of
from kidsplay.resources import VOICES
from tests.fakes import every_language, pack
from tests.flow.castle.visits import last_said, table_of
from tests.playing import check_transcript, game_room, play_to_the_party


def at_the_party(names=("Mia", "Leo"), **settings):
    room = table_of("number-track", names, **settings)
    play_to_the_party(room)
    return room


def touch(room, *commands):
    for command in commands:
        room.stage.scene.hand_in(Answer(command, "touch"))


@every_language
def test_all_of_the_castle_by_voice(language):
    room = at_the_party(language=language)
    room.events.clear()
    words = (
        *("hello", *["pop"] * 5, "ring", *["eat"] * 5, "counting", "present", None),
        *("move_it", "wallpaper", "put_away", "stickers", "help", "done", "my_room", None, "done", "again"),
    )
    for word in words:
        room.listen()
        room.wait(2.5)
        room.say(word or room.commands[0])
    assert room.screen == "game"
    assert RingBells() in room.stage.cues
    assert [sum(room.store.load(ROOM, child).chosen.values()) for child in (1, 2)] == [1, 1]
    check_transcript("castle", room.transcript(), language)


def test_fingers_pop_any_balloon_without_cutting_the_welcome_short_and_there_are_always_more():
    room = at_the_party()
    room.tap("again")
    room.prompt()
    touch(room, "balloons:3", "bells:1", "balloons:0")
    assert room.stage.scene.used == {"balloons": (3, 0)}
    assert last_said(room)[0] in pack().wordings("castle.your_present")
    touch(room, "balloons:1", "balloons:2", "balloons:4")
    assert last_said(room, 2)[0] in pack().wordings("castle.all_popped")
    touch(room, "balloons:2")
    assert room.stage.scene.used == {"balloons": (2,)}


def test_each_gumdrop_gets_one_number_in_any_order_or_follows_a_child_who_counts_aloud():
    room, heard = at_the_party(), []
    for piece in (4, 0, 4, 2, 1, 3):
        touch(room, f"gumdrops:{piece}")
        heard += last_said(room)
    assert heard == ["One!", "Two!", "One!", "Three!", "Four!", "Five gumdrops!"]
    room.say("three")
    assert room.stage.scene.used == {"gumdrops": (0, 1, 2)}


@every_language
def test_what_hears_it_again_and_starts_no_new_game(language):
    room = at_the_party(language=language)
    room.listen()
    room.events.clear()
    room.say("what")
    assert last_said(room)[0] in pack(language).wordings("castle.your_present")
    assert room.screen == "party"


def test_pop_pop_pop_is_three_balloons_and_no_chant():
    room = at_the_party()
    for _ in range(3):
        room.say("pop")
        room.wait(0.8)
    assert room.stage.scene.used == {"balloons": (0, 1, 2)}


@every_language
def test_each_toy_and_furnishing_answers_to_the_name_that_the_narrator_gives_it(language):
    phrases = tomllib.loads((VOICES / language / "phrases.toml").read_text(encoding="utf-8"))
    known = {word: entry["say"] for kind in phrases["words"].values() for word, entry in kind.items()}
    for toy in TOYS:
        (name,) = pack(language).wordings(toy.name.id)
        assert any(name.rstrip("!").split()[-1] in known[word] for word in toy.words), name
    lines = tomllib.loads((VOICES / language / "lines/castle.toml").read_text(encoding="utf-8"))
    for word, name in lines["vocabulary"]["furnishing"].items():
        assert {name, name.partition(" ")[2]} & set(known[word]), name


def test_one_switch_starts_on_the_present_then_stays_on_the_toy_and_another_game_is_next():
    room = at_the_party(one_switch=True)
    assert room.commands[:2] == ["door-1", "yes"]
    room.tap("cake")
    assert room.commands[:2] == ["cake", "yes"]


def test_a_child_who_misses_the_roll_call_has_no_door_for_her_brother_to_open():
    room = at_the_party()
    mia, leo = room.store.children()
    room.wait(ABSENCE_SECONDS)
    room.host.stir()
    room.tap(tile_of(leo).command, "go")
    assert room.screen == "party"
    assert [door.portrait for door in room.stage.scene.doors] == [leo.portrait]
    room.tap("door-1")
    room.tap(room.commands[0])
    assert [room.store.load(ROOM, child.id).presents for child in (mia, leo)] == [1, 0]


def test_a_party_waits_for_ever_and_the_next_has_other_words():
    room, welcomes = game_room("number-track", 1), []
    for _ in range(3):
        play_to_the_party(room)
        room.wait(600)
        assert {"yes", "balloons"} < set(room.commands)
        assert any(text in pack().wordings("app.play_again") for text in room.said[-3:])
        welcomes.append([text for text in room.said if text in pack().wordings("castle.king_welcome")][-1])
        room.tap("yes")
    assert len(set(welcomes)) == 3


@pytest.mark.parametrize("taps", [("cake",), ("door-1", "fountain", "wallpaper")])
def test_a_party_and_a_room_end_with_the_play_time(taps):
    room = at_the_party(play_minutes=15)
    room.tap(*taps)
    while room.screen in ("party", "room"):
        assert room.clock.time < 16 * 60
        room.tap(taps[-1])
        room.wait(20)
    assert room.screen == "rest" and room.clock.time > 14 * 60
