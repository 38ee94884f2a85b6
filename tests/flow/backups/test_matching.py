"""One child ends as one record, and two children as two."""

from dataclasses import replace
from datetime import date

import pytest

from kidsplay.core.family import GROWN_UP, MOST_CHILDREN
from kidsplay.core.files import BadFile
from kidsplay.teaching.stickers import ALBUM, Album
from tests.flow.backups.tablets import carry, preview, roll, tablet


@pytest.mark.parametrize(
    ("here", "there", "children", "said"),
    [
        (["Mia 4"], ["mia 4"], 1, "Taken to be this device's Mia, age 4"),
        (["Émile 4", "Leo 3", "Ann 5"], ["Leo 3", "Emile 4", "Bo 5"], 4, "going by the name"),
        (["Sam 4"], ["Sam 5"], 2, "Kept apart from this device's Sam, age 4"),
        (["Sam 3"], ["Sam 6"], 2, "New"),
        (["Sam 4", "Sam 5"], ["Sam 5", "Sam 4"], 2, "Taken to be this device's Sam (dog), age 5"),
        (["Sam 4", "Sam 4"], ["Sam 4"], 3, "may be the same child"),
        (["Sam 4"], ["Sam 4", "Sam 4"], 3, "may be the same child"),
        (["Sam 4", "Sam 4"], ["Sam 4", "Sam 4"], 2, "Taken to be this device's Sam (dog)"),
        (["Bo 3", "Sam 4", "Sam 4"], ["Sam 4", "Sam 4", "Bo 3"], 5, "may be the same child"),
        (["Sam 4", "Leo 3"], ["Sam 4", "Ann 5"], 4, "may be the same child"),
        (["Ann 3", "Bo 4", "Cy 5"], ["Ann 4", "Bo 5", "Cy 6"], 3, "Gets: age 4"),
        ([f"Mom {GROWN_UP}"], [f"Mom {GROWN_UP}", f"Dad {GROWN_UP}"], 2, "Dad, a grown-up: New"),
    ],
)
def test_children_who_were_typed_on_each_tablet(here, there, children, said):
    one, other = tablet(*here), tablet(*there)
    assert said in carry(other, one)
    carry(one, other)
    assert roll(one) == roll(other)
    assert len({child.portrait for child in one.children()}) == children


@pytest.mark.parametrize("copied", [True, False])
@pytest.mark.parametrize("edited_there", [True, False])
def test_a_rename_and_a_birthday_follow_the_child(copied, edited_there):
    one, other = tablet("Samuel 4"), tablet(*[] if copied else ["Samuel 4"])
    if copied:
        carry(one, other)
    edited = other if edited_there else one
    edited.save_child(replace(edited.child(1), name="Sammy", age=5, say_as="Sammee"))
    assert ("Taken to be" in carry(other, one)) != copied
    carry(one, other)
    assert one.children() == other.children() == (replace(edited.child(1), name="Sammy", age=5),)


def test_a_correction_wins_even_on_a_tablet_whose_clock_is_behind(monkeypatch):
    one, other = tablet("Mia 4"), tablet()
    one.save_child(replace(one.child(1), age=9))
    carry(one, other)
    monkeypatch.setattr("time.time_ns", lambda: 0)
    other.save_child(replace(other.child(1), age=5))
    carry(other, one)
    assert roll(one) == ["Mia 5"]


def test_copied_twins_keep_their_own_stickers():
    one, other = tablet("Sam 4", "Sam 4"), tablet("Leo 3")
    carry(one, other)
    other.save(ALBUM, Album({"sun": 1}), 3)
    assert "going by" not in carry(other, one)
    assert [one.load(ALBUM, id).earned for id in (1, 2)] == [(), ("sun",)]


@pytest.mark.parametrize(("there", "children"), [("Sam 4", 2), ("Sam 5", 1)])
def test_the_adult_s_answer_stands_on_both_tablets(there, children):
    one, other = tablet("Sam 4"), tablet(there)
    plan = preview(other, one)
    plan.guess_again(0)
    plan.carry_out(one)
    for source, store in ((one, other), (other, one)):
        assert not any(line.guessed for line in preview(source, store).lines)
        carry(source, store)
        assert len(store.children()) == children


def test_two_who_were_made_one_elsewhere_stay_two_here():
    one, other = tablet("Sam 4"), tablet("Sam 5")
    first = tablet()
    carry(one, first)
    carry(other, one)
    plan = preview(first, other)
    plan.guess_again(0)
    plan.carry_out(other)
    carry(other, one)
    carry(one, other)
    assert (len(one.children()), len(other.children())) == (2, 1)


def test_last_names_and_birth_dates_tell_namesakes_apart():
    one, other, header = tablet(), tablet(), "first,last,born\n"
    carry(header + "Sam,Lee,2022-01-20\nSam,Park,2022-02-20", one)
    carry(header + "Sam,Fox,2022-01-20\nSam,Park,2022-02-20", other)
    assert "going by" not in carry(other, one)
    assert roll(one) == ["Sam F. 4", "Sam L. 4", "Sam P. 4"]
    assert not any(text in repr(one.people()) for text in ("Park", "2022-"))


def test_a_list_brings_birthdays_and_undoes_no_edit():
    store, text = tablet(), "name,born,age\nMia,2022-10-20,\nSamuel,,5\nSam,,4\nSam,,4"
    carry(text, store)
    store.save_child(replace(store.child(2), name="Sammy", age=4))
    carry(text, store, date(2026, 11, 1))
    assert roll(store) == ["Mia 4", "Sam 4", "Sam 4", "Sammy 4"]


def test_a_bare_name_takes_the_age_that_is_known():
    listed, typed = tablet(), tablet("Mia 3")
    carry("Mia", listed)
    carry("Mia", typed)
    carry(typed, listed)
    assert roll(listed) == roll(typed) == ["Mia 3"]


def test_one_child_too_many_adds_nobody():
    store = tablet()
    preview("\n".join(f"Child {number}" for number in range(MOST_CHILDREN - 1)), store).carry_out(store)
    with pytest.raises(BadFile, match="301 children"):
        preview("Mia\nLeo", store).carry_out(store)
    assert len(store.children()) == MOST_CHILDREN - 1


def test_a_list_gives_the_same_portraits_however_it_is_sorted_and_says_whose_names_are_not_spoken():
    one, other = tablet(), tablet()
    assert "on their page: Nia, Leo." in carry("Mia\nNia\nLeo", one)
    carry("Leo\nMia\nNia", other)
    assert {each.name: each.portrait for each in one.children()} == {
        each.name: each.portrait for each in other.children()
    }


@pytest.mark.parametrize(
    ("first", "second"),
    [("Mia Okafor,4", "Mia,4"), ("Name,Born\nMia,2022-03-25", "Name,Born\nMia,2022-03-26")],
)
def test_a_shorter_name_or_a_corrected_birth_date_is_a_guess_that_the_adult_can_change(first, second):
    store = tablet()
    carry(first, store)
    plan = preview(second, store)
    assert [(line.new, line.guessed) for line in plan.lines] == [(True, True)]
    plan.guess_again(0)
    plan.carry_out(store)
    assert len(store.children()) == 1
