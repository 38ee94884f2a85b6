"""The way of the ring of one switch: button by button, or row by row where there are many. No Kivy."""

from collections.abc import Mapping, Sequence

from kidsplay.core.choices import CONTROLS, HOME, Choice
from kidsplay.ui.kit.geometry import Box

Group = tuple[Choice, ...]

MOST_ONE_BY_ONE = 8


def groups_of(choices: Sequence[Choice], places: Mapping[str, Box]) -> list[Group]:
    """Where the ring stops after the main choice, which is the first."""
    on_the_rail = {control.command for control in CONTROLS}
    own = [each for each in choices if each.command not in on_the_rail and each.command in places]
    controls = tuple(each for each in choices if each.command in on_the_rail)
    # Beside the house they are one stop, so that a late press does not leave the game.
    rail = [controls] if HOME in controls else [(each,) for each in controls]
    if len(own) <= MOST_ONE_BY_ONE:
        return [*((each,) for each in own[1:]), *rail]
    rows: list[list[Choice]] = []
    for choice in sorted(own, key=lambda each: places[each.command].center[1]):
        box = places[choice.command]
        if rows and box.center[1] - places[rows[-1][0].command].center[1] < box.height / 2:
            rows[-1].append(choice)
        else:
            rows.append([choice])
    groups = [tuple(sorted(row, key=lambda each: places[each.command].x)) for row in rows]
    return [group for group in (*groups, *rail) if group != (choices[0],)]
