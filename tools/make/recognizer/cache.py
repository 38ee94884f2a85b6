"""Where training keeps its work, so that it can be interrupted and run again."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from kidsplay.hearing.audio import Samples

CACHE = user_cache_path("kidsplay") / "recognizer"


def write_arrays(path: Path, arrays: Sequence[Samples], pieces: Sequence[str]) -> None:
    """Store arrays, each with what is said in it, so that an interruption leaves no half of a file."""
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(file, *(array.astype(np.float16) for array in arrays), pieces=np.array(pieces))
    unfinished.replace(path)


def read_arrays(path: Path) -> tuple[list[NDArray[np.float16]], list[str]]:
    with np.load(path) as stored:
        pieces = [str(piece) for piece in stored["pieces"]]
        return [stored[f"arr_{at}"] for at in range(len(pieces))], pieces
