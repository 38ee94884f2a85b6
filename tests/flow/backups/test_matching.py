"""One child ends as one record, and two children as two."""

from dataclasses import replace
from datetime import date

import pytest

from kidsplay.core.family import GROWN_UP, MOST_CHILDREN
from kidsplay.core.files import BadFile
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.teaching.stickers import ALBUM, Album
from tests.flow.backups.tablets import carry, everything, level, preview, roll, tablet

TRIO = ["Ann 3", "Bo 4", "Cy 5"]
ROBINS = ["Mia", "Liam", "Ava", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana"]
WRENS = ["Mia", "Liam", "Ivy", "Jon", "Kai", "Lou", "Max", "Nia", "Oli", "Pia"]


def class_list(names, age=4):
    return "Name,Age\n" + "\n".join(f"{name},{age}" for name in names)


def listed(*lists):
    store = tablet()
    for text in lists:
        carry(text, store)
    return store


def typed(names):
    return tablet(*(f"{name} 4" for name in names))


@pytest.mark.parametrize(
    ("here", "there", "children", "asked"),
    [
        (["Mia 4"], ["Mia 4"], 2, 1),
        (["Sam 3"], ["sam 6"], 2, 1),
        (["Ann 3", "Bo 4"], ["Ann 3", "Bo 4"], 4, 2),
        (TRIO, ["cy 6", "Ánn 4", "Bo 5"], 3, 0),
        ([*TRIO, "Di 4", "Ed 4"], [*TRIO, "Fi 4", "Gil 4"], 7, 0),
        ([*TRIO, "Di 4", "Ed 4", "Fi 4"], TRIO, 9, 3),
        ([*TRIO, "Sam 4", "Sam 5"], ["Sam 5", "Sam 4", *TRIO], 5, 0),
        ([*TRIO, "Sam 4", "Sam 5"], [*TRIO, "Sam 5", "Sam 6"], 7, 2),
        ([*TRIO, "Sam 4", "Sam 4"], [*TRIO, "Sam 4", "Sam 4"], 7, 2),
        ([*TRIO, "Sam 4"], [*TRIO, "Sam 4", "Sam 4"], 6, 2),
        ([*TRIO, "Mia 4"], [*TRIO, "Mia Okafor 4"], 5, 1),
        ([f"Mom {GROWN_UP}"], [f"Dad {GROWN_UP}"], 2, 0),
    ],
)
def test_children_who_were_typed_on_each_tablet(here, there, children, asked):
    one, other = tablet(*here), tablet(*there)
    assert carry(other, one).count("may be the same child") == asked
    assert "?" not in carry(one, other)
    assert roll(one) == roll(other)
    assert len({child.portrait for child in one.children()}) == children


@pytest.mark.parametrize("set_up", [typed, lambda names: listed(class_list(names))])
@pytest.mark.parametrize("as_backup", [True, False])
def test_two_classes_stay_apart_and_each_still_finds_its_own(set_up, as_backup):
    def arriving(names):
        return set_up(names) if as_backup else class_list(names)

    store = set_up(ROBINS)
    assert carry(arriving(WRENS), store).count("?") == 2
    assert len(store.children()) == 20
    assert "?" not in carry(arriving([*WRENS[:-1], "Quinn"]), store)
    # Her namesake is in the other class.
    assert carry(arriving([*ROBINS, "Ivy"]), store).count("?") == 1
    assert len(store.children()) == 22


def test_the_coach_is_on_for_a_child_who_is_new_from_a_list_and_a_later_import_leaves_it_be():
    store = listed(class_list(ROBINS))
    assert all(child.coached for child in store.children())
    store.save_child(replace(store.child(1), coached=False))
    carry(class_list(ROBINS), store)
    assert not store.child(1).coached


def test_a_second_list_s_mia_is_added_once():
    assert roll(listed(class_list(ROBINS), "Mia,4", "Mia,4", class_list(ROBINS))).count("Mia 4") == 2


@pytest.mark.parametrize(("first", "second"), [("Mia,3", "Mia,4"), ("Mia,2022-03-25", "Mia,2020-03-25")])
def test_short_lists_that_differ_are_a_question(first, second):
    assert len(listed(first, second).children()) == 2


def test_a_latecomer_who_was_typed_in_is_found_by_the_next_edition():
    store = listed(class_list(ROBINS), class_list(WRENS))
    store.add_child("Zed", 4)
    assert "?" not in carry(class_list([*ROBINS, "Zed"]), store)
    assert len(store.children()) == 21


def test_a_namesake_of_another_age_is_no_latecomer():
    store = listed(class_list(ROBINS[1:]), class_list(["Mia", "Leo", "Uma"], age=6))
    assert carry(class_list([*ROBINS, "Leo"]), store).count("?") == 2
    assert len(store.children()) == 14


def test_newcomers_of_one_name_in_two_classes_stay_two():
    one, other = (listed(class_list(ROBINS), class_list(WRENS)) for _ in "ab")
    carry(class_list([*ROBINS, "Zoe"]), one)
    carry(class_list([*WRENS, "Zoe"]), other)
    level(one, other)
    assert len(one.children()) == len(other.children()) == 22


def test_twins_are_the_same_on_a_tablet_whose_list_has_them_the_other_way_round():
    rows = ["Ann,4,", "Sam,4,English", "Sam,4,Spanish"]
    one, other = (listed("\n".join(["Name,Age,Language", *each])) for each in (rows, rows[::-1]))
    assert not preview(one, other).changes_anything


def test_twins_do_not_trade_places_at_a_birthday():
    text = "Name,Born,Language\nAnn,2022-01-01,\nSam,2021-10-01,Spanish\nSam,2022-03-01,English"
    store = listed(text)
    carry(text, store, date(2026, 11, 1))
    assert [(store.child(id).age, store.load(NEEDS, id).language) for id in (2, 3)] == [(5, "es"), (4, "en")]


def test_a_class_is_followed_through_editions_that_replace_all_of_it():
    names = [f"{name}{letter}" for letter in "ab" for name in ROBINS]
    store = listed(*(class_list(names[start : start + 10]) for start in range(0, 11, 2)))
    assert len(store.children()) == 20


def test_the_blocks_of_a_list_are_classes_too():
    store = listed(f"Name,Age\nRobins,\n{class_list(ROBINS)[9:]}\n,\nWrens,\n{class_list(WRENS)[9:]}")
    carry(class_list([*WRENS, "Zed"], age=5), store)
    assert [each for each in roll(store) if "Mia" in each] == ["Mia 4", "Mia 5"]
    assert len(store.children()) == 21


@pytest.mark.parametrize("edition", [[], ["Zed"]])
def test_twins_of_one_list_are_the_same_twins_on_every_tablet(edition):
    names = [*ROBINS, "Sam", "Sam"]
    one, other = listed(class_list(names)), listed(class_list(names[::-1]), class_list(names + edition))
    level(one, other)
    assert {(each.name, each.portrait) for each in one.children()} == {
        (each.name, each.portrait) for each in other.children()
    }
    assert len(one.children()) == len(names + edition)


def test_a_rename_and_a_birthday_follow_the_child():
    one, other = tablet("Samuel 4"), tablet()
    carry(one, other)
    other.save_child(replace(other.child(1), name="Sammy", age=5, say_as="Sammee"))
    assert "the name Sammy in place of Samuel, age 5 in place of age 4" in carry(other, one)
    assert one.children() == other.children()


def test_copied_twins_keep_their_own_stickers():
    one, other = tablet("Sam 4", "Sam 4"), tablet("Leo 3")
    carry(one, other)
    other.save(ALBUM, Album({"sun": 1}), 3)
    assert "?" not in carry(other, one)
    assert [one.load(ALBUM, id).earned for id in (1, 2)] == [(), ("sun",)]


@pytest.mark.parametrize(("otherwise", "children"), [([], ["Sam 4", "Sam 5"]), (["Sam"], ["Sam 5"])])
def test_the_adult_s_answer_stands_on_both_tablets(otherwise, children):
    one, other = tablet("Sam 4"), tablet("Sam 5")
    carry(other, one, otherwise=otherwise)
    assert "?" not in carry(one, other) + carry(other, one)
    assert roll(one) == roll(other) == children


def test_two_who_were_joined_elsewhere_become_one_here():
    one, other, both = tablet("Sam 4"), tablet("Sam 5"), tablet()
    for store in (one, other):
        store.save(ALBUM, Album({"sun": 1}), 1)
        carry(store, both)
    carry(one, other, otherwise=["Sam"])
    assert "so they become one child" in carry(other, both)
    assert (roll(both), both.load(ALBUM, 1).stickers) == (["Sam 5"], {"sun": 2})


def test_a_list_leaves_no_last_name_or_birth_date_and_no_hash_of_one():
    def stored(last_name, born):
        rows = f"Sam,{last_name},{born}\nSam,Park,2022-02-20\nMia,Fox,2022-02-21"
        return everything(listed(f"first,last,born\n{rows}"))

    assert stored("Lee", "2022-01-20") == stored("Long", "2022-03-05")
    assert [each.child.name for each in stored("Lee", "2022-01-20")] == ["Sam L.", "Sam P.", "Mia"]


@pytest.mark.parametrize(
    ("before", "after", "names"),
    [
        ("Sam,Berg,4", "Sam,Berg,4\nSam,Ito,5", ["Sam B. 4", "Sam I. 5"]),
        ("Sam,Berg,4", "Sam,Berg,4\nSam,Ito,4", ["Sam 4", "Sam B. 4", "Sam I. 4"]),
        ("Sam,Berg,4\nSam,Ito,5", "Sam,Ito,5", ["Sam B. 4", "Sam 5"]),
    ],
)
def test_a_namesake_who_comes_or_goes_changes_the_initial(before, after, names):
    header = "first,last,age\nAnn,A,3\nBo,B,4\nCy,C,5\n"
    store = listed(header + before)
    carry(header + after, store)
    assert roll(store)[3:] == sorted(names)


def test_a_class_that_has_full_names_is_found_by_its_list():
    store = tablet("Mia Okafor 4", "Sam Berg 4", "Ann Lee 4")
    carry("Mia Okafor\nSam Berg\nAnn Lee", store)
    assert len(store.children()) == 3


@pytest.mark.parametrize("others", ["", "\nSam,,4\nSam,,4"])
def test_a_list_brings_birthdays_and_undoes_no_edit(others):
    text = f"name,born,age\nMia,2022-10-20,\nSamuel,,5{others}"
    store = listed(text)
    store.save_child(replace(store.child(2), name="Sammy", age=4))
    carry(text, store, date(2026, 11, 1))
    assert roll(store) == ["Mia 4", *["Sam 4"] * others.count("Sam"), "Sammy 4"]


@pytest.mark.parametrize("others", ["", "\nAnn,2022-01-01\nBo,2022-01-01"])
def test_ages_from_a_wrong_clock_are_put_right_on_every_tablet(others):
    text, one, other = f"Name,Born\nMia,2022-03-25\nSam,2021-03-25{others}", tablet(), tablet()
    carry(text, one, date(2029, 9, 10))
    carry(one, other)
    assert "age 4 in place of age 7" in carry(text, one)
    level(other, one)
    carry(one, other)
    assert roll(one) == roll(other) == roll(listed(text))


def test_a_list_gives_a_home_language_once():
    text = "Name,Age,Home language\nInés,4,Spanish"
    store = tablet()
    assert "Language: Español" in carry(text, store)
    assert (store.load(NEEDS, 1).language, store.child(1).name_accepted) == ("es", True)
    store.save(NEEDS, Needs(), 1)
    assert not preview(text, store).changes_anything
    assert "Gets: language" in carry(text.replace("Spanish", "English"), store)
    assert store.load(NEEDS, 1).language == "en"


def test_a_bare_name_takes_the_age_that_is_known():
    bare, aged = listed("Ann\nBo\nCy"), tablet(*TRIO)
    carry("Ann\nBo\nCy", aged)
    carry(aged, bare)
    assert roll(bare) == roll(aged) == TRIO


def test_one_child_too_many_adds_nobody():
    store = typed(f"Child {number}" for number in range(MOST_CHILDREN - 1))
    with pytest.raises(BadFile, match="301 children"):
        preview("Mia\nLeo", store).carry_out(store)
    assert len(store.children()) == MOST_CHILDREN - 1


def test_a_list_says_whose_names_are_not_spoken():
    assert "on their page: Zzyx, Qwop." in carry("Mia\nZzyx\nQwop", tablet())


def test_a_portrait_that_an_adult_picks_goes_to_every_tablet_that_has_it_free():
    one, other = tablet("Ann 3", "Bo 4", "Cy 5"), tablet()
    carry(one, other)
    for id, portrait in ((1, 9), (2, 0), (1, 1), (3, 3)):
        one.save_child(replace(one.child(id), portrait=portrait))
    other.add_child("Di", 4)
    assert "Stays the fox here, but is the lion there." in carry(one, other)
    assert [child.portrait for child in other.children()] == [1, 0, 2, 3]
