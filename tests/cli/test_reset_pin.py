from contextlib import closing

from kidsplay.cli.main import main
from kidsplay.core.pin import GUESSES, Guesses
from kidsplay.core.settings import Settings
from kidsplay.storage import open_store


def test_the_pin_and_the_wrong_guesses_go_and_nothing_else(tmp_path, capsys):
    for visitors in (False, True):
        with closing(open_store(tmp_path, print, visitors)) as store:
            store.add_child("Ann", 4)
            store.save_settings(Settings(pin_hash="secret", pace="brisk"))
            store.save(GUESSES, Guesses(9))
    assert main(["reset-pin", "--data-dir", str(tmp_path)]) == 0
    assert "is removed" in capsys.readouterr().out
    for visitors in (False, True):
        with closing(open_store(tmp_path, print, visitors)) as store:
            assert store.settings() == Settings(pace="brisk")
            assert store.load(GUESSES).wrong == 0
            assert len(store.children()) == (not visitors)


def test_a_wrong_folder_is_named_and_not_created(tmp_path, capsys):
    assert main(["reset-pin", "--data-dir", str(tmp_path / "typo")]) == 0
    assert f"No PIN is stored in {tmp_path / 'typo'}" in capsys.readouterr().out
    assert not (tmp_path / "typo").exists()
