import gc
from functools import cache
from gettext import NullTranslations
from pathlib import Path

import platformdirs
import pytest
from filelock import FileLock

from kidsplay.cli import wiring
from kidsplay.core.text import use_catalog
from kidsplay.flow.backups import importing
from kidsplay.platforms import folders
from kidsplay.speaking.clips import load_clips
from kidsplay.speaking.pack import LanguagePack
from tests.fakes import Room

# Those that play in real time go first, so that others run while they wait. Short files fill the end.
FIRST = ("_by_voice.py", "tests/whole_app/", "tests/teaching/test_conformance.py", "tests/ui/")


@pytest.fixture(autouse=True)
def _close_rooms():
    yield
    Room.close_all()
    use_catalog(NullTranslations())


@pytest.fixture(autouse=True)
def _private_folders(tmp_path_factory, monkeypatch):
    """No test saves into the developer's own Documents, or lists what is there."""
    home = cache(lambda: tmp_path_factory.mktemp("home"))
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: home() / "Documents")
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: home() / "Downloads")
    monkeypatch.setattr(folders, "MOUNTS", ())


@pytest.fixture(autouse=True)
def _ordinary_memory(monkeypatch):
    """The app trades speed for memory, which would outlast the rig and slow every later test."""
    monkeypatch.setattr(wiring, "give_back_freed_memory", lambda: False)


@pytest.fixture(scope="session", autouse=True)
def _voices_read_once():
    """Each start of the rig and each import of a class list would parse them again."""
    pack = cache(LanguagePack)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(importing, "LanguagePack", pack)
        patch.setattr(wiring, "LanguagePack", pack)
        patch.setattr(wiring, "load_clips", cache(load_clips))
        yield


@pytest.fixture(scope="session")
def wheel(tmp_path_factory, worker_id):
    """Built by the first worker that needs it."""
    from hatchling.builders.wheel import WheelBuilder

    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with FileLock(shared / "wheel.lock"):
        builder = WheelBuilder(str(Path(__file__).parents[1]))
        (built,) = list(shared.glob("*.whl")) or builder.build(directory=str(shared), versions=["standard"])
    return Path(built)


def pytest_configure():
    # The tests keep much alive, and the collector would go through it again and again.
    gc.set_threshold(50_000)


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: [part not in item.nodeid.partition("::")[0] for part in FIRST])
    gc.freeze()
