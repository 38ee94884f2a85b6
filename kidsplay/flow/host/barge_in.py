"""A child who speaks while a prompt is put: the narrator gives way, and goes on if nothing was understood."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from kidsplay.core.ear import Heard, Speaking
from kidsplay.core.numbers import are_numbers
from kidsplay.flow.host.listener import Listener
from kidsplay.flow.host.performer import Performer
from kidsplay.flow.ports import Clock, Narrator
from kidsplay.flow.racing import first

LULL_SECONDS = 0.7  # in which a child who was not understood can begin again
LONGEST_PAUSE_SECONDS = 2.0
# With so many voices in so long a time that said nothing to us, the narrator talks on, and still listens.
STRAY_VOICES, STRAY_VOICE_SECONDS = 3, 120.0


class BargeIn:
    def __init__(self, listener: Listener, narrator: Narrator, performer: Performer, clock: Clock) -> None:
        self._listener, self._narrator, self._performer, self._clock = listener, narrator, performer, clock
        self._stray_voices: deque[float] = deque(maxlen=STRAY_VOICES)  # when each began

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Around both the speech and `next_words`, so that speech which is cut off does not resume first."""
        try:
            yield
        finally:
            self._narrator.resume()

    async def next_words(self) -> Heard:
        """Numbers said along with the narrator's are no answer, and do not hold it up."""
        counts_along = False
        while True:
            event = await self._listener.next_of(Speaking, Heard)
            if isinstance(event, Heard):
                if not (counts_along and are_numbers(event.words)):
                    return event
            elif event == Speaking(True):
                counts_along = self._performer.is_counting
                if not counts_along and (heard := await self._give_way()):
                    return heard

    async def _give_way(self) -> Heard | None:
        began, strays = self._clock.now(), self._stray_voices
        if len(strays) < STRAY_VOICES or began - strays[0] > STRAY_VOICE_SECONDS:
            self._narrator.pause()
        heard = await first(
            self._listener.next_of(Heard),
            self._listener.lull(LULL_SECONDS),
            self._clock.sleep(LONGEST_PAUSE_SECONDS),
        )
        if heard is None:
            strays.append(began)
            self._narrator.resume()
        return heard
