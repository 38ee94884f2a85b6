"""Shows the whole board, follows a pawn, or holds still on a part."""

from collections.abc import Awaitable, Callable

from kidsplay.flow.racing import first
from kidsplay.games.candy_land.board import Board
from kidsplay.ui.games.candy_land.board_cache import BoardCache
from kidsplay.ui.games.candy_land.layout import Layout, layout_for
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import LONG_SIDE, SHORT_SIDE, Box, Frame, Point, between
from kidsplay.ui.kit.node import Node

FOLLOWING_ZOOM = 1.9
MOVE_SECONDS = 0.45

Shot = tuple[Point, float]  # where the board's top left corner is on screen, and the zoom


class Camera:
    def __init__(self, road: Node, cache: BoardCache, board: Board) -> None:
        self._road, self._cache, self._board = road, cache, board
        self.frame = Frame(LONG_SIDE, SHORT_SIDE)
        self._goal: Callable[[], Shot] = self._whole
        self._moves = 0

    @property
    def layout(self) -> Layout:
        return layout_for(self._board, self.frame.portrait)

    @property
    def far(self) -> bool:
        return self._goal == self._whole

    @property
    def whole_screen(self) -> Box:
        """What shows from afar, in the board's units."""
        return self._seen(*self._whole())

    def snap(self) -> None:
        self._place(*self._goal())

    def centered(self, point: Point, room: Box, zoom: float) -> Shot:
        """With `point` as near the middle of `room` as can be without looking past the end of the land."""
        ground, (x, y) = self.layout.ground, room.center
        x = min(max(x - point[0] * zoom, self.frame.width - ground.right * zoom), -ground.x * zoom)
        y = min(max(y - point[1] * zoom, self.frame.height - ground.bottom * zoom), -ground.y * zoom)
        return (x, y), zoom

    async def pull_back(self) -> None:
        if (self._road.at, self._road.zoom) != self._whole() or not self.far:
            await self.move_to(self._whole)

    async def move_to(self, goal: Callable[[], Shot]) -> None:
        """The goal is asked for each frame, since pawns move and windows turn. A later move takes over."""
        self._goal, self._moves = goal, self._moves + 1
        move, start, start_zoom = self._moves, self._road.at, self._road.zoom

        def draw(share: float) -> None:
            if move == self._moves:
                at, zoom = goal()
                zoom_now = zoom if share == 1 else start_zoom + (zoom - start_zoom) * share
                self._place(between(start, at, share), zoom_now, zooming=zoom_now != zoom)

        await motion.animate(MOVE_SECONDS, draw)

    async def follow(self, pawn: Node, move: Awaitable[None], zoom: float | None = None) -> None:
        """Keep a pawn in the middle while it makes a move: at that zoom, or else by moving in."""

        def goal() -> Shot:
            return self.centered(pawn.at, self.frame.content, zoom or FOLLOWING_ZOOM)

        async def track() -> None:
            await self.move_to(goal)
            while True:
                await motion.animate(1, lambda _: self.snap())

        if not motion.tempo.reduced:
            await first(move, track())
            return
        await move
        if zoom:  # or the pawn would be left out of sight
            self._goal = goal
            self.snap()

    def _place(self, at: Point, zoom: float, zooming: bool = False) -> None:
        self._road.at, self._road.zoom = at, zoom
        if zooming:
            self._cache.bypass()
        else:
            self._cache.show(self._seen(at, zoom), zoom * self.frame.pixels_per_unit)

    def _seen(self, at: Point, zoom: float) -> Box:
        return Box(-at[0] / zoom, -at[1] / zoom, self.frame.width / zoom, self.frame.height / zoom)

    def _whole(self) -> Shot:
        page, zoom = self.layout.page, self.layout.zoom
        return (
            (self.frame.width - page.width * zoom) / 2,
            (self.frame.height - page.height * zoom) / 2,
        ), zoom
