"""Files on a desktop, with no picker: the system's would open behind a full screen, and needs a mouse."""

import ctypes
import itertools
import os
import string
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from kidsplay.core.files import UNWRITABLE, FileKind, OpenedFile, explained
from kidsplay.flow.ports import ChooseFile

DRIVE_REMOVABLE = 2  # from winbase.h
# Where Linux desktops and macOS mount what is plugged in.
MOUNTS = ("media/*", "media/*/*", "run/media/*/*", "Volumes/*")


class Folders:
    async def save(self, name: str, content: bytes) -> str:
        wanted = platformdirs.user_documents_path() / name
        with explained(UNWRITABLE, wanted):
            wanted.parent.mkdir(parents=True, exist_ok=True)
            file = _create(wanted)
            try:
                file.write_bytes(content)
            except OSError:
                file.unlink()  # half a file would pass for a whole one
                raise
        return str(file)

    async def open(self, kind: FileKind, choose: ChooseFile) -> OpenedFile | None:
        folders = platformdirs.user_documents_path(), platformdirs.user_downloads_path(), *removable_drives()
        changed: dict[Path, float] = {}
        for file in (file for folder in folders for file in _matching(folder, "*")):
            with suppress(OSError):
                # A Mac leaves a hidden twin beside each file on a stick.
                if file.name.lower().endswith(kind.endings) and file.name[0] != "." and file.is_file():
                    changed[file] = file.stat().st_mtime
        chosen = await choose(sorted(changed, key=changed.__getitem__, reverse=True))
        return kind.open(chosen) if chosen else None


def removable_drives(root: Path = Path("/")) -> list[Path]:
    if sys.platform == "win32":
        drives = (f"{letter}:\\" for letter in string.ascii_uppercase)
        return [
            Path(each) for each in drives if ctypes.windll.kernel32.GetDriveTypeW(each) == DRIVE_REMOVABLE
        ]
    return [folder for pattern in MOUNTS for folder in _matching(root, pattern) if os.path.ismount(folder)]


def _matching(folder: Path, pattern: str) -> list[Path]:
    try:
        return list(folder.glob(pattern))
    except OSError:  # a drive was pulled out, or has no card in it
        return []


def _create(wanted: Path) -> Path:
    """A new empty file, with a number in its name if that is taken."""
    file, numbers = wanted, itertools.count(2)
    while True:
        try:
            file.touch(exist_ok=False)
        except FileExistsError:
            file = wanted.with_stem(f"{wanted.stem} ({next(numbers)})")
        else:
            return file
