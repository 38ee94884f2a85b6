import pytest

from kidsplay.core.family import Child
from kidsplay.core.files import BadFile, file_name
from kidsplay.core.settings import Settings
from kidsplay.core.text import plain
from kidsplay.formats.report import CSV_ENCODING, as_csv
from kidsplay.teaching.summary import summary_of
from tests.formats.lists import TODAY, names, notes, read


def column(*cells, heading="Name"):
    return "\n".join('"' + cell.replace('"', '""') + '"' for cell in (heading, *cells))


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        *((cell, "Mia") for cell in ("Mia Okafor", "Mia Cole", "Mia J. Okafor", "Mia O.", "Mia (new)")),
        *((cell, "Mia") for cell in ("Okafor, Mia", "Okafor, Mia J.", "OKAFOR Mia", "Mia de la Cruz")),
        *((cell, "Omar") for cell in ("Omar Cole, Jr.", "Omar Cole III", "Omar Jr", "Cole Jr., Omar")),
        *((cell, "Omar") for cell in ("Cole, Omar, Jr.", "Cole, Jr., Omar", "Omar Haddad", "Omar Lee")),
        *((cell, "Billy") for cell in ('William "Billy" Ross', "William (Billy) Ross", "William (Billy)")),
        *((cell, cell) for cell in ("Mary Ann", "Sum Yee", "Xiao Ming", "Juan Pablo", "Anne-Marie", "Sam 2")),
        *((cell, cell) for cell in ("Ms. Lee", "Junior", "T. J.", "Mia 🦊", "¨")),
        ("Juan Pablo García López", "Juan Pablo"),
        ("Wong, Sum Yee", "Sum Yee"),
        ("Nguyễn Văn An", "Văn An"),
        *((cell, "Mia") for cell in ("*Mia Okafor", "Mia*", "2. Mia Okafor")),
        ("'Aisha Khan", "'Aisha"),
        ("TJ Okafor", "TJ"),
        *((cell, cell.split()[0]) for cell in ("Bo Berg", "Ty King", "Dee Moon", "Tim Long", "Wei Chen")),
        ("Maximiliano Fernández de la Torre y Villaseñor", "Maximiliano"),
    ],
)
def test_no_last_name_is_kept(cell, name):
    assert names(column("Leo", cell)) == ["Leo", name]


def test_in_a_column_of_full_names_the_last_word_is_a_last_name():
    cells = ("Mia Rose", "Jo Kim", "Mary Ann Lee", "Sum Yee Wong", "Sara Beth")
    expected = ["Mia", "Jo", "Mary Ann", "Sum Yee", "Sara Beth"]
    assert names(column(*cells)) == names("\n".join(cells)) == expected
    assert names(column(*cells, heading="First name")) == expected


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Full name\nJo Kim", "Jo"),
        ("Apellidos y nombres\nGarcía López Sofía", "Sofía"),
        ("Apellidos y nombres\nGarcía López Juan Pablo", "Juan Pablo"),
        ("Apellidos y nombres\nde la Cruz Sofía", "Sofía"),
        ("Apellidos y nombres\nGARCÍA LÓPEZ JUAN PABLO", "JUAN PABLO"),
        ("Apellidos y nombres\nGarcía Juan Pablo", "Juan Pablo"),
        ("Apellidos y nombres\nDE LA CRUZ VEGA ANA XIMENA", "ANA XIMENA"),
        ("Apellidos y nombres\nVEGA DE LA CRUZ ANA", "ANA"),
        ("LastFirst\nOkafor Zuri G", "Zuri"),
        ("First name\nMia Adaeze", "Mia Adaeze"),
        ("Nombre,Apellidos\nAna Ximena,Ruiz", "Ana Ximena"),
        ("Name,Last name\nJo Kim,Kim", "Jo"),
        ("First,Last\nMia Okafor,", "Mia"),
        ("Name,Age\nOmar Cole, Jr.,5", "Omar"),
        ("Omar Cole, Jr.", "Omar"),
        ("Legal first name,Preferred first name,Legal last name\nRobert,Bobby,Roy", "Bobby"),
        ("Legal first name,First name\nRobert,Bobby", "Bobby"),
        ("Student,Nickname\nRobert Roy,Bobby Roy", "Bobby"),
        ("Nombre,Apodo\nFrancisco,Paco", "Paco"),
        ("Preferred name,Age\nBobby,4", "Bobby"),
        *((f"First name,Goes by\nRobert,{nothing}", "Robert") for nothing in ("", "-", "N/A", "same")),
    ],
)
def test_the_headings_tell_what_a_child_is_called(text, name):
    assert names(text) == [name]


@pytest.mark.parametrize(
    "text",
    [
        "First,Last\nSam,Lee\nSam,Li\nSam,Park\nMia,Fox\nXiomara,Fox",
        "Sam Lee\nSam Li\nSam Cole Park\nMia Fox\nXiomara Fox",
        "Sam L\nSam L.\nSam P.\nMia F.\nXiomara",
    ],
)
def test_only_namesakes_get_an_initial_and_it_is_never_spoken(text):
    found = [(pupil.name, pupil.say_as, pupil.name_accepted) for pupil in read(text).pupils]
    assert found == [
        *(("Sam L.", "Sam", True), ("Sam L.", "Sam", True), ("Sam P.", "Sam", True)),
        *(("Mia", "", True), ("Xiomara", "", False)),
    ]


