from types import SimpleNamespace

import pytest

from kidsplay.core import replicas
from tests.flow.backups.tablets import carry, tablet


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The tablets' time of day, in nanoseconds. A second passes at each look, so that no two edits tie."""
    clock = SimpleNamespace(now=1_790_000_000 * 10**9)

    def time_ns():
        clock.now += 10**9
        return clock.now

    monkeypatch.setattr(replicas, "time", SimpleNamespace(time_ns=time_ns))
    return clock


@pytest.fixture
def pair():
    one, other = tablet("Mia 4"), tablet()
    carry(one, other)
    return one, other
