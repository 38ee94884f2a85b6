"""SDL's mixer. Kivy opens it only once, and never learns that its speaker has gone."""

import os
from contextlib import suppress
from ctypes import CDLL, c_char_p, c_void_p
from functools import cache
from pathlib import Path

from kidsplay.resources import read_resource
from kidsplay.ui.sdl.libraries import mix, sdl
from kidsplay.ui.sdl.output import MixerOutput

RATE, CHANNELS = 44_100, 2
BUFFER_FRAMES = 2048  # 46 ms, which every sound waits
# PulseAudio queues just one of SDL's buffers, and SDL lets half of that drain before it sends the next. Small
# buffers in a longer queue are heard as soon, and leave a busy machine far more time to send the next.
PULSE_BUFFER_FRAMES, PULSE_QUEUE_MS = 1024, 100

_SIGNED_16_BITS, _STOPPED, _FULL_VOLUME, _FOREVER = 0x8010, 0, 128, -1
_LOG_OF_AUDIO, _ONLY_CRITICAL = 4, 6
_DEVICE_EVENTS = (0x1100, 0x1101)
_DEVICE_IDS = range(1, 17)

for _function in (sdl.SDL_RWFromConstMem, mix.Mix_LoadWAV_RW, mix.Mix_LoadMUS):
    _function.restype = c_void_p
sdl.SDL_GetCurrentAudioDriver.restype = c_char_p


class Mixer:
    """`reopen` can wait long for a sound server. Meanwhile, and if it fails, call nothing else."""

    def __init__(self) -> None:
        self.output = MixerOutput()
        self._open = False
        self._sounds: dict[Path, c_void_p] = {}
        self._music = c_void_p()

    def reopen(self) -> bool:
        """Whether there is a speaker."""
        self.close()
        _silence_libraries()
        # These would reach Kivy's event filter on a thread of SDL's, and can deadlock there.
        for event in _DEVICE_EVENTS:
            sdl.SDL_EventState(event, 0)
        # SDL_InitSubSystem counts even failed starts, in one byte: 256 tries would shut off its events.
        if sdl.SDL_AudioInit(None) == 0:
            self._open = _open_device()
            if self._open:
                self.output.mixer_opened()
            else:
                sdl.SDL_AudioQuit()
        return self._open

    def close(self) -> None:
        if self._open:
            self._open = False
            self.output.mixer_is_closing()
            for file in list(self._sounds):
                self.unload(file)
            mix.Mix_FreeMusic(self._music)
            self._music = c_void_p()
            mix.Mix_CloseAudio()
            # Only a fresh start connects to a sound server that is new.
            sdl.SDL_AudioQuit()

    @property
    def connected(self) -> bool:
        # The mixer does not tell which device is its own, but nothing else opens one. Android pauses it.
        return any(sdl.SDL_GetAudioDeviceStatus(device) != _STOPPED for device in _DEVICE_IDS)

    def play(self, channel: int, file: Path, volume: float) -> None:
        """In place of what the channel was playing. A file that cannot be read is silent."""
        if file not in self._sounds:
            self._sounds[file] = _decode(file)
        mix.Mix_Volume(channel, round(volume * _FULL_VOLUME))
        mix.Mix_PlayChannelTimed(channel, self._sounds[file], 0, _FOREVER)

    def is_playing(self, channel: int) -> bool:
        return bool(mix.Mix_Playing(channel))

    def stop(self, channel: int) -> None:
        mix.Mix_HaltChannel(channel)

    def unload(self, file: Path) -> None:
        mix.Mix_FreeChunk(self._sounds.pop(file, None))

    def loop_music(self, file: Path, volume: float) -> None:
        """Music that is playing goes on, at the new volume."""
        self._music = self._music or c_void_p(mix.Mix_LoadMUS(bytes(file)))
        mix.Mix_VolumeMusic(round(volume * _FULL_VOLUME))
        if not mix.Mix_PlayingMusic():
            mix.Mix_PlayMusic(self._music, _FOREVER)

    def stop_music(self) -> None:
        mix.Mix_HaltMusic()


def _decode(file: Path) -> c_void_p:
    try:
        content = read_resource(file)
    except OSError:
        return c_void_p()
    return c_void_p(mix.Mix_LoadWAV_RW(c_void_p(sdl.SDL_RWFromConstMem(content, len(content))), 1))


def _open_device() -> bool:
    def open_with(frames: int) -> bool:
        return bool(mix.Mix_OpenAudio(RATE, _SIGNED_16_BITS, CHANNELS, frames) == 0)

    if sdl.SDL_GetCurrentAudioDriver() != b"pulseaudio" or "PULSE_LATENCY_MSEC" in os.environ:
        return open_with(BUFFER_FRAMES)
    os.environ["PULSE_LATENCY_MSEC"] = str(PULSE_QUEUE_MS)
    try:
        return open_with(PULSE_BUFFER_FRAMES)
    finally:
        del os.environ["PULSE_LATENCY_MSEC"]  # or it would delay the microphone too


@cache
def _silence_libraries() -> None:
    """They print lines for each try at a missing speaker and for each underrun. We tell the adult once."""
    sdl.SDL_LogSetPriority(_LOG_OF_AUDIO, _ONLY_CRITICAL)
    with suppress(OSError):
        alsa = CDLL("libasound.so.2")
        # Any harmless C function will do. One in Python would make the sound thread wait for the GIL.
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
