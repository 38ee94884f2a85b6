import json

import pytest

from kidsplay.cli.main import main


def simulate(capsys, arguments):
    assert main(["simulate", *arguments.split()]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def turns(events):
    return [(event["seat"], event["positions"]) for event in events if event["event"] == "turn"]


def test_named_cards_are_taken_in_order_until_one_is_missing(capsys):
    events = simulate(capsys, "candy-land --cards red,double_red,gumdrop")
    assert turns(events) == [(0, [1, 0]), (1, [1, 7]), (0, [42, 7])]


def test_a_lost_turn_needs_no_card(capsys):
    assert turns(simulate(capsys, "candy-land --players 1 --cards gumdrop,red")) == [
        (0, [42]),
        (0, [46]),
        (0, [46]),
    ]


def test_the_older_rule_plays_the_card_that_ends_furthest(capsys):
    assert turns(simulate(capsys, "candy-land --players 1 --rule older --cards gumdrop,orange,red")) == [
        (0, [59])
    ]


def test_a_win_ends_the_script(capsys):
    events = simulate(capsys, "candy-land --players 1 --cards ice_cream" + ",double_green" * 9)
    assert [(event["event"], event["seat"]) for event in events[-2:]] == [("turn", 0), ("win", 0)]
    assert turns(events)[-1] == (0, [134])


def test_named_spins(capsys):
    assert turns(simulate(capsys, "care-bears --spins heart,minus")) == [(0, [1, 1]), (1, [1, 0])]


@pytest.mark.parametrize(
    ("table", "mean"),
    [
        ("candy-land --players 1", 28.9),
        ("candy-land --players 2", 39.4),
        ("candy-land --players 3 --rule younger", 37.9),
        ("candy-land --players 4 --rule older", 32.4),
        ("care-bears --players 2", 78.7),
        ("care-bears --players 3 --rule younger", 55.4),
        ("care-bears --players 4 --variant quick", 23.2),
    ],
)
def test_mean_turns(capsys, table, mean):
    (summary,) = simulate(capsys, f"{table} --games 800 --seed 1")
    assert summary["mean_turns"] == pytest.approx(mean, rel=0.05)
    assert summary["games"] == sum(summary["wins"]) == 800
    assert summary["median_turns"] < summary["p95_turns"]


def test_two_young_children_finish_19_quick_games_in_20_within_24_turns(capsys):
    (summary,) = simulate(
        capsys, "candy-land --variant quick --players 2 --rule younger --games 800 --seed 1"
    )
    assert 12 < summary["median_turns"] < summary["p95_turns"] <= 24
