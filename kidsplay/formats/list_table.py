"""Finds the table among a class list's rows: its header if it has one, and what each column holds."""

import re
from dataclasses import dataclass, replace

from kidsplay.core.text import plain, tr
from kidsplay.formats.list_headings import (
    AGE_COLUMNS,
    LANGUAGE_COLUMNS,
    NAME_COLUMNS,
    Column,
    column_headed,
    columns_in,
)
from kidsplay.formats.list_rows import MOST_COLUMNS, BadRow, Row
from kidsplay.formats.list_words import SUFFIXES, key_of
from kidsplay.formats.report import is_report_header

HEADER_WITHIN = 30  # rows that are not blank

_TITLE = re.compile(
    r"\b(?:class|classroom|list|roster|room|group|(?:pre)?school|kindergarten|mornings?|afternoons?"
    r"|clase|lista|salon|grupo|turno|escuela|preescolar|kinder|pre-?k|\d{4})\b"
    r"|^sala |'s |:$|^#(?!n/a|\w+[!?])"
)
_TEACHER = re.compile(r"(?:mr?s?|miss)\.? ")
_NAME_AND_AGE = re.compile(r"(.*?)[ :(\u2013-]+(\d)\)?")
# Of two such columns the first is read, as a wrong choice costs little.
_MAY_REPEAT = ("preferred", "child", *LANGUAGE_COLUMNS)


@dataclass(frozen=True)
class Table:
    header: list[str]  # empty if there is none
    columns: dict[Column, int]
    rows: list[Row]
    titles: list[Row]  # what stood above the table
    repeated_headers: frozenset[int] = frozenset()  # the numbers of their rows

    def cell(self, row: Row, column: Column) -> str:
        at = self.columns.get(column, len(row.cells))
        return row.cells[at] if at < len(row.cells) else ""

    def gives_age(self, row: Row) -> bool:
        return any(self.cell(row, column) for column in AGE_COLUMNS)

    @property
    def is_our_report(self) -> bool:
        """Then each row is a child, named as an adult chose, whatever the name looks like."""
        return is_report_header(self.header)

    @property
    def width(self) -> int:
        return len(self.header) or self.columns["age"] + 1


def table_in(rows: list[Row]) -> Table:
    """Raises BadRow."""
    if not (header := header_among(rows)):
        return _without_header(rows)
    columns = columns_in(header.cells)
    if columns.keys() & set(NAME_COLUMNS) - {"child", "preferred"}:
        columns.pop("child", None)  # beside a name, "Student" holds a number
    if not (names := {columns[column] for column in NAME_COLUMNS if column in columns}):
        raise BadRow(header.number, tr("no column is headed “Name” or “First name”."))
    for at, cell in enumerate(header.cells[:MOST_COLUMNS]):
        if (column := column_headed(cell)) and column not in _MAY_REPEAT and columns.get(column, at) != at:
            raise BadRow(header.number, tr("two columns could be “{heading}”. Keep one.", heading=cell))
    below = [row for row in rows if row.number > header.number]
    repeats = frozenset(row.number for row in below if row.filled == header.filled)  # as on each printed page
    # A name that is merged over several rows, as beside two guardians, is one child.
    body = [row for row in below if row.number not in repeats and not _continues(row, names)]
    body = [_with_suffix_joined(row, len(header.cells)) for row in body if not _is_unused(row, columns)]
    return Table(header.cells, columns, body, [row for row in rows if row.number < header.number], repeats)


def header_among(rows: list[Row]) -> Row | None:
    best = max(rows[:HEADER_WITHIN], key=lambda row: len(columns_in(row.cells)), default=None)
    return best if best and columns_in(best.cells) else None


def sounds_like_a_title(cell: str) -> bool:
    return bool(_TITLE.search(plain(cell)))


def _continues(row: Row, name_columns: set[int]) -> bool:
    named = {at for at in name_columns if at < len(row.cells) and row.cells[at]}
    return bool(named) and named <= row.merged_down


def _is_unused(row: Row, columns: dict[Column, int]) -> bool:
    """A form's row that has only its running number."""
    return all(
        at not in columns.values() and cell.rstrip(".").isdecimal()
        for at, cell in enumerate(row.cells)
        if cell
    )


def _without_header(rows: list[Row]) -> Table:
    """A name, and perhaps an age or a birth date."""
    titles = 0
    while titles < len(rows) and _is_title(rows[titles]):
        titles += 1
    below = _with_ages_split_off([_with_suffix_joined(row, 1) for row in rows[titles:]])
    margin = min((row.cells.index(row.filled[0]) for row in below), default=0)
    return Table([], {"name": margin, "age": margin + 1}, below, rows[:titles])


def _is_title(row: Row) -> bool:
    first, *others = row.filled
    return not others and (sounds_like_a_title(first) or bool(_TEACHER.match(plain(first))))


def _with_ages_split_off(rows: list[Row]) -> list[Row]:
    """The rows "Mia 3" and "Leo (5)" have ages only if all do, for "Sam 2" may be the second Sam."""
    split = []
    for row in rows:
        if _is_title(row):
            split.append(row)
        elif len(row.cells) == 1 and (found := _NAME_AND_AGE.fullmatch(row.cells[0][:200])):
            split.append(replace(row, cells=[*found.groups()]))
        else:
            return rows
    return split


def _with_suffix_joined(row: Row, width: int) -> Row:
    """Typed without quotes, "Martin Cole, Jr." takes a cell more than the `width` that a row should have."""
    cells = row.cells
    at = next((at for at in range(1, len(cells)) if key_of(cells[at]) in SUFFIXES), None)
    if at is None or len(cells) <= width:
        return row
    return replace(row, cells=[*cells[: at - 1], f"{cells[at - 1]}, {cells[at]}", *cells[at + 1 :]])
