"""A lesson's level in an adult's words, with a way to practice it away from the screen."""

from dataclasses import dataclass

from kidsplay.core.text import N_, tr
from kidsplay.teaching.script import Rung, Subject

# Lessons share their levels' ids. These levels are told apart by the highest number in them.
UP_TO = {
    "one-or-two": 2,
    "to-three": 3,
    "to-four": 4,
    "to-five": 5,
    "to-six": 6,
    "to-ten": 10,
    "to-fifteen": 15,
    "to-twenty": 20,
    "alone-to-three": 3,
    "alone-to-five": 5,
    "alone-to-ten": 10,
}
LEVEL_WORDS = {
    "far-apart": N_("two that differ a lot"),
    "among-two": N_("among two"),
    "among-three": N_("among three"),
    "among-four": N_("among four"),
    "among-six": N_("among six"),
    "another-toy": N_("with different toys"),
    "mixed-toys": N_("with different toys"),
    "two-jars": N_("two colors"),
    "three-jars": N_("three colors"),
    "four-jars": N_("four colors"),
    "of-two": N_("two colors"),
    "of-three": N_("three colors"),
    "of-four": N_("four colors"),
    "bright-paints": N_("bright paints"),
    "with-white": N_("with white paint"),
    "by-turns": N_("two colors by turns"),
    "with-a-pair": N_("one color twice running"),
    "three-colors": N_("three colors"),
    "together": N_("with the narrator"),
    "touch-each": N_("one touch for each"),
    "last-number": N_("the last number tells"),
    "scattered": N_("scattered things"),
    "in-a-second": N_("in one second"),
    "one-against-many": N_("one against many"),
    "two-apart": N_("a difference of two"),
    "one-apart": N_("a difference of one"),
    "just-as-many": N_("just as many"),
    "fewer": N_("which has fewer"),
    "looks-fuller": N_("when looks deceive"),
    "three-cards": N_("three groups"),
    "four-cards": N_("four groups"),
    "five-cards": N_("five groups"),
    "the-first-too": N_("anywhere in the row"),
    "hidden": N_("with the things hidden"),
    "make-five": N_("making five"),
    "make-ten": N_("making ten"),
    "five-by-heart": N_("making five by heart"),
    "zero": N_("down to zero"),
}
_USUAL_NUMBERS = {2: 3, 3: 3, 4: 5, 5: 5, 6: 10}  # by the age of a level that names none

# Each suits one child at home and a few at a table alike. {number} is the highest at the level.
ACTIVITIES = {
    "meet-colors": N_(
        "Pick one color for the day. Hold up a thing of that color, name it, and find another."
    ),
    "find-colors": N_("Lay out blocks of a few colors and ask for one by name. Begin with only two."),
    "match-colors": N_("Hold up a sock or a block, and look together for another of the same color."),
    "sort-colors": N_("Tidy blocks or crayons into a bowl for each color. Put the first in each yourself."),
    "name-colors": N_("Pull toys from a bag and ask each one's color. If it is hard, offer two words."),
    "odd-color": N_("Line up blocks of one color with one of another. Ask which does not belong, and why."),
    "mix-colors": N_("Stir two paints or two cups of colored water together. Guess the new color first."),
    "copy-pattern": N_("Make a row of beads, such as red, blue, red, blue. Ask for the same row below it."),
    "gone-color": N_("Name a few crayons together. Hide one behind your back, and ask which color is gone."),
    "extend-pattern": N_("Start a pattern of blocks, chant its colors together, and ask what comes next."),
    "count-by-color": N_("Spill a handful of mixed blocks, and count only those of one color."),
    "mend-pattern": N_("Build a pattern of blocks, take one from the middle, and ask what fills the gap."),
    "touch-and-count": N_("Count up to {number} toys together, moving each one aside as you say its number."),
    "count-along": N_("Count stairs or claps aloud together, up to {number}."),
    "how-many": N_("Count up to {number} toys, cover them with a cloth, and ask how many are hiding."),
    "give": N_("Play store: ask for up to {number} spoons from a pile, then count them together to check."),
    "glance": N_("Show a few fingers or the dots on a die for just a moment, and ask how many there were."),
    "more": N_("Put crackers on two plates and ask which has more. Pair them off to check."),
    "numerals": N_("Write the numbers up to {number} on cards, and put that many blocks on each."),
    "one-more": N_("Count a few toys into a box. Add one or take one out, and ask how many are in it now."),
    "order-amounts": N_("Build towers of different numbers of blocks, and line them up like stairs."),
    "adding": N_("Act out a story with toys: two are playing, and two more come. Ask how many there are."),
    "missing-number": N_("Lay out number cards up to {number}. Turn one over, and ask which it is."),
    "taking-away": N_("Count five crackers, eat some, and ask how many are left."),
}


@dataclass(frozen=True)
class AdultStep:
    id: str  # the lesson's
    level: str  # its id
    subject: Subject
    age: int  # at which most children take it
    title: str
    text: str  # what the child will do
    detail: str  # what sets the level apart
    activity: str

    @property
    def picture(self) -> str:
        return f"map/{self.id}"

    @property
    def name(self) -> str:
        return f"{self.title} ({self.detail})" if self.detail else self.title


def worded(rung: Rung) -> AdultStep:
    lesson, level = rung
    number = UP_TO.get(level.id, _USUAL_NUMBERS[level.age])
    detail = tr("up to {number}", number=number) if level.id in UP_TO else tr(LEVEL_WORDS.get(level.id, ""))
    activity = tr(ACTIVITIES[lesson.id], number=number)
    return AdultStep(
        lesson.id, level.id, lesson.subject, level.age, tr(lesson.title), tr(lesson.does), detail, activity
    )
