"""Installs a Vosk model from a zip or a folder, so that it is either whole or not there."""

import os
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath

from kidsplay.core.language import kept_as

LARGEST_BYTES = 8 * 2**30


class InstallError(Exception):
    """The message tells an adult what went wrong and what to do."""


def installed_model(models_dir: Path, language: str) -> Path:
    """Where the model is, or would be. If a replacement was cut short, the old one still serves."""
    current, previous = _places(models_dir, language)
    return previous if previous.is_dir() and not current.exists() else current


def _places(models_dir: Path, language: str) -> tuple[Path, Path]:
    """The model's folder, and where the old one waits while it is being replaced."""
    current = models_dir / kept_as("vosk", language)
    return current, current.with_suffix(".old")


def is_model(folder: Path) -> bool:
    # os.path.isfile, unlike Path.is_file, also answers for a folder that may not be read.
    return any(os.path.isfile(folder / name) for name in ("am/final.mdl", "final.mdl"))  # noqa: PTH113


def install(source: Path, models_dir: Path, language: str, check: Callable[[Path], None]) -> Path:
    """Install from a zip or folder. The model in place is replaced only once `check` passes the new one."""
    staging = models_dir / "vosk.new"
    if source.is_dir() and models_dir.resolve().is_relative_to(source.resolve()):
        raise InstallError(f"{source} contains the models folder. Name the model's own folder.")
    shutil.rmtree(staging, ignore_errors=True)
    try:
        if source.is_dir():
            shutil.copytree(_find_model(source, source), staging)
        else:
            _unpack(source, staging)
        model = _find_model(staging, source)
        check(model)
        current, previous = _places(models_dir, language)
        if current.exists():
            shutil.rmtree(previous, ignore_errors=True)
            current.rename(previous)
        model.rename(current)
        shutil.rmtree(previous, ignore_errors=True)
        return current
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _unpack(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = zipped.infolist()
            if sum(member.file_size for member in members) > LARGEST_BYTES:
                raise InstallError(f"{archive} unpacks to far more than any model, so it was not installed.")
            for member in members:
                if _escapes(member.filename) or stat.S_ISLNK(member.external_attr >> 16):
                    raise InstallError(f"{archive} holds an unsafe entry, {member.filename!r}.")
            folder.mkdir(parents=True)
            zipped.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InstallError(f"{archive} is not a zip file that can be read ({error}).") from error


def _escapes(name: str) -> bool:
    return any(path.anchor or ".." in path.parts for path in (PurePosixPath(name), PureWindowsPath(name)))


def _find_model(folder: Path, source: Path) -> Path:
    """The model in `folder` or, as in Vosk's own zips, one level down."""
    for candidate in (folder, *sorted(folder.iterdir())):
        if is_model(candidate):
            return candidate
    raise InstallError(f"{source} holds no Vosk model: it has no am/final.mdl.")