def test_namesakes_who_share_an_initial_are_told():
    assert notes("Name,Age\nSam Lee,4\nSam Li,4").startswith("Rows 2 and 3 are both called Sam L.")


@pytest.mark.parametrize(
    "rows", ["Sam Lee,4\nSam Li,4\nSam Fox,4", "Sam L,4\nSam L,4\nSam F,4", "T. J.,4,Dari"]
)
def test_no_note_has_two_periods(rows):
    told = notes(f"Name,Age,Language\n{rows}")
    assert told
    assert ".." not in told


@pytest.mark.parametrize("heading", ["Nombre del alumno", "Nombre completo", "Student"])
def test_last_names_that_come_first_are_noticed(heading):
    text = column("GARCÍA LÓPEZ JUAN PABLO", "PÉREZ RUIZ YARETZI", "OCHOA VEGA ANA", heading=heading)
    assert names(text) == ["JUAN PABLO", "YARETZI", "ANA"]
    assert "last names seem to come first" in notes(text)


def test_one_last_name_that_is_also_a_first_name_turns_no_list_around():
    assert names(column("Zuri Cole", "Omar Haddad", "Mia Fox")) == ["Zuri", "Omar", "Mia"]


def test_names_kept_whole_by_a_guess_are_told_in_one_note():
    text = column("Leo", "Ava", "Ty King", "Sum Yee", "Mary Ann", "Ms. Lee", "Roy, Ana Paz", "Sam 2")
    assert notes(text).count("double first names") == 1
    assert "double first names: Sum Yee, Mary Ann (" in notes(text)
    assert notes("First,Last,Age\nSum Yee,Wong,4") == ""


def test_a_double_name_is_not_spoken_by_its_half():
    (pupil,) = read("Mary Ann").pupils
    assert (pupil.say_as, pupil.name_accepted) == ("", False)


def test_other_names_are_what_a_device_may_already_have():
    (pupil,) = read('Name,Goes by\n"Roy, Robert",Bobby').pupils
    assert set(pupil.other_names) == {
        *("Bobby R.", "Bobby R", "Bobby Roy", "Robert", "Robert R.", "Robert R", "Robert Roy", "Roy, Robert")
    }


def test_our_own_report_gives_back_each_name_as_it_is():
    stored = ["=1+1", "@home", "★Mia", "'Io", "007", "Bo;=A1", "True", "Sam B.", "Mia Okafor", "¨", "Lee, Al"]
    stored += ["JosŽ", "#N/A", "Al*", "Total"]
    summaries = [
        summary_of(Child(1, name, 4, 0), name, lambda document, _: document.decode(None), Settings(), TODAY)
        for name in stored
    ]
    assert names(as_csv(summaries).encode(CSV_ENCODING)) == stored


def test_an_accent_by_itself_still_has_a_word_to_compare():
    assert plain("¨").split() == ["¨"]


WESTERN = [
    "DeShawn",
    "LeBron",
    "JOSÉ",
    "Ángel",
    "O'Neil",
    "O\u2019Neil",
    "Ja\u2019niyah",
    "McÁdam",
    "Zoë",
    "Miloš",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_real_names_pass_even_in_the_shortest_file(encoding):
    others = [] if encoding == "cp1252" else ["Nguyễn", "小明", "Мария", "प्रिया", "Łukasz", "Ka\u2018iulani"]
    for name in WESTERN + others:
        assert names(f"{name}\r\n".encode(encoding)) == [name]
        assert names(f"Name,Age\n{name},4\n".encode(encoding)) == [name]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *(
            (name, "mac-roman")
            for name in ("René", "Sofía", "Iván", "Ramón", "Begoña", "Raúl", "Zoë", "Ángel")
        ),
        *((name, "mac-roman") for name in ("Óscar", "Émile", "Mía", "Isaías", "O\u2019Neil", "François")),
        *(("René", "cp850"), ("Łukasz", "cp1250"), ("Мария", "cp1251"), ("小明", "gbk"), ("Nguyễn", "ascii")),
        *(("César", "mac-roman"), ("Víctor", "mac-roman"), ("Noemí", "mac-roman"), ("Iván", "cp850")),
        *(("RenÃ©", "utf-8"), ("Ren\ufffd", "utf-8"), ("René", "utf-16-le")),
    ],
)
def test_a_misread_name_gets_advice_on_saving(name, encoding):
    with pytest.raises(BadFile, match=r"Save the list as .*\.xlsx.*UTF-8"):
        read(f"Name,Age\rMia,4\r{name},5\r".encode(encoding, errors="replace"))


@pytest.mark.parametrize(
    ("part", "written"),
    [("प्रिया", "प्रिया"), ("Zoe\u0308 (fox)", "Zoë-fox"), ("../a:b*", "a-b"), ("Al \u2764\ufe0f", "Al")],
)
def test_a_files_name_keeps_letters_with_their_marks(part, written):
    assert file_name("kidsplay", "", part, "2026-09-10") == f"kidsplay-{written}-2026-09-10"
