import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]


def run(module, *arguments):
    """Kivy has one window a process, so each of these gets a process of its own."""
    done = subprocess.run(
        [sys.executable, "-m", f"tests.ui.parents.{module}", *arguments],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr


def test_every_page_works_by_touch_and_fits_every_window(tmp_path):
    run("tour", tmp_path)


def test_names_in_other_scripts_are_drawn_as_letters(tmp_path):
    run("letters", tmp_path)
