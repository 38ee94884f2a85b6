"""What each lesson does in its own way."""

import re
from collections import Counter
from itertools import product

import pytest

from kidsplay.core.choices import SILENCE, Answer
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.resources import languages
from kidsplay.teaching.catalog import LESSONS
from kidsplay.teaching.desk import Become
from kidsplay.teaching.mastery import Mastery, SkillRecord
from kidsplay.teaching.progress import ALL_SKILLS
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Offer, Round, advance
from kidsplay.teaching.skills import Skill
from kidsplay.teaching.things import THINGS_BY_COLOR
from kidsplay.ui.kit.geometry import Frame
from kidsplay.ui.lessons.layout import lay_out
from tests.fakes import pack
from tests.teaching.desks import check_layouts, clip_keys
from tests.teaching.pupils import School, at_level, knowing, started


def questions(lesson, muted=False, seeds=14):
    """Many questions of a lesson, each with the desk that it is asked about."""
    for seed, level in product(range(seeds), LESSONS[lesson].levels):
        mastery = Mastery(dict.fromkeys(ALL_SKILLS, SkillRecord(5, 1)) if seed % 2 else {})
        script = level.play(Round(mastery, 1, seed, Skill.parse(f"task:{lesson}"), muted=muted))
        step, desk = advance(script, None), None
        while step is not None:
            if isinstance(step, Question):
                yield desk, step
            elif isinstance(step, tuple):
                desk = next((each.cue.desk for each in step[::-1] if isinstance(each.cue, Become)), desk)
            step = advance(script, Answer(step.expected, "touch") if isinstance(step, Offer) else SILENCE)


def picture_color(item):
    name = item.picture.removeprefix("things/")
    return next((c for c, things in THINGS_BY_COLOR.items() if name in things), name.rpartition("-")[2])


def chosen(desk, question):
    return next(item for item in desk.items if item.id == question.right)


def on_plates(desk):
    return Counter(item.on for item in desk.held)


def named_color_is_chosen(desk, question):
    return dict(question.ask[0].lines[0].slots)["color"] == picture_color(chosen(desk, question))


def shown_color_is_chosen(desk, question):
    return picture_color(desk.shown[-1]) == picture_color(chosen(desk, question))


def amount_is_chosen(desk, question):
    return len(desk.shown) == chosen(desk, question).numeral


def mix_is_chosen(desk, question):
    paints = f"{picture_color(desk.shown[0])} and {picture_color(desk.shown[2])}"
    return pack().vocabularies["mix"][picture_color(chosen(desk, question))]["from"] == paints


def numeral_fits(desk, question):
    if desk.held:
        return on_plates(desk)[question.right] == desk.shown[0].numeral
    return amount_is_chosen(desk, question)


def plate_fits(desk, question):
    amounts, asked = on_plates(desk), question.ask[0].lines[0].id
    wanted = {"more": max(amounts.values()), "fewer": min(amounts.values()), "as_many": len(desk.shown)}
    return [each for each in amounts if amounts[each] == wanted[asked.partition("which_")[2]]] == [
        question.right
    ]


def sum_fits(desk, question):
    had = sum(item.form == "plain" for item in desk.shown)
    return chosen(desk, question).numeral == (desk.wish.numeral - had if desk.wish else had)


def colors_of(items):
    return [None if item.picture == "things/gap" else picture_color(item) for item in items]


def only_it_makes_the_row_repeat(desk, question):
    def repeats(color):
        row = [each or color for each in colors_of(desk.shown)]
        return any(row[unit:] == row[:-unit] for unit in (2, 3) if 2 * unit < len(row))

    return [item.id for item in desk.offered if repeats(picture_color(item))] == [question.right]


def it_is_above_the_first_gap(desk, question):
    row = colors_of(desk.shown)
    return row[row.index(None) - desk.per_row] == picture_color(chosen(desk, question))


def it_alone_has_its_color(desk, question):
    counts = Counter(colors_of(desk.offered))
    return [color for color in counts if counts[color] == 1] == [picture_color(chosen(desk, question))]


def its_color_alone_is_not_shown(desk, question):
    return {*colors_of(desk.offered)} - {*colors_of(desk.shown)} == {picture_color(chosen(desk, question))}


def it_counts_those_like_the_paint(desk, question):
    count = colors_of(desk.shown).count(picture_color(desk.wish))
    return count == chosen(desk, question).numeral != len(desk.shown) - count


def it_makes_the_numbers_run_on(desk, question):
    row = [item.numeral or chosen(desk, question).numeral for item in desk.shown]
    return row == list(range(row[0], row[0] + len(row)))


def it_is_the_least(desk, question):
    return chosen(desk, question).dots == min(item.dots for item in desk.offered)


