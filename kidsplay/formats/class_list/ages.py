"""Ages and birth dates as people and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal

from babel.dates import get_day_names, get_month_names

from kidsplay.core.family import GROWN_UP
from kidsplay.core.text import plain
from kidsplay.formats.class_list.words import AGES_IN_WORDS, GROWN_UPS
from kidsplay.resources import languages

DateOrder = Literal["day first", "month first"]

_IN_MONTHS = r"(?:y )?(\d{1,3}) ?(?:m|mos?|mths?|months?|mes|meses)\.?"
_IN_YEARS = re.compile(
    r"\+?0*(\d{1,2})(?:[.,;]\d+|[ -]\d/\d)?"
    rf"[ -]?(?:(?:y|yo|y/o|yrs?|years?|anos?)[., -]*(?:{_IN_MONTHS})?)?"
)
_TIME = re.compile(r"(?:t|,? (?:at )?)\d{1,2}:\d\d.*")
# A list is read the same in every language of the app, since it may come from anywhere.
_MONTHS = [
    (number, plain(name)) for code in languages() for number, name in get_month_names(locale=code).items()
]
_WEEKDAYS = {plain(name) for code in languages() for name in get_day_names(locale=code).values()}
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def age_in(cell: str) -> int | None:
    """In whole years, and not yet checked against the ages that a child can have."""
    text = re.sub(r"[ -]old$", "", plain(cell.replace("½", ".5").replace(" .5", ".5")))
    if text.replace("-", " ") in GROWN_UPS:
        return GROWN_UP
    if text in AGES_IN_WORDS:
        return AGES_IN_WORDS[text]
    if months := re.fullmatch(_IN_MONTHS, text):
        return int(months[1]) // 12
    if (years := _IN_YEARS.fullmatch(text)) and int(years[1]) != GROWN_UP:
        return int(years[1])
    return None


def dates_in(cell: str) -> dict[DateOrder | None, date]:
    """The date by each order of day and month that fits, or under None if the form leaves no doubt."""
    text = _TIME.sub("", plain(cell))
    if re.fullmatch(r"\d{5}(?:[.,]\d+)?", text):  # a date's cell that was formatted as a number
        return {None: _SPREADSHEET_EPOCH + timedelta(int(text[:5]))}
    if re.fullmatch(r"\d{8}", text):
        text = f"{text[:4]}-{text[4:6]}-{text[6:]}"
    parts = re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|del?)\b", " ", text))
    if len(parts) == 4 and any(day.startswith(parts[0]) for day in _WEEKDAYS):
        del parts[0]
    if len(parts) != 3:
        return {}
    first, second, last = parts
    readings: dict[DateOrder | None, tuple[str, str, str]]
    if len(first) == 4 and first.isdigit():
        readings = {None: (first, second, last)}
    elif first.isalpha() or second.isalpha():
        readings = {None: (last, first, second) if first.isalpha() else (last, second, first)}
    else:
        readings = {"day first": (last, second, first), "month first": (last, first, second)}
    found = {}
    for order, (year, month, day) in readings.items():
        with suppress(ValueError, OverflowError):
            found[order] = date(_year(year), _month(month), int(day))
    return found


def age_on(today: date, born: date) -> int:
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))


def _year(text: str) -> int:
    """Two digits are read as POSIX does, from 1969 to 2068, so that a wrong clock cannot change a date."""
    return datetime.strptime(text, "%y" if len(text) == 2 else "%Y").year


def _month(text: str) -> int:
    text = text.replace("seti", "septi")  # as it is spelled in Peru and Uruguay
    names = (number for number, name in _MONTHS if len(text) > 2 and name.startswith(text))
    return next(names, 0) or int(text)
