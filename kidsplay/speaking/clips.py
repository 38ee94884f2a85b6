"""The narrator's rendered sentences."""

import json
from dataclasses import dataclass
from pathlib import Path

INDEX_FORMAT = 1


@dataclass(frozen=True)
class Clip:
    file: Path
    seconds: float


def load_clips(language_folder: Path) -> dict[str, Clip]:
    """By `Sentence.clip_key`. The lengths are indexed because a missing speaker reports each as 0."""
    folder = language_folder / "clips"
    try:
        index = json.loads((folder / "index.json").read_text(encoding="utf-8"))
    except FileNotFoundError:
        return {}
    return {text: Clip(folder / entry["file"], entry["seconds"]) for text, entry in index["clips"].items()}
