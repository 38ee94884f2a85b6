"""What releases 0.1.0 and 0.2.0 stored merges with all that can be known from it."""

import gzip
import hashlib
import json
import shutil
from contextlib import closing
from dataclasses import replace
from itertools import cycle

import pytest

from kidsplay.core.artwork import Stuck
from kidsplay.core.needs import NEEDS
from kidsplay.flow.artworks.pages import page
from kidsplay.flow.artworks.shelf import PICTURES, SCENES, Shelf
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.storage import FAMILY_FILE, open_store
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.paints import BLENDS
from kidsplay.teaching.path import LessonResult
from kidsplay.teaching.skills import COLORS, color_skill
from tests.flow.backups.tablets import Pupil, carry, level, preview, roll, tablet
from tests.storage.conftest import bytes_in, run_sql
from tests.storage.write_release import RELEASES

RED = color_skill("red")


def old_backup(ids, lessons=0, red=(), age=4, changed=(), **documents):
    """Of Mia and two classmates. `red` is its evidence and day."""
    skills = {"color:red": dict(zip(("evidence", "day"), red, strict=True))} if red else {}
    documents |= {
        "identity": {"ids": list(ids), "changed": dict(changed)},
        "mastery": {"skills": skills, "confusions": [], "plays": [["give", lessons]]},
    }
    lines = [{"kidsplay": "backup", "format": 1, "children": 3, "settings": {}}]
    for portrait, name in enumerate(("Mia", "Bo", "Cy")):
        own = documents if name == "Mia" else {"identity": {"ids": [name + id for id in ids]}}
        child = {"id": 0, "name": name, "age": age, "portrait": portrait}
        lines.append({"child": child, "documents": {key: {"format": 1, **each} for key, each in own.items()}})
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())


def after(*backups):
    store = tablet()
    for content in backups:
        carry(content, store)
    assert len(store.children()) == 3
    return store


@pytest.mark.parametrize(
    ("records", "lessons"),
    [
        ([("a", 3), ("b", 3)], 6),  # never merged, so played apart
        ([("a", 3), ("a", 5)], 5),  # one may be a copy of the other
        ([("ab", 3), ("b", 3)], 3),
        ([("ab", 3), ("a", 2), ("b", 3)], 5),
    ],
)
def test_old_counts_add_up_only_where_they_cannot_be_copies(records, lessons):
    backups = [old_backup(*each) for each in records]
    for store in (after(*backups), after(*backups[::-1])):
        Pupil(store).finish("give", LessonResult(1, "sun"))
        carry(backups[0], store)
        assert store.load(MASTERY, 1).plays == {"give": lessons + 1}


@pytest.mark.parametrize(
    ("first", "second", "known"),
    [
        (("a", (5.6, 10)), ("a", (-1, 20)), False),
        (("a", (5.6, 10)), ("b", (1.7, 20)), True),
        (("a", (1.7, 10)), ("b", (1.7, 10)), True),
        (("ab", (1.7, 10)), ("b", (1.7, 10)), False),
    ],
)
def test_old_evidence(first, second, known):
    backups = [old_backup(ids, red=red) for ids, red in (first, second)]
    assert [after(*each).load(MASTERY, 1).knows(RED) for each in (backups, backups[::-1])] == [known] * 2


def test_an_old_backup_does_not_undo_later_misses():
    store = after(old := old_backup("a", red=(3.4, 3_000_000)))
    Pupil(store).answer("red", *[False] * 10)
    carry(old, store)
    assert store.load(MASTERY, 1).standing(RED) == "learning"


def test_an_old_choice_that_was_made_later_wins():
    early = old_backup("a", age=6, changed={"age": 1, "one_switch": 1}, needs={"one_switch": True})
    late = old_backup("a", age=3, changed={"age": 2, "one_switch": 2}, needs={})
    for store in (after(early, late), after(late, early)):
        assert (store.child(1).age, store.load(NEEDS, 1).one_switch) == (3, None)


def test_old_pictures_keep_their_order_and_their_doubles_and_free_places_go():
    castle, chef = ({"page": page, "fills": [["sky", "red"]]} for page in ("castle", "chef"))
    places = {
        "picture-0": (castle, 9),
        "picture-1": ({}, 4),
        "picture-2": (chef, 5),
        "picture-10": (castle, 1),
    }
    old = old_backup("a", **{name: {"artwork": art, "order": order} for name, (art, order) in places.items()})
    assert [each.page for each in Pupil(after(old, old)).made().values()] == ["castle", "chef", "castle"]


