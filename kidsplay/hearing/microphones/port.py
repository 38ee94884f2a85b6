"""The port to the system's microphones. `sound_card` is the desktop's; Android's uses AudioRecord."""

from collections.abc import Callable
from typing import Protocol

from kidsplay.hearing.audio import Samples


class Stream(Protocol):
    @property
    def rate(self) -> int: ...

    def close(self) -> None:
        """Stop recording, even while a call of `deliver` is stuck."""


class Microphones(Protocol):
    """`scan` and `open` raise `Unavailable`, and are called only while no stream is open."""

    def scan(self) -> list[str]:
        """Look afresh for microphones, and name them."""

    def open(self, name: str | None, deliver: Callable[[Samples], None]) -> Stream:
        """Start recording. `deliver` gets each block, samples by channels, on any thread."""

    def close(self) -> None:
        """Let go of whatever a scan holds, when no `open` is to follow."""
