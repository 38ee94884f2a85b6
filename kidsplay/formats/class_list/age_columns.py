"""Reads each child's age from a class list's columns of ages and birth dates."""

import re
from datetime import date

from kidsplay.core.family import GROWN_UP
from kidsplay.core.limits import AGES
from kidsplay.core.text import N_, tr
from kidsplay.formats.class_list.ages import DateOrder, age_in, age_on, dates_in
from kidsplay.formats.class_list.rows import ListRow, shortened
from kidsplay.formats.class_list.table import ListTable

_ADULT_AGE = 18


class ImplausibleBirthDate(ValueError):
    """Either the date or the device's clock is wrong."""


class AgeReader:
    def __init__(self, table: ListTable, today: date) -> None:
        self._table, self._today = table, today
        self._order = self._order_of_dates()

    def read(self, row: ListRow) -> tuple[int | None, date | None]:
        """Today's age, and the birth date. Raises ValueError, with a sentence."""
        written, birth = self._age_and_birth(row)
        age = age_in(written)
        if GROWN_UP in (age, age_in(birth)):
            return GROWN_UP, None
        is_only_a_birthday = age is not None and len(re.findall(r"\w+", birth)) == 2
        if not birth or is_only_a_birthday:
            if written and age is None:
                message = N_("“{text}” is not an age, such as 4, or a birth date.")
                raise ValueError(tr(message, text=shortened(written)))
            if age is not None and age not in AGES:
                raise ValueError(_out_of_range(written, age))
            return age, None
        born = self._born(birth, age)
        by_date = age_on(self._today, born)
        if age is not None and abs(by_date - age) > 1:  # one year apart is a birthday since the list
            raise ImplausibleBirthDate(tr("the age and the birth date do not agree."))
        if by_date not in AGES:
            raise ImplausibleBirthDate(_out_of_range(birth, by_date))
        return by_date, born

    def _age_and_birth(self, row: ListRow) -> tuple[str, str]:
        """A date may stand where the age would."""
        age, born = self._table.cell(row, "age"), self._table.cell(row, "born")
        if months := self._table.cell(row, "months"):
            age = age or f"{months} months"
        return ("", age) if not born and dates_in(age) else (age, born)

    def _born(self, cell: str, age: int | None) -> date:
        if not (readings := dates_in(cell)):
            raise ValueError(tr("“{text}” is not a date, such as 2022-03-25.", text=shortened(cell)))
        if self._order in readings or len(set(readings.values())) == 1:
            return readings.get(self._order) or min(readings.values())
        by_age = {age_on(self._today, each): each for each in readings.values()}
        if age in by_age:
            return by_age[age]
        one, other = sorted(readings.values())
        if len(by_age) == 1 or not by_age.keys() & AGES:  # only the age is kept, so the order does not matter
            return one
        doubt = tr("“{text}” can have the day or the month first.", text=shortened(cell))
        raise ValueError(" ".join([doubt, tr("Write {one} or {other}.", one=one, other=other)]))

    def _order_of_dates(self) -> DateOrder | None:
        """As the header says, or as all the dates show that can be read only one way."""
        heading = self._table.cell(ListRow(0, self._table.header), "born").lower()
        if hint := re.search(r"\b(d+\Wm+|m+\Wd+)\W[ya]", heading):
            return "day first" if hint[1][0] == "d" else "month first"
        shown: set[DateOrder | None] = set()
        for row in self._table.rows:
            if len(readings := dates_in(self._age_and_birth(row)[1])) == 1:
                shown |= readings.keys() - {None}
        return shown.pop() if len(shown) == 1 else None


def _out_of_range(cell: str, age: int) -> str:
    problem = tr(
        "“{text}” is not an age from {least} to {most}.", text=shortened(cell), least=AGES[0], most=AGES[-1]
    )
    return " ".join([problem, tr("For a grown-up, write “adult”.")]) if age >= _ADULT_AGE else problem
