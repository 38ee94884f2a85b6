"""What a child did on two tablets comes together."""

import gzip
import importlib
import random
from dataclasses import replace
from pathlib import Path

import pytest

import kidsplay
from kidsplay.core.artwork import Artwork, Stroke, Stuck
from kidsplay.core.documents import Document
from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.files import BadFile
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.backups.merging import RECORDS, TRAVELING
from kidsplay.flow.making.shelf import PICTURES, SCENES, Kept
from kidsplay.formats import backup
from kidsplay.teaching.history import HISTORY, History
from kidsplay.teaching.mastery import MASTERY, Attempt, Mastery
from kidsplay.teaching.path import TRAIL, Trail, Visit
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.stickers import ALBUM, Album
from tests.flow.backups.tablets import carry, preview, tablet
from tests.storage.conftest import put_raw, raw

RED, BLUE, GREEN = COLORS = [color_skill(color) for color in ("red", "blue", "green")]


@pytest.fixture
def pair():
    one, other = tablet("Mia 4"), tablet()
    carry(one, other)
    return one, other


def painting(*strokes):
    return Artwork(strokes=tuple(Stroke("red", ((at, at),)) for at in strokes))


def shelve(store, works, places=PICTURES):
    for order, (place, work) in enumerate(zip(places, works, strict=False), 1):
        store.save(place, Kept(work, order), 1)


def shelf(store, places=PICTURES, child=1):
    return [work for place in places if not (work := store.load(place, child).artwork).blank]


def test_every_document_either_merges_or_stays_on_its_device():
    root, names = Path(kidsplay.__file__).parent, set()
    for file in root.rglob("*.py"):
        if "Document(" in file.read_text(encoding="utf-8"):
            module = importlib.import_module(".".join(file.relative_to(root.parent).with_suffix("").parts))
            for value in vars(module).values():
                found = value if isinstance(value, tuple) else [value]
                names |= {each.name for each in found if isinstance(each, Document)}
    assert names - TRAVELING.keys() == {"identity", "playtime", "ways", "welcome", "gate", "visits"}
    assert all(document.merge for document in RECORDS.values())


def test_each_kind_of_document_comes_together(pair):
    one, other = pair
    knows_red = Mastery().after(Attempt(RED, True, 0.01), 10).played("give").played("give").played("more")
    slipped = Mastery().after(Attempt(RED, False, 0.5, BLUE), 20).after(Attempt(BLUE, True, 0.01), 20)
    for document, here, there in (
        (MASTERY, knows_red, slipped.played("give").played("glance")),
        (ALBUM, Album({"sun": 2, "owl": 1}), Album({"bee": 1, "sun": 1})),
        (TRAIL, Trail({"give": Visit(0.5, "sun")}, ("more",)), Trail({"give": Visit(1, "bee")}, ("glance",))),
        (
            HISTORY,
            History(((1, "a", 60, 0), (2, "a", 5, 0)), {"x": 9}),
            History(((1, "a", 30, 0), (1, "a", 7, 9)), {"x": 3}),
        ),
        (NEEDS, Needs(color_blind=True), Needs(play_minutes=10)),
        (VOICE, LearnedVoice({"red": [b"1"]}), LearnedVoice({"red": [b"2"], "go": [b"3"]})),
    ):
        one.save(document, here, 1)
        other.save(document, there, 1)
    assert "Gets: progress, stickers, map, history, own settings, learned voice." in carry(other, one)
    mastery = one.load(MASTERY, 1)
    assert mastery.knows(RED) and mastery.knows(BLUE) and mastery.confused_with(RED) == (BLUE,)
    assert list(mastery.plays.items()) == [("glance", 1), ("give", 2), ("more", 1)]
    assert list(one.load(ALBUM, 1).stickers.items()) == [("sun", 2), ("owl", 1), ("bee", 1)]
    assert one.load(TRAIL, 1) == Trail({"give": Visit(1, "bee")}, ("more", "glance"))
    assert one.load(HISTORY, 1) == History(((1, "a", 60, 0), (1, "a", 7, 9), (2, "a", 5, 0)), {"x": 3})
    assert one.load(NEEDS, 1) == Needs(color_blind=True, play_minutes=10)
    assert one.load(VOICE, 1).words == {"red": [b"1"], "go": [b"3"]}


def test_a_need_that_was_taken_back_stays_taken_back(pair):
    one, other = pair
    one.save(NEEDS, Needs(one_switch=True), 1)
    carry(one, other)
    other.save(NEEDS, Needs(), 1)
    carry(one, other)
    carry(other, one)
    assert one.load(NEEDS, 1) == other.load(NEEDS, 1) == Needs()


