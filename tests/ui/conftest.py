from functools import lru_cache

import pytest


@pytest.fixture(scope="module")
def pictures_read_once():
    """For tests of where things lie, half of whose time would go to reading the same pictures again."""
    from kidsplay.ui.kit import pictures

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "_load", lru_cache(maxsize=300)(pictures._load))
        yield
