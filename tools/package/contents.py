"""Gathers the app and its libraries as deploy/package.toml describes, for any system."""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

ROOT = Path(__file__).parents[2]
DEPLOY, DIST = ROOT / "deploy", ROOT / "dist"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
DESCRIPTION = tomllib.loads((DEPLOY / "package.toml").read_text(encoding="utf-8"))
ICON = ROOT / "assets/pictures/ui/icon.png"
MOST_INSTALLER_BYTES = 150_000_000


class Unbuildable(Exception):
    """The message says what to mend."""


def empty_folder(name: str) -> Path:
    folder = ROOT / "build" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    DIST.mkdir(exist_ok=True)
    return folder


def run(*command: str | Path, cwd: Path | None = None) -> None:
    subprocess.run(command, cwd=cwd, check=True)


def check_size(installer: Path) -> None:
    if (size := installer.stat().st_size) > MOST_INSTALLER_BYTES:
        raise Unbuildable(f"{installer} has {size:,} bytes, and may have {MOST_INSTALLER_BYTES:,}.")


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def files_in(folder: Path) -> dict[str, Path]:
    """By their names from the folder."""
    return {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*")) if file.is_file()}


def is_wanted(name: str, weight_files: Mapping[str, Sequence[str]]) -> bool:
    library, _, rest = name.partition("/")
    if library in weight_files:
        return rest in weight_files[library]
    return not matches(name, DESCRIPTION["unused_files"])


def copy_wanted(source: Path, target: Path, within: str = "") -> None:
    """`within` is where `source` would stand in a folder of libraries."""
    for name, file in files_in(source).items():
        if is_wanted(within + name, DESCRIPTION["weights"]):
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target / name)


def mark_as_packages(target: Path) -> None:
    """So that the ear finds the folders of weights, as it does those of whole libraries."""
    for library in DESCRIPTION["weights"]:
        (target / library / "__init__.py").touch()


def gather(target: Path, platform: str, pythons: Sequence[str]) -> None:
    """At the locked versions. Compiled modules name their Python, so several can share one folder."""
    uv = sys.executable, "-m", "uv", "--quiet"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "unused.txt").write_text("\n".join(DESCRIPTION["unused_libraries"]))
        run(*uv, "build", "--wheel", "--out-dir", scratch, ROOT)
        for python in pythons:
            run(
                *(*uv, "pip", "install", *map(str, scratch.glob("*.whl")), f"--target={scratch / python}"),
                *(f"--python-version={python}", f"--python-platform={platform}"),
                *(f"--constraint={ROOT / 'requirements-dev.txt'}", f"--excludes={scratch / 'unused.txt'}"),
                # srt, which Vosk needs, is pure Python but is published only as source.
                *("--only-binary=:all:", "--no-binary=srt"),
            )
            copy_wanted(scratch / python, target)
    mark_as_packages(target)
