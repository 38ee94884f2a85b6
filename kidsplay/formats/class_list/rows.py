"""The rows of a class list, whatever kind of file they came from."""

from collections.abc import Iterable
from dataclasses import dataclass

from kidsplay.core.family import MOST_CHILDREN
from kidsplay.core.limits import LONGEST_NAME
from kidsplay.core.text import tr

MOST_COLUMNS = 200
MOST_ROWS = 2 * MOST_CHILDREN  # that are not blank: the children, with titles, groups and totals


@dataclass(frozen=True)
class ListRow:
    number: int  # as a spreadsheet shows it
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class BadRow(Exception):
    """The message goes after the row's number."""

    def __init__(self, row: int, problem: str) -> None:
        super().__init__(tr("row {row}: {problem}", row=row, problem=problem))


def tidied(cells: Iterable[str]) -> list[str]:
    """With single spaces. Empty for a blank row or a ruled line."""
    tidy = [" ".join(cell.split()) for cell in cells]
    return tidy if "".join(tidy).strip("-=_`*~ ") else []


def shortened(cell: str) -> str:
    """Short enough to quote in a message."""
    return cell if len(cell) <= LONGEST_NAME else f"{cell[:LONGEST_NAME]}…"
