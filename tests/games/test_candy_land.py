from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsplay.core.seats import Rule, Seat
from kidsplay.games.candy_land import GAME, board, rules
from kidsplay.games.candy_land.board import LONG, SHORT
from kidsplay.games.candy_land.rules import Dealt, Redrew, Reshuffled, Waited
from tests.playing import seats_for

BOTH = Rule.YOUNGER | Rule.OLDER


def at(*positions, **changes):
    return replace(rules.start(board.PAWNS[: len(positions)], 1, "classic"), positions=positions, **changes)


def draw(state, *cards, rule=Rule.CLASSIC):
    return rules.play(
        state, seats_for(GAME, len(state.positions), rule), "draw", iter(cards) if cards else None
    )


def test_the_road_and_deck_are_the_sheets():
    assert len(LONG.spaces) == 135
    assert LONG.spaces[:11] == (
        *(
            "start",
            "red",
            "purple",
            "yellow",
            "blue",
            "orange",
            "green",
            "red",
            "purple",
            "gingerbread",
            "yellow",
        ),
    )
    assert [LONG.spaces[space] for space in (5, 59, 35, 45)] == ["orange", "purple", "yellow", "green"]
    assert [LONG.spaces[space] for space in (46, 86, 117, 133)] == ["red", "blue", "yellow", "red"]
    assert Counter(map(board.squares_on, board.DECK)) == {1: 36, 2: 22, 0: 6}


@pytest.mark.parametrize(
    ("start", "card", "end"),
    [
        (0, "red", 1),
        (1, "red", 7),  # the search starts after the pawn's own space
        (0, "double_red", 7),
        (0, "orange", 59),
        (0, "double_orange", 12),  # no shortcut on a double's first match
        (30, "yellow", 45),
        (0, "ice_cream", 102),
        (133, "gingerbread", 9),
        (42, "gumdrop", 42),
        (132, "red", 133),
        (132, "double_red", 134),
        (133, "green", 134),
        (133, "double_blue", 134),
    ],
)
def test_where_a_card_leads(start, card, end):
    state = draw(at(start), card).state
    assert state.positions == (end,)
    assert state.winner == (0 if end == 134 else None)


@pytest.mark.parametrize(
    ("start", "card", "end", "stuck"),
    [
        (1, "red", 24, False),  # over the rainbow trail
        (0, "orange", 6, False),  # where the long road has its shortcut
        (0, "ice_cream", 47, False),
        (47, "gumdrop", 21, False),
        (50, "green", 54, True),
        (54, "green", 60, False),
    ],
)
def test_where_a_card_leads_on_the_short_road(start, card, end, stuck):
    state = draw(at(start, quick=True), card).state
    assert (state.positions, state.stuck, state.winner) == ((end,), (stuck,), 0 if end == 60 else None)


@pytest.mark.parametrize("road", [LONG, SHORT])
def test_every_picture_is_on_the_road_in_its_own_land(road):
    lands = [(kind, road.land_of(at)) for at, kind in enumerate(road.spaces) if kind in board.PICTURES]
    assert lands == [(picture, picture) for picture in board.PICTURES]


def test_pawns_share_a_space():
    assert draw(at(0, 1), "red").state.positions == (1, 1)


def test_licorice_costs_one_turn_and_no_card():
    stuck = replace(draw(at(45, 0), "red").state, turn=0)
    assert rules.suggest(stuck) == "wait"
    waited = rules.play(stuck, seats_for(GAME, 2), "wait")
    assert waited.events == (Waited(),)
    assert (waited.state.pile, waited.state.stuck, waited.state.turn) == (stuck.pile, (False, False), 1)


def test_passing_licorice_costs_nothing():
    assert draw(at(45), "double_red").state.stuck == (False,)


def test_the_younger_rule_redraws_only_what_is_behind():
    step = draw(at(42), "gingerbread", "candy_cane", "gumdrop", rule=Rule.YOUNGER)
    assert step.events[:2] == (Redrew("gingerbread"), Redrew("candy_cane"))
    assert step.state.positions == (42,)


def test_the_older_rule_waits_for_a_choice_and_discards_both():
    dealt = draw(at(100), "gumdrop", "peanut", rule=Rule.OLDER).state
    assert (dealt.hand, dealt.turn, rules.suggest(dealt)) == (("gumdrop", "peanut"), 0, "peanut")
    played = rules.play(dealt, seats_for(GAME, 1), "gumdrop").state
    assert (played.positions, played.discards, played.hand) == ((42,), ("gumdrop", "peanut"), ())


@pytest.mark.parametrize(
    ("start", "cards"), [(0, ("red", "red")), (133, ("red", "double_blue")), (56, ("purple",) * 2)]
)
def test_two_cards_to_one_space_play_themselves(start, cards):
    step = draw(at(start), *cards, rule=Rule.OLDER)
    assert isinstance(step.events[0], Dealt)
    assert not step.state.mid_turn


def test_both_rules_redraw_before_the_choice():
    assert draw(at(50), "gumdrop", "red", "candy_cane", "blue", rule=BOTH).state.hand == ("red", "blue")


def test_the_discards_are_shuffled_between_two_cards():
    step = draw(at(0, pile=("red",), discards=("blue",)), rule=Rule.OLDER)
    assert Reshuffled() in step.events
    assert step.state.hand == ("red", "blue")


@pytest.mark.parametrize("command", ["wait", "red", ""])
def test_a_command_that_is_not_on_offer_is_refused(command):
    with pytest.raises(ValueError, match="cannot be played"):
        rules.play(at(0), seats_for(GAME, 1), command)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(
    st.integers(),
    st.lists(st.sampled_from([Rule.CLASSIC, Rule.YOUNGER, Rule.OLDER, BOTH]), min_size=1, max_size=4),
    st.randoms(),
    st.sampled_from(GAME.variants),
)
def test_invariants_hold_through_any_game(seed, seat_rules, random, variant):
    seats = tuple(Seat(piece, rule=rule) for piece, rule in zip(board.PAWNS, seat_rules, strict=False))
    state = rules.start(board.PAWNS[: len(seats)], seed, variant)
    rainbow = state.board.rainbow
    while state.winner is None:
        assert rainbow not in state.positions
        step = rules.play(state, seats, random.choice(state.hand) if state.hand else rules.suggest(state))
        state = step.state
        assert Counter(state.pile + state.discards + state.hand) == Counter(board.DECK)
        for seat, (was, now) in enumerate(zip(step.before.positions, state.positions, strict=True)):
            assert now == was or seat == step.seat
            assert now >= was or Rule.YOUNGER not in seats[seat].rule
    assert [seat for seat, space in enumerate(state.positions) if space == rainbow] == [state.winner]
