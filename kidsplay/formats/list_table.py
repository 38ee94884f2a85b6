"""Finds the table in a class list: its separator, its header if it has one, and what each column holds."""

import csv
import io
import re
from dataclasses import dataclass

from kidsplay.core.text import plain, tr

_WHOSE = r"(?:(?:child|kid|student|pupil|learner)(?:ren)?s? ?s? ?)"
_DE_QUIEN = r"(?:la )?(?:alumn[oa]|nin[oa]|estudiante)s?(?: a)?"
_HEADINGS = {
    "first": rf"{_WHOSE}?(?:first|first ?names?|given ?names?|forenames?)",
    "last": rf"{_WHOSE}?(?:last|last ?names?|family ?names?|surnames?|apellidos?(?: s| paterno)?)",
    "name": rf"{_WHOSE}?(?:full ?)?names?|name of {_WHOSE}"
    rf"|apellidos? y nombres?|nombres?(?: s| completo| y apellidos?| del? {_DE_QUIEN})?",
    "child": f"{_WHOSE}|{_DE_QUIEN}",  # the name, unless another column is that
    "age": rf"{_WHOSE}?(?:(?:current )?ages?(?: in years| years| yrs| (?:on|at|as of) .*)?"
    "|years(?: old)?|edad)",
    "months": r"age (?:in )?(?:months|mos?)|months|(?:edad (?:en )?)?meses",
    "born": rf"{_WHOSE}?(?:d ?o ?b|born(?: on)?|birth(?: ?(?:date|day)s?)?|date ?of ?birth|b ?day)"
    "|(?:fecha (?:de )?)?(?:nacimiento|nac)|cumpleanos",
}
_TITLE = re.compile(
    r"\b(?:class|classroom|list|roster|room|group|(?:pre)?school|kindergarten"
    r"|clase|lista|salon|grupo|escuela|preescolar|kinder|pre-?k|\d{4})\b|'s |^(?:mr?s?|miss)\.? |:$|^#"
)
_NAME_AND_AGE = re.compile(r"(.*?)[ :(\u2013-]+(\d)\)?")
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30  # rows that are not empty

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells


class BadRow(Exception):
    """The message goes after the row's number."""

    def __init__(self, row: int, problem: str) -> None:
        super().__init__(tr("row {row}: {problem}", row=row, problem=problem))


@dataclass(frozen=True)
class Table:
    header: list[str]  # empty if there is none
    columns: dict[str, int]  # by the keys of _HEADINGS
    rows: list[Row]
    titles: list[Row]  # what stood above the table


def table_in(text: str) -> Table:
    """Raises BadRow."""
    lines = [line for line in text.split("\n") if line.strip()][:_HEADER_WITHIN]

    def worth(separator: str) -> tuple[int, int]:
        rows = [[cell.strip(' "') for cell in line.split(separator)] for line in lines]
        return max((len(_columns(row)) for row in rows), default=0), sum(len(row) > 1 for row in rows)

    rows = _rows(text, max(_SEPARATORS, key=worth))
    top = rows[:_HEADER_WITHIN]
    if not any(_columns(cells) for _, cells in top):
        return _without_header(rows)
    number, header = max(top, key=lambda row: len(_columns(row[1])))
    columns = _columns(header)
    if "child" in columns and not columns.keys() & {"name", "first"}:
        columns["name"] = columns["child"]
    if not columns.keys() & {"name", "first"}:
        raise BadRow(number, tr("no column is headed “Name” or “First name”."))
    for at, cell in enumerate(header):
        if (kind := _kind(cell)) and columns.get(kind, at) != at:
            raise BadRow(number, tr("two columns could be “{heading}”. Keep one.", heading=cell))
    below = [row for row in rows if row[0] > number and row[1] != header]  # each printed page may repeat it
    return Table(header, columns, below, [row for row in rows if row[0] < number])


def _without_header(rows: list[Row]) -> Table:
    """A name, and perhaps an age or a birth date."""
    titles = 0
    while titles < len(rows) and _is_title(rows[titles][1]):
        titles += 1
    below = rows[titles:]
    # "Mia 3" and "Leo (5)" have ages only if all do, for "Sam 2" may be the second Sam.
    aged = [_NAME_AND_AGE.fullmatch(cells[0]) for _, cells in below if len(cells) == 1]
    if len(aged) == len(below) and all(aged):
        below = [(number, [*found.groups()]) for (number, _), found in zip(below, aged, strict=True) if found]
    margin = min((next(at for at, cell in enumerate(cells) if cell) for _, cells in below), default=0)
    return Table([], {"name": margin, "age": margin + 1}, below, rows[:titles])


def _is_title(cells: list[str]) -> bool:
    first, *others = filter(None, cells)
    return not others and bool(_TITLE.search(plain(first)))


def _rows(text: str, separator: str) -> list[Row]:
    rows: list[Row] = []
    number = 0
    # A space after a closing quote is common in typed lists, and the strict reader would refuse it.
    text = re.sub(rf'" +(?=[{separator}\n]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            tidy = [" ".join(cell.split()) for cell in cells]
            # Neither a ruled line nor Excel's note of the separator is a row.
            if "".join(tidy).strip("-=_`*~ ") and not tidy[0].lower().startswith("sep="):
                rows.append((number, tidy))
    except csv.Error:
        raise BadRow(number + 1, tr("a quotation mark is not closed, or a cell is far too long.")) from None
    return rows


def _columns(cells: list[str]) -> dict[str, int]:
    return {kind: at for at, cell in reversed(list(enumerate(cells[:200]))) if (kind := _kind(cell))}


def _kind(cell: str) -> str | None:
    heading = plain(cell[:60])
    for text in (heading, re.sub(r"\(.*|\b[dmya]{2,4}\W[dm]{2}\W[dmya]{2,4}", "", heading)):
        words = " ".join(re.findall(r"[^\W_]+", text))
        if kind := next((kind for kind, form in _HEADINGS.items() if re.fullmatch(form, words)), None):
            return kind
    return None
