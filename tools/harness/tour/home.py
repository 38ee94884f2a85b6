"""Walks from the home screen into a game: a guest, a family and a kiosk's visitor."""

from dataclasses import replace

from tools.harness.pasts import give_a_past
from tools.harness.rig import Rig
from tools.harness.tour.steps import CLASS, Moments, Route, offered, pass_gate, settled


def _family(rig: Rig) -> Moments:
    yield settled(rig, "home")
    rig.tap("candy-land")
    yield settled(rig, "start for a guest")
    rig.tap("chef", "crown", "options", "friend")
    yield settled(rig, "start")
    rig.tap("go", "draw", "stop")
    yield settled(rig, "pause")
    rig.tap("crown")
    rig.wait_until(offered(rig, "wave"))
    yield settled(rig, "leaving")
    rig.tap("wave")
    rig.wait_until(offered(rig, "go"))
    yield settled(rig, "pause with a child away")
    rig.tap("home")
    yield settled(rig, "home with a game to continue")
    rig.tap("lessons")
    yield settled(rig, "lessons")
    rig.tap("colors")
    yield settled(rig, "map")
    rig.tap("home")
    for age, name in enumerate(CLASS):
        rig.session.store.add_child(name, 3 + age % 4)
    rig.tap("care-bears", "child_2", "child_5")
    yield settled(rig, "who is playing")
    rig.tap("go", "go", "spin", "home", "care-bears", "child_2", "child_5", "go")
    yield settled(rig, "start with children")
    rig.tap("moon")
    yield settled(rig, "whose piece")
    rig.tap("child_5")
    yield settled(rig, "animals")
    rig.tap("animal_bee", "go", "cupcake", "options")
    yield settled(rig, "a child picks")
    rig.tap("home")
    rig.session.preferences.change(play_minutes=1)
    while rig.prompt()["screen"] != "rest":
        rig.tap("again")
        rig.wait(14)
    yield settled(rig, "rest")


def _returning(rig: Rig) -> Moments:
    store, today = rig.session.store, rig.session.clock.today()
    for name, age in (("Mia", 3), ("Leo", 5)):
        store.save_child(child := replace(store.add_child(name, age), name_accepted=True))
        give_a_past(store, child, today)
    rig.tap("candy-land", "child_1", "child_2", "go")
    yield settled(rig, "the first to pick")
    rig.tap("crown", "go", "wizard", "go", "go", "home")
    yield settled(rig, "home for a family")
    rig.tap("candy-land")
    yield settled(rig, "start for a family")
    rig.tap("go", "draw")
    yield settled(rig, "pieces that wear animals")
    rig.tap("home")
    yield settled(rig, "home for a family with a game")
    rig.tap("care-bears", "who", "guest", "go", "go", "spin", "home", "care-bears", "who", "guest", "go")
    yield settled(rig, "start for a family's guest")
    rig.tap("home", "candy-land", "resume", "draw", "stop", "parents")
    pass_gate(rig)
    yield settled(rig, "parents' corner from a game")


def _kiosk(rig: Rig) -> Moments:
    rig.wait_until(offered(rig, "play"))
    yield settled(rig, "kiosk: attract")
    rig.tap("play")
    yield settled(rig, "kiosk: home")


WALKS = {
    "family": Route((), _family),
    "returning": Route((), _returning),
    "kiosk": Route(("--kiosk",), _kiosk),
}
