"""One thing to try away from the screen."""

from collections.abc import Sequence

from kidsplay.core.text import N_, tr
from kidsplay.teaching.adult_steps import AdultStep
from kidsplay.teaching.catalog import BY_ID, asked_in
from kidsplay.teaching.ladder import below
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.skills import FACTS, Skill

TIP_CONFUSION = 2.0  # the least that is worth a tip: one mix-up is a slip
KNOWN_BESIDES = 2  # of its kind, before a mix-up is more than not knowing any

_HARD_TIPS = {
    "color": N_("The color {name} is still hard. Hunt for it around you, and name it each time."),
    "amount": N_("Counting out {name} is still hard. Ask for that many spoons, then count them together."),
    "numeral": N_(
        "The number {name} is still hard to read. Spot it on doors and clocks, and show it in fingers."
    ),
    "recital": N_("Counting aloud to {name} is still hard. Count stairs or claps together."),
}
_RELEASED_TIPS = {
    "color": N_("Hunt for {name} things around you. Name each one that you find: “This sock is {name}.”"),
    "amount": N_("At a meal, ask for exactly {name} of something, such as spoons. Then count them together."),
    "numeral": N_("Look for the number {name} on doors, clocks and books, and hold up that many fingers."),
    "recital": N_("Count stairs or claps aloud together, up to {name}."),
}
_CONFUSION_TIPS = {
    "color": N_("Your child mixes up {0} and {1}. Sort socks or blocks into those two piles, and name each."),
    "amount": N_(
        "Your child mixes up {0} and {1}. Put that many crackers on two plates, and count each plate."
    ),
    "numeral": N_("Your child mixes up {0} and {1}. Write both large, and put that many crackers on each."),
}
_ALL_KNOWN_TIP = N_("Play a board game with a die, and let your child count the moves for everyone.")


def tip_for(
    mastery: Mastery, stuck: Sequence[AdultStep], too_hard: Sequence[AdultStep], ahead: Sequence[AdultStep]
) -> str:
    """About what the child has been missing, and never about what merely has not been asked.

    In order: where she is stuck, a mix-up, a color or number, and a level. With no trouble, her next step.
    """
    pair = next((pair for pair in _mix_ups(mastery) if _stands_out(pair, mastery)), None)
    # A mix-up says more than the lesson in which it shows.
    if stuck and not (pair and BY_ID[asked_in(pair[0])].subject == stuck[0].subject):
        return _about(stuck[0])
    if pair:
        return _about_a_mix_up(sorted(pair, key=FACTS.index) if pair[0].kind != "color" else pair)
    if missed := next(filter(mastery.finds_hard, FACTS), None):
        # Whoever misses five and does not know two yet starts with two.
        under = below(missed) if missed.kind != "numeral" else ()
        skill = next(each for each in FACTS if each in (*under, missed) and not mastery.knows(each))
        return tr(_HARD_TIPS[skill.kind], name=tr(skill.name))
    if too_hard:
        return _about(too_hard[0])
    if ahead:
        return tr(
            "Toward the next step, “{lesson}”: {activity}", lesson=ahead[0].title, activity=ahead[0].activity
        )
    return tr(_ALL_KNOWN_TIP)


def released_tip(mastery: Mastery) -> str:
    """As 0.2.0 chose it: the worst mix-up; else the shakiest skill being learned; else the next to meet."""
    if mix_ups := _mix_ups(mastery):
        return _about_a_mix_up(mix_ups[0])
    to_learn = [skill for skill in FACTS if not mastery.knows(skill)]
    if not to_learn:
        return tr(_ALL_KNOWN_TIP)
    skill = min(to_learn, key=lambda each: (mastery.standing(each) == "unmet", mastery.evidence(each)))
    return tr(_RELEASED_TIPS[skill.kind], name=tr(skill.name))


def _about(step: AdultStep) -> str:
    return tr("To help with “{lesson}”: {activity}", lesson=step.title, activity=step.activity)


def _about_a_mix_up(pair: Sequence[Skill]) -> str:
    return tr(_CONFUSION_TIPS[pair[0].kind]).format(*(tr(each.name) for each in pair))


def _mix_ups(mastery: Mastery) -> list[tuple[Skill, Skill]]:
    """The worst first."""
    return [
        pair
        for pair, weight in sorted(mastery.confusions.items(), key=lambda each: -each[1])
        if weight >= TIP_CONFUSION and pair[0].kind == pair[1].kind in _CONFUSION_TIPS and {*pair} <= {*FACTS}
    ]


def _stands_out(pair: tuple[Skill, Skill], mastery: Mastery) -> bool:
    """A child who guesses mixes up everything, and one who knows both by now is over it."""
    kind = pair[0].kind
    others = sum(weight for each, weight in mastery.confusions.items() if each != pair and {*each} & {*pair})
    known = sum(mastery.knows(each) for each in FACTS if each.kind == kind)
    are_alike = kind != "amount" or abs(int(pair[0].name) - int(pair[1].name)) == 1
    is_over = all(map(mastery.knows, pair))
    # Eight and nine are no mix-up for a child who counts to five. She has not come to either.
    is_in_reach = kind == "color" or min(int(each.name) for each in pair) <= known + 1
    stands_out = mastery.confusions[pair] > others and known >= KNOWN_BESIDES
    return stands_out and are_alike and is_in_reach and not is_over
