"""Reads one child from each row of a class list."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from kidsplay.core.language import Languages
from kidsplay.core.limits import checked_name
from kidsplay.core.text import N_, plain, tr
from kidsplay.formats.class_list.age_columns import AgeReader
from kidsplay.formats.class_list.garbled_names import is_garbled
from kidsplay.formats.class_list.headings import LANGUAGE_COLUMNS, NAME_COLUMNS, Column
from kidsplay.formats.class_list.languages import language_named
from kidsplay.formats.class_list.names import (
    NameLayout,
    PersonalName,
    layout_of,
    parsed_name,
    starts_with_last_names,
)
from kidsplay.formats.class_list.rows import ListRow, shortened
from kidsplay.formats.class_list.table import ListTable
from kidsplay.formats.report import unescaped

_LANGUAGE = re.compile("language|idioma|lengua", re.IGNORECASE)
_UNREAD = N_("The column “{heading}” is not read. If it has the children's language, head it “Language”.")
_IN_EITHER_ORDER: tuple[Column, ...] = ("name", "full name", "legal name", "child")
_LONGEST_CELL = 200
# A bullet, a number, or the asterisk of a footnote.
_LIST_MARKS = re.compile(r"^(?:\d{1,3}[.)]|[-*•]) |^\*+(?=\w)|(?<=\w) ?\*+$")
_CODE = re.compile(r"[{}\[\]<>=/\\@|;_*%$]")
_ERROR_VALUE = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")  # of a formula
# What stands for an empty cell in a column that few children need. A formula gives 0 for an empty cell.
_NOTHING = re.compile(r"[-\u2013\u2014.?0]*|n/a|none|no|same|unknown|ningun[oa]|igual")


class GarbledName(ValueError):
    pass


@dataclass(frozen=True)
class Entry:
    row: int
    group: str
    name: PersonalName
    written: tuple[str, ...]  # the name's cells
    age: int | None
    born: date | None
    language: str | None
    language_cell: str


class EntryReader:
    def __init__(
        self,
        table: ListTable,
        rows: Sequence[ListRow],
        today: date,
        languages: Languages,
        is_first_name: Callable[[str], bool],
        is_text: bool,
    ) -> None:
        """`rows` are the children's."""
        self._table, self._languages, self._is_first_name = table, languages, is_first_name
        self._ages = AgeReader(table, today)
        self._is_report = table.is_our_report
        self._may_be_garbled = is_text and not self._is_report
        self._layouts = {column: self._usual_layout(column, rows) for column in NAME_COLUMNS}
        self.notes: list[str] = []
        if not self._is_report and table.columns.keys().isdisjoint(LANGUAGE_COLUMNS):
            unread = filter(_LANGUAGE.search, table.header)
            self.notes += [tr(_UNREAD, heading=shortened(heading)) for heading in unread]
        if not self._is_report and "last first" in (self._layouts[column] for column in _IN_EITHER_ORDER):
            self.notes.append(tr("The last names seem to come first in this list. Check the names."))

    def read(self, row: ListRow, group: str) -> Entry:
        """Raises ValueError or Refused, with a sentence."""
        if any(row.cells[self._table.width :]):
            raise ValueError(tr("it has more columns than expected. Head each one, as in “Name” and “Age”."))
        cells = {column: cell for column in NAME_COLUMNS if (cell := self._name_cell(row, column))}
        last = self._name_cell(row, "last")
        self._check(list(cells.values()), last)
        name = PersonalName(cells["name"]) if self._is_report and "name" in cells else self._name(cells, last)
        name = replace(name, preferred=checked_name(name.called))
        spoken = next(filter(None, (self._optional_cell(row, column) for column in LANGUAGE_COLUMNS)), "")
        language = language_named(spoken, self._languages)
        return Entry(row.number, group, name, tuple(cells.values()), *self._ages.read(row), language, spoken)

    def _check(self, names: list[str], last: str) -> None:
        if not names:
            raise ValueError(tr("the name is missing."))
        if self._may_be_garbled and (garbled := next(filter(is_garbled, (*names, last)), None)):
            raise GarbledName(tr("the letters of “{text}” seem to be misread.", text=shortened(garbled)))
        if not self._table.header and not _could_be_a_name(names[0]):
            raise ValueError(
                tr(
                    "“{text}” does not look like a name. If it is, put “Name” above the list.",
                    text=shortened(names[0]),
                )
            )

    def _name(self, cells: dict[Column, str], last: str) -> PersonalName:
        """The most formal column goes first, so that its last name is known where the others repeat it."""
        (column, cell), *less_formal = reversed(cells.items())
        name = parsed_name(cell, self._layout(column, last), last, self._is_first_name)
        for column, cell in less_formal:
            found = parsed_name(cell, self._layout(column, name.last), name.last, self._is_first_name)
            name = replace(name, preferred=found.called, last=found.last, is_guess=found.is_guess)
        return name

    def _layout(self, column: Column, last: str) -> NameLayout:
        holds_full_names = column in ("full name", "legal name", "last and first")
        return "first" if last and not holds_full_names else self._layouts[column]  # as beside "Apellidos"

    def _usual_layout(self, column: Column, rows: Sequence[ListRow]) -> NameLayout:
        cells = [cell for row in rows if (cell := self._name_cell(row, column))]
        stands_alone = "last" not in self._table.columns
        if column == "last and first":
            return "last first"
        if column in _IN_EITHER_ORDER and stands_alone and starts_with_last_names(cells, self._is_first_name):
            return "last first"
        usual = "first last" if column in ("full name", "legal name") else layout_of(cells)
        # Where a row's last name is missing, the whole name may have been typed into the first cell.
        is_as_headed = column in ("first", "legal first") and stands_alone
        return "first" if is_as_headed and usual == "mixed" else usual

    def _name_cell(self, row: ListRow, column: Column) -> str:
        cell = self._optional_cell(row, column) if column == "preferred" else self._table.cell(row, column)
        if _ERROR_VALUE.fullmatch(cell):
            return ""
        name = unescaped(cell[:_LONGEST_CELL])
        return name if self._is_report else _LIST_MARKS.sub("", name)

    def _optional_cell(self, row: ListRow, column: Column) -> str:
        cell = self._table.cell(row, column)
        return "" if _NOTHING.fullmatch(plain(cell)) or _ERROR_VALUE.fullmatch(cell) else cell


def _could_be_a_name(text: str) -> bool:
    """With no header, any text file would otherwise pass for a class."""
    words = text.split()
    is_prose = len(words) > 6 or (len(words) > 2 and all(word.islower() for word in words[1:]))
    return text[:1].isalpha() and not (is_prose or _CODE.search(text))
