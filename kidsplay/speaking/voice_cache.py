"""The system voice's sentences on disk. They hold children's names, so a file's name is only a digest."""

import hashlib
import os
import re
import shutil
import tempfile
import wave
from contextlib import suppress
from pathlib import Path

from kidsplay.speaking.clips import Clip

FORMAT = 1
FAMILY_FOLDER, VISITORS_FOLDER = "voice", "visitor-voice"  # in the data folder
MOST_BYTES = 20_000_000
_CACHE_FILE_NAME = re.compile(r"[0-9a-f]{32}(\.\d+\.part)?\.wav")


class VoiceCache:
    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES, language: str = "") -> None:
        self._chosen = self._folder = folder
        self._most_bytes, self._language = most_bytes, language

    def find(self, text: str) -> Clip | None:
        file = self._file(text)
        try:
            with wave.open(str(file)) as sound:
                frames, rate = sound.getnframes(), sound.getframerate()
            if file.stat().st_size <= 2 * frames or not frames or not rate:
                return None  # cut short by a power failure
        except (OSError, EOFError, wave.Error):
            return None
        with suppress(OSError):
            os.utime(file)
        return Clip(file, frames / rate)

    def scratch(self, text: str) -> Path:
        """A new file to render into; in a temporary folder if the chosen one cannot be written."""
        try:
            return self._new_scratch(text)
        except OSError:
            self._folder = Path(tempfile.mkdtemp(prefix="kidsplay-voice-"))
            return self._new_scratch(text)

    def keep(self, text: str, scratch: Path, pcm: bytes, rate: int) -> Clip:
        with scratch.open("wb") as file, wave.open(file, "wb") as sound:
            sound.setparams((1, 2, rate, 0, "NONE", ""))
            sound.writeframes(pcm)
        return Clip(scratch.replace(self._file(text)), len(pcm) / 2 / rate)

    def trim(self) -> set[Path]:
        """Delete the least recently used files past the limit, and return them."""
        stats = {}
        for file in _files(self._folder):
            with suppress(OSError):
                stats[file] = file.stat()
        deleted, total = set(), 0
        for newer, file in enumerate(sorted(stats, key=lambda file: -stats[file].st_mtime_ns)):
            total += stats[file].st_size
            if newer and total > self._most_bytes:
                delete(file)
                deleted.add(file)
        return deleted

    def clear(self) -> None:
        for file in _files(self._chosen) + _files(self._folder):
            delete(file)

    def close(self) -> None:
        if self._folder != self._chosen:
            shutil.rmtree(self._folder, ignore_errors=True)

    def _file(self, text: str) -> Path:
        digest = hashlib.sha256(f"{FORMAT} {self._language} {text}".encode(errors="replace")).hexdigest()
        return self._folder / f"{digest[:32]}.wav"

    def _new_scratch(self, text: str) -> Path:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        scratch = self._file(text).with_suffix(f".{os.getpid()}.part.wav")
        # A byte of content, because a full disk still lets an empty file be made.
        scratch.write_bytes(b"\0")
        return scratch


def delete(file: Path) -> None:
    with suppress(OSError):
        file.unlink()


def _files(folder: Path) -> list[Path]:
    try:
        return [file for file in folder.iterdir() if _CACHE_FILE_NAME.fullmatch(file.name)]
    except OSError:
        return []
