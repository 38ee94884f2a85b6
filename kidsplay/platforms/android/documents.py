"""A file that the picker gave, which another app holds: a cloud drive, perhaps.

All goes through Java's streams. Google Drive loses what is written to its raw descriptors.
"""

import io
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, BinaryIO

from jnius import JavaException

from kidsplay.core.text import tr

BLOCK_BYTES = 1 << 16
# A plain "w" may leave the end of a longer file, but some drives refuse the others.
TRUNCATING_MODES, PLAIN_MODE = ("wt", "rwt"), "w"
# A drive may take a moment to hand out what it was given.
READ_BACK_PAUSES = (0.0, 0.5, 1.5, 3.0)


class PickedFile:
    """Reading and writing raise OSError or JavaException."""

    def __init__(self, resolver: Any, uri: Any) -> None:
        self._resolver, self._uri = resolver, uri
        self.path = Path(self._name())

    def open(self) -> BinaryIO:
        return io.BufferedReader(_Input(_alive(self._resolver.openInputStream(self._uri))), BLOCK_BYTES)

    def write(self, content: bytes) -> None:
        """Returns only once the file has been read back whole."""
        with closing(_alive(self._output())) as stream:
            for start in range(0, len(content), BLOCK_BYTES):
                block = bytearray(content[start : start + BLOCK_BYTES])
                stream.write(block, 0, len(block))
        for pause in READ_BACK_PAUSES:
            time.sleep(pause)
            with suppress(OSError, JavaException), self.open() as stream:
                if stream.read(len(content) + 1) == content:
                    return
        raise OSError(tr("it did not arrive whole, so choose another place"))

    def _output(self) -> Any:
        for mode in TRUNCATING_MODES:
            with suppress(JavaException):
                return self._resolver.openOutputStream(self._uri, mode)
        return self._resolver.openOutputStream(self._uri, PLAIN_MODE)

    def _name(self) -> str:
        with suppress(JavaException):
            if (rows := self._resolver.query(self._uri, ["_display_name"], None, None, None)) is not None:
                with closing(rows):
                    if rows.moveToFirst() and (name := rows.getString(0)):
                        return str(name)
        return str(self._uri.getLastPathSegment())


class _Input(io.RawIOBase):
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        block = bytearray(min(len(buffer), BLOCK_BYTES))
        size = max(0, int(self._stream.read(block, 0, len(block))))  # Java says -1 at the end
        buffer[:size] = block[:size]
        return size

    def close(self) -> None:
        if not self.closed:
            super().close()
            self._stream.close()


def _alive(stream: Any) -> Any:
    if stream is None:
        raise OSError(tr("the app that holds it has stopped"))
    return stream
