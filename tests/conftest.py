from functools import cache
from gettext import NullTranslations

import platformdirs
import pytest

from kidsplay.core.text import use_catalog
from kidsplay.platforms import folders
from tests.fakes import Room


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


def pytest_collection_modifyitems(items):
    """Those that play in real time go first, so that others run while they wait. Short ones fill the end."""
    first = ("by_voice", "ui/test_layout", "whole_app", "tests/ui/")
    items.sort(key=lambda item: [part not in item.nodeid for part in first])
