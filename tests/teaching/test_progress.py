from kidsplay.teaching.mastery import Attempt, Mastery, SkillRecord
from kidsplay.teaching.progress import ALL_SKILLS, progress_of
from kidsplay.teaching.skills import Skill


def test_each_skill_stands_once_as_known_being_learned_or_not_met():
    progress = progress_of(
        Mastery(
            {Skill.parse("color:red"): SkillRecord(4), Skill.parse("amount:2"): SkillRecord(1)},
            plays={"a": 2, "b": 1},
        )
    )
    marks = [mark for section in progress.sections for mark in section.marks]
    assert len({mark.skill for mark in marks}) == len(marks) == 59
    met = {mark.skill: mark.standing for mark in marks if mark.standing != "unmet"}
    assert met == {Skill.parse("color:red"): "known", Skill.parse("amount:2"): "learning"}
    assert progress.lessons_finished == 3


def test_the_tip_is_about_what_is_most_needed():
    records = {
        Skill.parse("color:red"): SkillRecord(4),
        Skill.parse("color:green"): SkillRecord(1),
        Skill.parse("numeral:2"): SkillRecord(-1),
    }
    assert "red things" in progress_of(Mastery()).tip
    assert "number 2" in progress_of(Mastery(records)).tip
    pair = (Skill.parse("color:blue"), Skill.parse("color:purple"))
    assert "number 2" in progress_of(Mastery(records, {pair: 1.0})).tip
    assert "blue and purple" in progress_of(Mastery(records, {pair: 3.0})).tip
    assert "board game" in progress_of(Mastery(dict.fromkeys(ALL_SKILLS, SkillRecord(4)))).tip


def test_a_skill_that_was_only_shown_is_told_from_one_that_was_missed():
    red, blue = Skill.parse("color:red"), Skill.parse("color:blue")
    mastery = Mastery().met([red, blue]).after(Attempt(blue, right=False, chance=0.5), today=1)
    asked = {mark.skill: mark.asked for mark in progress_of(mastery).marks if mark.standing == "learning"}
    assert asked == {red: False, blue: True}
