from dataclasses import replace
from itertools import product

from kidsplay.games.candy_land import rules
from kidsplay.games.candy_land.board import DECK
from tools.harness.rig import rig


def test_any_two_moves_fit_on_one_stretch_and_a_touch_on_a_way_picks_its_card(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--rule", "older", "--seed", "248") as app:
        from kidsplay.ui.games.candy_land.weighing import MOST_STOPS, Lane, stops_for

        app.tap("draw")
        app.prompt()
        state = app.stage.view.scene.state
        for start in (0, 4, 33, 70, 130):
            moves = [rules.move_for(card, replace(state, positions=(start, 0))) for card in set(DECK)]
            for pair in product(moves, moves):
                spaces = [stop for stop in stops_for(pair) if stop is not None]
                assert len(stops_for(pair)) <= MOST_STOPS and spaces == sorted(set(spaces))
                assert {start, *(move.end for move in pair)} <= set(spaces)
        app.wait(0.5)
        _, lower = (node for node in app.stage.root.walk() if isinstance(node, Lane))
        over_the_hidden_button = app.stage.button("draw").bounds().center
        assert lower.bounds().distance(over_the_hidden_button) == 0
        app.slide(over_the_hidden_button)
        app.prompt()
        assert app.stage.view.scene.state.positions == (2, 0)
