"""What a child did on two tablets comes together."""

import gzip
import importlib
import random
import shutil
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

import pytest

import kidsplay
from kidsplay.core.acquaintances import ACQUAINTANCES, Acquaintances
from kidsplay.core.artwork import Artwork, Stuck
from kidsplay.core.documents import Document
from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.files import BadFile
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings
from kidsplay.flow.artworks.shelf import PICTURES, SCENES, Shelf
from kidsplay.flow.backups import merging
from kidsplay.flow.backups.documents import REPLICATED
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.making.work import Work
from kidsplay.formats import backup
from kidsplay.storage import open_store
from kidsplay.teaching.history import HISTORY, KEPT_DAYS, History
from kidsplay.teaching.mastery import MASTERY, Attempt, Mastery
from kidsplay.teaching.path import TRAIL, LessonResult, Trail
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.stickers import ALBUM, Album
from tests.flow.backups.tablets import Pupil, carry, level, painting, preview, roll, tablet
from tests.storage.conftest import put_raw, raw

RED = color_skill("red")
MONTH = 30 * 86_400 * 10**9


def test_every_document_either_merges_in_every_field_or_stays_on_its_device():
    root, names = Path(kidsplay.__file__).parent, set()
    for file in root.rglob("*.py"):
        if "Document(" in file.read_text(encoding="utf-8"):
            module = importlib.import_module(".".join(file.relative_to(root.parent).with_suffix("").parts))
            names |= {each.name for each in vars(module).values() if isinstance(each, Document)}
    assert names - {each.name for each in REPLICATED} == {
        "roster",
        "playtime",
        "ways",
        "welcome",
        "gate",
        "visits",
        "group",
        "wordings",
        "greeted",
    }
    for document in REPLICATED:
        assert document.merge_rules.keys() == {each.name for each in fields(document.shape)}


def test_each_kind_of_document_comes_together(pair):
    one, other = pair
    for document, here, there in (
        (ALBUM, Album({"sun": 2, "owl": 1}), Album({"bee": 1, "sun": 1})),
        (
            TRAIL,
            Trail({"give": LessonResult(1, "sun")}, ("more",)),
            Trail({"give": LessonResult(0.5, "bee")}, ("glance",)),
        ),
        (
            HISTORY,
            History(((1, "a", 60, 0), (2, "a", 5, 0)), {"x": 9}),
            History(((1, "a", 30, 0), (1, "a", 7, 9)), {"x": 3}),
        ),
        (ACQUAINTANCES, Acquaintances({"goat": 2}), Acquaintances({"goat": 1})),
        (NEEDS, Needs(color_blind=True), Needs(play_minutes=10)),
        (VOICE, LearnedVoice({"red": [b"1"], "no": [b"4"]}), LearnedVoice({"red": [b"2"], "go": [b"3"]})),
    ):
        one.save(document, here, 1)
        other.save(document, there, 1)
    assert "Gets: stickers, map, visits, history, own settings, learned voice." in carry(other, one)
    assert list(one.load(ALBUM, 1).stickers.items()) == [("sun", 3), ("owl", 1), ("bee", 1)]
    assert one.load(TRAIL, 1) == Trail({"give": LessonResult(0.5, "bee")}, ("more", "glance"))
    assert one.load(HISTORY, 1) == History(((1, "a", 60, 0), (1, "a", 7, 9), (2, "a", 5, 0)), {"x": 3})
    assert one.load(ACQUAINTANCES, 1).visits == {"goat": 3}
    assert one.load(NEEDS, 1) == Needs(color_blind=True, play_minutes=10)
    assert one.load(VOICE, 1).words == {"red": [b"2"], "go": [b"3"], "no": [b"4"]}


def test_lessons_on_two_tablets_add_up(pair):
    for store in pair:
        for lesson in ("give", "more", "give"):
            Pupil(store).finish(lesson, LessonResult(1, "sun"))
    level(*pair)
    assert [list(store.load(MASTERY, 1).plays.items()) for store in pair] == [[("more", 2), ("give", 4)]] * 2