# Worked out from the pictures alone, as a child must.
ANSWER_FITS = {
    "meet-colors": named_color_is_chosen,
    "find-colors": named_color_is_chosen,
    "match-colors": shown_color_is_chosen,
    "name-colors": shown_color_is_chosen,
    "sort-colors": shown_color_is_chosen,
    "mix-colors": mix_is_chosen,
    "touch-and-count": amount_is_chosen,
    "how-many": amount_is_chosen,
    "glance": amount_is_chosen,
    "count-along": lambda desk, question: desk.shown[-2].numeral + 1 == chosen(desk, question).numeral,
    "more": plate_fits,
    "numerals": numeral_fits,
    "odd-color": it_alone_has_its_color,
    "gone-color": its_color_alone_is_not_shown,
    "copy-pattern": it_is_above_the_first_gap,
    "extend-pattern": only_it_makes_the_row_repeat,
    "mend-pattern": only_it_makes_the_row_repeat,
    "count-by-color": it_counts_those_like_the_paint,
    "one-more": amount_is_chosen,
    "adding": sum_fits,
    "taking-away": amount_is_chosen,
    "order-amounts": it_is_the_least,
    "missing-number": it_makes_the_numbers_run_on,
}


@pytest.mark.parametrize("lesson", ANSWER_FITS)
def test_the_right_answer_is_the_one_that_the_pictures_show(lesson):
    asked = list(questions(lesson))
    assert all(ANSWER_FITS[lesson](desk, question) for desk, question in asked)
    assert all(len({*question.others}) == len(question.choices) - 1 for _, question in asked)
    assert all(question.others or len(desk.offered) == 1 for desk, question in asked)
    places = {[choice.command for choice in question.choices].index(question.right) for _, question in asked}
    assert {0, 1} <= places


@pytest.mark.parametrize("lesson", ANSWER_FITS)
def test_no_one_answer_will_do_for_a_whole_lesson(lesson):
    school = School()
    school.sit(lesson, knowing)
    answers = Counter(question.right for question in school.questions)
    assert len(answers) >= min(3, answers.total())


@pytest.mark.parametrize("lesson", ["one-more", "adding", "taking-away"])
@pytest.mark.parametrize("level", ["to-five", "hidden"])
def test_a_storys_words_add_up_to_its_answer(lesson, level):
    school = at_level(lesson, level, knows=ALL_SKILLS)
    school.sit(lesson, knowing, until=lambda step: len(school.questions) > 4)
    text = school.transcript().lower().partition("now you try")[2]
    number = "|".join(NUMBER_WORDS[:5])
    story = rf"(?:has|\n ) ({number}) (?:duck|fish|cookie|apple).*?\b({number})\b(.*?)\n.*?> (\w+)"
    stories = re.findall(story, text, re.DOTALL)
    assert len(stories) >= 4
    for before, change, how, answer in stories:
        sign = 1 if "more" in how else -1
        assert number_of(before) + sign * number_of(change) == number_of(answer) <= 5


def test_zero_is_always_on_a_card_at_its_level_and_can_be_said():
    school = at_level("taking-away", "zero", knows=ALL_SKILLS, seed=2)
    school.sit("taking-away", knowing, until=lambda step: getattr(step, "right", "") == "zero")
    assert all("zero" in (each.right, *each.others) for each in school.questions)
    school.listen()
    school.say("zero")
    school.listen()
    assert "They are all gone. That's zero!" in school.said[school.said.index("Now you try!") :]
    assert not school.learner.place("counting").too_hard


def test_the_plate_that_looks_fuller_has_more_only_sometimes():
    fuller = [chosen(*asked).portions for asked in questions("more")]
    assert fuller.count("small") > fuller.count("large") > 0


def test_scattered_things_lie_differently_each_time():
    desks = [desk for desk, _ in questions("touch-and-count") if desk.scatter is not None]
    frame = Frame.of_window(1280, 800)
    assert len({lay_out(desk, frame).places[desk.shown[0].id].center for desk in desks}) == len(desks) > 9


def test_fewer_is_asked_for_whether_or_not_the_word_can_be_heard():
    def asked(muted):
        return {question.ask[0].lines[0].id for _, question in questions("more", muted)}

    assert "counting.which_fewer" in asked(muted=False) & asked(muted=True)


@pytest.mark.parametrize("lesson", ANSWER_FITS)
def test_every_level_fits_the_screen_and_has_its_words(lesson):
    """The conformance tests sit only the first levels and the last."""
    asked = list(questions(lesson, seeds=4))
    check_layouts({desk for desk, _ in asked})
    told = {
        said
        for _, each in asked
        for beats in (each.ask, each.explain, each.together, each.praise, *each.missed.values())
        for beat in beats
        for said in beat.lines
    }
    for language in languages():
        wordings = ((said, wording) for said in told for wording in pack(language).wordings(said.id))
        sentences = {each.text for wording in wordings for each in pack(language).sentences(*wording)}
        assert sentences <= clip_keys(language)


