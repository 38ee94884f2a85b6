"""The program that `sound_card` starts to talk to PortAudio. It imports nothing of kidsplay, to stay small.

It writes a line of JSON that names the microphones, reads a line that chooses one, writes a line that gives
the format, and then writes float32 sound until its input is closed. A line may hold a "problem" instead.
"""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

WANTED_RATE = 16_000
BLOCK_SECONDS = 0.032
SHORT_NAME_LETTERS = 31  # all that Windows's MME keeps of a name


def list_inputs(library: Any) -> dict[str, Any]:
    devices = [device for device in library.query_devices() if device["max_input_channels"] > 0]
    # Windows lists each microphone once for every sound interface. MME converts any format, but cuts names.
    interfaces = [interface["name"] for interface in library.query_hostapis()]
    through_mme = [device for device in devices if interfaces[device["hostapi"]] == "MME"]
    inputs: dict[str, Any] = {}
    # The first of MME's only stands for the default, and is there only when there is another.
    for device in through_mme[1:] or devices:
        names = (other["name"] for other in devices if other["name"][:SHORT_NAME_LETTERS] == device["name"])
        inputs.setdefault(
            max(names, key=len, default=device["name"]) if through_mme else device["name"], device
        )
    return inputs


def choose(library: Any, inputs: dict[str, Any], name: str | None) -> Any:
    if name in inputs:
        return inputs[name]
    with suppress(library.PortAudioError, ValueError):
        return library.query_devices(kind="input")
    return next(iter(inputs.values()), None)


def start(library: Any, device: Any, write: Callable[[bytes], object]) -> Any:
    """A running stream, or None. Many microphones open only at their own rate, or only in stereo."""
    for rate in dict.fromkeys((WANTED_RATE, int(device["default_samplerate"]), 48_000, 44_100)):
        for channels in dict.fromkeys((1, 2, device["max_input_channels"])):
            stream = None
            try:
                stream = library.RawInputStream(
                    device=device["index"],
                    samplerate=rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate * BLOCK_SECONDS),
                    callback=lambda block, *_: write(bytes(block)),
                )
                stream.start()
                return stream
            except library.PortAudioError:
                if stream is not None:
                    stream.close(ignore_errors=True)
    return None


def main() -> None:
    # Sound libraries print as they please, so the real output is moved out of their way.
    output = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    announced = False

    def write(data: bytes) -> None:
        output.write(data)
        output.flush()

    def tell(**message: object) -> None:
        write(json.dumps(message).encode() + b"\n")

    try:
        import sounddevice
    except (ImportError, OSError):
        return tell(problem="no library")
    inputs = list_inputs(sounddevice)
    tell(names=list(inputs))
    if (device := choose(sounddevice, inputs, json.loads(sys.stdin.readline()))) is None:
        return tell(problem="no microphone")
    if (stream := start(sounddevice, device, lambda block: write(block) if announced else None)) is None:
        return tell(problem="will not open")
    tell(rate=round(stream.samplerate), channels=stream.channels, block=stream.blocksize)
    announced = True
    sys.stdin.read()
    # Closing a dead device can hang, and the system closes it anyway.
    os._exit(0)


if __name__ == "__main__":
    main()
