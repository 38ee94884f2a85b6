import os
import subprocess
import sys

import pytest

from kidsplay.cli.error_log import LARGEST, ErrorLog
from kidsplay.cli.main import main


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("--game chess", "chess"),
        ("--lesson algebra", "algebra"),
        ("--game candy-land --lesson colors", "--game"),
        ("--players 0", "1 to 4"),
        ("--players many", "1 to 4"),
        ("--size big", "1280x800"),
        ("--size 0x0", "1280x800"),
        ("--rule house", "house"),
        ("--log /no/such/folder/log", "cannot write"),
        ("--settings /no/such/file", os.path.normpath("/no/such/file")),
        (f"--data-dir {__file__}", "not a folder"),
        ("dance", "dance"),
        ("simulate", "game"),
        ("simulate care-bears --players 1", "at least 2"),
        ("simulate candy-land --cards red,pink", "pink"),
        ("simulate number-track --variant quick", "quick"),
        ("simulate candy-land --games 0", "--games"),
    ],
)
def test_a_wrong_argument_gets_one_clear_line(capsys, arguments, named):
    assert main(arguments.split()) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert len(error.splitlines()) == 1
    assert named in error


@pytest.mark.linux
def test_with_no_display_the_adult_is_told(tmp_path):
    environment = {
        name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name
    }
    command = [sys.executable, "-m", "kidsplay", "--data-dir", tmp_path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert "No window could be opened" in done.stderr
    assert "Traceback" not in done.stderr


def test_the_error_log_is_bounded_and_holds_no_name(tmp_path):
    told, name = [], "Z" + "oë"
    log = ErrorLog(tmp_path, told.append)
    (tmp_path / "errors.log").write_text("x" * 2 * LARGEST)
    try:
        raise KeyError(name)
    except KeyError as error:
        log.write(ExceptionGroup(name, [error]))
    text = (tmp_path / "errors.log").read_text(encoding="utf-8")
    assert len(text) < LARGEST + 100
    assert "KeyError" in text
    assert "test_main.py" in text
    assert name not in text + told[0]
