"""An error from which the app recovers still fails the test in which it happened."""

import sys

import pytest

from tests.waiting import wait_until
from tools.harness.drive import SMALL, Driver
from tools.harness.rig import rig

BROKEN_AT_FIRST = """
import sys
from kidsplay.cli import play
from kidsplay.cli.main import main
async def broken(session):
    1 / 0
play.opening_from = lambda args: broken
sys.exit(main())
"""


async def broken(session):
    raise ZeroDivisionError


def test_on_the_rig(tmp_path):
    with pytest.raises(AssertionError, match="ZeroDivisionError"), rig(tmp_path, opening=broken) as app:
        app.prompt()


def test_in_the_real_app(tmp_path):
    driver = Driver(tmp_path, "--no-mic", size=SMALL, program=(sys.executable, "-c", BROKEN_AT_FIRST))
    with pytest.raises(AssertionError, match="ZeroDivisionError"), driver as app:
        wait_until(lambda: "Recovered" in app.stderr, 60)


def test_an_error_that_is_expected_must_happen(tmp_path):
    with rig(tmp_path, opening=broken, errors_expected=True) as app:
        assert app.prompt()["screen"] == "home"
    with pytest.raises(AssertionError, match="no error"), rig(tmp_path, errors_expected=True) as app:
        app.prompt()
