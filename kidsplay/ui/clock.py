"""The flow's clock, on Kivy's."""

import datetime
import time
from collections.abc import Callable
from typing import TypeVar

from asynckivy import sleep
from kivy.clock import Clock

T = TypeVar("T")


class KivyClock:
    def now(self) -> float:
        return float(Clock.time())

    def today(self) -> int:
        return datetime.date.today().toordinal()

    def timestamp(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        # Kivy counts from the start of the frame. After a slow one, the ear would open on the narrator.
        await sleep(seconds + max(0.0, Clock.time() - Clock.get_time()))


def on_ui_thread(receive: Callable[[T], None]) -> Callable[[T], None]:
    """For callbacks from other threads: a coroutine resumes on whichever thread wakes it."""

    def hand_over(value: T) -> None:
        Clock.schedule_once(lambda _: receive(value))

    return hand_over
