"""Trains the small network that reads speech sounds off Moonshine's encoder."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from tools.make.recognizer.course import Course
from tools.make.recognizer.examples import Example
from tools.make.recognizer.network import SoundReader
from tools.make.recognizer.onnx_file import read_weights

BATCH = 32
FIRST_EPOCHS, FIRST_LEARNING_RATE = 14, 2.5e-3
LAST_EPOCHS, LAST_LEARNING_RATE = 3, 1.5e-3


def _loss(reader: SoundReader, batch: Sequence[Example]) -> Tensor:
    frames = nn.utils.rnn.pad_sequence([torch.from_numpy(one.features) for one in batch], batch_first=True)
    sounds = torch.tensor(
        [reader.alphabet.index(sound) for one in batch for sound in one.sounds], dtype=torch.long
    )
    lengths = [len(one.features) for one in batch], [len(one.sounds) for one in batch]
    readings = reader(frames.float()).transpose(0, 1)
    return nn.functional.ctc_loss(readings, sounds, *lengths, zero_infinity=True)


def train(course: Course, common: Sequence[Example], youngest: Sequence[Example]) -> SoundReader:
    """The youngest children join last, so that the network ends nearest to them."""
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    some = torch.cat([torch.from_numpy(one.features) for one in common[::20]]).float()
    reader = SoundReader(course.sounds.alphabet, some.mean(dim=0), some.std(dim=0))
    # The readers that leave out some of the youngest share the first stage.
    first_stage = course.cache("stages") / "first.pt"
    if not first_stage.exists():
        if course.starts_from:
            _take_over(reader, course.starts_from)
        _fit(reader, common, FIRST_EPOCHS // 2 if course.starts_from else FIRST_EPOCHS, FIRST_LEARNING_RATE)
        torch.save(reader.state_dict(), first_stage)
    reader.load_state_dict(torch.load(first_stage))
    _fit(reader, [*common, *youngest], LAST_EPOCHS, LAST_LEARNING_RATE)
    return reader


def _take_over(reader: SoundReader, path: Path) -> None:
    """All of another language's reader but its last layer, which names the sounds."""
    theirs = read_weights(path)
    shared = {name: theirs[name] for name in reader.state_dict() if not name.startswith("leave.1.")}
    reader.load_state_dict(shared, strict=False)


def _fit(reader: SoundReader, examples: Sequence[Example], epochs: int, learning_rate: float) -> None:
    reader.train()
    chance = random.Random(0)
    optimizer = torch.optim.AdamW(reader.parameters(), weight_decay=0.1, fused=True)
    starts = range(0, len(examples), BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, learning_rate, epochs * len(starts), pct_start=0.1
    )
    for epoch in range(epochs):
        by_length = sorted(examples, key=lambda one: len(one.features) + chance.uniform(0, 4))
        total = 0.0
        for start in chance.sample(starts, len(starts)):
            loss = _loss(reader, by_length[start : start + BATCH])
            optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(reader.parameters(), 2.0)
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"Training, pass {epoch + 1} of {epochs}: loss {total / len(starts):.3f}", flush=True)
    reader.eval()
