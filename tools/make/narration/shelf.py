"""A language's clips folder and its index, consistent at every moment so that a render can be interrupted."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kidsplay.speaking.clips import INDEX_FORMAT
from tools.make.narration.recipes import Recipe

INDEX = "index.json"
NAME_LETTERS = 40  # Windows limits a whole path to 260


@dataclass(frozen=True)
class Take:
    ogg: bytes
    seconds: float
    misheard_as: str | None = None


class Shelf:
    def __init__(self, language_folder: Path) -> None:
        self.folder = language_folder / "clips"
        index = self.folder / INDEX
        self.entries: dict[str, dict[str, Any]] = (
            json.loads(index.read_text(encoding="utf-8"))["clips"] if index.exists() else {}
        )

    def is_current(self, recipe: Recipe) -> bool:
        entry = self.entries.get(recipe.sentence)
        return bool(
            entry and entry["recipe"] == recipe.fingerprint and (self.folder / entry["file"]).is_file()
        )

    def doubtful(self) -> dict[str, str]:
        """What Whisper heard, for each sentence that it never heard right."""
        return {text: entry["misheard_as"] for text, entry in self.entries.items() if "misheard_as" in entry}

    def awaits_retake(self, sentence: str) -> bool:
        return "misheard_as" in self.entries[sentence] and not self.entries[sentence].get("retaken")

    def ogg(self, sentence: str) -> bytes:
        return (self.folder / file_name(sentence)).read_bytes()

    def put(self, recipe: Recipe, take: Take, retaken: bool = False) -> None:
        name = file_name(recipe.sentence)
        self._write(name, take.ogg)
        entry = {"file": name, "seconds": round(take.seconds, 3), "recipe": recipe.fingerprint}
        if take.misheard_as is not None:
            entry |= {"misheard_as": take.misheard_as, "retaken": retaken}
        self.entries[recipe.sentence] = entry
        self._write_index()

    def keep_only(self, sentences: Collection[str]) -> int:
        """Returns how many files were deleted."""
        self.entries = {text: entry for text, entry in self.entries.items() if text in sentences}
        self._write_index()
        kept = {INDEX, *(entry["file"] for entry in self.entries.values())}
        orphans = [file for file in self.folder.iterdir() if file.name not in kept]
        for file in orphans:
            file.unlink()
        return len(orphans)

    def _write_index(self) -> None:
        # One clip a line keeps the diffs readable.
        rows = ",\n".join(
            f"{json.dumps(text, ensure_ascii=False)}: {json.dumps(entry, ensure_ascii=False)}"
            for text, entry in sorted(self.entries.items())
        )
        self._write(INDEX, f'{{"format": {INDEX_FORMAT}, "clips": {{\n{rows}\n}}}}\n'.encode())

    def _write(self, name: str, content: bytes) -> None:
        self.folder.mkdir(exist_ok=True)
        partial = self.folder / "writing.tmp"
        partial.write_bytes(content)
        partial.replace(self.folder / name)


def file_name(sentence: str) -> str:
    """The digest tells apart sentences that differ only in punctuation, in case or near their end."""
    plain = unicodedata.normalize("NFKD", sentence).encode("ascii", "ignore").decode().replace("'", "")
    words = "-".join(re.findall(r"[a-z0-9]+", plain.lower()))[:NAME_LETTERS].rstrip("-")
    return f"{words or 'clip'}-{hashlib.sha256(sentence.encode()).hexdigest()[:6]}.ogg"
