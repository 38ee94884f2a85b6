"""Whichever write is the last before the power goes, a prize is given once."""

import sqlite3

import pytest

from kidsplay.flow.activities import resume
from kidsplay.flow.artworks.room import ROOM
from kidsplay.flow.lessons.menu import learn
from kidsplay.storage.database import Database
from kidsplay.storage.store import SqlStore
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.path import TRAIL
from kidsplay.teaching.stickers import ALBUM
from tests.fakes import Room
from tests.flow.castle.visits import table_of
from tests.playing import play_to_the_party


def after_each_write(room, monkeypatch):
    """A list that fills with the store as a restart would find it, from the first sticker on."""
    stores, database = [], room.store._database
    write = database.write

    def write_and_copy(*arguments):
        result = write(*arguments)
        if room.store.load(ALBUM, 1).earned:
            copy = sqlite3.connect(":memory:", isolation_level=None)
            copy.row_factory = sqlite3.Row
            database.read(lambda db: db.backup(copy))
            stores.append(SqlStore(Database(contents=copy)))
        return result

    monkeypatch.setattr(database, "write", write_and_copy)
    return stores


@pytest.mark.parametrize("names", [["Mia"], ["Mia", "Leo"]])
def test_a_win_gives_each_child_one_sticker_and_one_present(names, monkeypatch):
    room = table_of("number-track", names)
    stores = after_each_write(room, monkeypatch)
    play_to_the_party(room)
    assert stores
    for store in stores:
        if store.last_game():
            play_to_the_party(Room(store).open(resume))
        for child in store.children():
            assert sum(store.load(ALBUM, child.id).stickers.values()) == 1
            assert store.load(ROOM, child.id).presents == 1


def test_a_lesson_that_gave_its_sticker_is_finished(monkeypatch):
    room = Room()
    player = room.session.players.of(room.store.add_child("Mia", 4))
    stores = after_each_write(room, monkeypatch)
    room.start(learn(room.session, "match-colors", player))
    assert room.clock.run_until(lambda: stores, 400)
    assert stores[0].load(MASTERY, 1).plays == {"match-colors": 1}
    assert (stores[0].load(TRAIL, 1).visits["match-colors"].sticker,) == stores[0].load(ALBUM, 1).earned
