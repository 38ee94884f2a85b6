"""How long turns take, with the real clips and animations: `python -m tools.benchmarks.pace`.

A turn runs from its command to the next turn's prompt, or to the start of a friend's turn. The child answers
each question right, a second after hearing it out. Siblings follow one another a second apart.
"""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product

from kidsplay.core.choices import CONTROLS
from tools.harness.rig import Rig, scratch_rig

SEEDS = 2
TABLES = ((1, ""), (2, "--teach"), (1, "--hands-on"), (4, "--hands-on"), (2, "--hands-on --teach"))
STEP_SECONDS = 1 / 30
THINKING_SECONDS = 1.0


def turns(app: Rig, players: int) -> Iterator[tuple[str, float]]:
    """Each turn's kind and length."""
    while app.prompt()["screen"] == "game" and not any(each["event"] == "win" for each in app.log.events):
        main = app.stage.choices[0].command
        if main not in ("draw", "spin"):
            app.wait_until(lambda: app.stage.mood != "speaking")
            app.wait(THINKING_SECONDS)
            main = _right_answer(app)
        app.host.press(main, "touch")
        while not app.host.prompting:
            app.wait(STEP_SECONDS, STEP_SECONDS)

    marks = [
        event
        for event in app.log.events
        if event["event"] == "turn"
        or (event["event"] == "prompt" and event["buttons"][0]["command"] in ("draw", "spin"))
    ]
    before = None
    for mark, following in pairwise(marks):
        if mark["event"] == "turn":
            who = "friend" if mark["seat"] >= players else "child"
            yield who + (", nobody moves" if mark["positions"] == before else ""), following["t"] - mark["t"]
        before = mark["positions"]


def _right_answer(app: Rig) -> str:
    """Only a wrong one has to wait for quiet."""
    return next(each for each in app.stage.choices if not (each.needs_quiet or each in CONTROLS)).command


def main() -> None:
    print("| Game | Turn | Turns | Median s | Longest s |\n|---|---|---|---|---|")
    for game, (players, options) in (
        *product(("candy-land", "care-bears"), TABLES),
        ("number-track", (1, "")),
    ):
        lengths = defaultdict(list)
        for seed in range(SEEDS):
            arguments = "--game", game, "--players", str(players), "--seed", str(seed), *options.split()
            with scratch_rig(*arguments) as app:
                for kind, seconds in turns(app, players):
                    lengths[kind].append(seconds)
        for kind, each in sorted(lengths.items()):
            table = f"{game}, {players} playing {options}"
            print(
                f"| {table} | {kind} | {len(each)} | {statistics.median(each):.1f} | {max(each):.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
