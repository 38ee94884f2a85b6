"""Half of a test's time on the rig would go to reading and measuring the same things again."""

from functools import lru_cache

import pytest


@pytest.fixture(scope="session")
def _kept_pictures():
    from kidsplay.ui.kit import pictures

    return lru_cache(maxsize=600)(pictures._load)


@pytest.fixture(autouse=True)
def _pictures_read_once(request, _kept_pictures, monkeypatch, caplog):
    if request.node.get_closest_marker("own_textures"):
        _kept_pictures.cache_clear()
    else:
        monkeypatch.setattr("kidsplay.ui.kit.pictures._load", _kept_pictures)
    yield
    # Only the first test to ask for a picture is told that it is missing, so every test looks.
    records = (*caplog.get_records("setup"), *caplog.get_records("call"))
    assert [each.getMessage() for each in records if "missing" in each.getMessage()] == []


@pytest.fixture(scope="session", autouse=True)
def _words_measured_once():
    from kidsplay.ui.kit.fonts import Label

    measure, known = Label.get_extents, {}

    def get_extents(label, text):
        if (key := (label.fontid, text)) not in known:
            known[key] = measure(label, text)
        return known[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Label, "get_extents", get_extents)
        yield
