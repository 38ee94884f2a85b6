"""What the ear has last been asked to do."""

from dataclasses import dataclass, field
from math import inf
from typing import Literal

from kidsplay.core.ear import Expected


@dataclass(frozen=True, eq=False)
class Request:
    kind: Literal["hush", "meter", "listen", "sample"] = "hush"
    since: float = inf  # on the monotonic clock; sound from before is dropped
    expected: Expected = field(default_factory=lambda: Expected(frozenset()))

    @property
    def wants_speech(self) -> bool:
        return self.kind in ("listen", "sample")
