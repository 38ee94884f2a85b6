"""The rows of a class list that was typed, or saved as CSV with any usual separator."""

import csv
import io
import re

from kidsplay.core.text import tr
from kidsplay.formats.class_list.headings import columns_in
from kidsplay.formats.class_list.rows import BadRow, ListRow, tidied
from kidsplay.formats.class_list.table import HEADER_WITHIN

_SEPARATORS = ",;\t|"


def rows_in(text: str) -> list[ListRow]:
    """The rows that are not blank. Raises BadRow."""
    separator = _separator_of(text)
    # A space after a closing quote is common in typed lists, and the strict reader would refuse it.
    text = re.sub(rf'" +(?=[{separator}\n]|$)', '"', text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[ListRow] = []
    number = 0
    try:
        for number, cells in enumerate(map(tidied, reader), 1):
            is_excels_hint = not rows and cells and cells[0].lower().startswith("sep=")
            if cells and not is_excels_hint:
                rows.append(ListRow(number, cells))
    except csv.Error:
        raise BadRow(number + 1, tr("a quotation mark is not closed, or a cell is far too long.")) from None
    return rows


def _separator_of(text: str) -> str:
    """The separator that gives the most headings, or else splits the most lines."""
    lines = [line for line in text.split("\n") if line.strip()][:HEADER_WITHIN]

    def score(separator: str) -> tuple[int, int]:
        rows = [[cell.strip(' "') for cell in line.split(separator)] for line in lines]
        return max((len(columns_in(row)) for row in rows), default=0), sum(len(row) > 1 for row in rows)

    return max(_SEPARATORS, key=score)
