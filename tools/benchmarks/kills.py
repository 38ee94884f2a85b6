"""Kills the real app at random moments of real games, and checks what it reopens on.

The app runs off screen on a fast clock, so that many of its moments are spent saving.
"""

import json
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from kidsplay.cli.event_log import JsonLog
from kidsplay.core.scenes import Table
from kidsplay.core.seats import RULE_NAMES
from kidsplay.flow.activities import new_game, resume
from kidsplay.flow.play.seating import guests
from kidsplay.flow.session import Session
from kidsplay.games import GAMES
from kidsplay.storage import open_store

TABLES = (
    ("candy-land", "classic"),
    ("candy-land", "older"),
    ("care-bears", "classic"),
    ("number-track", "classic"),
)
# After the first turn, as a share of the time that starting took: a few turns, however busy the machine.
LONGEST_LIFE = 0.2


@dataclass(frozen=True)
class Moment:
    turns: int
    positions: list[int]
    state: dict[str, Any]  # as stored: it holds the cards and spins to come


def reference(game_id: str, rule: str, seed: int) -> list[Moment]:
    """Every step of the game, from the rules alone."""
    game = GAMES[game_id]
    seats = tuple(replace(seat, rule=RULE_NAMES[rule]) for seat in guests(game, 2))
    state, turns, moments = game.start(tuple(seat.piece for seat in seats), seed, game.variants[0]), 0, []
    while state.winner is None:
        state = game.play(state, seats, game.suggest(state), None).state
        turns += not state.mid_turn
        moments.append(Moment(turns, list(state.positions), json.loads(json.dumps(asdict(state)))))
    return moments


def kill_repeatedly(folder: Path, kills: int, seed: int = 1) -> Counter[str]:
    """How many kills had each outcome. Any outcome that starts with "WRONG" is a fault."""
    luck, outcomes = random.Random(seed), Counter[str]()
    while outcomes.total() < kills:
        seed += 1
        game_id, rule = TABLES[seed % len(TABLES)]
        moments, settled = reference(game_id, rule, seed), 0
        while outcomes.total() < kills:
            told = _live_and_die(folder / str(seed), game_id, rule, seed, luck.uniform(0, LONGEST_LIFE))
            outcome, settled = _judge(folder / str(seed), moments, settled, told)
            if outcome == "game over":
                break
            outcomes[outcome] += 1
            if outcome.startswith("WRONG"):
                break
    return outcomes


def _live_and_die(folder: Path, game_id: str, rule: str, seed: int, life: float) -> list[list[int]]:
    """The positions of each turn that the app began to tell."""
    command = [sys.executable, "-m", __spec__.name, str(folder), game_id, rule, str(seed)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as app:
        assert app.stdout is not None
        started, lines = time.monotonic(), []
        for line in app.stdout:
            lines.append(line)
            if json.loads(line)["event"] == "turn":
                break
        time.sleep(life * (time.monotonic() - started))
        if app.poll() is not None:
            raise RuntimeError("the app ended by itself")
        app.kill()
        events = [json.loads(line) for line in (*lines, *app.stdout) if line.endswith("\n")]
    return [event["positions"] for event in events if event["event"] == "turn"]


def _judge(folder: Path, moments: list[Moment], before: int, told: list[list[int]]) -> tuple[str, int]:
    troubles: list[str] = []
    with closing(open_store(folder, troubles.append)) as store:
        saved = store.last_game()
    turns, last = before + len(told), moments[-1].turns
    # Read backward, so that each count keeps the moment that settled it.
    positions = {moment.turns: moment.positions for moment in reversed(moments)}
    if troubles:
        return f"WRONG: {troubles[0]}", turns
    if told != [positions.get(turn + 1) for turn in range(before, turns)]:
        return "WRONG: other cards came after reopening", turns
    if saved is None:
        return "game over" if turns >= last - 1 else "WRONG: lost", turns
    if (saved.turns, saved.state) not in [
        (each.turns, each.state) for each in moments
    ] or saved.turns - turns not in (0, 1):
        return "WRONG: not the last settled turn", turns
    return (
        "on the turn being told" if saved.turns == turns else "on a turn saved but not yet told",
        saved.turns,
    )


def _play_until_killed(folder: str, game_id: str, rule: str, seed: str) -> None:
    from tools.harness.rig import rig

    async def carry_on(session: Session) -> None:
        session.log = JsonLog(sys.stdout)
        await (resume if session.store.last_game() else new_game(game_id, 2))(session)

    with rig(Path(folder), "--rule", rule, "--seed", seed, opening=carry_on, reduced_motion=True) as app:
        while not app.errors:
            app.wait(1, step=1)
            scene = app.stage.view and app.stage.view.scene
            if app.host.prompting and isinstance(scene, Table):
                app.host.press(GAMES[game_id].suggest(scene.state), "touch")


if __name__ == "__main__":
    _play_until_killed(*sys.argv[1:])