def test_two_copies_of_one_folder_count_apart(tmp_path):
    with closing(open_store(tmp_path / "one", pytest.fail)) as store:
        store.add_child("Mia", 4)
        Pupil(store).finish("give", LessonResult(1, "sun"))
    shutil.copytree(tmp_path / "one", tmp_path / "copy")
    with (
        closing(open_store(tmp_path / "one", pytest.fail)) as one,
        closing(open_store(tmp_path / "copy", pytest.fail)) as copy,
    ):
        for store in (one, copy):
            Pupil(store).finish("give", LessonResult(1, "sun"))
        carry(copy, one)
        assert one.load(MASTERY, 1).plays == {"give": 3}


@pytest.mark.parametrize(
    ("here", "there", "standing"),
    [
        ([True], [True], "known"),
        ([True] * 6, [False], "known"),
        ([True] * 6, [False] * 10, "learning"),
        ([False] * 30, [True] * 3, "known"),
    ],
)
def test_the_answers_of_both_tablets_count_in_their_order(pair, here, there, standing):
    for store, answers in zip(pair, (here, there), strict=True):
        Pupil(store).answer("red", *answers)
    level(*pair)
    assert [store.load(MASTERY, 1).standing(RED) for store in pair] == [standing] * 2


@pytest.mark.parametrize("misses_there", [True, False])
def test_misses_after_a_merge_undo_a_known_skill_whatever_the_clock(pair, clock, misses_there):
    one, other = pair
    Pupil(one).answer("red", True, True)
    carry(one, other)
    assert other.load(MASTERY, 1).knows(RED)
    clock.now -= MONTH
    Pupil(pair[misses_there]).answer("red", *[False] * 10)
    level(one, other)
    assert [store.load(MASTERY, 1).standing(RED) for store in pair] == ["learning"] * 2


def test_one_slip_on_another_tablet_does_not_hide_that_a_child_finds_something_hard(pair):
    one, other = pair
    Pupil(one).answer("red", *[False] * 5)
    alone = one.load(MASTERY, 1).records[RED].unbounded
    Pupil(other).answer("red", False)
    level(one, other)
    for mastery in (store.load(MASTERY, 1) for store in pair):
        assert mastery.finds_hard(RED)
        assert mastery.records[RED].unbounded == pytest.approx(alone * 6 / 5)


def test_on_one_device_every_answer_counts_however_many_are_kept():
    luck, mia, expected = random.Random(1), Pupil(tablet("Mia 4")), Mastery()
    for _ in range(200):
        attempt = Attempt(RED, luck.random() < 0.8, 0.5)
        mia.note([attempt])
        assert mia.mastery == (expected := expected.after(attempt, mia.today))


def test_a_change_after_a_merge_wins_on_a_slow_tablet_and_is_no_conflict(pair, clock):
    one, other = pair
    one.save_child(replace(one.child(1), age=9))
    one.save(NEEDS, Needs(one_switch=True), 1)
    one.save(TRAIL, Trail(opened=("more",)), 1)
    carry(one, other)
    clock.now -= MONTH
    other.save_child(replace(other.child(1), age=5))
    other.save(NEEDS, Needs(), 1)
    other.save(TRAIL, Trail(), 1)
    assert "both devices" not in carry(one, other) + carry(other, one)
    assert (roll(one), one.load(NEEDS, 1), one.load(TRAIL, 1)) == (["Mia 5"], Needs(), Trail())


def test_of_two_changes_made_apart_both_tablets_keep_the_same_and_show_both(pair):
    for store, name, minutes in zip(pair, ("Mimi", "Mia B"), (10, 20), strict=True):
        store.save_child(replace(store.child(1), name=name, name_accepted=True))
        store.save(NEEDS, Needs(play_minutes=minutes), 1)
    for store, file in zip(pair, [backup_of(each)[0] for each in pair[::-1]], strict=True):
        words = carry(file, store)
        assert all(
            each in words
            for each in ("“Mimi”", "will use “Mia B”", "limit: 10”", "use “Play-time limit: 20”")
        )
        assert (roll(store), store.load(NEEDS, 1).play_minutes) == (["Mia B 4"], 20)


