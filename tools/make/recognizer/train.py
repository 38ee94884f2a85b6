"""Trains the small network that reads speech sounds off Moonshine's encoder."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from kidsplay.hearing.builtin.moonshine import FEATURE_SIZE
from kidsplay.hearing.builtin.reader import DILATIONS
from tools.make.recognizer.course import Course
from tools.make.recognizer.examples import Example

WIDTH = 160
BATCH = 32
FIRST_EPOCHS, FIRST_LEARNING_RATE = 7, 2.5e-3
LAST_EPOCHS, LAST_LEARNING_RATE = 4, 1.5e-3


class Block(nn.Module):
    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        # Two-dimensional only because that kind runs fastest on a processor.
        self.mix = nn.Conv2d(WIDTH, WIDTH, (1, 3), padding=(0, dilation), dilation=(1, dilation))
        self.dropout = nn.Dropout2d(0.1)

    def forward(self, frames: Tensor, present: Tensor) -> Tensor:
        channels_first = (self.norm(frames) * present)[:, None].permute(0, 3, 1, 2)
        return frames + self.dropout(self.mix(channels_first).relu()).permute(0, 2, 3, 1)[:, 0]


class SoundReader(nn.Module):
    """From frames to the log probability of each sound in each frame."""

    def __init__(self, alphabet: str, mean: Tensor, spread: Tensor) -> None:
        super().__init__()
        self.alphabet, self.mean, self.spread = alphabet, mean, spread
        self.enter = nn.Linear(FEATURE_SIZE, WIDTH)
        self.blocks = nn.ModuleList(map(Block, DILATIONS))
        self.leave = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(alphabet)))

    def forward(self, frames: Tensor) -> Tensor:
        present = (frames[:, :, :1] != 0).float()  # batches are padded with zeros
        frames = (frames - self.mean) / self.spread
        if self.training:
            frames = _disturbed(frames)
        hidden = self.enter(frames)
        for block in self.blocks:
            hidden = block(hidden, present)
        return self.leave(hidden).log_softmax(dim=2)


def _disturbed(frames: Tensor) -> Tensor:
    """Real voices land a little away from synthetic ones, so nothing may rest on one feature or frame."""
    count, length, size = frames.shape
    kept = (torch.rand(count, 1, size) > 0.15) / 0.85 * (torch.rand(count, length, 1) > 0.08)
    return frames * kept + 0.3 * torch.randn(count, 1, size) + 0.3 * torch.randn(1, length, size)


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
    if course.starts_from:
        _take_over(reader, course.starts_from)
    _fit(reader, common, FIRST_EPOCHS, FIRST_LEARNING_RATE)
    _fit(reader, [*common, *youngest], LAST_EPOCHS, LAST_LEARNING_RATE)
    return reader


def _take_over(reader: SoundReader, path: Path) -> None:
    """All of another language's reader but its last layer, which names the sounds."""
    with np.load(path) as stored:
        weights = {name: torch.from_numpy(stored[name]).float() for name in stored}
    reader.mean, reader.spread = weights.pop("mean"), weights.pop("spread")
    reader.load_state_dict(
        {name: each for name, each in weights.items() if "leave.1" not in name}, strict=False
    )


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


def export(reader: SoundReader, path: Path) -> None:
    """Store the weights as `kidsplay.hearing.builtin.reader` takes them."""
    weights = reader.state_dict() | {"mean": reader.mean, "spread": reader.spread}
    np.savez(path, **{name: values.half().numpy() for name, values in weights.items()})
