"""A class list: names, with ages or birth dates, in a workbook, in a CSV file or one name a line."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from kidsplay.core.family import MOST_CHILDREN
from kidsplay.core.files import BadFile, FileKind, OpenedFile
from kidsplay.core.language import Languages
from kidsplay.core.limits import LONGEST_NAME, USUAL_AGE
from kidsplay.core.store import Refused
from kidsplay.core.text import N_, plain, tr
from kidsplay.formats.class_list.age_columns import ImplausibleBirthDate
from kidsplay.formats.class_list.entries import Entry, EntryReader, GarbledName
from kidsplay.formats.class_list.groups import grouped
from kidsplay.formats.class_list.names import parsed_name
from kidsplay.formats.class_list.rows import MOST_ROWS, BadRow, ListRow, shortened
from kidsplay.formats.class_list.source import HOW_TO_SAVE, MOST_WORKBOOK_BYTES, list_file
from kidsplay.formats.class_list.table import table_in

CLASS_LIST = FileKind(N_("a class list"), (".xlsx", ".csv", ".tsv", ".txt"), MOST_WORKBOOK_BYTES)
PROBLEMS_TOLD = 3
_TOO_MANY = N_("{path} has too many rows. There is room for {most} children.")
_CLOCK = N_("This device's clock shows {today}. If that is wrong, set it and import the list again.")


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
    is_report: bool  # our own, which lists children who are on a device already


def read_class_list(
    file: OpenedFile, today: date, languages: Languages, is_recorded: Callable[[str, str | None], bool]
) -> ClassList:
    """`is_recorded` tells whether the narrator can say a name in a language, or in the device's for None.

    Raises BadFile.
    """

    def is_first_name(word: str) -> bool:
        # In any language, so that a list gives the same names on every device.
        return any(is_recorded(word, code) for code in languages)

    path = file.path
    try:
        source = list_file(file)
        if len(source.rows) > MOST_ROWS:
            raise BadFile(tr(_TOO_MANY, path=path, most=MOST_CHILDREN))
        table = table_in(source.rows)
    except BadRow as problem:
        raise BadFile(f"{path}, {problem}") from None
    grouping = grouped(table)
    if len(grouping.children) > MOST_CHILDREN:
        raise BadFile(tr(_TOO_MANY, path=path, most=MOST_CHILDREN))
    if not grouping.children:
        raise BadFile(tr("{path} has no names in it.", path=path))
    rows = [row for row, _ in grouping.children]
    reader = EntryReader(table, rows, today, languages, is_first_name, source.is_text)
    entries = _entries(reader, grouping.children, path, today)
    pupils = [_pupil(entry, entries, is_recorded, is_first_name) for entry in entries]
    notes = [*source.notes, *grouping.notes, *_age_notes(entries, today), *reader.notes]
    notes += [*_guess_notes(entries), *_namesake_notes(entries, pupils), *_language_notes(entries)]
    return ClassList(pupils, notes, table.is_our_report)


def _entries(
    reader: EntryReader, rows: Sequence[tuple[ListRow, str]], path: Path, today: date
) -> list[Entry]:
    """Raises BadFile, with the first few problems and what may lie behind them."""
    entries, problems = [], dict[int, Exception]()
    for row, group in rows:
        try:
            entries.append(reader.read(row, group))
        except (ValueError, Refused) as problem:
            problems[row.number] = problem
    if not problems:
        return entries
    kinds = [type(problem) for problem in problems.values()]
    sentences = [str(BadRow(number, str(problem))) for number, problem in problems.items()][:PROBLEMS_TOLD]
    if len(problems) > PROBLEMS_TOLD:
        sentences.append(tr("And {number} more.", number=len(problems) - PROBLEMS_TOLD))
    if GarbledName in kinds:
        sentences.append(tr(HOW_TO_SAVE))
    # A wrong clock spoils most dates. A few among good ones are an infant's, a teacher's or mistyped.
    if kinds.count(ImplausibleBirthDate) > sum(entry.born is not None for entry in entries):
        sentences.append(tr(_CLOCK, today=today))
    raise BadFile(" ".join([f"{path},", *sentences]))


def _pupil(
    entry: Entry,
    everyone: Sequence[Entry],
    is_recorded: Callable[[str, str | None], bool],
    is_first_name: Callable[[str], bool],
) -> Pupil:
    called, name = entry.name.called, _stored_name(entry, everyone)
    # A report's "Sam B." is called Sam, but Mary Ann is not called Mary.
    bare = parsed_name(called, "mixed", "", is_first_name).called
    spoken = bare if is_recorded(bare, entry.language) else called
    spellings = (unicodedata.normalize("NFC", each) for each in (*entry.name.spellings(), *entry.written))
    return Pupil(
        name=name,
        say_as="" if spoken == name else spoken,
        name_accepted=is_recorded(spoken, entry.language),
        age=entry.age,
        born=entry.born,
        language=entry.language,
        other_names=tuple(each for each in dict.fromkeys(spellings) if each != name),
        group=entry.group,
    )


def _stored_name(entry: Entry, everyone: Sequence[Entry]) -> str:
    """Only namesakes get their last name's initial."""
    name = entry.name
    last_names = {plain(each.name.last) for each in everyone if plain(each.name.called) == plain(name.called)}
    if len(last_names) == 1 or not name.initial:
        return name.called
    return f"{name.called[: LONGEST_NAME - len(name.initial) - 1].rstrip()} {name.initial}"


def _age_notes(entries: Sequence[Entry], today: date) -> list[str]:
    if all(entry.age is None for entry in entries):
        return [tr("The list gives no ages, so new children are {age} until you change it.", age=USUAL_AGE)]
    ageless = N_("Row {row} gives no age, so a new child is {age} until you change it.")
    notes = [tr(ageless, row=entry.row, age=USUAL_AGE) for entry in entries if entry.age is None]
    if any(entry.born for entry in entries):
        notes.append(" ".join([tr("The ages come from the birth dates."), tr(_CLOCK, today=today)]))
    return notes


def _guess_notes(entries: Sequence[Entry]) -> list[str]:
    names = dict.fromkeys(entry.name.called for entry in entries if entry.name.is_guess)
    message = N_("Taken for double first names: {names} (if one holds a last name, rename the child).")
    return [tr(message, names=", ".join(names))] if names else []


def _namesake_notes(entries: Sequence[Entry], pupils: Sequence[Pupil]) -> list[str]:
    message = N_("Rows {first} and {row} are both called {name}, and are taken for two children.")
    notes, first_with_name = [], dict[str, int]()
    for entry, pupil in zip(entries, pupils, strict=True):
        first = first_with_name.setdefault(plain(pupil.name), entry.row)
        if first != entry.row:
            notes.append(tr(message, first=first, row=entry.row, name=pupil.name))
    return notes


def _language_notes(entries: Sequence[Entry]) -> list[str]:
    speakers: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.language_cell and not entry.language:
            speakers.setdefault(plain(entry.language_cell), []).append(entry)
    return [
        tr(
            "No language is set for {names}, since “{language}” is not a language of this app.",
            language=shortened(group[0].language_cell),
            names=", ".join(entry.name.called for entry in group),
        )
        for group in speakers.values()
    ]
