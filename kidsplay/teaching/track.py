"""How far a child's number track runs: five squares past what she can count."""

from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.skills import amount_skill, numeral_skill, recital_skill


def goal_for(mastery: Mastery) -> int:
    """Ten things and the numeral are what a child can show who never counts aloud."""
    ten = [mastery.knows(skill(10)) for skill in (amount_skill, numeral_skill)]
    if mastery.knows(recital_skill(15)) or all(ten):
        return 20
    return 15 if mastery.knows(recital_skill(10)) or any(ten) else 10
