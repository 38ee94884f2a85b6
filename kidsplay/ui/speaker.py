"""Keeps a loudspeaker open: notices when it goes, and opens it again when one is back."""

import time
from collections.abc import Awaitable, Callable
from threading import Thread

from kidsplay.resources import ASSETS
from kidsplay.ui.sdl.mixer import Mixer

CHECK_SECONDS = 1.0
RETRY_SECONDS = 2.0
# Seconds alone would not do: in the background, Android stops the sound and the checks alike.
STALLED_SECONDS, STALLED_CHECKS = 2.5, 3
CLOSING_SECONDS = 1.0
PROBE_CHANNEL, PROBE_SOUND = 7, ASSETS / "sounds" / "tap.ogg"
# Handed in, because asynckivy needs a window, and the doctor tries the speaker without one.
Sleep = Callable[[float], Awaitable[object]]


class Speaker:
    def __init__(self) -> None:
        self._mixer = Mixer()
        self.output = self._mixer.output
        self._opener: Thread | None = None
        self._working = self._mixer.reopen()

    @property
    def mixer(self) -> Mixer | None:
        """None while there is no speaker."""
        return self._mixer if self._working else None

    async def watch(self, sleep: Sleep, on_change: Callable[[bool], None]) -> None:
        """Tells `on_change` whether a speaker works, each time that changes, and at once if none does."""
        while True:
            if self._working:
                await self._until_lost(sleep)
                self._working = False
            on_change(False)
            while not await self._reopen(sleep):
                await sleep(RETRY_SECONDS)
            self._working = True
            on_change(True)

    def close(self) -> None:
        if self._opener is not None:
            self._opener.join(CLOSING_SECONDS)
        elif self._working:
            self._mixer.close()
        self._working = False

    async def _until_lost(self, sleep: Sleep) -> None:
        probed, checks = time.monotonic(), 0
        while self._mixer.connected:
            checks += 1
            # A sound server that hangs reports nothing, but then a short, muted sound never ends.
            if not self._mixer.is_playing(PROBE_CHANNEL):
                probed, checks = time.monotonic(), 0
                self._mixer.play(PROBE_CHANNEL, PROBE_SOUND, volume=0)
            elif checks >= STALLED_CHECKS and time.monotonic() - probed > STALLED_SECONDS:
                return
            await sleep(CHECK_SECONDS)

    async def _reopen(self, sleep: Sleep) -> bool:
        """On a thread, so that the game goes on while a sound server keeps us waiting."""
        opened: list[bool] = []
        self._opener = Thread(target=lambda: opened.append(self._mixer.reopen()), name="speaker", daemon=True)
        self._opener.start()
        while self._opener.is_alive():
            await sleep(0.1)
        self._opener = None
        return any(opened)
