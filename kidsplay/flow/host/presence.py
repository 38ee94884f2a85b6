"""Whether anybody is at the screen, and whether it can still be taken for the child who signed in."""

from kidsplay.flow.ports import Clock

# Longer than a child thinks or watches, and shorter than a snack or another child's turn at a tablet.
ABSENCE_SECONDS = 5 * 60


class Presence:
    """An absence is noticed when it ends, so that the app never talks to an empty room about it."""

    def __init__(self, clock: Clock) -> None:
        self.was_absent = False  # since somebody last said who is playing
        self._clock = clock
        self._last_stir, self._last_timestamp = clock.now(), clock.timestamp()

    @property
    def idle_seconds(self) -> float:
        return self._clock.now() - self._last_stir

    def notice_absence(self) -> None:
        # Only the wall clock runs while a device sleeps. Setting it costs one needless question.
        by_the_wall_clock = abs(self._clock.timestamp() - self._last_timestamp)
        self.was_absent |= max(self.idle_seconds, by_the_wall_clock) >= ABSENCE_SECONDS

    def stir(self) -> None:
        self.notice_absence()
        self._last_stir, self._last_timestamp = self._clock.now(), self._clock.timestamp()
