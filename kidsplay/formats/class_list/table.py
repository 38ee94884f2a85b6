"""Finds the table among a class list's rows: its header if it has one, and what each column holds."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from kidsplay.core.text import plain, tr
from kidsplay.formats.class_list.headings import (
    AGE_COLUMNS,
    LANGUAGE_COLUMNS,
    NAME_COLUMNS,
    Column,
    column_headed,
    columns_in,
)
from kidsplay.formats.class_list.rows import MOST_COLUMNS, BadRow, ListRow
from kidsplay.formats.class_list.words import SUFFIXES, key_of
from kidsplay.formats.report import is_report_header

HEADER_WITHIN = 30  # rows that are not blank

_TITLE = re.compile(
    r"\b(?:class|classroom|list|roster|room|group|(?:pre)?school|kindergarten|mornings?|afternoons?"
    r"|clase|lista|salon|grupo|turno|escuela|preescolar|kinder|pre-?k|\d{4})\b"
    r"|^sala |'s |:$|^#(?!n/a|\w+[!?])"
)
_TEACHER = re.compile(r"(?:mr?s?|miss)\.? ")
_GUARDIAN = re.compile("parent|guardian|mother|father|contact|padre|madre|tutor")
_NAME_AND_AGE = re.compile(r"(.*?)[ :(\u2013-]+(\d)\)?")
# Of two such columns the first is read, as a wrong choice costs little.
_MAY_REPEAT = ("preferred", "child", *LANGUAGE_COLUMNS)


@dataclass(frozen=True)
class ListTable:
    header: list[str]  # empty if there is none
    columns: dict[Column, int]
    rows: list[ListRow]
    titles: list[ListRow]  # what stood above the table
    repeated_headers: frozenset[int] = frozenset()  # the numbers of their rows

    def cell(self, row: ListRow, column: Column) -> str:
        at = self.columns.get(column, len(row.cells))
        return row.cells[at] if at < len(row.cells) else ""

    def gives_age(self, row: ListRow) -> bool:
        return any(self.cell(row, column) for column in AGE_COLUMNS)

    @property
    def is_our_report(self) -> bool:
        """Then each row is a child, named as an adult chose, whatever the name looks like."""
        return is_report_header(self.header)

    @property
    def width(self) -> int:
        return len(self.header) or self.columns["age"] + 1


def table_in(rows: list[ListRow]) -> ListTable:
    """Raises BadRow."""
    if not (header := header_among(rows)):
        return _without_header(rows)
    pairs = (pair for pair in pairwise(rows) if header in pair and _is_one_header(*pair))
    lines = next(pairs, (header,))
    header = _joined(*lines) if len(lines) == 2 else header
    columns = columns_in(header.cells)
    if columns.keys() & set(NAME_COLUMNS) - {"child", "preferred"}:
        columns.pop("child", None)  # beside a name, "Student" holds a number
    if columns.keys().isdisjoint(NAME_COLUMNS):
        raise BadRow(header.number, tr("no column is headed “Name” or “First name”."))
    for at, cell in enumerate(header.cells[:MOST_COLUMNS]):
        if (column := column_headed(cell)) and column not in _MAY_REPEAT and columns.get(column, at) != at:
            raise BadRow(header.number, tr("two columns could be “{heading}”. Keep one.", heading=cell))
    below = [row for row in rows if row.number > header.number]
    # The header may stand again on each printed page.
    repeats = frozenset(row.number for row in below for line in lines if row.filled == line.filled)
    body = [row for row in below if row.number not in repeats and not _is_unused(row, columns)]
    body = [_with_suffix_joined(row, len(header.cells)) for row in body]
    return ListTable(header.cells, columns, body, rows[: rows.index(lines[0])], repeats)


def header_among(rows: list[ListRow]) -> ListRow | None:
    best = max(rows[:HEADER_WITHIN], key=lambda row: len(columns_in(row.cells)), default=None)
    return best if best and columns_in(best.cells) else None


def sounds_like_a_title(cell: str) -> bool:
    return bool(_TITLE.search(plain(cell)))


def _is_one_header(upper: ListRow, lower: ListRow) -> bool:
    """As "Student" above "First" and "Last". A child's row may hold one such word too, as the grade."""
    above, below = columns_in(upper.cells), columns_in(lower.cells)
    names = [cell for at, cell in enumerate(lower.cells) if cell and at in map(above.get, NAME_COLUMNS)]
    return bool(above and below) and ({"first", "last"} <= below.keys() or all(map(column_headed, names)))


def _joined(upper: ListRow, lower: ListRow) -> ListRow:
    cells, owner = [], ""
    for top, under in zip_longest(upper.cells, lower.cells, fillvalue=""):
        owner = top or owner  # a merged cell has its text only at the left
        if column_headed(under) and not _GUARDIAN.search(plain(owner)):
            cells.append(under)
        else:
            cells.append(f"{owner} {under}" if under else top)
    return ListRow(lower.number, cells)


def _is_unused(row: ListRow, columns: dict[Column, int]) -> bool:
    """It has only a running number, or a second guardian. Words left of the table may name a group."""
    is_read = any(cell for at, cell in enumerate(row.cells) if at in columns.values())
    return not is_read and not any(map(str.isalpha, "".join(row.cells[: min(columns.values())])))


def _without_header(rows: list[ListRow]) -> ListTable:
    """A name, and perhaps an age or a birth date."""
    titles = 0
    while titles < len(rows) and _is_title(rows[titles]):
        titles += 1
    below = _with_ages_split_off([_with_suffix_joined(row, 1) for row in rows[titles:]])
    margin = min((row.cells.index(row.filled[0]) for row in below), default=0)
    return ListTable([], {"name": margin, "age": margin + 1}, below, rows[:titles])


def _is_title(row: ListRow) -> bool:
    first, *others = row.filled
    return not others and (sounds_like_a_title(first) or bool(_TEACHER.match(plain(first))))


def _with_ages_split_off(rows: list[ListRow]) -> list[ListRow]:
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


def _with_suffix_joined(row: ListRow, width: int) -> ListRow:
    """Typed without quotes, "Martin Cole, Jr." takes a cell more than the `width` that a row should have."""
    cells = row.cells
    at = next((at for at in range(1, len(cells)) if key_of(cells[at]) in SUFFIXES), None)
    if at is None or len(cells) <= width:
        return row
    return replace(row, cells=[*cells[: at - 1], f"{cells[at - 1]}, {cells[at]}", *cells[at + 1 :]])
