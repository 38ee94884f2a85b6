"""Installs a Vosk model from the web, a zip or a folder, so that it is either whole or not there."""

import hashlib
import http.client
import os
import shutil
import stat
import urllib.error
import urllib.request
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath, PureWindowsPath

from kidsplay.core.language import kept_as

LARGEST_BYTES = 8 * 2**30
CHUNK_BYTES = 2**16
TIMEOUT_SECONDS = 30

OnProgress = Callable[[int, int | None], None]  # bytes so far, and in all if known


class InstallError(Exception):
    """The message tells an adult what went wrong and what to do."""


def installed_model(models_dir: Path, language: str) -> Path:
    """Where the model is, or would be. If a replacement was cut short, the old one still serves."""
    current, previous = _places(models_dir, language)
    return previous if previous.is_dir() and not current.exists() else current


def _places(models_dir: Path, language: str) -> tuple[Path, Path]:
    current = models_dir / kept_as("vosk", language)
    return current, current.with_suffix(".old")


def is_model(folder: Path) -> bool:
    # os.path.isfile, unlike Path.is_file, also answers for a folder that may not be read.
    return any(os.path.isfile(folder / name) for name in ("am/final.mdl", "final.mdl"))  # noqa: PTH113


def download(url: str, sha256: str, models_dir: Path, progress: OnProgress) -> Path:
    """Fetch a zip, carrying on from an earlier try if there was one, and check it."""
    models_dir.mkdir(parents=True, exist_ok=True)
    partial = models_dir / f"download-{sha256[:16].lower()}.part"
    if not (partial.exists() and _digest(partial) == sha256.lower()):
        try:
            _fetch(url, partial, progress)
        except (OSError, http.client.HTTPException, ValueError) as error:
            reason = getattr(error, "reason", error)
            raise InstallError(
                f"The download from {url} failed ({reason}). Run the command again to carry on, or give it "
                "a zip that you fetched yourself."
            ) from error
    try:
        check_sha256(partial, sha256)
    except InstallError:
        partial.unlink()
        raise
    return partial


def check_sha256(path: Path, sha256: str) -> None:
    if (found := _digest(path)) != sha256.lower():
        raise InstallError(f"The file's sha256 is {found}, not {sha256}, so it was not installed.")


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


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _fetch(url: str, partial: Path, progress: OnProgress) -> None:
    done = partial.stat().st_size if partial.exists() else 0
    request = urllib.request.Request(url, headers={"Range": f"bytes={done}-"} if done else {})
    try:
        response = urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS)
    except urllib.error.HTTPError as error:
        if not done or error.code != http.HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            raise
        partial.unlink()
        _fetch(url, partial, progress)
        return
    with response:
        if response.status != http.HTTPStatus.PARTIAL_CONTENT:
            done = 0
        length = response.headers.get("Content-Length")
        total = done + int(length) if length else None
        with partial.open("ab" if done else "wb") as file:
            while chunk := response.read1(CHUNK_BYTES):
                done += file.write(chunk)
                progress(done, total)
                if done > LARGEST_BYTES:
                    raise OSError("it is far larger than any model")
    if total is not None and done < total:
        raise OSError("the connection closed early")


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
