"""Gets a class list's rows out of a workbook or a text file, or says how to save a file of another kind."""

from dataclasses import dataclass, field

from kidsplay.core.files import BadFile, OpenedFile
from kidsplay.core.limits import showable
from kidsplay.core.text import N_, tr
from kidsplay.formats.class_list.delimited_text import rows_in
from kidsplay.formats.class_list.headings import AGE_COLUMNS, NAME_COLUMNS, columns_in
from kidsplay.formats.class_list.rows import ListRow, shortened
from kidsplay.formats.class_list.table import header_among
from kidsplay.formats.plain_text import text_of

MOST_TEXT_BYTES = 1 << 20
MOST_WORKBOOK_BYTES = 16 << 20  # it may hold photographs
HOW_TO_SAVE = N_("Save the list as an Excel workbook (.xlsx), or as CSV in UTF-8.")

_ZIP = b"PK\3\4"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # an .xls, or an .xlsx with a password
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_OTHER_KIND = N_(
    "{path} is damaged, or is a kind of file that cannot be read, such as .xls, .ods or .numbers."
)
_TOO_LARGE = N_("{path} is too large for a class list. Copy the class into a new workbook.")


@dataclass(frozen=True)
class ListFile:
    rows: list[ListRow]
    is_text: bool  # so its letters may have been misread
    notes: list[str] = field(default_factory=list)


def list_file(file: OpenedFile) -> ListFile:
    """Goes by the content, since a picker may hide the ending. Raises BadFile or BadRow."""
    path, content = file.path, file.content
    if content.startswith(_ZIP):
        return _best_sheet(file)
    if content.startswith(_COMPOUND_FILE) and _ENCRYPTED in content:
        raise BadFile(tr("{path} has a password. Save a copy without one, as .xlsx.", path=path))
    if content.startswith((_COMPOUND_FILE, b"%PDF")):
        raise _save_it_again(_OTHER_KIND, file)
    if len(content) > MOST_TEXT_BYTES:
        raise BadFile(
            tr("{path} is not a backup, and is too large for a class list (over 1 MiB).", path=path)
        )
    text = text_of(content)
    if text is None or not all(showable(each) or each.isspace() for each in set(text)):
        raise _save_it_again(N_("{path} is damaged, or is neither a backup nor a class list."), file)
    if text.lstrip().startswith("<"):  # what many school systems export as .xls is a web page
        raise _save_it_again(_OTHER_KIND, file)
    return ListFile(rows_in(text), is_text=True)


def _save_it_again(problem: str, file: OpenedFile) -> BadFile:
    return BadFile(f"{tr(problem, path=file.path)} {tr(HOW_TO_SAVE)}")


def _best_sheet(file: OpenedFile) -> ListFile:
    """Only one is read, since another is as often last year's class, or the same children's allergies."""
    from kidsplay.formats.class_list.workbook import (  # openpyxl loads slowly
        NotAWorkbook,
        TooLarge,
        visible_sheets,
    )

    try:
        if len(file.content) > MOST_WORKBOOK_BYTES:
            raise TooLarge
        sheets = [sheet for sheet in visible_sheets(file.content) if sheet.rows]
    except TooLarge:
        raise BadFile(tr(_TOO_LARGE, path=file.path)) from None
    except NotAWorkbook:
        raise _save_it_again(_OTHER_KIND, file) from None
    if len(sheets) < 2:
        return ListFile(sheets[0].rows if sheets else [], is_text=False)
    best = max(sheets, key=lambda sheet: (_likeness_to_a_class(sheet.rows), sheet.is_active))
    notes = [tr("Only the sheet “{sheet}” is read.", sheet=shortened(best.title))]
    likeness = _likeness_to_a_class(best.rows)
    if others := [
        each for each in sheets if each is not best and _likeness_to_a_class(each.rows) == likeness
    ]:
        message = N_("To import another, such as “{sheet}”, save the workbook with that sheet open.")
        notes.append(tr(message, sheet=shortened(others[0].title)))
    return ListFile(best.rows, is_text=False, notes=notes)


def _likeness_to_a_class(rows: list[ListRow]) -> tuple[bool, bool]:
    """Whether it has rows under a heading for names, and under one for ages too."""
    header = header_among(rows)
    columns = columns_in(header.cells).keys() if header and header is not rows[-1] else set()
    has_names = bool(columns & set(NAME_COLUMNS))
    return has_names, has_names and bool(columns & set(AGE_COLUMNS))
