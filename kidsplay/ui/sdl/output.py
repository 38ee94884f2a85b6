"""A copy of all that the mixer puts out, for the ear to cancel.

A callback in Python would make SDL's sound thread wait for the GIL. But `SDL_AudioStreamPut` happens to take
the same arguments as a post-mix callback, so the mixer fills a stream by itself. Streams are not safe across
threads, so there are two: the mixer fills one while the other is emptied.
"""

from ctypes import byref, c_int, c_uint16, c_void_p, create_string_buffer
from threading import Lock

from kidsplay.core.ear import Played
from kidsplay.ui.sdl.libraries import mix, sdl

# Two for the voice, so that a mixer that runs behind still gets a sentence's last syllable.
VOICE_CHANNELS = (0, 1)
_FLOAT_32, _MONO = 0x8120, 1

sdl.SDL_NewAudioStream.restype = c_void_p


class MixerOutput:
    """Implements `Output`. It copies only while the mixer is open and the ear has started it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._streams: list[c_void_p] = []  # the mixer fills the first
        self._rate = 0
        self._started = self._mixer_is_open = self._was_speaking = False

    def start(self) -> None:
        with self._lock:
            self._started = True
            self._connect()

    def stop(self) -> None:
        with self._lock:
            self._started = False
            self._disconnect()

    def mixer_opened(self) -> None:
        with self._lock:
            self._mixer_is_open = True
            self._connect()

    def mixer_is_closing(self) -> None:
        with self._lock:
            self._mixer_is_open = False
            self._disconnect()

    def take(self) -> Played | None:
        with self._lock:
            if not self._streams:
                return None
            self._streams.reverse()
            filling, filled = self._streams
            mix.Mix_SetPostMix(sdl.SDL_AudioStreamPut, filling)  # waits until the mixer is between buffers
            sound = create_string_buffer(sdl.SDL_AudioStreamAvailable(filled))
            sdl.SDL_AudioStreamGet(filled, sound, len(sound))
            speaking = any(mix.Mix_Playing(each) and not mix.Mix_Paused(each) for each in VOICE_CHANNELS)
            played = Played(sound.raw, self._rate, is_speech=speaking or self._was_speaking)
            self._was_speaking = speaking
            return played

    def _connect(self) -> None:
        rate, layout, channels = c_int(), c_uint16(), c_int()
        if self._streams or not (self._started and self._mixer_is_open):
            return
        # The device may have chosen another rate than was asked for. SDL is not to convert it, since each
        # stream would resample its own pieces, with a seam between them.
        mix.Mix_QuerySpec(byref(rate), byref(layout), byref(channels))
        self._rate = rate.value
        self._streams = [
            c_void_p(sdl.SDL_NewAudioStream(layout, channels, rate, _FLOAT_32, _MONO, rate)) for _ in range(2)
        ]
        if all(self._streams):
            mix.Mix_SetPostMix(sdl.SDL_AudioStreamPut, self._streams[0])
        else:
            self._disconnect()

    def _disconnect(self) -> None:
        if self._streams:
            mix.Mix_SetPostMix(None, None)
        while self._streams:
            sdl.SDL_FreeAudioStream(self._streams.pop())