def test_a_picture_that_was_carried_on_is_not_doubled(pair):
    one, other = pair
    scene = Artwork(land="clouds", stickers=(Stuck("sun", (9, 9)),))
    shelve(one, [painting(1), painting(2, 3), painting(7)])
    shelve(other, [painting(2), painting(1, 4), painting(8), painting(7)])
    shelve(other, [scene], SCENES)
    carry(other, one)
    assert (shelf(one), shelf(one, SCENES)) == (
        [painting(1, 4), painting(2, 3), painting(7), painting(8)],
        [scene],
    )


def test_a_full_shelf_takes_the_latest_and_says_what_is_left_out(pair):
    one, other = pair
    ours = [painting(at) for at in range(len(PICTURES) - 1)]
    shelve(one, ours)
    shelve(other, [painting(at) for at in (100, 101, 102)])
    assert "since the shelf is full: 2." in carry(other, one)
    assert shelf(one) == [*ours, painting(102)]


@pytest.mark.parametrize("seed", range(12))
def test_three_tablets_come_to_the_same(seed):
    luck, stores = random.Random(seed), [tablet("Mia 4") for _ in range(3)]
    for step in range(1, 40):
        store, source = luck.sample(stores, 2)
        attempt = Attempt(luck.choice(COLORS), luck.random() < 0.7, 0.3, luck.choice(COLORS))
        match luck.randrange(7):
            case 0:
                store.save(MASTERY, store.load(MASTERY, 1).after(attempt, step).played(str(step % 3)), 1)
            case 1:
                store.save(ALBUM, store.load(ALBUM, 1).adding(luck.choice(["sun", "bee"])), 1)
            case 2:
                store.save(HISTORY, store.load(HISTORY, 1).after_playing("colors", 15, 1 + step // 9), 1)
            case 3:
                store.save(NEEDS, Needs(color_blind=luck.choice([None, True, False])), 1)
            case 4:
                edits = {
                    "name": f"Mia {step}",
                    "age": step % 6 + 1,
                    "rule": Rule.OLDER,
                    "name_accepted": True,
                }
                store.save_child(replace(store.child(1), **dict(luck.sample(sorted(edits.items()), 1))))
            case 5:
                place = luck.choice(PICTURES[:3])
                strokes = store.load(place, 1).artwork.strokes + painting(step).strokes
                store.save(place, Kept(Artwork(strokes=strokes), step), 1)
            case _:
                carry(source, store)
    for at in range(6):
        carry(stores[at % 3], stores[(at + 1) % 3])
    found = [
        (store.children(), set(shelf(store)), [store.load(each, 1) for each in RECORDS.values()])
        for store in stores
    ]
    assert found[0] == found[1] == found[2] and len(found[0][0]) == 1


def test_play_between_the_preview_and_the_import_is_kept(pair):
    one, other = pair
    other.save(ALBUM, Album({"bee": 1}), 1)
    plan = preview(other, one)
    one.save(ALBUM, Album({"sun": 1}), 1)
    plan.carry_out(one)
    assert one.load(ALBUM, 1).earned == ("sun", "bee")
    one.add_child("Leo", 3)
    with pytest.raises(BadFile, match="meanwhile"):
        plan.carry_out(one)


def test_only_a_new_device_takes_the_rules_and_no_pin_leaves():
    one, new, used = tablet("Mia 4"), tablet(), tablet("Leo 3")
    one.save_settings(Settings(Rule.YOUNGER, pace="brisk", pin_hash="secret", microphone_device="secret"))
    new.save_settings(Settings(pace="relaxed", pin_hash="own"))
    assert b"secret" not in gzip.decompress(backup_of(one)[0])
    assert "takes the backup's rules" in carry(one, new)
    carry(one, used)
    assert (new.settings(), used.settings()) == (
        Settings(Rule.YOUNGER, pace="relaxed", pin_hash="own"),
        Settings(),
    )


def test_a_damaged_document_is_left_out_of_a_backup_and_restored_from_one(pair):
    one, other = pair
    other.save(ALBUM, Album({"sun": 1}), 1)
    put_raw(one, "stickers", {"format": 1, "stickers": 7}, 1)
    assert "left out for Mia" in backup_of(one)[1][0]
    carry(other, one)
    assert one.load(ALBUM, 1).earned == ("sun",) and raw(one, "stickers-unread", 1)


def test_a_backup_sheds_voices_rather_than_be_too_large_to_read(monkeypatch):
    one, other = tablet("Mia 4"), tablet()
    one.save(VOICE, LearnedVoice({"red": [bytes(9000)]}), 1)
    shelve(one, [painting(1)])
    monkeypatch.setattr(backup, "MOST_UNPACKED", 9000)
    assert "voices are left out" in backup_of(one)[1][0]
    carry(one, other)
    assert shelf(other) == [painting(1)]