def test_with_the_voice_off_a_hidden_story_stays_hidden_and_its_sign_tells_it():
    asked = questions("taking-away", muted=True)
    assert {(desk.covered, each.sign.kind) for desk, each in asked} == {(False, "how_many"), (True, "goes")}


def test_the_things_have_the_colors_that_the_narrator_says():
    said = {name: entry["color"] for name, entry in pack().vocabularies["thing"].items()}
    assert said == {name: color for color, names in THINGS_BY_COLOR.items() for name in names}


def test_a_color_is_found_among_two_and_then_among_six():
    school = School()
    school.sit("find-colors", knowing)
    sizes = [len(question.choices) for question in school.questions]
    assert (sizes[0], sizes[-1], sizes) == (2, 6, sorted(sizes))


def test_with_the_voice_off_the_wanted_color_is_shown_and_proves_nothing_about_its_word():
    for desk, question in questions("find-colors", muted=True):
        assert (picture_color(desk.wish), question.skill) == (question.right, None)
    assert all(desk.wish is None for desk, question in questions("find-colors") if question.skills)


@pytest.mark.parametrize("color_blind", [False, True])
def test_shape_marks_show_only_for_a_color_blind_child(color_blind):
    assert started("find-colors", color_blind=color_blind).stage.scene.marks == color_blind


def test_a_glance_is_at_five_things_at_most_and_they_are_hidden_for_the_question():
    assert {(len(desk.shown), desk.covered) for desk, _ in questions("glance")} == {
        (n, True) for n in range(1, 6)
    }


def test_each_touch_gets_the_next_number_in_any_order_and_only_once():
    school = started("touch-and-count")
    things = [item.id for item in school.desk.shown]
    before = len(school.said)
    school.tap(things[-1], things[-1])
    school.listen()
    school.tap(*things[-2::-1])
    school.wait(3)
    numbers = [f"{word.title()}!" for word in NUMBER_WORDS[: len(things)]]
    assert [text for text in school.said[before:] if text in numbers] == numbers
    assert "We counted that one. Find another!" in school.said
    assert school.mastery.evidence(Skill.parse("level:touch-and-count/touch-each")) < 0


def test_numbers_said_in_one_breath_all_hop_and_a_skipped_one_stops_the_frog():
    school = started("count-along")
    school.say("one", "two", "five")
    school.listen()
    assert [frog.on for frog in school.desk.held] == ["two"]
    school.say("one", "two", "three", "four")
    school.listen()
    assert [frog.on for frog in school.desk.held] == ["four"]


def test_giving_never_stops_by_itself_and_a_treat_can_be_taken_back():
    school = started("give")
    assert school.desk.wish.numeral == 1
    assert "done" not in school.commands
    school.tap("basket", "basket", "basket", "plate", "plate")
    school.listen()
    assert on_plates(school.desk)["plate"] == 1
    assert school.mastery.evidence(Skill.parse("amount:1")) == 0
    school.say("done")
    assert school.mastery.evidence(Skill.parse("amount:1")) > 0


def test_giving_too_many_is_counted_out_and_can_be_put_right_without_credit():
    school = started("give")
    school.say("one", "two")
    school.tap("done")
    school.listen()
    assert "That's more than the bear can eat." in school.said
    school.tap("plate", "done")
    school.prompt()
    assert any(text.startswith("That's just") for text in school.said)
    assert school.mastery.evidence(Skill.parse("amount:1")) < 0


def test_things_in_sight_can_be_counted_by_touch_and_then_only_the_level_is_credited():
    school = School(age=6)
    school.sit("count-by-color", knowing, until=lambda step: isinstance(step, Question))
    question = school.questions[-1]
    school.tap(*question.things[::-1])
    school.listen()
    count = len(question.things)
    assert school.said[-count:] == [f"{word.title()}!" for word in NUMBER_WORDS[:count]]
    assert {item.id for item in school.desk.shown if item.tag} == set(question.things)
    school.tap(question.right)
    assert school.mastery.evidence(Skill.parse("level:count-by-color/to-three")) > 0
    assert not school.mastery.was_asked(question.task)


@pytest.mark.parametrize("taps", [("again",), ("stop", "go")])
def test_a_story_under_the_blanket_is_told_again_from_its_start(taps):
    school = School(advanced=True)
    school.sit("taking-away", knowing, until=lambda step: isinstance(step, Question))
    school.listen()
    beginning = school.said[-4]
    school.tap(*taps)
    school.listen()
    assert school.desk.covered
    assert school.said[-4] == beginning
    assert re.match(r"The bear has|\w+ \w+ are out", beginning)