def test_every_pixel_of_an_old_colored_page_keeps_its_paint_through_a_backup_and_a_merge():
    """The file has each page's parts in release 0.2.0, and a digest of which part each pixel was in."""
    pages, paints = json.loads((RELEASES.parent / "pages-0.2.0.json").read_bytes()), [*COLORS, *BLENDS]
    places = {
        f"picture-{place}": {"artwork": {"page": name, "fills": [*zip(old["parts"], cycle(paints))]}}
        for place, (name, old) in enumerate(pages.items())
    }
    one, other = after(old_backup("a", **places)), after(old_backup("a", **places))
    carry(one, other)
    found = []
    for artwork in Pupil(other).made().values():
        drawn, fills = page(artwork.page), dict(artwork.fills)
        old_parts = bytes(paints.index(fills[area]) for area in drawn.areas)
        pixels = drawn.area_map().translate(old_parts.ljust(256))
        found.append((artwork.page, hashlib.sha256(pixels).hexdigest()))
    assert sorted(found) == [(name, old["map_sha256"]) for name, old in pages.items()]


@pytest.mark.parametrize(("lessons", "stays"), [(1, False), (40, True)])
def test_a_removal_takes_no_old_work_along_that_its_adult_never_had(lessons, stays):
    one, other = after(old_backup("a", 1)), after(old_backup("a", lessons))
    one.remove_child(1)
    carry(one, other)
    assert ("Mia 4" in roll(other)) == stays


def test_a_bad_value_beside_an_old_id_does_not_cost_the_id():
    spoiled = gzip.compress(gzip.decompress(old_backup("a", 1)).replace(b'"changed": {}', b'"age_known": 7'))
    assert after(old_backup("a", 1), spoiled).load(MASTERY, 1).plays == {"give": 1}


@pytest.fixture
def upgraded(tmp_path):
    stores = []

    def upgrade(release, *statements):
        folder = tmp_path / str(len(stores))
        folder.mkdir()
        file = shutil.copy(RELEASES / f"{release}.db", folder / FAMILY_FILE)
        for statement in statements:
            run_sql(file, statement)
        stores.append(open_store(folder, pytest.fail))
        return stores[-1]

    yield upgrade
    for store in stores:
        store.close()


def test_a_device_s_own_old_backup_brings_nothing_and_undoes_no_removal_or_change(upgraded):
    store, old = upgraded("0.2.0"), (RELEASES / "0.2.0.kidsplay").read_bytes()
    assert not preview(old, store).changes_anything
    zoe = Pupil(store)
    Shelf(zoe.records, PICTURES).remove(next(iter(zoe.made())))
    zoe.go_on(lambda art: replace(art, stickers=(Stuck("sun", (9, 9)),)), SCENES)
    store.remove_child(2)
    before = roll(store), zoe.made(), zoe.made(SCENES)
    carry(old, store)
    assert (roll(store), zoe.made(), zoe.made(SCENES)) == before


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_two_copies_of_an_old_folder_count_nothing_twice(upgraded, release):
    one, other = upgraded(release), upgraded(release)
    before = roll(one), one.load(MASTERY, 1), Pupil(one).album
    level(one, other)
    assert (roll(other), other.load(MASTERY, 1), Pupil(other).album) == before


def test_a_child_who_has_played_gets_the_same_id_each_time_that_an_upgrade_is_done(upgraded):
    one, other = upgraded("0.1.0"), upgraded("0.1.0")
    assert [one.profile(one.child(id)).ids == other.profile(other.child(id)).ids for id in (1, 3)] == [
        True,
        False,
    ]


def test_an_old_folder_that_was_copied_and_played_on_counts_its_past_once(upgraded):
    never_exported = "DELETE FROM documents WHERE kind = 'identity'"
    one_more = "UPDATE documents SET body = json_set(body, '$.plays[0][1]', 2) WHERE child = 1"
    one, other = upgraded("0.2.0", never_exported), upgraded("0.2.0", never_exported, one_more)
    carry(other, one)
    assert one.load(MASTERY, 1).plays == {"meet-colors": 2}


def test_the_hashes_of_a_last_name_and_a_birth_date_leave_the_disk_and_damaged_files_stay(tmp_path):
    file = shutil.copy(RELEASES / "0.2.0.db", tmp_path / FAMILY_FILE)
    hashes = "'$.last_name', 'hash-1', '$.born', 'hash-2', '$.former', json('[[\"hash-3\", 4]]')"
    run_sql(file, f"UPDATE documents SET body = json_set(body, {hashes}) WHERE kind = 'identity'")
    (aside := tmp_path / f"{FAMILY_FILE}.damaged-1").touch()
    with closing(open_store(tmp_path, pytest.fail)) as store:
        assert b"hash-" not in bytes_in(tmp_path) + gzip.decompress(backup_of(store)[0])
    assert aside.exists()


def test_an_old_file_that_is_cut_short_is_rescued_and_then_upgraded(tmp_path, opened, told):
    (tmp_path / FAMILY_FILE).write_bytes((RELEASES / "0.2.0.db").read_bytes()[:-4096])
    store = opened()
    assert (len(store.children()), len(Pupil(store).made())) == (6, 2)
    assert "set aside" in told[0]
