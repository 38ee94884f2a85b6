"""A class list: names, with ages or birth dates, as a spreadsheet saves them, or one name a line."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from kidsplay.core.family import GROWN_UP, MOST_CHILDREN
from kidsplay.core.files import BadFile, FileKind, OpenedFile
from kidsplay.core.language import Languages
from kidsplay.core.limits import AGES, LONGEST_NAME, USUAL_AGE, checked_name, showable
from kidsplay.core.store import Refused
from kidsplay.core.text import N_, plain, tr
from kidsplay.formats.ages import Order, age_in, age_on, dates_in
from kidsplay.formats.list_table import BadRow, Table, table_in
from kidsplay.formats.plain_text import text_of

CLASS_LIST = FileKind(N_("a class list"), (".csv", ".tsv", ".txt"), 1 << 20)
PROBLEMS_TOLD = 3
_ADULT_AGE = 18
_SUM = re.compile(r"(?:total|count|sum|average|suma|promedio)\b")
_CODE = re.compile(r"[{}\[\]<>=/\\@|;_*%$]")
_BULLET = re.compile(r"^(?:\d{1,3}[.)]|[-*•]) ")


@dataclass(frozen=True)
class Pupil:
    name: str  # what is stored: a first or preferred name, with an initial only for namesakes
    say_as: str
    name_accepted: bool
    age: int | None  # today's; None if the list gives none
    born: date | None  # never stored; only for matching
    language: str | None  # the code of an installed language
    other_names: tuple[str, ...]  # never stored; what this child may already be called on a device
    group: str  # the heading of the row's block, or ""


@dataclass(frozen=True)
class ClassList:
    pupils: Sequence[Pupil]
    notes: Sequence[str]  # on what had to be assumed


@dataclass(frozen=True)
class _Entry:
    row: int
    name: str
    last_name: str
    age: int | None
    born: date | None


def read_class_list(
    file: OpenedFile, today: date, languages: Languages, is_recorded: Callable[[str, str | None], bool]
) -> ClassList:
    """`is_recorded` tells whether the narrator can say a name in a language, or in the device's for None.

    Raises BadFile.
    """
    path = file.path
    if file.content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise BadFile(
            tr("{path} is a workbook or a ZIP archive. Save the list as CSV, or unpack it.", path=path)
        )
    if len(file.content) > CLASS_LIST.most_bytes:
        raise BadFile(
            tr("{path} is not a backup, and is too large for a class list (over 1 MiB).", path=path)
        )
    text = text_of(file.content)
    if text is None or not all(showable(each) or each.isspace() for each in set(text)):
        raise BadFile(tr("{path} is damaged, or is neither a backup nor a class list.", path=path))
    try:
        table = table_in(text)
    except BadRow as problem:
        raise BadFile(f"{path}, {problem}") from None
    if len(table.rows) > MOST_CHILDREN + 1:  # the last may be a total
        raise BadFile(
            tr("{path} has too many rows. There is room for {most} children.", path=path, most=MOST_CHILDREN)
        )
    reader, entries, problems = _Reader(table, today), [], []
    for number, cells in table.rows:
        try:
            entries += reader.read(number, cells)
        except (ValueError, Refused) as problem:
            problems.append(str(BadRow(number, str(problem))))
    if problems:
        more = len(problems) - PROBLEMS_TOLD
        ending = [tr("And {number} more.", number=more)] if more > 0 else []
        raise BadFile(" ".join([f"{path},", *problems[:PROBLEMS_TOLD], *ending]))
    if not entries:
        raise BadFile(tr("{path} has no names in it.", path=path))
    pupils = [_pupil(entry, entries, lambda name: is_recorded(name, None)) for entry in entries]
    return ClassList(pupils, [*reader.notes, *_assumptions(entries)])


class _Reader:
    """A row that cannot be read raises ValueError or Refused, with a sentence."""

    def __init__(self, table: Table, today: date) -> None:
        self._table, self._today = table, today
        self.notes = [tr("Row {row} is taken for a title, not a child.", row=row) for row, _ in table.titles]
        self._order = self._order_of_dates()

    def read(self, row: int, cells: list[str]) -> list[_Entry]:
        if row == self._table.rows[-1][0] and _SUM.match(plain(next(filter(None, cells)))):
            self.notes.append(tr("Row {row} is taken for a total, not a child.", row=row))
            return []
        if any(cells[len(self._table.header) or self._table.columns["age"] + 1 :]):
            raise ValueError(tr("it has more columns than expected. Head each one, as in “Name” and “Age”."))
        name = self._cell(cells, "first") or self._cell(cells, "name")
        if not self._table.header:
            name = _BULLET.sub("", name)
            if not _could_be_a_name(name):
                raise ValueError(
                    tr(
                        "“{text}” does not look like a name. If it is, put “Name” above the list.",
                        text=_cut(name),
                    )
                )
        if not name:
            raise ValueError(tr("the name is missing."))
        last_name = self._cell(cells, "last")
        if turned := re.fullmatch(r"([^,]+), ?([^,]+)", name):  # "Okafor, Mia"
            last_name, name = turned.groups()
        name = checked_name(re.sub(r"^'(?=[=+@-])", "", name))  # as the report guards a name from Excel
        return [_Entry(row, name, last_name, *self._age(row, cells))]

    def _cell(self, cells: list[str], kind: str) -> str:
        at = self._table.columns.get(kind, len(cells))
        return cells[at] if at < len(cells) else ""

    def _age_and_birth(self, cells: list[str]) -> tuple[str, str]:
        """A date may stand where the age would."""
        age, born = self._cell(cells, "age"), self._cell(cells, "born")
        if months := self._cell(cells, "months"):
            age = age or f"{months} months"
        with suppress(ValueError):
            if not born and dates_in(age, self._today):
                return "", age
        return age, born

    def _age(self, row: int, cells: list[str]) -> tuple[int | None, date | None]:
        written, birth = self._age_and_birth(cells)
        try:
            age = age_in(written) if written else None
        except ValueError:
            raise ValueError(
                tr("“{text}” is not an age, such as 4, or a birth date.", text=_cut(written))
            ) from None
        is_only_a_birthday = age is not None and len(re.findall(r"\w+", birth)) == 2
        born = self._born(row, birth, age) if birth and not is_only_a_birthday else None
        if born and age != GROWN_UP:
            by_date = age_on(self._today, born)
            if age is not None and abs(by_date - age) > 1:  # one year apart is a birthday since the list
                raise ValueError(tr("the age and the birth date do not agree."))
            age = by_date
        if age is not None and age not in (*AGES, GROWN_UP):
            problem = tr(
                "“{text}” is not an age from {least} to {most}.",
                text=_cut(birth or written),
                least=AGES[0],
                most=AGES[-1],
            )
            hint = tr("For a grown-up, write “adult”.")
            raise ValueError(f"{problem} {hint}" if age >= _ADULT_AGE else problem)
        return age, born

    def _born(self, row: int, cell: str, age: int | None) -> date:
        try:
            readings = dates_in(cell, self._today)
        except ValueError:
            raise ValueError(tr("“{text}” is not a date, such as 2022-03-25.", text=_cut(cell))) from None
        if self._order in readings or len(set(readings.values())) == 1:
            return readings.get(self._order) or min(readings.values())
        by_age = {age_on(self._today, each): each for each in readings.values()}
        doubt = tr("“{text}” can have the day or the month first.", text=_cut(cell))
        if len(by_age) > 1 and age not in by_age:
            one, other = sorted(readings.values())
            raise ValueError(" ".join([doubt, tr("Write {one} or {other}.", one=one, other=other)]))
        age = age if age is not None and age in by_age else min(by_age)
        self.notes.append(tr("Row {row}: {doubt} The age is {age}.", row=row, doubt=doubt, age=age))
        return by_age[age]

    def _order_of_dates(self) -> Order | None:
        """As the header says, or as all the dates show that can be read only one way."""
        heading = self._cell(self._table.header, "born").lower()
        if hint := re.search(r"\b(d+\Wm+|m+\Wd+)\W[ya]", heading):
            return "day first" if hint[1][0] == "d" else "month first"
        shown: set[Order | None] = set()
        for _, cells in self._table.rows:
            with suppress(ValueError):
                if len(readings := dates_in(self._age_and_birth(cells)[1], self._today)) == 1:
                    shown |= readings.keys() - {None}
        return shown.pop() if len(shown) == 1 else None


def _could_be_a_name(text: str) -> bool:
    """With no header, any text file would otherwise pass for a class."""
    words = text.split()
    is_prose = len(words) > 5 or (len(words) > 2 and all(word.islower() for word in words[1:]))
    return text[:1].isalpha() and not (is_prose or _CODE.search(text))


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_NAME else f"{text[:LONGEST_NAME]}…"


def _pupil(entry: _Entry, everyone: Sequence[_Entry], is_recorded: Callable[[str], bool]) -> Pupil:
    # Where nearly all have two words or more, the last is a last name, even if it is James.
    are_full = sum(" " in each.name for each in everyone) >= max(3, 0.8 * len(everyone))
    given = entry.name.rsplit(" ", 1)[0] if are_full else entry.name
    first, *rest = given.split()
    # "Mia Okafor" is called Mia, but "Mary Ann" is not called Mary.
    spoken = first if rest and not any(map(is_recorded, rest)) and is_recorded(first) else given
    name = _told_apart(entry, everyone)
    others = tuple({entry.name} - {name})
    say_as = "" if spoken == name else spoken
    return Pupil(name, say_as, is_recorded(spoken), entry.age, entry.born, None, others, "")


def _told_apart(entry: _Entry, everyone: Sequence[_Entry]) -> str:
    """Only namesakes get their last name's initial, or all of it if they share that too."""
    last = plain(entry.last_name)
    others = {plain(each.last_name) for each in everyone if each.name.casefold() == entry.name.casefold()} - {
        last
    }
    if not (last and others):
        return entry.name
    ending = entry.last_name if any(other[:1] == last[0] for other in others) else f"{entry.last_name[0]}."
    return f"{entry.name} {ending}"[:LONGEST_NAME]


def _assumptions(entries: Sequence[_Entry]) -> list[str]:
    notes, seen = [], dict[object, int]()
    if all(entry.age is None for entry in entries):
        notes.append(
            tr("The list gives no ages, so new children are {age} until you change it.", age=USUAL_AGE)
        )
    else:
        ageless = N_("Row {row} gives no age, so a new child is {age} until you change it.")
        notes += [tr(ageless, row=entry.row, age=USUAL_AGE) for entry in entries if entry.age is None]
    for entry in entries:
        first = seen.setdefault((plain(entry.name), plain(entry.last_name), entry.age, entry.born), entry.row)
        if first != entry.row:
            message = N_("Row {row} repeats row {first}. They are taken for two children called {name}.")
            notes.append(tr(message, row=entry.row, first=first, name=entry.name))
    return notes
