from kidsplay.teaching.mastery import Attempt, Mastery, SkillRecord
from kidsplay.teaching.progress import progress_of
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


def test_a_skill_that_was_only_shown_is_told_from_one_that_was_missed():
    red, blue = Skill.parse("color:red"), Skill.parse("color:blue")
    mastery = Mastery().met([red, blue]).after(Attempt(blue, right=False, chance=0.5), today=1)
    colors = progress_of(mastery).sections[0].marks
    assert [(mark.standing, mark.asked) for mark in colors[:2]] == [("unmet", False), ("learning", True)]
