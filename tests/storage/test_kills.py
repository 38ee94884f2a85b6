from contextlib import closing

import pytest

from kidsplay.core.family import SavedGame
from kidsplay.storage import open_store
from tools.benchmarks.kills import _judge, kill_repeatedly, reference


@pytest.mark.linux
def test_the_real_app_reopens_on_its_last_settled_turn(tmp_path):
    outcomes = kill_repeatedly(tmp_path, 4)
    assert [outcome for outcome in outcomes if outcome.startswith("WRONG")] == []


@pytest.mark.parametrize(("saved", "wrong"), [(None, True), (2, True), (3, False), (4, False), (5, True)])
def test_the_benchmark_notices_a_lost_turn(tmp_path, saved, wrong):
    moments = reference("candy-land", "classic", 1)
    if saved:
        with closing(open_store(tmp_path, print)) as store:
            store.save_game(SavedGame("g", "candy-land", "classic", (), moments[saved - 1].state, saved))
    outcome, _ = _judge(tmp_path, moments, 0, [moment.positions for moment in moments[:3]])
    assert outcome.startswith("WRONG") == wrong
