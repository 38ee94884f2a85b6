"""The things in the castle's hall that a finger pops, rings, eats and counts."""

import random
from collections.abc import Awaitable, Callable, Sequence
from typing import ClassVar

import asyncgui
from asynckivy import sleep

from kidsplay.flow.castle.scenes import PIECES
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.effects import burst, float_up
from kidsplay.ui.kit.geometry import TARGET, Point
from kidsplay.ui.kit.node import Follower, Node
from kidsplay.ui.kit.palette import BRIGHT_COLORS
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import Chores

TUNES = ((0, 1, 2, 3, 4), (2, 1, 0, 1, 2, 2, 2), (0, 0, 3, 3, 4, 4, 3), (3, 2, 4, 3, 2), (4, 3, 2, 1, 0))


class Toy(Node):
    """A scene follows each touch and ends the view's animations, so a toy runs its own."""

    renewal_seconds: ClassVar[float] = 1.6

    def __init__(
        self,
        width: float,
        height: float,
        play_sound: Callable[[str], None],
        on_touch: Callable[[int | None], None],
    ) -> None:
        super().__init__(width, height)
        self._play_sound, self._on_touch = play_sound, on_touch
        self._chores, self._renewing = Chores(), Chores()
        self._used: tuple[int, ...] = ()
        self.on_land = self._land
        self.on_used: Callable[[], object] = lambda: None
        self._set_up()
        self._renew()

    def show(self, used: tuple[int, ...]) -> None:
        """Those that are newly used up do what they do."""
        self._renewing.cancel()
        if used[: len(self._used)] != self._used:
            self._renew()
        for piece in used[len(self._used) :]:
            self._used += (piece,)
            self._chores.start(self._use(piece, len(self._used)))
            self.on_used()
        if len(used) == PIECES:
            self._renewing.start(self._renew_soon())

    def dispose(self) -> None:
        self._chores.cancel()
        self._renewing.cancel()
        super().dispose()

    def _set_up(self) -> None:
        raise NotImplementedError

    def _land(self, point: Point) -> Follower | None:
        raise NotImplementedError

    def _use(self, piece: int, number: int) -> Awaitable[object]:
        raise NotImplementedError

    def _renew(self) -> None:
        self._used = ()

    async def _renew_soon(self) -> None:
        await sleep(self.renewal_seconds)
        self._play_sound("sparkle")
        self._renew()


class Row(Toy):
    """Its pieces are side by side, and a finger that slides along touches each."""

    def __init__(
        self, height: float, play_sound: Callable[[str], None], on_touch: Callable[[int | None], None]
    ) -> None:
        super().__init__(PIECES * TARGET, height, play_sound, on_touch)

    def piece_at(self, point: Point) -> int | None:
        box = self.bounds()
        across = box.shares(point)[0]
        return min(max(int(across * PIECES), 0), PIECES - 1) if box.distance(point) < TARGET / 2 else None

    def touch(self, piece: int) -> None:
        self._on_touch(piece)

    def _slots(self, down: float = 0) -> Sequence[Node]:
        return self.add_row([Node() for _ in range(PIECES)], TARGET, down)

    def _land(self, point: Point) -> Follower:
        return _Sliding(self, point)


class _Sliding:
    def __init__(self, row: Row, point: Point) -> None:
        self._row = row
        self._piece: int | None = None
        self.move(point)

    def move(self, point: Point) -> None:
        if (piece := self._row.piece_at(point)) is not None and piece != self._piece:
            self._piece = piece
            self._row.touch(piece)

    def jump(self, point: Point) -> None:
        self._piece = self._row.piece_at(point)

    def lift(self, point: Point) -> None:
        pass

    def cancel(self) -> None:
        pass


class Balloons(Row):
    def touch(self, piece: int) -> None:
        if piece not in self._used:
            super().touch(piece)

    def _set_up(self) -> None:
        self._places = self._slots()

    def _renew(self) -> None:
        super()._renew()
        self._chores.cancel()
        for piece, (place, color) in enumerate(
            zip(self._places, random.sample(BRIGHT_COLORS, PIECES), strict=True)
        ):
            place.clear()
            balloon = place.add(Sprite(f"things/balloon-{color}", 176), (0, 8 - 16 * (piece % 2)))
            balloon.angle = 4 * (piece - PIECES // 2)
            self._chores.start(motion.pop_in(balloon, 0.4 + 0.1 * piece))

    async def _use(self, piece: int, number: int) -> None:
        self._play_sound("burst")
        self._places[piece].clear()
        await burst(self._places[piece], (0, -20), 150, 14, 0.9)


class Bells(Row):
    """They are never used up."""

    def touch(self, piece: int) -> None:
        self._chores.start(self._ring(piece))
        super().touch(piece)

    async def play_tune(self) -> None:
        for piece in random.choice(TUNES):
            self._chores.start(self._ring(piece))
            await sleep(0.24)

    def _set_up(self) -> None:
        top = 14 - self.height / 2
        self.add(Sprite("castle/rail", self.width), (0, top))
        self._hooks = self._slots(top)
        for piece, hook in enumerate(self._hooks):
            size = 146 - 7 * piece  # the lowest note is the largest
            hook.add(Sprite(f"castle/bell-{piece + 1}", size), (0, size * 0.34))

    async def _ring(self, piece: int) -> None:
        self._play_sound(f"bell-{piece + 1}")
        self.on_used()
        hook = self._hooks[piece]
        await asyncgui.wait_all(
            motion.wiggle(hook, 30, 0.9), float_up(self, (hook.at[0], 30), "castle/note", 1, 44)
        )


class Gumdrops(Row):
    renewal_seconds = 3.5  # long enough to hear how many there were

    def touch(self, piece: int) -> None:
        self._chores.start(motion.bounce(self._places[piece]))
        super().touch(piece)

    def _set_up(self) -> None:
        self.add(Sprite("castle/shelf", self.width), (0, self.height / 2))
        self._places = self._slots(-8)
        for place, color in zip(self._places, BRIGHT_COLORS, strict=False):
            place.add(Sprite(f"things/gumdrop-{color}", TARGET * 1.08))
        self._badges = [place.add(Node(), (30, -40)) for place in self._places]

    def _renew(self) -> None:
        super()._renew()
        for badge in self._badges:
            badge.clear()

    async def _use(self, piece: int, number: int) -> None:
        self._play_sound("chip")
        self._badges[piece].add(number_badge(number, 56))
        await asyncgui.wait_all(motion.pop_in(self._badges[piece]), motion.jump(self._places[piece], 36))


class Cake(Toy):
    def _set_up(self) -> None:
        self._cake = self.add(Sprite("castle/cake-0", self.width))

    def _land(self, point: Point) -> None:
        if len(self._used) < PIECES:
            self._on_touch(None)

    def _renew(self) -> None:
        super()._renew()
        self._cake.change("castle/cake-0")
        self._chores.start(motion.pop_in(self._cake, 0.5))

    async def _use(self, piece: int, number: int) -> None:
        self._play_sound("munch")
        self._cake.change(f"castle/cake-{number}")
        await motion.bounce(self._cake, -0.12, 0.3)
