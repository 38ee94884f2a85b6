"""The tests that the workflow runs on Windows, on Windows' Python under Wine."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.harness.drive import x_display
from tools.installers.steps import expect, output_of
from tools.installers.windows import Wine
from tools.package import windows
from tools.package.contents import ROOT

AS_IN_THE_WORKFLOW = ("@tests/portable.args", "--numprocesses=auto", "--dist=loadfile")
NOT_UNDER_WINE = (
    # resvg needs bcryptprimitives.dll, which Wine 8 lacks.
    "--ignore=tests/test_art.py",
    "--ignore=tests/test_coloring_pages.py",
    # Wine has no voice.
    "--ignore=tests/speaking/test_system_voice.py",
    # Wine makes no symbolic links.
    "--deselect=tests/hearing/test_vosk_engine.py::test_a_damaged_model",
    "--deselect=tests/hearing/test_vosk_engine.py::test_a_model_under_a_name",
)


def check(folder: Path) -> None:
    python = folder / "python"
    windows.fetch_python(python, "--platform=win-64")
    output_of(
        *(sys.executable, "-m", "uv", "pip", "install", f"--requirement={ROOT / 'requirements-dev.txt'}"),
        *(f"--python-version={windows.PYTHON}", f"--python-platform={windows.PLATFORM}"),
        f"--editable={ROOT}",
        f"--target={python / 'Lib/site-packages'}",
    )
    # Where Kivy looks for SDL.
    shutil.copytree(python / "Lib/site-packages/share", python / "share", dirs_exist_ok=True)
    expect("the tests pass", run_pytest(folder, *AS_IN_THE_WORKFLOW, *NOT_UNDER_WINE) == 0)


def run_pytest(folder: Path, *arguments: str) -> int:
    with x_display((1280, 800)) as display:
        wine = Wine(folder / "wine", display)
        # Python under Wine dies if its output is a file.
        piped = "bash", "-c", 'set -o pipefail; : | "$@" 2>&1 | cat', "bash"
        command = *piped, "wine", f"{folder}/python/python.exe", "-m", "pytest", *arguments
        try:
            libraries = {"WINEPATH": f"Z:{folder / 'python/Library/bin'}"}
            return subprocess.run(command, cwd=ROOT, env=wine.environment | libraries).returncode
        finally:
            wine.stop(kill=True)
