"""What there is to learn."""

from dataclasses import dataclass

from kidsplay.core.language import FIRST_LANGUAGE, kept_as

BOARD_COLORS = ("red", "blue", "yellow", "green", "orange", "purple")
LATER_COLORS = ("pink", "brown", "black", "white", "gray")
COLORS = BOARD_COLORS + LATER_COLORS

AMOUNTS = tuple(range(1, 11))
RECITALS = (5, 10, 15, 20)  # counting aloud is learned five words at a time
WORD_KINDS = ("color", "amount", "recital")  # these skills are kept for each language


@dataclass(frozen=True, order=True)
class Skill:
    """As text it is `kind:name`. That is stored, and heads the report's columns, so it never changes."""

    kind: str
    name: str

    @staticmethod
    def parse(text: str) -> "Skill":
        """Raises ValueError."""
        kind, name = str(text).split(":")
        return Skill(kind, name)

    @property
    def language(self) -> str:
        """Of a stored word."""
        return self.kind.partition("@")[2] or FIRST_LANGUAGE

    @property
    def plain(self) -> "Skill":
        """Without its language."""
        return Skill(self.kind.partition("@")[0], self.name)

    def stored_for(self, language: str) -> "Skill":
        """As it is stored, for a child who plays in that language. The reverse of `in_language`."""
        kind, _, own = self.kind.partition("@")
        return Skill(kept_as(kind, own or language), self.name) if kind in WORD_KINDS else self

    def in_language(self, language: str) -> "Skill":
        """A stored skill, as that language uses it: "color" for its own, "color@es" for another's."""
        kind, _, own = self.kind.partition("@")
        if kind not in WORD_KINDS:
            return self
        return Skill(
            kind if (own or FIRST_LANGUAGE) == language else f"{kind}@{own or FIRST_LANGUAGE}", self.name
        )

    def __str__(self) -> str:
        return f"{self.kind}:{self.name}"


def color_skill(color: str) -> Skill:
    """Knowing which color goes with the word."""
    return Skill("color", color)


def amount_skill(amount: int) -> Skill:
    """Knowing how many things the word means."""
    return Skill("amount", str(amount))


def numeral_skill(amount: int) -> Skill:
    return Skill("numeral", str(amount))


def recital_skill(number: int) -> Skill:
    """Knowing the order of the number words, in the run of five that holds `number`."""
    return Skill("recital", str(next(end for end in RECITALS if number <= end)))


def task_skill(task: str) -> Skill:
    """A kind of task, named by the id of the lesson that teaches it."""
    return Skill("task", task)


def level_skill(lesson: str, level: str) -> Skill:
    """Getting on well at a lesson's level, by whatever means. It steers the path, and is no claim."""
    return Skill("level", f"{lesson}/{level}")


# Every skill but the tasks and the levels.
FACTS = (
    *map(color_skill, COLORS),
    *map(amount_skill, AMOUNTS),
    *map(numeral_skill, AMOUNTS),
    *map(recital_skill, RECITALS),
)
