"""Downloads a model's zip, resuming an earlier try if there was one, and checks it."""

import hashlib
from http import HTTPStatus
from pathlib import Path

import requests
from tqdm import tqdm

from kidsplay.hearing.vosk.models import LARGEST_BYTES, InstallError

CHUNK_BYTES = 2**16
TIMEOUT_SECONDS = 30


def download(url: str, sha256: str, models_dir: Path) -> Path:
    """Shows its progress on standard error."""
    models_dir.mkdir(parents=True, exist_ok=True)
    partial = models_dir / f"download-{sha256[:16].lower()}.part"
    if not (partial.exists() and _digest(partial) == sha256.lower()):
        try:
            _fetch(url, partial)
        except (OSError, ValueError) as error:
            raise InstallError(
                f"The download from {url} failed ({error}). Run the command again to carry on, or give it "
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


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _fetch(url: str, partial: Path) -> None:
    done = partial.stat().st_size if partial.exists() else 0
    # A range counts the bytes as they are sent, so they must not be compressed on the way.
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={done}-"} if done else {})
    with requests.get(url, headers=headers, stream=True, timeout=TIMEOUT_SECONDS) as response:
        if done and response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            partial.unlink()
            _fetch(url, partial)
            return
        response.raise_for_status()
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:
            done = 0
        length = response.headers.get("Content-Length")
        bar = tqdm(initial=done, total=done + int(length) if length else None, unit="B", unit_scale=True)
        with bar, partial.open("ab" if done else "wb") as file:
            for chunk in response.iter_content(CHUNK_BYTES):
                bar.update(file.write(chunk))
                if file.tell() > LARGEST_BYTES:
                    raise OSError("it is far larger than any model")