def test_a_scene_that_is_changed_each_week_stays_one_scene(pair):
    Pupil(pair[0]).make(Artwork(land="clouds", stickers=(Stuck("sun", (9, 9)), Stuck("bee", (50, 50)))))
    for week in range(4):
        moved = Stuck("sun", (100 + week, 9))
        Pupil(pair[week // 2]).go_on(lambda art, moved=moved: replace(art, stickers=(moved,)), SCENES)
        assert "?" not in carry(*pair) + carry(*pair[::-1])
    for store in pair:
        assert [art.stickers for art in Pupil(store).made(SCENES).values()] == [(moved,)]


def test_two_pictures_stay_two_however_alike(pair):
    castle = Artwork("castle", fills=(("sky", "blue"),))
    Pupil(pair[0]).make(castle, castle)
    Pupil(pair[1]).make(castle.filled("door", "red"))
    level(*pair)
    assert [list(Pupil(store).made().values()) for store in pair] == [
        [castle.filled("door", "red"), castle, castle]
    ] * 2


def test_a_picture_that_went_on_in_two_ways_is_kept_in_both(pair):
    Pupil(pair[0]).make(painting(1))
    carry(*pair)
    for store, stroke in zip(pair, (2, 3), strict=True):
        Pupil(store).go_on(lambda _, stroke=stroke: painting(1, stroke))
    level(*pair)
    assert [list(Pupil(store).made().values()) for store in pair] == [[painting(1, 3), painting(1, 2)]] * 2


def test_a_picture_that_a_backup_caught_half_made_is_finished_by_the_next(pair):
    one, other = pair
    work = Work(Shelf(Pupil(one).records, PICTURES), Artwork())
    work.change(painting(1))
    half = backup_of(one)[0]
    work.change(painting(1, 2))
    for source in (half, one, half):
        carry(source, other)
    assert list(Pupil(other).made().values()) == [painting(1, 2)]


def test_an_import_that_would_overfill_a_shelf_is_refused(pair, monkeypatch):
    monkeypatch.setattr(merging, "MOST_WORKS", 2)
    for store in pair:
        Pupil(store).make(painting(1), painting(2))
    with pytest.raises(BadFile, match="Mia more than 2 pictures"):
        preview(*pair)


def test_days_from_a_clock_that_was_ahead_push_out_no_real_ones():
    history = History()
    for day in (*range(9000, 9000 + KEPT_DAYS), 100, 101):
        history = history.after_playing("colors", 15, day)
    assert [day for day, *_ in history.played[:2]] == [100, 101]


def test_play_between_the_preview_and_the_import_is_kept(pair):
    one, other = pair
    other.save(ALBUM, Album({"bee": 1}), 1)
    plan = preview(other, one)
    one.save(ALBUM, Album({"sun": 1}), 1)
    plan.carry_out(one)
    assert one.load(ALBUM, 1).earned == ("bee", "sun")
    one.add_child("Leo", 3)
    with pytest.raises(BadFile, match="meanwhile"):
        plan.carry_out(one)


def test_a_lesson_that_is_open_during_an_import_undoes_none_of_it(pair):
    one, other = pair
    in_a_lesson = Pupil(one)
    in_a_lesson.answer("blue", True)
    Pupil(other).answer("red", True, True)
    carry(other, one)
    in_a_lesson.answer("blue", True)
    assert one.load(MASTERY, 1).knows(RED)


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


def test_a_damaged_picture_is_no_removal_and_comes_back_from_a_backup(pair):
    one, other = pair
    Pupil(one).make(painting(1))
    carry(one, other)
    (id,) = Pupil(one).made()
    put_raw(one, f"picture-{id}", "{", 1)
    assert Pupil(one).made() == {}
    level(one, other)
    assert Pupil(one).made() == Pupil(other).made() == {id: painting(1)}


def test_a_backup_sheds_voices_rather_than_be_too_large_to_read(monkeypatch):
    one, other = tablet("Mia 4"), tablet()
    one.save(VOICE, LearnedVoice({"red": [bytes(9000)]}), 1)
    Pupil(one).make(painting(1))
    monkeypatch.setitem(backup.LIMITS, backup.FORMAT, backup.Limits(9000, 9000))
    assert "voices are left out" in backup_of(one)[1][0]
    carry(one, other)
    assert list(Pupil(other).made().values()) == [painting(1)]
