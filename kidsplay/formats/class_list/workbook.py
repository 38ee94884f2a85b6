"""The sheets of an Excel workbook (.xlsx), as rows of text."""

import io
import warnings
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from kidsplay.formats.class_list.rows import MOST_COLUMNS, MOST_ROWS, ListRow, tidied
from kidsplay.formats.plain_text import with_plain_spaces

MOST_UNPACKED = 4 << 20  # of XML. A list of 300 children and 50 columns takes under 1 MiB.
MOST_SHEETS = 50
LAST_ROW = 10_000


class TooLarge(Exception):
    pass


class NotAWorkbook(Exception):
    pass


@dataclass(frozen=True)
class ListSheet:
    title: str
    rows: list[ListRow]  # those that are not blank, and at most one more than MOST_ROWS
    is_active: bool  # it was open when the workbook was saved


def visible_sheets(content: bytes) -> list[ListSheet]:
    """A formula gives the value that was saved with it. Raises TooLarge or NotAWorkbook."""
    try:
        # openpyxl warns of each feature that it would not write back.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(
                load_workbook(_xml_of(content), read_only=True, data_only=True, keep_links=False)
            ) as book,
        ):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [
                ListSheet(sheet.title, _rows(sheet), sheet is book.active) for sheet in visible[:MOST_SHEETS]
            ]
    except TooLarge:
        raise
    except Exception as error:  # a damaged file raises nearly any kind, from zipfile, expat or openpyxl
        raise NotAWorkbook from error


def _xml_of(content: bytes) -> io.BytesIO:
    """The workbook without its pictures, and within MOST_UNPACKED, since openpyxl would unpack any amount."""
    unpacked = io.BytesIO()
    with ZipFile(io.BytesIO(content)) as source, ZipFile(unpacked, "w") as target:
        parts = [part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > MOST_UNPACKED:
            raise TooLarge
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile cannot bound the others
                raise NotAWorkbook
            with source.open(part) as stream:
                target.writestr(part.filename, stream.read(part.file_size))
    return unpacked


def _rows(sheet: Any) -> list[ListRow]:
    values = sheet.iter_rows(max_row=LAST_ROW, max_col=MOST_COLUMNS, values_only=True)
    filled = (
        ListRow(number, cells)
        for number, row in enumerate(values, 1)
        if row.count(None) < len(row) and (cells := tidied(map(_text, row)))
    )
    return list(islice(filled, MOST_ROWS + 1))


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.date().isoformat()
    return with_plain_spaces(str(value))
