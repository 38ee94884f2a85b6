"""The reader's network: dilated convolutions over the encoder's features, with residual connections."""

import torch
from torch import Tensor, nn

from kidsplay.hearing.builtin.moonshine import FEATURE_SIZE

WIDTH = 160
DILATIONS = (1, 2, 4, 1)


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
        self.alphabet = alphabet
        self.mean, self.spread = nn.Buffer(mean), nn.Buffer(spread)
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
