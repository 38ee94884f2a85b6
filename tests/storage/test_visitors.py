import sqlite3
from contextlib import closing

import pytest

from kidsplay.core.pin import GUESSES, Guesses
from kidsplay.core.settings import Settings
from kidsplay.storage import FAMILY_FILE
from kidsplay.teaching.stickers import ALBUM, Album
from tests.storage.conftest import a_game, bytes_in

FAMILY_SETTINGS = Settings(pin_hash="hash", pace="brisk")


@pytest.fixture
def kiosk(opened, tmp_path):
    family = opened()
    family.add_child("Ann", 4)
    family.save_game(a_game("family", (1,)))
    family.save_settings(FAMILY_SETTINGS)
    family.close()
    before = (tmp_path / FAMILY_FILE).read_bytes()
    yield opened(visitors=True)
    assert (tmp_path / FAMILY_FILE).read_bytes() == before


def test_visitors_get_the_family_s_settings_and_nothing_else(kiosk):
    assert (kiosk.settings(), kiosk.children(), kiosk.last_game()) == (FAMILY_SETTINGS, (), None)


def test_only_the_running_game_survives_a_crash(kiosk, opened, tmp_path):
    visitor = kiosk.add_child("Quentin", 4)
    kiosk.save_settings(Settings())
    kiosk.save(ALBUM, Album({"visitor-note": 1}))
    kiosk.save_game(a_game("earlier", mark="earlier-game"))
    kiosk.save_game(a_game("running", (visitor.id, None)))
    restarted = opened(visitors=True)
    assert restarted.last_game() == a_game("running")
    assert restarted.settings() == FAMILY_SETTINGS
    assert not any(trace in bytes_in(tmp_path) for trace in (b"Quentin", b"visitor-note"))
    assert restarted.games_of("candy-land", "guest,guest") == (a_game("running"),)


def test_the_reset_forgets_the_visitors_but_not_wrong_guesses(kiosk, opened, tmp_path):
    kiosk.add_child("Quentin", 4)
    kiosk.save_settings(Settings())
    kiosk.save_game(a_game(mark="visitors-game"))
    kiosk.save(ALBUM, Album({"sun": 1}))
    kiosk.save(GUESSES, Guesses(5))
    kiosk.erase_everything()
    for store in (kiosk, opened(visitors=True)):
        assert (store.settings(), store.children(), store.last_game()) == (FAMILY_SETTINGS, (), None)
        assert store.load(ALBUM) == Album()
        assert store.load(GUESSES) == Guesses(5)
    assert b"visitors-game" not in bytes_in(tmp_path)


@pytest.mark.parametrize("ending", ["drop_game", "set_game_aside"])
def test_an_ended_game_does_not_come_back(kiosk, opened, ending):
    kiosk.save_game(a_game())
    getattr(kiosk, ending)("g")
    assert opened(visitors=True).last_game() is None


def test_a_kiosk_neither_creates_nor_sets_aside_the_family_s_file(opened, tmp_path, told):
    opened(visitors=True)
    assert not (tmp_path / FAMILY_FILE).exists()
    (tmp_path / FAMILY_FILE).write_bytes(b"rubbish" * 100)
    assert opened(visitors=True).settings() == Settings()
    assert (tmp_path / FAMILY_FILE).read_bytes() == b"rubbish" * 100
    assert "cannot be read" in told[0]


def test_a_damaged_setting_is_reported_and_the_pin_still_holds(opened, tmp_path, told):
    opened().save_settings(FAMILY_SETTINGS)
    with closing(sqlite3.connect(tmp_path / FAMILY_FILE, isolation_level=None)) as db:
        db.execute("UPDATE settings SET value = '{' WHERE name = 'pace'")
    assert opened(visitors=True).settings() == Settings(pin_hash="hash")
    assert "cannot be read" in told[0]
