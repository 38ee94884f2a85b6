"""Backups and class lists in the corner."""

import platformdirs

from kidsplay.teaching.stickers import ALBUM, Album
from tests.fakes import Room
from tests.flow.backups.tablets import carry, roll, tablet
from tests.flow.parents.conftest import in_corner, page
from tests.storage.conftest import a_game


def test_a_backup_goes_to_another_tablet_after_the_adult_has_seen_it():
    in_corner(Room(tablet("Mia 4", "Sam 4"))).tap("files", "save_backup")
    room = in_corner(Room(tablet("Sam 5")))
    room.tap("files", "take_children", "file:0")
    assert "New: 2." in page(room) and "may be the same child" in page(room)
    room.tap("keep")
    assert roll(room.store) == ["Sam 5"]
    room.tap("take_children", "file:0", "change:file-1", "import")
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


def test_an_import_that_removes_a_child_forgets_the_clip_of_the_name():
    one, other = tablet("Zzyx 4"), tablet()
    carry(one, other)
    one.remove_child(1)
    in_corner(Room(one)).tap("files", "save_backup")
    room, forgotten = in_corner(Room(other)), []
    room.session.narrator.forget_names = lambda: forgotten.append(True)
    room.tap("files", "take_children", "file:0")
    assert "Removed: 1." in page(room)
    room.tap("import")
    assert (roll(other), forgotten) == ([], [True])


def test_two_records_are_joined_after_a_question_with_all_that_both_have():
    store = tablet("Mia 4", "Ann 3", "Mia B 5")
    for child in (1, 3):
        store.save(ALBUM, Album({"sun": 1}), child)
    store.save_game(a_game("both", (1, 3)))
    store.save_game(a_game("hers", (3, 2)))
    room = in_corner(Room(store))
    room.tap("children", "child:1", "join")
    assert room.commands[:2] == ["join:3", "join:2"]
    room.tap("join:3", "keep")
    assert len(store.children()) == 3
    room.tap("join", "join:3", "confirm")
    assert (roll(store), store.load(ALBUM, 1).stickers) == (["Ann 3", "Mia 5"], {"sun": 2})
    assert [game.id for group in ("1,2", "1,guest") for game in store.games_of("candy-land", group)] == [
        "hers",
        "both",
    ]
