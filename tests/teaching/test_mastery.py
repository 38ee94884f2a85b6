import json

import pytest

from kidsplay.core.documents import Unreadable
from kidsplay.teaching import ladder
from kidsplay.teaching.mastery import MASTERY, Attempt, Mastery
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.skills import AMOUNTS, BOARD_COLORS, COLORS, amount_skill, color_skill
from tests.teaching.pupils import LEVELS

DAY = 700_000
RED, BLUE, PURPLE = map(color_skill, ("red", "blue", "purple"))

# Exactly what the first release stores. Every later one must open it.
FIRST_FORMAT = {
    "format": 1,
    "skills": {"color:red": {"evidence": 3.373, "day": DAY, "reviews": 1}},
    "confusions": [["color:blue", "color:purple", 2.0]],
    "plays": [["meet-colors", 2], ["find-colors", 1]],
}


def answered(skill, times, choices=6, right=True, mastery=None, day=DAY):
    mastery = mastery or Mastery()
    for _ in range(times):
        mastery = mastery.after(Attempt(skill, right, 1 / choices), day)
    return mastery


@pytest.mark.parametrize(("choices", "needed"), [(2, 6), (3, 4), (4, 3), (6, 2)])
def test_a_lucky_guess_counts_for_little(choices, needed):
    assert not answered(RED, needed - 1, choices).knows(RED)
    assert answered(RED, needed, choices).knows(RED)


def test_being_shown_is_meeting_but_not_knowing():
    assert Mastery().standing(RED) == "unmet"
    assert Mastery().met([RED]).standing(RED) == "learning"
    assert not Mastery().met([RED]).was_asked(RED)
    assert answered(RED, 1, right=False).was_asked(RED)
    assert answered(RED, 2).met([RED]).standing(RED) == "known"


def test_one_slip_keeps_a_firm_skill_and_two_do_not():
    firm = answered(RED, 10)
    assert answered(RED, 1, right=False, mastery=firm).knows(RED)
    assert not answered(RED, 2, right=False, mastery=firm).knows(RED)


def test_a_long_bad_start_is_soon_made_up_but_not_by_a_short_run_of_luck():
    missed = answered(RED, 50, right=False)
    assert [answered(RED, times, mastery=missed).knows(RED) for times in (5, 6)] == [False, True]
    assert answered(RED, 3, mastery=answered(RED, 1, right=False)).knows(RED)


def test_reviews_come_after_longer_and_longer_rests():
    mastery, day = answered(RED, 2), DAY
    for rest in (3, 7, 14, 30, 30):
        assert not mastery.due(RED, day + rest - 1)
        assert mastery.due(RED, day + rest)
        assert mastery.need(RED, day + rest) > mastery.need(RED, day)
        day += rest
        mastery = answered(RED, 1, mastery=mastery, day=day)


def test_a_clock_that_was_wrong_does_not_put_a_review_off():
    assert answered(RED, 2, day=DAY + 5000).due(RED, DAY)


def test_a_confusion_builds_up_and_eases_only_when_the_two_are_told_apart():
    mastery = Mastery().after(Attempt(BLUE, False, 0.5, mistaken_for=PURPLE), DAY)
    assert mastery.confused_with(PURPLE) == (BLUE,)
    assert mastery.after(Attempt(BLUE, True, 0.5, told_from=(RED,)), DAY).confusions == mastery.confusions
    for _ in range(2):
        mastery = mastery.after(Attempt(PURPLE, True, 0.5, told_from=(BLUE,)), DAY)
    assert mastery.confused_with(BLUE) == ()


def test_later_colors_wait_for_five_board_colors():
    mastery = Mastery()
    for color in BOARD_COLORS[:5]:
        assert mastery.colors == BOARD_COLORS
        mastery = answered(color_skill(color), 2, mastery=mastery)
    assert mastery.colors == COLORS


def test_counting_grows_from_three_to_ten():
    assert Mastery().counts_to == 3
    assert [answered(amount_skill(n), 2).counts_to for n in (1, 3, 9)] == [3, 5, 10]


def on_the_ladder(skill, *answers, mastery=None):
    mastery = mastery or Mastery()
    for right in answers:
        mastery = ladder.after(mastery, Attempt(skill, right, 1 / 6), DAY)
    return mastery


def test_a_known_skill_speaks_for_those_below_it_and_a_lucky_guess_does_not():
    four = amount_skill(4)
    assert list(on_the_ladder(four, *[True, False] * 9).records) == [four]
    mastery = on_the_ladder(four, True, True)
    assert [n for n in AMOUNTS if mastery.knows(amount_skill(n))] == [1, 2, 3, 4]


def test_a_skill_that_was_being_missed_is_not_known_at_once_from_above():
    two, four = amount_skill(2), amount_skill(4)
    mastery = on_the_ladder(four, True, True, mastery=on_the_ladder(two, False))
    assert (mastery.knows(two), on_the_ladder(four, True, mastery=mastery).knows(two)) == (False, True)


def test_no_level_speaks_for_a_skill_that_is_reported():
    assert {lower.kind for level in LEVELS for lower in ladder.below(level)} == {"level"}
    assert {lower for skill in ALL_SKILLS for lower in ladder.below(skill)} <= {*ALL_SKILLS}


def test_the_first_format_opens_and_is_written_back_the_same():
    mastery = MASTERY.read(FIRST_FORMAT)
    assert mastery.knows(RED)
    assert list(mastery.plays) == ["meet-colors", "find-colors"]
    assert json.loads(json.dumps(MASTERY.write(mastery))) == FIRST_FORMAT


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"skills": []},
        {"skills": {"color:red": {}}},
        {"skills": {"color:red": {"evidence": "lots", "day": 1, "reviews": 0}}},
        {"skills": {"color:red": {"evidence": float("nan"), "day": 1, "reviews": 0}}},
        {"skills": {"color:red": {"evidence": 1, "day": float("inf"), "reviews": 0}}},
        {"confusions": [["color:blue"]]},
        {"confusions": [["color:blue", "color:red", -4]]},
        {"plays": None},
    ],
)
def test_a_damaged_or_later_document_is_refused(damage):
    with pytest.raises(Unreadable):
        MASTERY.read(FIRST_FORMAT | damage)
