"""What an adult removes stays gone, unless an adult asks for it."""

import pytest

from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.roster import ROSTER
from kidsplay.flow.artworks.shelf import PICTURES, Shelf
from kidsplay.flow.backups.exporting import backup_of
from tests.flow.backups.tablets import Pupil, carry, level, painting, preview, roll, said, tablet
from tests.storage.conftest import put_raw

CLASS = "Ann,3\nBo,4\nCy,5\nMia,4"


@pytest.fixture
def busy(pair):
    """Both tablets have two pictures and a voice, and the first has since lost a picture and the voice."""
    one, other = pair
    Pupil(one).make(painting(1), painting(2))
    one.save(VOICE, LearnedVoice({"red": [b"1"]}), 1)
    carry(one, other)
    shelf = Shelf(Pupil(one).records, PICTURES)
    shelf.remove(shelf.ids[0])
    one.save(VOICE, LearnedVoice(), 1)
    return pair


def holdings(store):
    return len(Pupil(store).made()), len(store.load(VOICE, 1).words)


def test_a_picture_and_a_voice_stay_gone(busy):
    one, other = busy
    assert "Removed here, and not brought back: learned voice (1), pictures (1)." in carry(other, one)
    assert "erased from this one: learned voice (1), pictures (1)." in carry(one, other)
    assert holdings(one) == holdings(other) == (1, 0)


@pytest.mark.parametrize("asked_where_removed", [True, False])
def test_a_picture_and_a_voice_that_are_asked_for_come_back_everywhere(busy, asked_where_removed):
    assert "kept as you ask" in carry(*busy[:: -1 if asked_where_removed else 1], otherwise=["Mia"])
    level(*busy)
    assert list(map(holdings, busy)) == [(2, 1)] * 2


def test_a_picture_that_a_child_went_on_with_outlives_its_removal_elsewhere(busy):
    Pupil(busy[1]).go_on(lambda _: painting(2, 3))
    level(*busy)
    assert list(Pupil(busy[0]).made().values()) == [painting(2, 3), painting(1)]


def test_a_child_stays_gone_and_goes_from_every_tablet_that_has_nothing_newer(pair):
    (one, other), third = pair, tablet()
    Pupil(other).answer("red", True)
    old = backup_of(other)[0]
    carry(old, one)
    one.remove_child(1)
    assert "?Mia, age 4: Was removed, and stays gone." in carry(other, one)
    carry(one, third)
    assert "will be erased from this one. Lessons: 0. Pictures: 0." in carry(third, other)
    for store in (one, other, third):
        carry(old, store)
        assert roll(store) == []


@pytest.mark.parametrize(
    "newer",
    [lambda mia: mia.answer("red", True), lambda mia: mia.make(painting(1)), lambda mia: mia.earn_sticker(1)],
)
def test_a_removal_takes_no_work_along_that_its_adult_never_had(pair, newer):
    one, other = pair
    newer(Pupil(other))
    one.remove_child(1)
    assert "stays here, since there is newer work" in carry(one, other)
    assert "?" not in carry(one, other)
    carry(other, one)
    assert (roll(one), roll(other)) == ([], ["Mia 4"])


@pytest.mark.parametrize("has_newer_work", [True, False])
def test_the_adult_can_answer_a_removal_the_other_way(pair, has_newer_work):
    one, other = pair
    Pupil(other).answer("red", *[True] * has_newer_work)
    one.remove_child(1)
    carry(one, other, otherwise=["Mia"])
    assert roll(other) == ([] if has_newer_work else ["Mia 4"])


def test_a_child_who_is_asked_for_comes_back_whole_and_can_be_removed_again(pair):
    one, other = pair
    Pupil(other).make(painting(1))
    one.remove_child(1)
    assert "comes back" in carry(other, one, otherwise=["Mia"])
    assert "?" not in carry(one, other)
    assert list(Pupil(one, 2).made().values()) == [painting(1)]
    one.remove_child(2)
    carry(one, other)
    assert roll(other) == []


