from dataclasses import replace

from kidsplay.games.number_track import GAME, rules
from tests.playing import game_room, seats_for

SEATS = seats_for(GAME, 2)


def spun(square, hops):
    state = replace(rules.start(GAME.pieces[:2], 1, "classic"), positions=(square, 0))
    return rules.play(state, SEATS, "spin", iter([hops])).state


def test_a_child_counts_on_from_their_square():
    state = spun(5, "2")
    for word in ("six", "seven"):
        assert (state.turn, rules.suggest(state)) == (0, word)
        state = rules.play(state, SEATS, word).state
    assert (state.positions, state.turn) == ((7, 0), 1)


def test_ten_wins_with_a_hop_to_spare():
    state = rules.play(spun(9, "2"), SEATS, "ten").state
    assert (state.winner, state.positions, state.mid_turn) == (0, (10, 0), False)


def room_with_two_hops():
    for seed in range(20):
        room = game_room("number-track", seed=seed)
        room.tap("spin")
        room.prompt()
        if room.stage.scene.state.hops_left == 2:
            return room
    raise AssertionError("the spinner never showed two")


def test_two_numbers_in_one_breath_make_two_hops():
    room = room_with_two_hops()
    room.say("one", "two")
    assert room.prompt()["positions"] == [2, 0]


def test_skipping_a_number_brings_help_and_no_hop():
    room = room_with_two_hops()
    room.say("two")
    room.listen()
    assert room.said[-1] == "Next comes one. Touch it right here."
    assert room.prompt()["positions"] == [0, 0]


def test_the_narrator_counts_for_a_quiet_child():
    room = room_with_two_hops()
    room.wait(45)
    assert room.of("turn")[0]["positions"] == [2, 0]
