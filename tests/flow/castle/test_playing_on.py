"""After a win, the other children may play on to the castle. Nothing about the win changes."""

import pytest

from kidsplay.core.needs import NEEDS, Needs
from kidsplay.flow.activities import resume
from kidsplay.flow.allowance import TIME_PLAYED, TimePlayed
from kidsplay.flow.artworks.room import ROOM
from kidsplay.flow.castle.scenes import OpenDoor
from kidsplay.flow.play.match import ROUNDS_BETWEEN_OFFERS, Match
from kidsplay.games import GAMES
from kidsplay.teaching.stickers import ALBUM
from tests.fakes import Room, pack
from tests.flow.castle.visits import last_said, table_of
from tests.playing import game_room, hand_over, play_to_the_party, play_turns


def won(game="number-track", names=("Mia", "Leo"), **settings):
    room = table_of(game, names, **settings)
    play_turns(room, 2000)
    assert room.screen == "doorstep"
    return room


def play_on_to_the_party(room):
    while room.screen != "party":
        room.tap(room.commands[0])


@pytest.mark.parametrize("game", GAMES)
def test_every_child_can_reach_the_castle_and_only_the_first_has_won(game):
    room = won(game, ("Mia", "Leo", "Sam"))
    (win,), before = room.of("win"), len(room.of("turn"))
    goal = room.of("turn")[-1]["positions"][win["seat"]]
    play_on_to_the_party(room)
    positions = room.of("turn")[before - 1]["positions"]
    for turn in room.of("turn")[before:]:
        assert positions[turn["seat"]] < goal  # nobody who has arrived takes a turn
        positions = turn["positions"]
    assert (positions, room.of("win"), room.stage.scene.winner) == ([goal] * 3, [win], win["seat"])
    assert sum(text in pack().wordings("castle.made_it") for text in room.said) == 2
    assert sum(" first" in text and "Castle" in text for text in room.said) <= 1
    for child in (1, 2, 3):
        assert len(room.store.load(ALBUM, child).earned) == room.store.load(ROOM, child).presents == 1
    assert room.store.last_game() is None


def test_a_child_who_did_not_win_is_named_and_asked_and_silence_is_the_party():
    room = won()
    name, praise, question, _ = last_said(room, 4)
    assert name == ("Leo!", "Mia!")[room.of("win")[0]["seat"]]
    assert praise in pack().wordings("castle.came_far") and question in pack().wordings("castle.play_on")
    room.wait(12)
    assert (room.screen, room.store.last_game()) == ("party", None)


def test_the_offer_to_play_on_outlasts_a_power_cut_and_brings_no_second_prize():
    room = won()
    room.close()
    again = Room(room.store).open()
    again.tap("resume")
    assert again.commands[:2] == ["keep-going", "party"]
    play_on_to_the_party(again)
    assert not set(again.said) & set(pack().wordings("app.welcome_back"))
    assert [again.store.load(ROOM, child).presents for child in (1, 2)] == [1, 1]
    assert (again.of("win"), again.store.last_game()) == ([], None)


def test_the_keeper_says_hello_back_and_keeps_his_door_open_for_a_child_who_plays_on():
    room, hellos = won(), pack().wordings("castle.king_hello")
    room.listen()
    room.say("hello")
    assert last_said(room, 3)[0] == hellos[0] and room.screen == "doorstep"
    play_on_to_the_party(room)
    assert room.stage.cues.count(OpenDoor()) == 1
    room.listen()
    room.say("hello")
    assert last_said(room) == [hellos[1]]


def test_the_keeper_introduces_himself_only_at_a_childs_first_party():
    room = won()
    room.tap("party")
    room.listen()
    introduction = pack().lines["castle.king_welcome"].first
    assert introduction in room.said
    room.close()
    again = Room(room.store, hands_on=False).open()
    again.tap("number-track", "child_1", "child_2", "go", "go")
    play_to_the_party(again)
    assert introduction not in again.said


def test_playing_on_survives_a_power_cut_with_its_winner_and_its_spins():
    room, calm = won("care-bears"), won("care-bears")
    for each in (room, calm):
        each.say("keep_going")
        each.prompt()
    room.close()
    again = Room(room.store).open()
    again.tap("resume")
    for each in (again, calm):
        play_on_to_the_party(each)
    assert again.stage.scene == calm.stage.scene
    assert again.of("win") == []
    turns = [[turn["positions"] for turn in each.of("turn")] for each in (again, calm)]
    assert turns[0] == turns[1][-len(turns[0]) :]


def test_a_long_way_is_broken_by_offers_of_the_party_and_a_friend_takes_no_turn():
    room = game_room("candy-land", 1, seed=3)
    play_turns(room, 2000)
    assert (room.screen, room.of("win")[0]["seat"]) == ("doorstep", 1)
    room.tap("keep-going")
    before = len(room.of("turn"))
    play_turns(room, 2000)
    assert [turn["seat"] for turn in room.of("turn")[before:]] == [0] * ROUNDS_BETWEEN_OFFERS
    assert last_said(room, 2)[0] == "Do you want to keep going?"
    room.wait(30)
    assert room.screen == "game"  # silence does not end what she has chosen


def test_the_party_begins_if_the_child_on_the_way_leaves():
    room = won("candy-land")
    room.tap("keep-going", "stop")
    hand_over(room, GAMES["candy-land"].pieces[1 - room.of("win")[0]["seat"]])
    room.tap("go")
    assert (room.screen, room.store.last_game()) == ("party", None)


@pytest.mark.parametrize("names", [("Mia", "Leo"), ("Mia", "Leo", "Sam")])
def test_a_child_who_rests_while_the_others_go_to_the_party_finds_her_game_waiting(names):
    room = won(names=names)
    room.tap("keep-going")
    room.close()
    store, saved = room.store, room.store.last_game()
    at, tired = next((at, seat.child) for at, seat in enumerate(saved.seats) if at not in saved.arrived)
    store.save(NEEDS, Needs(play_minutes=10), tired)
    store.save(TIME_PLAYED, TimePlayed(room.clock.day, 600, 600), tired)
    without_her = Room(store).open(resume)
    play_on_to_the_party(without_her)
    without_her.close()
    assert at not in {turn["seat"] for turn in without_her.of("turn")}

    store.save(TIME_PLAYED, TimePlayed(), tired)
    rested = Room(store).open()
    rested.tap("resume")
    play_on_to_the_party(rested)
    assert {turn["seat"] for turn in rested.of("turn")} == {at}
    assert (store.last_game(), store.load(ROOM, tired).presents) == (None, 1)


def test_a_win_that_an_adult_takes_back_is_played_again_with_no_second_prize():
    room = table_of("number-track", ("Mia", "Leo"))
    room.close()
    match = Match(room.session, room.store.last_game())
    for _ in range(2):
        while not match.at_the_door:
            match.step(match.game.suggest(match.state))
        assert match.saved.arrived == (match.state.winner,)
        match.take_back()
        assert room.store.last_game().arrived == ()
    assert room.store.load(ROOM, 1).presents == 1


def test_a_won_game_is_not_dropped_before_every_prize_is_stored(monkeypatch):
    room = table_of("number-track", ("Mia", "Leo"))
    store, drop, at_the_drop = room.store, room.store.drop_game, []

    def note_and_drop(id):
        at_the_drop.extend((len(store.load(ALBUM, c).earned), store.load(ROOM, c).presents) for c in (1, 2))
        drop(id)

    monkeypatch.setattr(store, "drop_game", note_and_drop)
    play_to_the_party(room)
    assert at_the_drop == [(1, 1), (1, 1)]
