"""A day's abuse in minutes: `python -m tools.benchmarks.endurance`."""

import argparse
import gc
import threading
from collections import Counter

import psutil

from kidsplay.games import GAMES
from tools.harness.monkey import monkey
from tools.harness.rig import Rig, scratch_rig

MONKEY_RUNS = (
    (),
    ("--teach", "--rule", "older"),
    ("--kiosk",),
    ("--rule", "younger"),
    ("--lesson", "free-play"),
)


def play_one_game(app: Rig, game: str) -> None:
    """From the home screen and back to it."""
    app.tap(game)
    app.tap("options", *GAMES[game].variants[1:], "go")
    while app.prompt()["screen"] == "game":
        app.tap_main()
    if app.prompt()["screen"] == "doorstep":
        app.tap("party")
    app.picture()  # Kivy frees textures only as it draws
    app.tap("no")


def holdings() -> dict[str, float]:
    from kivy.graphics.texture import Texture

    from kidsplay.ui.kit import pictures

    # The few recent sprites that are kept at hand depend on who happened to blink.
    pictures.free_unused()
    gc.collect()
    process = psutil.Process()
    return {
        "MiB": round(process.memory_info().rss / 2**20, 1),
        "threads": threading.active_count(),
        "files": process.num_fds(),
        "textures": sum(type(each) is Texture for each in gc.get_objects()),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--games", type=int, default=200)
    args = parser.parse_args()

    with scratch_rig("--seed", "1") as app:
        for number in range(1, args.games + 1):
            play_one_game(app, list(GAMES)[number % len(GAMES)])
            if number == 10 or number % 50 == 0:
                print(f"after {number} games: {holdings()}", flush=True)

    screens = Counter[str]()
    for seed, arguments in enumerate(MONKEY_RUNS):
        with scratch_rig("--seed", str(seed), *arguments) as app:
            for child in range(30 * (seed % 2)):
                app.session.store.add_child(f"Child {child}", 4)
            screens += monkey(app, args.actions // len(MONKEY_RUNS), seed)
    print(f"{screens.total()} random actions; no crash, dead end or passed gate. By screen: {dict(screens)}")


if __name__ == "__main__":
    main()
