"""Visits to those who live along the candy road."""

from dataclasses import asdict, replace
from itertools import pairwise

import pytest

from kidsplay.core.beats import PointAt
from kidsplay.core.facts import Meeting
from kidsplay.core.seats import Rule, Seat
from kidsplay.flow.play.loop import play
from kidsplay.flow.play.match import new_game
from kidsplay.games import GAMES
from kidsplay.games.candy_land import rules, visit_cues
from kidsplay.games.candy_land.board import LONG, SHORT
from kidsplay.games.candy_land.residents import residents_of
from tests.fakes import Room, pack

CANDY_LAND = GAMES["candy-land"]


def drawing(card, at=0, hands_on=True, quick=False, child=None, **options):
    """The first of two children draws that card, makes the move, and arrives."""

    async def begin(session):
        seats = Seat("chef", child=child), Seat("crown")
        state = replace(rules.start(("chef", "crown"), 1, ""), positions=(at, 0), quick=quick)
        saved = new_game(session, CANDY_LAND, seats, "quick" if quick else "classic", hands_on)
        await play(session, replace(saved, state=asdict(replace(state, pile=(card, "red", "blue")))))

    room = Room(**options).open(begin)
    room.tap("draw")
    if hands_on:
        room.tap(next(each.command for each in prompted(room) if card in each.words))
    return room


def prompted(room):
    room.prompt()
    return [each for each in room.stage.choices if each.command.startswith(("thing_", "space_"))]


def performed(room, kind):
    return [cue for cue in room.stage.cues if isinstance(cue, kind)]


def thing(room, color):
    return next(each.command for each in prompted(room) if color in each.words)


def is_over(room):
    return room.commands[0] == "draw" and performed(room, visit_cues.Leave)


@pytest.mark.parametrize("quick", [False, True])
def test_the_snowman_eats_whatever_he_is_given_until_it_is_what_he_wished_for(quick):
    room = drawing("candy_cane", quick=quick)
    room.tap(thing(room, "yellow"))
    assert len(prompted(room)) == 2
    room.say("red")
    assert is_over(room)
    assert len(performed(room, visit_cues.Give)) == 2
    assert room.said.index("That's nice too!") < room.said.index("Yum, yum, in my snowy tummy!")
    assert [turn["positions"] for turn in room.of("turn")] == [[14 if quick else 20, 0]]


@pytest.mark.parametrize("words", [("one", "two", "three"), ("three",)])
def test_the_peanuts_are_counted_aloud_or_at_a_glance(words):
    room = drawing("peanut")
    room.listen()
    room.say(*words)
    began = room.clock.time
    assert is_over(room)
    assert [cue.number for cue in performed(room, visit_cues.CountOne)] == [1, 2, 3]
    assert len([each for each in room.of("command") if each["by"] == "voice"]) == len(words)
    assert room.clock.time - began < 8  # so nothing waited for the child


def test_a_child_who_says_each_number_as_she_touches_counts_each_once():
    room = drawing("peanut")
    room.tap("thing_2")
    room.listen()
    room.wait(0.5)
    assert "two" not in room.ear.words
    room.tap("thing_0", "thing_1")
    assert is_over(room)
    assert [cue.thing for cue in performed(room, visit_cues.CountOne)] == ["thing_2", "thing_0", "thing_1"]


def test_a_silent_child_is_shown_how_and_then_it_plays_itself():
    room = drawing("candy_cane")
    wanted = thing(room, "red")
    assert room.clock.run_until(lambda: performed(room, visit_cues.Leave), 25)
    assert PointAt(wanted) in room.stage.cues
    assert performed(room, visit_cues.Give) == [visit_cues.Give(wanted)]


def test_being_sent_back_brings_a_hug_and_a_keepsake_and_going_ahead_does_not():
    for at, comforted in ((0, False), (50, True)):
        room = drawing("gumdrop", at, hands_on=False)
        assert is_over(room)
        assert (
            bool(performed(room, visit_cues.Hug)) == bool(performed(room, visit_cues.Keepsake)) == comforted
        )


def test_the_octopus_comforts_a_child_who_is_stuck_and_plays_in_the_turn_that_is_lost():
    room = drawing(LONG.spaces[46], 45, hands_on=False)
    assert is_over(room)
    assert performed(room, visit_cues.Hug) and not performed(room, visit_cues.SetOut)
    room.tap("draw")
    assert is_over(room)
    assert performed(room, visit_cues.CountOne) and performed(room, visit_cues.Keepsake)
    assert [turn["positions"][0] for turn in room.of("turn")] == [46, 46, 46]


def test_after_a_pause_it_is_the_same_visit():
    room = drawing("candy_cane")
    things = prompted(room)
    room.tap("stop")
    room.tap(room.commands[0])
    assert prompted(room) == things


@pytest.mark.parametrize("named", [False, True])
def test_the_next_visit_differs_after_a_new_launch_whoever_else_has_played(named):
    store, seen = Room().store, []
    mia, leo = store.add_child("Mia", 5).id, store.add_child("Leo", 5).id
    for _ in range(6):
        for child in (mia if named else None, leo, leo):
            room = drawing("peanut", hands_on=False, child=child, store=store)
            assert is_over(room)
            seen += performed(room, visit_cues.SetOut) * (child != leo)
            room.close()
    assert len(set(seen)) == 6
    assert all(one.things[0].picture != other.things[0].picture for one, other in pairwise(seen))


def test_a_child_who_watches_is_never_asked_and_sees_every_play_in_three_visits():
    lines = set()
    for space, resident in residents_of(LONG).items():
        card = LONG.spaces[space]
        store = Room().store
        for at in (space - 1, space - 1, 133 if card in LONG.pictures else space - 1):
            room = drawing(card, at, hands_on=False, store=store)
            room.tap("draw")
            assert is_over(room), resident.name
            assert {prompt["buttons"][0]["command"] for prompt in room.of("prompt")} == {"draw"}
            lines |= set(room.said)
            room.close()
    for id, ways in pack().lines.items():
        if id.endswith(("_wished", "_counted", "_found", "_dressed", "_gift")) and id.startswith(
            "residents."
        ):
            assert ways.say[0] in lines, id


@pytest.mark.parametrize("card", ["candy_cane", "peanut"])
@pytest.mark.parametrize("word", ["draw", "spin"])
def test_asking_for_the_next_turn_lets_the_visit_play_itself_out_and_plays_no_turn(card, word):
    room = drawing(card)
    room.listen()
    room.wait(1)
    room.say(word)
    assert is_over(room) and performed(room, visit_cues.Rejoice)
    assert len(room.of("turn")) == 1 and not set(room.said) & set(pack().wordings("app.once_more"))


def test_in_nine_quick_games_of_ten_a_small_child_visits_somebody():
    seats, met = (Seat("chef", rule=Rule.YOUNGER), Seat("crown", rule=Rule.OLDER)), []
    for seed in range(60):
        state, facts = rules.start(("chef", "crown"), seed, "quick"), []
        while state.winner is None:
            step = rules.play(state, seats, rules.suggest(state))
            facts += [each.fact for each in CANDY_LAND.tell(step, seats) if step.seat == 0]
            state = step.state
        met.append({fact.resident for fact in facts if isinstance(fact, Meeting)})
    assert sum(map(bool, met)) >= 54
    assert set().union(*met) >= {residents_of(SHORT)[home].name for home in SHORT.pictures.values()}
