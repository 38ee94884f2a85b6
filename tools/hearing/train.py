"""Trains the small network that reads speech sounds off Moonshine's encoder frames."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

from kidsplay.hearing.builtin.moonshine import FRAME_SIZE
from tools.hearing.examples import Example
from tools.hearing.sounds import ALPHABET

WIDTH = 160
DILATIONS = (1, 2, 4, 1)
EPOCHS = 12
BATCH = 32
LEARNING_RATE = 2.5e-3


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

    def __init__(self, mean: Tensor, spread: Tensor) -> None:
        super().__init__()
        self.mean, self.spread = mean, spread
        self.enter = nn.Linear(FRAME_SIZE, WIDTH)
        self.blocks = nn.ModuleList(map(Block, DILATIONS))
        self.leave = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, len(ALPHABET)))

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
    frames = nn.utils.rnn.pad_sequence([torch.from_numpy(one.frames) for one in batch], batch_first=True)
    sounds = torch.tensor([ALPHABET.index(sound) for one in batch for sound in one.sounds], dtype=torch.long)
    lengths = [len(one.frames) for one in batch], [len(one.sounds) for one in batch]
    readings = reader(frames.float()).transpose(0, 1)
    return nn.functional.ctc_loss(readings, sounds, *lengths, zero_infinity=True)


def train(examples: Sequence[Example], epochs: int = EPOCHS) -> SoundReader:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    chance = random.Random(0)
    some = torch.cat([torch.from_numpy(one.frames) for one in examples[::20]]).float()
    reader = SoundReader(some.mean(dim=0), some.std(dim=0))
    optimizer = torch.optim.AdamW(reader.parameters(), weight_decay=0.1, fused=True)
    starts = range(0, len(examples), BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, epochs * len(starts), pct_start=0.1
    )
    for epoch in range(epochs):
        by_length = sorted(examples, key=lambda one: len(one.frames) + chance.uniform(0, 4))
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
    return reader


def export(reader: SoundReader, path: Path) -> None:
    torch.onnx.export(
        reader,
        (torch.ones(1, 40, FRAME_SIZE),),
        path,
        input_names=["frames"],
        output_names=["sounds"],
        dynamic_axes={"frames": {1: "time"}, "sounds": {1: "time"}},
        opset_version=17,
        dynamo=False,
    )
