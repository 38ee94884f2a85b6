"""Plays recordings through the pipeline, each on its own with quiet around it."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

import numpy as np

from kidsplay.core.ear import Heard
from kidsplay.hearing.audio import RATE, Resampler, Samples, to_mono
from kidsplay.hearing.pipeline import Pipeline

QUIET = np.zeros(RATE, np.float32)
BLOCK = 4096
MOST_PIPED_BYTES = 100 * 10**6


def read_blocks(path: Path) -> Iterator[Samples]:
    """Read a WAV or FLAC file or pipe of any rate and channel count. Raises OSError if it cannot."""
    import soundfile

    class Stream(soundfile.SoundFile):
        def seekable(self) -> bool:
            """Or each read would seek, which fails in a FLAC whose writer did not know its length."""
            return False

    try:
        with path.open("rb") as file, Stream(file if file.seekable() else _in_memory(file)) as recording:
            resampler = Resampler(recording.samplerate)
            while len(block := recording.read(BLOCK, dtype="float32")):
                yield resampler.convert(to_mono(block))
            yield resampler.convert(QUIET[: recording.samplerate // 100])
    except soundfile.SoundFileError as error:
        raise OSError("it is not a WAV or FLAC recording, or is damaged") from error


def _in_memory(pipe: BinaryIO) -> BytesIO:
    content = pipe.read(MOST_PIPED_BYTES + 1)
    if len(content) > MOST_PIPED_BYTES:
        raise OSError(f"a pipe can bring at most {MOST_PIPED_BYTES // 10**6} MB; name a file instead")
    return BytesIO(content)


def read_sound(path: Path) -> Samples:
    return np.concatenate(list(read_blocks(path)))


def with_quiet(blocks: Iterable[Samples]) -> Iterator[Samples]:
    yield QUIET
    yield from blocks
    yield from (QUIET, QUIET)  # long enough for a doubtful word to be let through


def words_heard(pipeline: Pipeline, blocks: Iterable[Samples]) -> list[str]:
    """Every word that a pipeline, freshly told to listen, accepts in a recording."""
    events = (event for block in with_quiet(blocks) for event in pipeline.feed(block))
    return [word for event in events if isinstance(event, Heard) for word in event.words]
