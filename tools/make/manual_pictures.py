"""Takes the pictures and the film in docs/ again: `python -m tools.make.manual_pictures`."""

import io
from pathlib import Path

from PIL import Image

from kidsplay.flow.allowance import TIME_PLAYED, TimePlayed
from kidsplay.flow.learner import Learner
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.path import LessonResult
from tools.harness.pasts import give_a_past
from tools.harness.rig import Rig, scratch_rig
from tools.harness.tour import WALKS
from tools.harness.tour.steps import Moments, Route, pass_gate, settled
from tools.make.film import film

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
SIZE = 800, 500
MOST_BYTES = 78_000
CLASS = "Ava Ben Camila Diego Émile Fatima Grace Hana Isaac Jo Kai Liam Mia Noah Omar Priya Rosa Sam Uma Zoë"


def _rest(app: Rig) -> Moments:
    app.session.preferences.change(play_minutes=10)
    app.session.store.save(TIME_PLAYED, TimePlayed(app.session.clock.today(), 600, 600))
    app.tap("again", "parents")
    pass_gate(app)
    yield settled(app, "the rest's padlock")


def _map(app: Rig) -> Moments:
    learner = Learner(app.session.players.of(app.session.store.add_child("Mia", 3)), app.session.clock)
    for seed, lesson in enumerate(COURSE[:3]):
        learner.finish(lesson.id, LessonResult(1, learner.earn_sticker(seed)))
    app.tap("lessons", "child_1", "go", "colors")
    yield settled(app, "the map")


def _class(app: Rig) -> Moments:
    for name in CLASS.split():
        give_a_past(app.session.store, app.session.store.add_child(name, 4), app.session.clock.today())
    app.tap("parents")
    pass_gate(app)
    app.tap("overview", "suggest:0")
    app.wait(1)
    yield "who needs help"
    app.tap("tab:all")
    app.wait(1)
    yield "everyone"


def _check(app: Rig) -> Moments:
    app.tap("parents")
    pass_gate(app)
    app.tap("check", "start")
    app.prompt()
    for finger in ((520, 470), (720, 410), (920, 450)):
        app.fingers.touch(finger)
    yield "three fingers"


def _quick_game(app: Rig) -> Moments:
    app.tap("candy-land", "options", "quick", "go")
    app.wait(2)
    yield "the short road"


# Each walk, with the file for each of its moments that the manual shows.
PICTURES: tuple[tuple[Route, dict[str, str]], ...] = (
    (WALKS["family"], {"home": "home", "lessons": "lessons"}),
    (WALKS["returning"], {"start for a family": "start", "parents' corner from a game": "corner"}),
    (Route((), _map), {"the map": "map"}),
    (Route((), _quick_game), {"the short road": "quick-candy-land"}),
    (WALKS["older"], {"candy: a card that goes back": "candy-land"}),
    (WALKS["care-bears"], {"bears: the race": "care-bears"}),
    (WALKS["castle"], {"castle: the toys": "party", "castle: a room": "room"}),
    (WALKS["long-track"], {"track: to twenty": "number-track"}),
    (WALKS["growing-candy"], {"coach: how many hops": "how-many-hops"}),
    (WALKS["hands-on-candy"], {"candy: find the space 2": "hands-on-candy"}),
    (WALKS["hands-on-bears"], {"bears: place the chips": "hands-on-bears"}),
    (WALKS["touch-and-count"], {"lesson: touch-and-count": "counting"}),
    (WALKS["coloring"], {"coloring: a page": "coloring", "coloring: finger paint": "finger-paint"}),
    (WALKS["stickers"], {"stickers: counted": "sticker-scene"}),
    (WALKS["parents"], {"gate": "gate", "parents: a child": "child"}),
    (WALKS["progress"], {"progress: lately": "progress"}),
    (Route((), _class), {"who needs help": "groups", "everyone": "overview"}),
    (Route((), _rest), {"the rest's padlock": "time-is-over"}),
    (Route((), _check), {"three fingers": "check"}),
    (WALKS["kiosk"], {"kiosk: attract": "kiosk", "kiosk: home": "language"}),
)


def as_jpeg(picture: Image.Image) -> bytes:
    """In the best quality that is small enough."""
    small = picture.resize(SIZE, Image.Resampling.LANCZOS)
    for quality in range(85, 0, -5):
        small.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True, progressive=True)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()


def photograph(walk: Route, names: dict[str, str]) -> None:
    wanted = dict(names)
    with scratch_rig("--seed", "1", *walk.arguments) as app:
        for moment in walk.moments(app):
            if name := wanted.pop(moment, None):
                (FOLDER / f"{name}.jpg").write_bytes(as_jpeg(app.picture()))
            if not wanted:
                return
    raise LookupError(f"the walk never came to: {', '.join(wanted)}")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for walk, names in PICTURES:
        photograph(walk, names)
    film(FOLDER.parent / "play.webp")


if __name__ == "__main__":
    main()
