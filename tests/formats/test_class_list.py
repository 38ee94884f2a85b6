import re
from datetime import date
from pathlib import Path

import pytest

from kidsplay.core.family import GROWN_UP
from kidsplay.core.files import BadFile, OpenedFile
from kidsplay.formats.class_list import read_class_list

PLAIN = "Name,Age\nZoë,4\nRenée,5\n"


def read(text):
    file = OpenedFile(Path("class.csv"), text.encode() if isinstance(text, str) else text)
    return read_class_list(file, date(2026, 9, 10), {"Mia", "Sam", "Mary", "Ann"}.__contains__)


def children(text):
    return [(person.child.name, person.child.age) for person in read(text).people]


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
        (b"PK\3\4", "workbook"),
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
        ("Room 3:\n1. Mia\n2. 小明", [("Mia", 4), ("小明", 4)], "Row 1 is taken for a title.*gives no ages"),
        ("Name,Age\nMs. Lee,Adult\nBo,", [("Ms. Lee", GROWN_UP), ("Bo", 4)], "Row 3 gives no age"),
        ("Name,Born\nBo,03/04/2021", [("Bo", 5)], "Row 2: .* day or the month first. The age is 5"),
        ("Name,Age\nBo,3\nbo,3", [("Bo", 3), ("bo", 3)], "Row 3 repeats row 2"),
    ],
)
def test_what_is_assumed_is_said(text, found, note):
    assert children(text) == found
    assert re.search(note, " ".join(read(text).notes))


def test_only_names_that_the_narrator_has_are_spoken():
    text = "First,Last\nMia,Fox\nXiomara,Fox\nMia Okafor,\nMary Ann,\nSam,Lee\nSam,Li\nSam,Park\n[b]{0},"
    names = [(each.child.name, each.child.spoken_name) for each in read(text).people]
    assert [(name, spoken and spoken.spoken) for name, spoken in names] == [
        *(("Mia", "Mia"), ("Xiomara", None), ("Mia Okafor", "Mia"), ("Mary Ann", None)),
        *(("Sam Lee", "Sam"), ("Sam Li", "Sam"), ("Sam P.", "Sam"), ("[b]{0}", None)),
    ]


def test_in_a_list_of_full_names_a_last_name_is_never_spoken():
    people = read("Mia Ann\nSam Berg\nMary Ann Lee\nNia Roy").people
    assert [(each.child.say_as, each.child.name_accepted) for each in people] == [
        ("Mia", True),
        ("Sam", True),
        ("Mary Ann", False),
        ("Nia", False),
    ]
