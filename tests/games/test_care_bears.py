from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsplay.core.seats import Rule
from kidsplay.games.care_bears import GAME, board, rules
from tests.playing import seats_for

FULL = tuple(range(9))


def table(**changes):
    return replace(rules.start(board.BEARS[:2], 1, "classic"), **changes)


def spin(state, symbol, rule=Rule.CLASSIC):
    return rules.play(state, seats_for(GAME, 2, rule), "spin", iter([symbol])).state


def test_the_rows_fit_the_fifty_chips():
    assert sum(board.SUPPLY.values()) == 50
    assert Counter(symbol for row in board.ROWS.values() for symbol in row) <= Counter(board.SUPPLY)


def test_everyone_places_one_chip_at_most():
    assert spin(table(), "cupcake").placed == ((0,), (2,))
    assert spin(spin(table(), "cupcake"), "cupcake").placed == ((0, 4), (2,))


def test_the_spin_that_fills_a_row_does_not_climb():
    state = spin(table(placed=(FULL[:-1], ())), "cupcake")
    assert (state.positions[0], state.climbed) == (9, (0, 0))
    assert spin(state, "cupcake").climbed == (1, 0)


def test_no_star_is_skipped_and_one_races_while_another_places():
    state = spin(table(placed=(FULL, ())), "heart")
    assert state.positions == (9, 1)
    assert spin(replace(state, climbed=(1, 0)), "heart").climbed == (2, 0)


@pytest.mark.parametrize(
    ("placed", "climbed", "placed_after", "climbed_after"),
    [((), 0, (), 0), ((4, 1), 0, (4,), 0), (FULL, 0, FULL, 0), (FULL, 1, FULL, 0), (FULL, 3, FULL, 2)],
)
def test_the_falling_star_takes_from_the_spinner_alone(placed, climbed, placed_after, climbed_after):
    before = table(placed=(placed, (0,)), climbed=(climbed, 0))
    after = spin(before, "minus")
    assert (after.placed, after.climbed) == ((placed_after, (0,)), (climbed_after, 0))
    assert spin(before, "minus", Rule.YOUNGER).positions == before.positions


def test_the_last_star_wins_on_anyones_spin():
    assert spin(table(placed=((), FULL), climbed=(0, 4)), "clover").winner == 1


def test_the_quick_spinner_shows_only_what_is_needed():
    assert table(quick=True, placed=(FULL, FULL), climbed=(1, 2)).sectors == ("heart", "sun")
    assert table().sectors == board.SPINNER


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.integers(), st.permutations(board.BEARS), st.integers(2, 4), st.sampled_from(GAME.variants))
def test_invariants_hold_through_any_game(seed, bears, players, variant):
    state = rules.start(tuple(bears[:players]), seed, variant)
    while state.winner is None:
        step = rules.play(state, seats_for(GAME, players), "spin")
        before, state, symbol = state, step.state, step.events[0].symbol
        assert symbol in before.sectors
        assert variant == "classic" or state.positions != before.positions
        on_board = Counter(
            board.ROWS[bear][star]
            for bear, stars in zip(state.bears, state.placed, strict=True)
            for star in stars
        )
        assert on_board <= Counter(board.SUPPLY)
        for seat, bear in enumerate(state.bears):
            assert len(set(state.placed[seat])) == len(state.placed[seat]) <= 9
            assert abs(state.positions[seat] - before.positions[seat]) <= 1
            if state.climbed[seat] > before.climbed[seat]:
                assert before.racing(seat)
                assert board.PATHS[bear][before.climbed[seat]] == symbol
    assert [seat for seat, stars in enumerate(state.climbed) if stars == 5] == [state.winner]
