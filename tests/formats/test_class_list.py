import re
from datetime import date

import pytest

from kidsplay.core.family import GROWN_UP
from kidsplay.core.files import BadFile
from tests.formats.lists import children, notes, read

PLAIN = "Name,Age\nZoë,4\nRenée,5\n"


@pytest.mark.parametrize(
    "text",
    [
        *(PLAIN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        (PLAIN + "\n").encode("cp1252"),
        *(PLAIN.replace(",", separator) for separator in (";", "\t", " , ")),
        *(PLAIN.replace("\n", end) for end in ("\r\n", "\r", "\n,\n\n")),
        "sep=;\nAGE;child\u2019s NAME\n4,5;Zoë\n5.0;Renée",
        "Students\nRoom 2, fall\n\n,Parent name,Student,Age (years),\n---\n"
        ",Bo,Zoë,four,\n,Cy,Renée,5 yrs,\n,Total,,,",
        'Name,Age\n"Zoë" ,4y 3m\nName,Age\nRenée,62 months',
        "No.,Name,Age\n1,Zoë,4\n2,Renée,5\n3,,\n4,,",
        "Class 2\nZoë;4\nRenée;2021-09-10",
        "Name,DOB\nZoë,03/25/2022\nRenée,9/10/21",
        "Name;Birthday\nZoë;25.03.2022\nRenée;10.09.2021",
        "Name,Date of birth (dd/mm/yyyy)\nZoë,01/10/2021\nRenée,10/01/2021",
        'Name,Born\nZoë,"March 25th, 2022"\nRenée,10-Sep-21',
        "Name,birth_date\nZoë,44645\nRenée,2021-09-10 00:00:00",
        "Name,Age,Born\nZoë,4,01/10/2021\nRenée,4,2021-09-10",
        "Last name,First name,Age\nMüller,Zoë,4\nRoy,Renée,5",
        'Student Name,Current age\n"Müller, Zoë",4\n"Roy, Renée",5',
        "Name,Age on Sept 1,Birthday\nZoë,4,March 25\nRenée,5,9/10",
        "Ms. Rivera's Butterflies\nPre-K AM\nZoë (4)\nRenée - 5",
        'Name,Born\nZoë,"Friday, March 25, 2022"\nRenée,vie 10 sep 2021',
        "LastFirst\tDOB\nMüller, Zoë\t3/25/2022\nRoy, Renée\t9/10/2021",
        "Name,DOB,Age\nZoë,3/25/2022,4 Yr - 5 Mo\nRenée,9/10/2021,just five",
        "Name,Age\nZoë,4 Yr - 9 Mo\nRenée,5;3",
        "Name,Age\nZoë,4 1/2\nRenée,5-3/4 years",
        "Name,Age\nZoë,4½\nRenée,5 ½",
        "Name,Born\nZoë,03/04/2022\nRenée,03/04/2021",
        "Name,Grade,Age\nZoë,First,4\nRenée,First,5",
        "Student,,Age\nFirst,Last\nZoë,Roy,4\nStudent,,Age\nFirst,Last\nRenée,Roy,5",
        "Parent,,Child,,Age\nFirst,Last,First,Last\nAl,Roy,Zoë,Roy,4\nBo,Roy,Renée,Roy,5",
        "Nombre del alumno,,,Edad\nPaterno,Materno,Nombre(s)\nRuiz,Vega,Zoë,4\nRoy,Paz,Renée,5",
        "Nombre y apellido,Edad\nZoë,4\nRenée,5",
        "Lista del grupo B\nApellidos;Nombre(s);Edad\nMüller;Zoë;4 años y 3 meses\nRoy;Renée;cinco",
        "Alumno/a,Fecha de nacimiento\nZoë,25 de marzo de 2022\nRenée,10-sep-21",
        "Nombre del niño,Cumpleaños (dd/mm/aaaa)\nZoë,01/10/2021\nRenée,10/01/2021",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert children(text) == [("Zoë", 4), ("Renée", 5)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Born\n\nZoë,01/10/2021", "row 3: “01/10/2021” can have .* Write 2021-01-10 or 2021-10-01"),
        ("Name,Born\nA,13/01/2021\nB,01/13/2021\nC,01/10/2021", "row 4: .* day or the month"),
        ("Name,Born\nZoë,2022-02-30", "row 2: .* not a date"),
        ("Name,Born\nZoë,2027-01-01", "row 2: .* not an age from 1 to 12"),
        (
            "Name,Age\nZoë,4-5\nBo,35\n,4\nCy,0",
            "row 2: .* row 3: .*adult.* row 4: the name is missing. And 1 more",
        ),
        ("Name,Age,Born\nZoë,7,2022-03-25", "row 2: the age and the birth date"),
        ("Name,Age\nZoë,4,5", "row 2: it has more columns"),
        ("Name,Age,Age\nZoë,4,5", "row 1: two columns"),
        ("Who,Age\nZoë,4", "row 1: no column"),
        ('Name,Age\nBo,4\n"Zoë,4\nCy,5', "row 3: a quotation mark"),
        (f"Name\n{'x' * 31}", "row 2: A name can be at most 30"),
        ("Lee, Sam", "row 1: “Sam” is not an age"),
        ("this is not it", "row 1: .* does not look like a name"),
        ('{"people": []}', "row 1"),
        ("Name,Age\n", "no names"),
        ("", "no names"),
        ("Mia\n" * 400, "room for 300"),
        ("Mia\n" * 40_000, "room for 300"),
        ("Name,Age\n#N/A,4", "row 2: the name is missing"),
        (bytes(range(1, 256)), "neither"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_told_is_refused_with_its_row(text, message):
    with pytest.raises(BadFile, match=message):
        read(text)


@pytest.mark.parametrize(
    ("text", "found", "note"),
    [
        (
            "Room 3:\n1. Mia\n2. 小明",
            [("Mia", None), ("小明", None)],
            "Row 1 is taken for a title.*gives no ages",
        ),
        ("Name,Age\nMs. Lee,Adult\nBo,", [("Ms. Lee", GROWN_UP), ("Bo", None)], "Row 3 gives no age"),
        (
            "Name,Age,Language of letters\nBo,3,Dari",
            [("Bo", 3)],
            "The column “Language of letters” is not read",
        ),
        ("Name,Age\nBo,3\nbo,3", [("Bo", 3), ("bo", 3)], "Rows 2 and 3 .* two children"),
    ],
)
def test_what_is_assumed_is_said(text, found, note):
    assert children(text) == found
    assert re.search(note, notes(text))


@pytest.mark.parametrize(
    "total",
    [
        "Total,2",
        "TOTAL: 2 children,",
        "Class total,9",
        "2 students,",
        "Average age,4.5",
        "Count,2",
        "Sum,9",
        ",19",
        "Page 1 of 1",
        "Printed by: jlee",
    ],
)
def test_a_total_is_no_child(total):
    assert children(PLAIN + total) == [("Zoë", 4), ("Renée", 5)]
    assert notes(PLAIN + total) == "Row 4 is taken for a total or a footer, not a child."


@pytest.mark.parametrize("name", ["Sum Yee", "Sum", "Suma", "Countess"])
def test_a_child_is_no_total(name):
    assert children(f"{PLAIN}{name},4")[-1] == (name, 4)


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        ("Name,Age\nOwls,\nMia,4\nBo,\nSam,5\n,\nBees,\nAva,3", "Owls", "Bees"),
        ("Name,Age\nOwls\nMia,4\nBo\nSam,5\nTotal,3\n\nBees\nAva,3\nTotal,1", "Owls", "Bees"),
        ("Owls\nMia,4\nBo\nSam,5\n\nBees\nAva,3", "Owls", "Bees"),
        ("Room 1\nMia,4\nBo\nSam,5\n\nBees\nAva,3", "Room 1", "Bees"),
        ("Name,Age\nRoom 1,\nMia,4\nBo,\nSam,5\nRoom 2,\nAva,3", "Room 1", "Room 2"),
        ("Name,Age\nGrupo A\n\nMia,4\nBo,\nSam,5\n\nGrupo B\n\nAva,3", "Grupo A", "Grupo B"),
        ("Owls\nName,Age\nMia,4\nBo,\nSam,5\n\nBees\nName,Age\nAva,3", "Owls", "Bees"),
        ("No.,Name,Age\nOwls\n1,Mia,4\n2,Bo,\n3,Sam,5\n\nBees\n1,Ava,3", "Owls", "Bees"),
        ("Morning:\nMia\nBo\nSam\n\nAfternoon:\nAva", "Morning", "Afternoon"),
    ],
)
def test_rows_that_open_each_block_name_groups(text, first, second):
    found = [(pupil.name, pupil.group) for pupil in read(text).pupils]
    assert found == [("Mia", first), ("Bo", first), ("Sam", first), ("Ava", second)]
    assert re.findall(r"“(.*?):?”, is taken for a group's name", notes(text)) == [first, second]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Age\nMia,\nBo,4\nSam,\nAva,3",
        "Name,Age\nMia,\nBo,4\n\nSam,5\nAva,3",
        "Room 4\nName,Age\nMia,4\nBo,4\n\nSam,\nAva,3",
        "Room 4\n\nMia,4\nBo,4\n\nSam,\nAva,3",
        "Name,Age\nMia,\n\nBo,4\n\nSam,\n\nAva,3",
        "First,Last,Age\nMia,Fox,\nBo,Lee,4\n\nSam,Ito,\nAva,Roy,3",
        "Mia\nBo\n\nSam\nAva",
    ],
)
def test_any_other_row_without_an_age_is_a_child(text):
    assert [(pupil.name, pupil.group) for pupil in read(text).pupils] == [
        (name, "") for name in ("Mia", "Bo", "Sam", "Ava")
    ]


@pytest.mark.parametrize(
    "heading",
    [
        "Home language",
        "Language spoken at home",
        "Primary Language",
        "student.homePrimaryLanguage",
        "HOMELANGUAGE",
        "Idioma",
        "Lengua materna",
        "Idioma en casa",
    ],
)
def test_the_home_language_has_many_headings(heading):
    assert read(f"Name,{heading}\nInés,Spanish").pupils[0].language == "es"


@pytest.mark.parametrize(
    ("code", "cells"),
    [
        ("es", ["SPANISH", "Español", "espanol", "castellano", "es", "es-MX", "SPA", "Spanish/English"]),
        ("en", ["English", "Inglés", "EN", "en_US", "eng", "Dari and English", "English (some Spanish)"]),
        (None, ["", "N/A", "Estonian", "ca-ES", "mixteco en casa", "Dari - no English"]),
    ],
)
def test_a_language_goes_by_its_names_and_codes(code, cells):
    text = "Name,Language,Home language\n" + "".join(f"Mia,,{cell}\n" for cell in cells)
    assert [pupil.language for pupil in read(text).pupils] == [code] * len(cells)


def test_a_language_that_is_not_installed_is_told_once():
    text = "Name,Age,Language\nAn,4,Vietnamese\nMia,4,-\nLinh,4,vietnamese"
    assert notes(text) == "No language is set for An, Linh, since “Vietnamese” is not a language of this app."


def test_a_name_is_spoken_if_the_childs_language_has_it():
    pupils = read("Name,Language\nInés,Spanish\nInés,English\nInés,").pupils
    assert [pupil.name_accepted for pupil in pupils] == [True, False, False]


def test_ages_from_birth_dates_come_with_the_clocks_date():
    assert "clock shows 2029-09-10" in notes("Name,Born\nMia,3/25/22", today=date(2029, 9, 10))
    assert notes(PLAIN) == ""


@pytest.mark.parametrize(
    "today", [date(1970, 1, 1), date(2021, 6, 1), date(2045, 1, 1), date(2126, 9, 10)], ids=str
)
@pytest.mark.parametrize(
    "text",
    [
        "Name,Born\nMia,2022-03-25\nSam,2021-11-20",
        "Name,Born\nMia,3/25/22\nSam,11/20/21",
        "Name,Born\nMia,01/10/21",
        "Name,Age,Born\nMia,4,2022-03-25\nSam,5,",
    ],
)
def test_a_wrong_clock_is_named(text, today):
    with pytest.raises(BadFile, match=f"clock shows {today}"):
        read(text, today=today)


@pytest.mark.parametrize("born", ["2026-06-05", "1985-03-25"])
def test_one_odd_birth_date_is_not_blamed_on_the_clock(born):
    with pytest.raises(BadFile, match=r"row 3: .* not an age from 1 to 12") as refusal:
        read(f"Name,Born\nMia,2022-03-25\nLee,{born}")
    assert "clock" not in str(refusal.value)


def test_adult_may_stand_for_a_birth_date():
    assert children("Name,Born\nMs. Lee,adult") == [("Ms. Lee", GROWN_UP)]


def test_nina_is_a_child_and_no_heading():
    assert children("Mia,4\nNina,3\nNino S.,5") == [("Mia", 4), ("Nina", 3), ("Nino", 5)]
