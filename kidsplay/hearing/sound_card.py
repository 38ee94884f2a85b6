"""Microphones through sounddevice and PortAudio."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.runtime import Unavailable

BLOCK_SECONDS = 0.032
NO_PORTAUDIO = (
    "Listening needs the PortAudio library. On Debian, Ubuntu or Raspberry Pi OS run "
    "'sudo apt install libportaudio2', then start again. Touch works without it."
)
NO_MICROPHONE = "No microphone was found. Plug one in and it will be picked up. Touch works without it."
WILL_NOT_OPEN = (
    "The microphone cannot be opened. Close other programs that use it, and allow microphone access in "
    "the system's privacy settings. Touch works without it."
)


def _sounddevice() -> Any:
    try:
        import sounddevice
    except Exception as error:  # OSError without the library; its own error if PortAudio will not start
        raise Unavailable(NO_PORTAUDIO) from error
    return sounddevice


@dataclass(frozen=True)
class _Recording:
    rate: int
    stream: Any

    def close(self) -> None:
        self.stream.close(ignore_errors=True)


class SoundCard:
    def __init__(self) -> None:
        self._inputs: dict[str, dict[str, Any]] | None = None

    def scan(self) -> list[str]:
        library = _sounddevice()
        try:
            if self._inputs is not None:
                # PortAudio lists devices only as it starts, and sounddevice has no public way to restart it.
                with suppress(library.PortAudioError):
                    library._terminate()
                library._initialize()
            self._inputs = {}
            for device in library.query_devices():
                if device["max_input_channels"] > 0:
                    # Windows lists each microphone once for every sound interface it has.
                    self._inputs.setdefault(device["name"], device)
        except library.PortAudioError as error:
            raise Unavailable(NO_MICROPHONE) from error
        return list(self._inputs)

    def open(self, name: str | None, deliver: Callable[[Samples], None]) -> _Recording:
        library = _sounddevice()
        device = self._find(library, name)
        # Many microphones open only at their own rate, or only in stereo.
        for rate in dict.fromkeys((RATE, int(device["default_samplerate"]), 48_000, 44_100)):
            for channels in dict.fromkeys((1, 2, device["max_input_channels"])):
                stream = None
                try:
                    stream = library.InputStream(
                        device=device["index"],
                        samplerate=rate,
                        channels=channels,
                        dtype="float32",
                        blocksize=round(rate * BLOCK_SECONDS),
                        callback=lambda block, *_: deliver(block.copy()),
                    )
                    stream.start()
                    return _Recording(rate, stream)
                except library.PortAudioError:
                    if stream is not None:
                        stream.close(ignore_errors=True)
        raise Unavailable(WILL_NOT_OPEN)

    def _find(self, library: Any, name: str | None) -> dict[str, Any]:
        inputs = self._inputs or {}
        if name in inputs:
            return inputs[name]
        with suppress(library.PortAudioError, ValueError):
            return dict(library.query_devices(kind="input"))
        if not inputs:
            raise Unavailable(NO_MICROPHONE)
        return next(iter(inputs.values()))