def test_undoing_removals_keeps_all_that_either_side_has(busy):
    one, other = busy
    one.add_child("Leo", 3)
    one.add_child("Ann", 3)
    carry(one, third := tablet())
    third.remove_child(2)
    one.remove_child(3)
    for source in (other, third):
        plan = preview(source, one)
        plan.undo_removals()
        plan.carry_out(one)
    assert (roll(one), holdings(one)) == (["Ann 3", "Leo 3", "Mia 4"], (2, 1))


def test_a_removal_holds_between_tablets_that_share_only_a_list():
    one, other = tablet(), tablet()
    for store in (one, other):
        carry(CLASS, store)
    one.remove_child(4)
    for source in (other, CLASS):
        assert "stays gone" in carry(source, one)
    assert "Mia 4" not in roll(one)


def test_a_new_child_of_a_removed_one_s_name_is_not_taken_for_her():
    one, other = tablet(), tablet()
    carry(CLASS, one)
    Pupil(one, 4).make(painting(1))
    carry(one, other)
    one.remove_child(4)
    one.add_child("Mia", 3)
    carry(other, one)
    carry(one, other)
    assert (roll(one)[3:], roll(other)[3:]) == (["Mia 3"], ["Mia 3", "Mia 4"])
    assert Pupil(one, 5).made() == Pupil(other, 5).made() == {}


def test_removing_a_double_erases_nobody_on_the_tablet_that_she_came_from():
    one, other = tablet("Mia 4"), tablet("Mia 4")
    Pupil(one).make(painting(1))
    carry(one, other)
    other.remove_child(2)
    plan = preview(other, one)
    assert "its namesake may be this child" in said(plan)
    plan.answer_otherwise("file-0")
    plan.carry_out(one)
    assert (roll(one), len(Pupil(one).made())) == (["Mia 4"], 1)


def test_erasing_everything_removes_nobody_elsewhere_and_a_backup_restores_it(pair):
    one, other = pair
    one.erase_everything()
    level(one, other)
    assert roll(one) == roll(other) == ["Mia 4"]
    assert not one.load(ROSTER).removals


def test_a_removal_reaches_a_tablet_that_has_only_the_list_s_later_edition():
    one, other = tablet(), tablet()
    for text, store in ((CLASS, one), (f"{CLASS}\nZed,4", one), (f"{CLASS}\nZed,4", other)):
        carry(text, store)
    one.remove_child(4)
    level(other, one)
    assert "Mia 4" not in roll(one) + roll(other)


def test_an_answer_to_keep_a_child_holds_if_she_plays_before_the_import(pair):
    one, other = pair
    one.remove_child(1)
    plan = preview(one, other)
    plan.answer_otherwise("here-1")
    Pupil(other).answer("red", True)
    plan.carry_out(other)
    assert roll(other) == ["Mia 4"]


def test_removing_one_of_two_versions_is_a_removal_too(pair):
    one, other = pair
    Pupil(one).make(painting(1))
    carry(one, other)
    for store, stroke in zip(pair, (2, 3), strict=True):
        Pupil(store).go_on(lambda _, stroke=stroke: painting(1, stroke))
    level(*pair)
    Shelf(Pupil(one).records, PICTURES).remove(next(iter(Pupil(one).made())))
    carry(one, other, otherwise=["Mia"])
    assert len(Pupil(other).made()) == 2


def test_a_picture_stays_until_its_later_version_has_arrived(pair):
    one, other = pair
    Pupil(one).make(painting(1))
    carry(one, other)
    Pupil(one).go_on(lambda _: painting(1, 2))
    whole = backup_of(one)[0]
    put_raw(one, f"picture-{next(iter(Pupil(one).made()))}", "{", 1)
    for source, kept in ((one, painting(1)), (whole, painting(1, 2))):
        carry(source, other)
        assert list(Pupil(other).made().values()) == [kept]
