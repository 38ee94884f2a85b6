"""How far a child's number track runs: five squares past what she can count."""

from kidsplay.core.choices import Answer
from kidsplay.teaching.mastery import Attempt, Mastery
from kidsplay.teaching.place import REST_DAYS
from kidsplay.teaching.skills import Skill, amount_skill, level_skill, numeral_skill, recital_skill

GOALS = SHORTEST, MIDDLE, LONGEST = 10, 15, 20
TOUCH_COUNTS_FROM = {SHORTEST: 4, MIDDLE: 5, LONGEST: 5}  # the age: anybody can touch the stone that glows
# So ten squares are passed in about two games aloud, or four by touch.
SAID_CHANCE, TOUCHED_CHANCE = 0.7, 0.82
TROUBLE = -0.9  # the evidence of two missed hops that few good ones have made up for


def goal_for(mastery: Mastery, today: int) -> int:
    """Ten things and the numeral are what a child can show who never counts aloud."""
    ten = [mastery.knows(skill(10)) for skill in (amount_skill, numeral_skill)]
    earned = {
        LONGEST: all(ten) or mastery.knows(recital_skill(MIDDLE)) or mastery.knows(_level(MIDDLE)),
        MIDDLE: any(ten) or mastery.knows(recital_skill(SHORTEST)) or mastery.knows(_level(SHORTEST)),
    }
    goal = max((each for each in earned if earned[each]), default=SHORTEST)
    while goal > SHORTEST and _is_resting(mastery, goal, today):
        goal = GOALS[GOALS.index(goal) - 1]
    return goal


def hop_attempts(goal: int, answer: Answer, age: int) -> tuple[Attempt, ...]:
    """The next numeral is in sight and glows, so a hop steers the goal and is evidence of no skill."""
    if answer.aided or answer.needs_help:
        return (Attempt(_level(goal), False, TOUCHED_CHANCE),)
    if answer.by == "voice":
        return (Attempt(_level(goal), True, SAID_CHANCE),)
    return (Attempt(_level(goal), True, TOUCHED_CHANCE),) if age >= TOUCH_COUNTS_FROM[goal] else ()


def _level(goal: int) -> Skill:
    return level_skill("number-track", str(goal))


def _is_resting(mastery: Mastery, goal: int, today: int) -> bool:
    record = mastery.records.get(_level(goal))
    return record is not None and record.evidence < TROUBLE and 0 <= today - record.day < REST_DAYS
