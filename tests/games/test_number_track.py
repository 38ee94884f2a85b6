from dataclasses import replace

import pytest

from kidsplay.core.choices import Answer
from kidsplay.core.family import GROWN_UP
from kidsplay.core.seats import Seat
from kidsplay.flow.activities import new_game
from kidsplay.flow.play.goals import goals_for
from kidsplay.games.number_track import GAME, rules
from kidsplay.teaching.mastery import MASTERY, Mastery, SkillRecord
from kidsplay.teaching.skills import Skill
from kidsplay.teaching.track import goal_for, hop_attempts
from tests.fakes import Room
from tests.playing import game_room, play_turns, seats_for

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


def room_of(*known, age=5):
    """A child for each string of skills."""
    room = Room()
    for number, skills in enumerate(known):
        records = {Skill.parse(skill): SkillRecord(5, room.clock.today()) for skill in skills.split()}
        room.store.save(MASTERY, Mastery(records), room.store.add_child("ABCD"[number], age).id)
    return room


def goals(room):
    room.prompt()
    state = room.stage.scene.state
    return tuple(map(state.goal_of, range(len(state.positions))))


@pytest.mark.parametrize(
    ("known", "goal"),
    [
        ("recital:5", 10),
        ("recital:10", 15),
        ("amount:10", 15),
        ("recital:15", 20),
        ("amount:10 numeral:10", 20),
    ],
)
def test_from_the_home_screen_a_child_and_her_friend_hop_as_far_as_she_is_ready_to(known, goal):
    room = room_of(known).open()
    room.tap("number-track", "child_1", "go", "go")
    assert goals(room) == (goal, goal)
    play_turns(room, 100)
    (win,) = room.of("win")
    assert room.of("turn")[-1]["positions"][win["seat"]] == goal


def test_siblings_have_goals_of_their_own_and_a_grown_up_goes_with_the_farthest():
    room = room_of("", "recital:15")
    children = (1, 2, room.store.add_child("Dad", GROWN_UP).id, None)
    seats = tuple(Seat(piece, child=id) for piece, id in zip(GAME.pieces, children, strict=True))
    assert goals_for(room.session, seats) == (10, 20, 20, 10)


def test_the_race_is_even_between_goals():
    wins = [0, 0, 0]
    for seed in range(120):
        order = [(seed + each) % 3 for each in range(3)]  # each begins as often
        state = rules.start(GAME.pieces[:3], seed, "classic")
        state = rules.with_goals(state, tuple((10, 15, 20)[each] for each in order))
        while state.winner is None:
            state = rules.play(state, seats_for(GAME, 3), rules.suggest(state)).state
        wins[order[state.winner]] += 1
    assert min(wins) >= 30


@pytest.mark.parametrize(("known", "word", "goal"), [("", "twenty", 20), ("recital:15", "ten", 10)])
def test_a_table_can_choose_one_goal_for_all(known, word, goal):
    room = room_of(known).open()
    room.tap("number-track", "child_1", "go")
    room.say(word)
    room.tap("go")
    assert goals(room) == (goal, goal)


def test_the_command_line_keeps_the_ten_squares():
    assert goals(room_of("recital:15").open(new_game("number-track", 1))) == (10, 10)


@pytest.mark.parametrize(
    ("by", "age", "hops", "goal"),
    [
        ("voice", 3, 20, 15),
        ("voice", 3, 30, 20),
        ("touch", 4, 30, 10),
        ("touch", 4, 99, 15),
        ("touch", 3, 99, 10),
    ],
)
def test_the_track_grows_by_being_played(by, age, hops, goal):
    mastery = Mastery()
    for _ in range(hops):
        for attempt in hop_attempts(goal_for(mastery, 1), Answer("six", by), age):
            mastery = mastery.after(attempt, 1)
    assert goal_for(mastery, 1) == goal


def test_hops_that_go_badly_shorten_the_track_for_some_days_and_claim_nothing():
    room = room_of("recital:15").open()
    room.tap("number-track", "child_1", "go", "go", "spin")
    room.wait(45)
    mastery, today = room.store.load(MASTERY, 1), room.clock.today()
    assert (goal_for(mastery, today), goal_for(mastery, today + 4)) == (15, 20)
    assert set(map(str, mastery.records)) == {"recital:15", "level:number-track/20"}
