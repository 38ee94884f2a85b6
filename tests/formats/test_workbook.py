import io
from datetime import date, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from kidsplay.core.files import BadFile
from kidsplay.formats.class_list.reading import CLASS_LIST
from tests.formats.lists import children, names, notes, read

SHEET = "xl/worksheets/sheet1.xml"
CLASS = [["Name", "Age"], ["Zoë", 4], ["Leo", 5]]
CHILDREN = [("Zoë", 4), ("Leo", 5)]


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(parts):
    with ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


def parts_of(book):
    with ZipFile(io.BytesIO(saved(book))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(book, old, new):
    parts = parts_of(book)
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_the_corner_looks_for_workbooks():
    assert ".xlsx" in CLASS_LIST.endings


@pytest.mark.parametrize(
    "rows",
    [
        CLASS,
        [["Zoë\u200b", 4.46], ["Leo\u00a0", "5"]],
        [["Room 4"], [], [None, "Name", "DOB"], [None, "Zoë", date(2021, 10, 1)], [None, "Leo", 44300]],
        [["Name", "Born", "Paid"], ["Zoë", datetime(2022, 3, 4, 9), True], ["Leo", "4/25/21", False]],
        [*CLASS, ["Total", "=COUNT(B2:B3)"]],
    ],
)
def test_cells_of_each_type_are_read(rows):
    assert children(saved(workbook(Class=rows))) == CHILDREN


def test_dates_count_from_the_workbooks_own_epoch():
    book = workbook(Class=[["Name", "Born"], ["Zoë", date(2022, 3, 4)]])
    book.epoch = CALENDAR_MAC_1904
    assert read(saved(book)).pupils[0].born == date(2022, 3, 4)


def test_a_formula_gives_its_saved_value():
    book = workbook(Class=[*CLASS[:2], ["Leo", "=2+3"]])
    assert children(edited(book, b"<f>2+3</f><v />", b"<f>2+3</f><v>5</v>")) == CHILDREN


def test_a_wrong_note_of_the_sheets_size_loses_no_row():
    assert children(edited(workbook(Class=CLASS), b'ref="A1:B3"', b'ref="A1"')) == CHILDREN


def test_merged_cells_are_read_as_they_look():
    book = workbook(
        Class=[
            ["Fall"],
            ["Student", None, "Age", "Language", "Guardian"],
            ["First", "Last"],
            ["Zoë", "Roy", 4, "Spanish", "Al"],
            [None, None, None, None, "Bo"],
            ["Leo", "Roy", 5, "English", "Cy"],
        ]
    )
    for cells in ("A1:E1", "A2:B2", "C2:C3", "D2:D3", "E2:E3", "A4:A5", "B4:B5", "C4:C5", "D4:D5"):
        book["Class"].merge_cells(cells)
    found = [(pupil.name, pupil.age, pupil.language) for pupil in read(saved(book)).pupils]
    assert found == [("Zoë", 4, "es"), ("Leo", 5, "en")]


def test_a_header_may_take_two_rows_without_merged_cells():
    header = [["Student", None, "Birth\ndate", "Home\nlanguage"], ["First", "Last"]]
    book = workbook(Class=[["Owls 2026"], [], *header, ["Inés", "Ruiz", 44645, "Español"]])
    assert [(pupil.name, pupil.age, pupil.language) for pupil in read(saved(book)).pupils] == [
        ("Inés", 4, "es")
    ]


def test_the_sheet_with_the_class_is_found():
    old = [["Name", "Age"], ["Al", 6]]
    book = workbook(Old=old, Empty=[], Notes=[["Bring boots"]], Phones=[["Name"], ["Cy"]], Class=CLASS)
    book["Old"].sheet_state, book.active = "hidden", 3
    assert children(saved(book)) == CHILDREN
    assert notes(saved(book)) == "Only the sheet “Class” is read."


def test_of_two_classes_the_open_one_is_read_and_the_other_is_told():
    book = workbook(AM=[["Name", "Age"], ["Al", 6]], PM=CLASS)
    book.active = 1
    assert children(saved(book)) == CHILDREN
    assert "To import another, such as “AM”, save the workbook with that sheet open." in notes(saved(book))


def test_a_workbook_takes_a_name_that_would_seem_misread_in_a_text_file():
    assert names(saved(workbook(Class=[["Name"], ["Mar\u2019ya"]]))) == ["Mar\u2019ya"]


def test_photographs_are_not_unpacked():
    assert children(zipped(parts_of(workbook(Class=CLASS)) | {"xl/media/a.png": bytes(20 << 20)})) == CHILDREN


@pytest.mark.parametrize(
    "added",
    [
        b'<row r="999999999999"><c r="XFD999999999999" /></row></sheetData>',
        b'</sheetData><mergeCells><mergeCell ref="C1:XFD1048576" /></mergeCells>',
    ],
)
def test_a_sheet_that_only_claims_to_be_vast_is_read(added):
    assert children(edited(workbook(Class=CLASS), b"</sheetData>", added)) == CHILDREN


COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)
ENTITY = b'<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet'


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: edited(workbook(A=CLASS), b"</sheetData>", b" " * (5 << 20) + b"</sheetData>"), "too large"),
        (lambda: saved(workbook(A=[["Mia", 4]] * 2000)), "room for 300"),
        (lambda: saved(workbook(A=[])), "no names"),
        (lambda: saved(workbook(A=[[], *CLASS, ["Bo", "soon"]])), "row 5: “soon” is not an age"),
        (lambda: saved(workbook(A=CLASS))[:2000], "damaged.* Save the list as"),
        (lambda: edited(workbook(A=CLASS), b"</sheetData>", b""), "damaged"),
        (lambda: edited(workbook(A=CLASS), b"<worksheet", ENTITY), "damaged"),
        (lambda: zipped({"mimetype": "spreadsheet", "content.xml": "<a/>"}), r"\.ods.* Save the list as"),
        (lambda: zipped({"Index/Document.iwa": b"\0"}), r"\.numbers.* Save the list as"),
        (lambda: COMPOUND_FILE + "Workbook".encode("utf-16-le"), r"\.xls,.* Save the list as"),
        (lambda: b"<html><table><tr><td>Mia</td></tr></table></html>", r"\.xls,.* Save the list as"),
        (lambda: COMPOUND_FILE + "EncryptedPackage".encode("utf-16-le"), "has a password. Save a copy"),
    ],
)
def test_what_cannot_be_read_says_what_to_do(make, message):
    with pytest.raises(BadFile, match=message):
        read(make())
