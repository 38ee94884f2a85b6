"""What a class list's column holds, going by its heading in English or Spanish."""

import re
from typing import Literal

from kidsplay.core.text import plain
from kidsplay.formats.class_list.rows import MOST_COLUMNS

Column = Literal[
    "preferred",
    "first",
    "legal first",
    "last",
    "name",  # first names or full names
    "full name",
    "legal name",
    "last and first",
    "child",
    "age",
    "months",
    "born",
    "home language",
    "language",
]

# Where a child's name may stand. The earlier is the nearer to what the child is called.
NAME_COLUMNS: tuple[Column, ...] = (
    *("preferred", "first", "legal first"),
    *("name", "full name", "legal name", "last and first", "child"),
)
AGE_COLUMNS: tuple[Column, ...] = ("age", "months", "born")
LANGUAGE_COLUMNS: tuple[Column, ...] = ("home language", "language")

_WHOSE = r"(?:(?:child|kid|student|pupil|learner)(?:ren)?s?)"
_DE_QUIEN = r"(?:la )?(?:alumn[oa]|nin[oa]|estudiante)s?(?: a)?"
_DEL_NINO = rf"(?: del? {_DE_QUIEN})?"
_FIRST = r"(?:first|first names?|given names?|forenames?)"
_LAST = r"(?:last|last names?|family names?|surnames?)"
_IDIOMA = r"(?:idioma|lengua|lenguaje)s?(?: s)?"
_HEADINGS: dict[Column, str] = {
    "preferred": rf"{_WHOSE}?(?:(?:preferred|pref|chosen) (?:{_FIRST}|names?)(?: (?:or )?nick name)?"
    r"|preferred|nick names?(?: (?:or )?preferred name)?|(?:name (?:child )?)?goes by(?: name)?"
    r"|known as|name used|(?:(?:likes|prefers) to be )?called)"
    r"|apodos?|sobrenombre|nombre (?:preferido|de preferencia|elegido)|(?:como )?le (?:dicen|llaman)",
    "first": rf"{_WHOSE}?{_FIRST}|(?:primer nombre|nombre de pila){_DEL_NINO}",
    "legal first": rf"{_WHOSE}?(?:legal {_FIRST}|{_FIRST} legal)",
    "last": rf"{_WHOSE}?(?:(?:legal )?{_LAST}|last (?:name )?initial)"
    rf"|(?:primer )?apellidos?(?: s| paterno)?{_DEL_NINO}|paterno",
    "name": rf"{_WHOSE}?names?|name of {_WHOSE}|nombres?(?: s)?{_DEL_NINO}",
    "full name": rf"{_WHOSE}?(?:full names?|(?:name )?{_FIRST} (?:and )?{_LAST})"
    rf"|nombres?(?: completo| y apellidos?){_DEL_NINO}",
    "legal name": rf"{_WHOSE}?(?:full )?legal (?:full )?names?|nombre legal",
    "last and first": rf"{_WHOSE}?(?:name )?{_LAST} (?:and )?{_FIRST}|apellidos? (?:y )?nombres?{_DEL_NINO}",
    "child": f"{_WHOSE}|{_DE_QUIEN}",
    "age": rf"{_WHOSE}?(?:(?:current )?ages?(?: in years| years| yrs| (?:on|at|as of) .*)?"
    "|years(?: old)?|edad)",
    "months": r"age (?:in )?(?:months|mos?)|months|(?:edad (?:en )?)?meses",
    "born": rf"{_WHOSE}?(?:d o b|born(?: on)?|birth(?: (?:date|day)s?)?|date of birth|b day)"
    "|(?:fecha (?:de )?)?(?:nacimiento|nac)|cumpleanos",
    "home language": rf"{_WHOSE}?(?:(?:primary )?(?:home|family) (?:primary )?lang(?:uages?)?(?: s| code)?"
    r"|mother tongue|(?:primary |main )?languages?(?: s)? (?:spoken |used )?(?:at|in the) home)"
    rf"|{_IDIOMA} (?:matern[oa]|familiar)"
    rf"|{_IDIOMA} (?:que (?:se )?habla |hablad[oa] )?(?:en|del?) (?:el |la )?(?:casa|hogar)",
    "language": rf"{_WHOSE}?(?:(?:(?:primary|first|1st|native|main|preferred|dominant|spoken) )?"
    r"lang(?:uages?)?(?: s)?(?: spoken| code)?|l1)"
    rf"|(?:primera? )?{_IDIOMA}(?: principal| preferid[oa]| nativ[oa])?",
}
# Spaces count neither here nor in a heading, since exports write "LastFirst" and "student.birthDate".
_PATTERNS = {column: re.compile(form, re.VERBOSE) for column, form in _HEADINGS.items()}
_REMARK = re.compile(r"\(.*|\b[dmya]{2,4}\W[dm]{2}\W[dmya]{2,4}")  # as in "Born (dd/mm/yyyy)"


def columns_in(cells: list[str]) -> dict[Column, int]:
    """The index of the first column of each kind."""
    numbered = reversed(list(enumerate(cells[:MOST_COLUMNS])))
    return {column: at for at, cell in numbered if cell and (column := column_headed(cell))}


def column_headed(cell: str) -> Column | None:
    if re.match(r"nin[oa]\b", cell, re.IGNORECASE):  # a child's name, unlike "Niña"
        return None
    heading = plain(cell[:60])
    for text in (heading, _REMARK.sub("", heading)):
        words = "".join(re.findall(r"[^\W_]+", text))
        if column := next((column for column, form in _PATTERNS.items() if form.fullmatch(words)), None):
            return column
    return None
