"""The board with its pawns: who stands where, and what the camera shows."""

from collections.abc import Awaitable, Callable, Sequence

import asyncgui

from kidsplay.games.candy_land.board import Board
from kidsplay.games.candy_land.cues import space_command
from kidsplay.games.candy_land.residents import residents_of
from kidsplay.ui.games.candy_land.board_cache import BoardCache
from kidsplay.ui.games.candy_land.camera import Camera, Shot
from kidsplay.ui.games.candy_land.close_up import CloseUp, close_up
from kidsplay.ui.games.candy_land.landscape import Landscape
from kidsplay.ui.games.candy_land.layout import Layout
from kidsplay.ui.games.candy_land.pawn import PAWN_SIZE, Pawn
from kidsplay.ui.games.candy_land.perches import Perches
from kidsplay.ui.games.candy_land.resident import Resident
from kidsplay.ui.games.candy_land.spaces import Spaces
from kidsplay.ui.games.candy_land.tray import close_rooms
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Box, Frame, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import INK, WHITE
from kidsplay.ui.kit.sprites import Sprite

ARROW_SIZE = 32


class Road(Node):
    """Its children are placed in the units of `layout`. The camera moves and zooms the whole of it."""

    def __init__(
        self, board: Board, figures: dict[str, Figure], make_playful: Callable[[Node], None]
    ) -> None:
        super().__init__()
        self._cache = self.add(BoardCache())
        self.camera, self._make_playful = Camera(self, self._cache, board), make_playful
        self._scenery, self._standing, self.signs = (self.add(Node()) for _ in range(3))
        self.pawns = [Pawn(piece, figure, self.center_of) for piece, figure in figures.items()]
        self.residents: dict[int, Resident] = {}  # by space
        self.positions = [pawn.space for pawn in self.pawns]  # where each stands, or is going
        self.seat = 0  # whose turn it is
        self.waiting = False  # for the turn to begin: an arrow shows whose it is
        self.looking_at: Sequence[int] = ()
        self.looking_around = False  # at the picture spaces, from afar
        self._close_up: CloseUp | None = None
        self._drawn: Layout | None = None

    @property
    def layout(self) -> Layout:
        return self.camera.layout

    def center_of(self, space: int) -> Point:
        return self.layout.spaces[space]

    def buttons(self) -> list[Node]:
        return self._spaces.buttons

    def show_in(self, frame: Frame) -> None:
        if self._drawn and frame == self.camera.frame:
            return
        self.camera.frame = frame
        if self._drawn is not self.layout:
            self._draw_scenery()
        self.plan()
        for pawn in self.pawns:
            pawn.sit()
        self.camera.snap()

    def plan(self) -> None:
        """Bring the spaces, the signs and each pawn's perch into line with the fields. No pawn moves yet."""
        if self._drawn is None:
            return
        self.signs.clear()
        self._landscape.sharp_roadbed.visible = bool(self.looking_at)
        pictures = tuple(self.layout.board.pictures.values()) if self.looking_around else ()
        self._spaces.single_out(self.looking_at or pictures)
        if pictures:
            self._spaces.enlarge_buttons(self.camera.whole_screen)
        frame, spaces = self.camera.frame, self.looking_at
        self._close_up = close_up(self.layout, frame, spaces, self.positions, self.seat) if spaces else None
        places = self._close_up.perches if self._close_up else self._plan_from_afar()
        for pawn, place in zip(self.pawns, places, strict=True):
            pawn.perch = place
            pawn.edge.visible = (
                self.camera.far and not self.looking_at and (pawn.edge.visible or self.waiting)
            )
        for pawn in sorted(self.pawns, key=lambda pawn: (pawn.moving, pawn.perch.bottom)):
            self._standing.add(pawn)
        self._ring_spaces()

    async def settle(self) -> None:
        await asyncgui.wait_all(*(pawn.settle() for pawn in self.pawns if not pawn.moving))

    async def look_at(self, spaces: Sequence[int]) -> None:
        self.looking_at, self.waiting = spaces, False
        self.plan()
        try:
            await asyncgui.wait_all(self.camera.move_to(self._close_shot), self.settle())
        finally:  # even if this is cut short, the spaces are about to be touched
            self.camera.snap()
            for pawn in self.pawns:
                pawn.sit()

    async def look_around(self) -> None:
        self.looking_at, self.looking_around, self.waiting = (), True, False
        self.plan()
        await asyncgui.wait_all(self.camera.pull_back(), self.settle(), *map(motion.pop_in, self.buttons()))

    async def move(self, space: int, travel: Awaitable[None], follow: bool) -> None:
        """The pawn whose turn it is travels to a space, and the others make room."""
        pawn = self.pawns[self.seat]
        self.positions[self.seat], self.waiting, pawn.moving = space, False, True
        self.plan()
        for each in self.pawns:  # close up, nobody needs help to be found
            each.edge.visible &= not follow

        async def go() -> None:
            await asyncgui.wait_all(travel, self.settle())

        try:
            if self._close_up:
                await self._stay_close(pawn, go(), self._close_up)
            else:
                await (self.camera.follow(pawn, go()) if follow else go())
        finally:
            pawn.moving = False
        pawn.sit()
        self._ring_spaces()

    async def _stay_close(self, pawn: Pawn, move: Awaitable[None], view: CloseUp) -> None:
        """The spaces stay where the child saw them, unless the pawn would land out of sight."""
        corners = pawn.perch.at(0, 0), pawn.perch.at(1, 1)
        on_screen = [(self.at[0] + x * self.zoom, self.at[1] + y * self.zoom) for x, y in corners]
        if any(max(map(room.distance, on_screen)) < 1 for room in close_rooms(self.camera.frame)):
            await move
        elif view.shows_pawn:
            await asyncgui.wait_all(move, self.camera.move_to(self._close_shot))
        else:
            await self.camera.follow(pawn, move, view.zoom)

    def _close_shot(self) -> Shot:
        if (view := self._close_up) is None:
            return self.at, self.zoom
        corner, zoom = self.camera.centered(view.subject.center, view.room, view.zoom)
        return view.confine(corner), zoom

    def _draw_scenery(self) -> None:
        self._cache.content.clear()
        self._scenery.clear()
        self._drawn = layout = self.layout
        self._landscape = self._cache.content.add(Landscape(layout, self._make_playful))
        self._spaces = self._scenery.add(Spaces(layout, self._cache.content))
        for space, who in residents_of(layout.board).items():
            box, worn = layout.residents[space], self.residents[space].worn if space in self.residents else {}
            resident = self.residents[space] = self._scenery.add(
                Resident(who.name, box.width, worn), box.center
            )
            self._make_playful(resident)
            # It looks like its space's picture, so a child who is looking for that may touch either.
            resident.command = space_command(space) if space in layout.board.pictures.values() else None

    def _plan_from_afar(self) -> list[Box]:
        layout, room = self.layout, self.layout.room
        in_use = (Box.around(button.at, button.width, button.width) for button in self.buttons())
        perches = Perches(layout, self.positions, [layout.tray, *in_use])
        places = [perches.take(space, PAWN_SIZE, room) for space in self.positions]
        if self.waiting:
            pawn = places[self.seat]
            arrow = self.signs.add(Sprite("ui/disc", ARROW_SIZE, WHITE))
            arrow.add(Sprite("ui/disc", ARROW_SIZE - 4, INK)).add(Sprite("ui/next", ARROW_SIZE * 0.62))
            arrow.at = x, y = perches.take_next_to(pawn, ARROW_SIZE, room).center
            arrow.angle = 90 if y < pawn.y else -90 if y > pawn.bottom else 0 if x < pawn.x else 180
        return places

    def _ring_spaces(self) -> None:
        """Each pawn's space wears its color. Among spaces to choose from, that would seem a hint."""
        mover = self.pawns[self.seat]
        pawns = [mover] if self.looking_at else [*self.pawns, mover]
        tints = {pawn.space: pawn.tint for pawn in pawns if not pawn.moving}
        self._spaces.ring(tints)
