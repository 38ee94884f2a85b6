"""The log that `--log` writes: one JSON object a line."""

import json
import time
from typing import TextIO


class JsonLog:
    def __init__(self, file: TextIO | None) -> None:
        self._file = file

    def write(self, event: str, **fields: object) -> None:
        if self._file is not None:
            try:
                print(json.dumps({"event": event, "t": time.time(), **fields}), file=self._file, flush=True)
            except OSError:
                self._file = None  # a full disk must not stop the game
