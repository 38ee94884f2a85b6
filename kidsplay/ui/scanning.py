"""The order of switch scanning: button by button, or row by row where there are many."""

from collections.abc import Mapping, Sequence

from kidsplay.core.choices import CONTROLS, HOME, Choice
from kidsplay.ui.kit.geometry import Box

ScanGroup = tuple[Choice, ...]

MOST_ONE_BY_ONE = 8


def groups_of(choices: Sequence[Choice], places: Mapping[str, Box]) -> list[ScanGroup]:
    """Where the ring stops after the main choice, which is the first."""
    on_the_rail = {control.command for control in CONTROLS}
    own = [each for each in choices if each.command not in on_the_rail and each.command in places]
    controls = tuple(each for each in choices if each.command in on_the_rail)
    # Where home is among them they are one stop, so that a late press does not leave the game.
    rail = [controls] if HOME in controls else [(each,) for each in controls]
    if len(own) <= MOST_ONE_BY_ONE:
        return [*((each,) for each in own[1:]), *rail]
    rows: list[list[Choice]] = []
    for choice in sorted(own, key=lambda each: places[each.command].center[1]):
        box = places[choice.command]
        if row := next((row for row in rows if _in_line(box, places[row[0].command])), None):
            row.append(choice)
        else:
            rows.append([choice])
    groups = [tuple(sorted(row, key=lambda each: places[each.command].x)) for row in rows]
    groups.sort(key=lambda group: len(group) == 1)  # a lone button does not hold up the rows
    return [group for group in (*groups, *rail) if group != (choices[0],)]


def _in_line(one: Box, other: Box) -> bool:
    """The big green button is in no row of portraits: a ring around both would take in the next row."""
    lower, higher = sorted((one.height, other.height))
    return abs(one.center[1] - other.center[1]) < one.height / 2 and higher < 1.25 * lower
