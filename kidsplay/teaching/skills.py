"""What there is to learn. A skill's id is `kind:name`, and is stored, so ids never change."""

BOARD_COLORS = ("red", "blue", "yellow", "green", "orange", "purple")
LATER_COLORS = ("pink", "brown", "black", "white", "gray")
COLORS = BOARD_COLORS + LATER_COLORS

AMOUNTS = tuple(range(1, 11))
RECITALS = (5, 10, 15, 20)  # counting aloud is learned five words at a time


def color_skill(color: str) -> str:
    """Knowing which color goes with the word."""
    return f"color:{color}"


def amount_skill(amount: int) -> str:
    """Knowing how many things the word means."""
    return f"amount:{amount}"


def numeral_skill(amount: int) -> str:
    return f"numeral:{amount}"


def recital_skill(number: int) -> str:
    """Knowing the order of the number words, in the run of five that holds `number`."""
    return f"recital:{next(end for end in RECITALS if number <= end)}"


def task_skill(task: str) -> str:
    """A kind of task, named by the id of the lesson that teaches it."""
    return f"task:{task}"


def name_of(skill: str) -> str:
    return skill.partition(":")[2]
