"""A family that plays on one installed release, and goes on with the next."""

import csv
import json
import re
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from kidsplay.core.artwork import Artwork
from kidsplay.core.pin import pin_matches
from kidsplay.flow.artworks.shelf import PICTURES, SCENES
from kidsplay.storage import FAMILY_FILE
from kidsplay.storage.snapshots import settings_in, snapshot
from tools.harness.drive import Driver, Event
from tools.harness.room import virtual_room
from tools.installers.debian import inside
from tools.installers.steps import DATA_DIR, expect, output_of, picture
from tools.package.contents import ROOT

# See tests/storage/write_release.py. Its last game is on the number track, where the children hop by hand.
STORED = ROOT / "tests/storage/releases/0.2.0.db"
EXPECTED = json.loads(STORED.with_suffix(".json").read_text(encoding="utf-8"))
PIN = "2580"
# The rest of a report is advice, which a release may change.
FACTS = re.compile(r"name|age|shown as|lessons finished|last played|\w+:.+")


@dataclass(frozen=True)
class Seen:
    """What one release showed of the family."""

    resumed_at: tuple[list[int], str]
    turn: list[int]
    left_at: tuple[list[int], str]
    children: list[dict[str, str]]
    doctor: list[str]


class Family:
    def __init__(self, root: Path) -> None:
        self._root, self.file = root, root / DATA_DIR.lstrip("/") / FAMILY_FILE

    def play_before_the_upgrade(self) -> Seen:
        self.file.parent.mkdir()
        self.file.write_bytes(STORED.read_bytes())
        seen = self._play("upgrade-before")
        expect("it reports the family's children", len(seen.children) == len(EXPECTED["children"]) - 1)
        return seen

    def go_on_from(self, before: Seen) -> None:
        after = self._play("upgrade-after")
        expect("it resumes the game in the middle of the same turn", after.resumed_at == before.left_at)
        course = EXPECTED["number-track classic"].split()
        expect("the turn ends as it would have", ",".join(map(str, after.turn)) in course)
        expect("it reports the same children and progress", after.children == before.children)
        expect(
            "the doctor can read every record", any(re.match(r"ok +records", line) for line in after.doctor)
        )
        settings = before.doctor[before.doctor.index("Settings in effect:") :]
        lost = set(settings) - set(after.doctor)
        expect(f"the settings are the same {lost or ''}", not lost)
        pin_hash = settings_in(self.file, _fail).pin_hash
        expect("so is the PIN", pin_hash and pin_matches(PIN, pin_hash))
        made = _artworks(self.file)
        expect("and the artwork", made == _artworks(STORED) and len(made) == len(EXPECTED["made"]))

    def _play(self, name: str) -> Seen:
        """To the end of the turn and into the next, where the app is killed."""
        kidsplay, data = (*inside(self._root), "kidsplay"), ("--data-dir", DATA_DIR)
        folder = self._root.parent / name
        folder.mkdir()
        (folder / "data").symlink_to(self.file.parent)
        release = output_of(*kidsplay, "--version").strip()
        with virtual_room() as room, Driver(folder, environment=room.environment, program=kidsplay) as app:
            app.center("resume")
            doctor = output_of(*kidsplay, "doctor", *data, env=app.environment).splitlines()
            app.screenshot(picture(f"{name}-home"))
            app.tap("resume")
            resumed_at = _place(app.prompt())
            while not app.events("turn"):
                _take_a_step(app)
            _take_a_step(app)
            left_at, turn = _place(app.prompt()), app.events("turn")[0]["positions"]
            app.screenshot(picture(name))
        expect(f"{release} plays a turn of the family's game", left_at[0] != resumed_at[0])
        rows = csv.DictReader(output_of(*kidsplay, "report", *data).splitlines())
        children = [{column: row[column] for column in filter(FACTS.fullmatch, row)} for row in rows]
        return Seen(resumed_at, turn, left_at, children, doctor)


def _place(prompt: Event) -> tuple[list[int], str]:
    """Where the pieces stand, and what is to be done next."""
    return prompt["positions"], prompt["buttons"][0]["command"]


def _take_a_step(app: Driver) -> None:
    app.tap(_place(app.prompt())[1])
    app.wait_for("command")
    app.prompt()


def _artworks(file: Path) -> list[Artwork]:
    with closing(snapshot(file, _fail)) as store:
        return [
            store.read(kind.work(id), child.id).artwork
            for child in store.children()
            for kind in (PICTURES, SCENES)
            for id in sorted(kind.ids_in(store.names_of_documents(child.id)))
        ]


def _fail(trouble: str) -> None:
    raise AssertionError(trouble)
