"""Backups and class lists in the corner."""

import platformdirs

from tests.fakes import Room
from tests.flow.backups.tablets import roll, tablet
from tests.flow.parents.conftest import in_corner, page


def test_a_backup_goes_to_another_tablet_after_the_adult_has_seen_it():
    in_corner(Room(tablet("Mia 4", "Sam 4"))).tap("files", "save_backup")
    room = in_corner(Room(tablet("Sam 5")))
    room.tap("files", "take_children", "file:0")
    assert "New: 2." in page(room) and "may be the same child" in page(room)
    room.tap("keep")
    assert roll(room.store) == ["Sam 5"]
    room.tap("take_children", "file:0", "guess:1", "import")
    assert roll(room.store) == ["Mia 4", "Sam 5"]
    room.tap("done", "take_children", "file:0")
    assert "Nothing will change" in page(room) and "import" not in room.commands


def test_a_class_list_is_shown_by_pages_and_its_known_names_are_spoken(room):
    file = platformdirs.user_documents_path() / "class.csv"
    file.parent.mkdir()
    file.write_text("Name;Age\nMia;x")
    room.tap("files", "take_children", "file:0")
    assert "row 2" in page(room)
    file.write_text("Name;Age\nMia;4\nAa;4\nBb;4\nCc;4\nZzyx;4")
    room.tap("done", "take_children", "file:0")
    assert "Zzyx, age" not in page(room)
    room.tap("next")
    assert "Zzyx" in page(room)
    room.tap("import")
    assert [child.name for child in room.store.children() if child.name_accepted] == ["Mia"]
