"""Plays recordings through the pipeline, each on its own with quiet around it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from kidsplay.core.ear import Heard
from kidsplay.hearing.audio import RATE, Resampler, Samples, to_mono
from kidsplay.hearing.pipeline import Pipeline

QUIET = np.zeros(RATE, np.float32)
BLOCK = 4096


def read_blocks(path: Path) -> Iterator[Samples]:
    """Read a WAV or FLAC file of any rate, channel count and length. Raises OSError if it cannot."""
    import soundfile

    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as recording:
            resampler = Resampler(recording.samplerate)
            while len(block := recording.read(BLOCK, dtype="float32")):
                yield resampler.convert(to_mono(block))
            yield resampler.convert(QUIET[: recording.samplerate // 100])
    except soundfile.SoundFileError as error:
        raise OSError("it is not a WAV or FLAC recording, or is damaged") from error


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
