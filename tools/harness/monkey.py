"""Seeded random taps, keys and words on the rig. Nothing may crash, end up stuck or get past the gate."""

import random
from collections import Counter

from kidsplay.ui.kit.geometry import Point
from tools.harness.rig import Rig

KEYS = (
    *"0123456789ahpq",
    "spacebar",
    "enter",
    "tab",
    "left",
    "right",
    "up",
    "down",
    "escape",
    "backspace",
    "f1",
)
SIZES = ((800, 480), (1024, 768), (800, 1280), (1280, 800))
STUCK_SECONDS = 20
LEAVING = ("home", "stop", "no")


def monkey(rig: Rig, actions: int, seed: int) -> Counter[str]:
    """How many actions fell on each screen."""
    luck, screens = random.Random(seed), Counter[str]()
    for _ in range(actions):
        rig.wait_until(lambda: rig.stage.choices, STUCK_SECONDS)
        assert rig.stage.view is not None
        screen = rig.stage.view.scene.screen
        screens[screen] += 1
        assert screen != "parents", "the gate was passed"
        _act(rig, luck)
        # Mostly a flurry; now and then long enough for reminders, time-outs and a kiosk's goodbye.
        rig.wait(luck.choices((0.02, 0.2, 0.8, 10, 130), (30, 40, 30, 0.5, 0.03))[0], step=0.2)
        assert not rig.errors, rig.errors
    return screens


def _act(rig: Rig, luck: random.Random) -> None:
    anywhere = rig.stage.viewport.frame.whole.at(luck.random(), luck.random())
    match luck.choices(("anywhere", "button", "key", "word", "drag", "resize"), (20, 45, 12, 20, 6, 0.3))[0]:
        case "anywhere":
            # The home button would otherwise end every game within a few turns.
            if rig.stage.viewport.frame.content.distance(anywhere) == 0 or luck.random() < 0.2:
                rig.fingers.touch(anywhere)
        case "button":
            choice = luck.choice(rig.stage.choices)
            button = rig.stage.buttons().get(choice.command)
            if button and (choice.command not in LEAVING or luck.random() < 0.02):
                rig.fingers.touch(button.bounds().center)
        case "key":
            key = luck.choice(KEYS)
            if key != "escape" or luck.random() < 0.2:
                rig.keys.down(key)
                rig.keys.type(key if len(key) == 1 else "")
                rig.keys.up(key)
        case "word":
            rig.say(luck.choice(sorted(rig.ear.words or ["draw"])))
        case "drag":
            _drag(rig, luck, anywhere)
        case "resize":
            rig.stage.resize(*luck.choice(SIZES))


def _drag(rig: Rig, luck: random.Random, anywhere: Point) -> None:
    """Of a piece or on paper, if there is any. The finger may stay down, whatever happens next."""
    pieces = [node.bounds().center for node in rig.stage.root.walk() if node.grip or node.on_land]
    start = luck.choice(pieces or [anywhere])
    end = luck.choice([anywhere, *(button.bounds().center for button in rig.stage.buttons().values())])
    if pieces:
        rig.fingers.touch(start)
    rig.fingers.drag(start, end)
    if luck.random() < 0.8:
        rig.fingers.lift(start, end)
