"""The straight track, with its spinner. Of a long one, ten stones are in sight, and they slide along."""

import math
from collections.abc import Collection, Hashable, Sequence
from functools import partial

import asyncgui

from kidsplay.core.beats import Cue
from kidsplay.core.game import replaced
from kidsplay.games.number_track import story
from kidsplay.games.number_track.rules import SHORTEST, SPINNERS, SQUARES, TrackState
from kidsplay.ui.games.number_track.overview import FACE_SIZE, Overview, color_of
from kidsplay.ui.games.spinner import Sector, Spinner
from kidsplay.ui.games.table import Look, MainButton, TableView
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import TARGET, Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, paled
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite, Text
from kidsplay.ui.screens.scenery import company_of

PITCH = 102
PAWN_SIZE = 144
IN_SIGHT = SHORTEST  # squares, after the first
BEHIND = 3  # squares that stay in sight behind the pawn
HOP_SECONDS, SLIDE_SECONDS = 0.45, 0.6
HOP_COLORS = {1: "blue", 2: "orange", 3: "green", 4: "purple"}


class NumberTrackView(TableView):
    look = Look("lessons/meadow", "pawns/")

    @property
    def equipment(self) -> Hashable:
        return super().equipment, self._goals

    def set_up(self) -> None:
        seats, last = self.scene.seats, max(self._goals)
        self.set_backdrop(self.look.backdrop)
        self._scenery = company_of(self)
        self._track = self.root.add(Node())
        self._track.add(Panel(PITCH * (IN_SIGHT + 1) + 44, 156, corner=78, picture="lessons/path", border=92))
        self._row = row = self._track.add(Node())  # all that slides
        self._castle = row.add(Sprite("candy/castle", 150))
        self._glow = row.add(Sprite("ui/ring", 160, GOLD))
        self._stones = [row.add(_stone(square), (square * PITCH, 0)) for square in range(last + 1)]
        self._walkers = row.add(Node())
        self._pawns = [self.look.figure(seat.piece, PAWN_SIZE, seat.portrait) for seat in seats]
        self._overview = self.root.add(
            Overview(self._goals, [self.look.face(seat.piece, FACE_SIZE) for seat in seats])
        )
        self._overview.frame(IN_SIGHT + 1)
        self._overview.visible = last > IN_SIGHT
        # Larger than its stone, so that it is a full-size button even on a narrow screen.
        self._next = self.root.add(Node(TARGET + 12))
        self._spinner = self.root.add(Spinner(self.scene.action.command, self.play_sound))
        self.button = self.root.add(MainButton(self.scene.action, self.look))
        self._first: float = _first_in_sight(self.scene.state)  # as drawn now, even while it slides

    def sync(self) -> None:
        state: TrackState = self.scene.state
        self._positions = state.positions
        for seat in sorted(range(len(self._pawns)), key=lambda seat: (seat == state.turn, -seat)):
            pawn = self._walkers.add(self._pawns[seat], _place(seat, state.positions))
            pawn.lift = pawn.squash = 0
            pawn.feel()
        self._overview.stand(state.positions, state.turn)
        self._spinner.set_sectors(_sectors(SPINNERS[state.goal]))
        self._square = min(state.next_square, state.goal)
        self._next.command = SQUARES[self._square]
        self._glow.at = self._square * PITCH, 0
        if state.mid_turn:  # a stone is about to be a button
            self._first = _first_in_sight(state)
        elif self._first != _first_in_sight(state):
            self.chores.start(self._slide_to(_first_in_sight(state)))

    def arrange(self) -> None:
        content, long = self.frame.content, self._overview.visible
        if self.frame.portrait:
            # Still straight and left to right, but uphill, which is the longest line that fits.
            self._lay_track(content.at(0.26, 0.92), content.at(0.84, 0.27 if long else 0.14))
            self._spinner.fit(Box.around(content.at(0.83, 0.69 if long else 0.665), 280, 280))
            self.button.at = content.at(0.64, 0.895)
        else:
            level = 0.465 if long else 0.42
            self._lay_track(content.at(0.065, level), content.at(0.94, level))
            x, y = content.center[0], content.at(0, 0.79 if long else 0.77)[1]
            self._spinner.fit(Box.around((x - 140, y), *(2 * [296 if long else 320])))
            self.button.at = x + 160, y
        self._overview.fit(Box(content.x, content.y, content.width, self._overview.height), largest=1)
        self._scenery.arrange()

    def offered(self, commands: Collection[str]) -> None:
        super().offered(commands)
        self._glow.visible = self._next.command in commands
        self._show_from(self._first)

    def on_drag(self, start: Point, end: Point) -> None:
        self._spinner.flick(start, end)

    async def perform(self, cue: Cue) -> None:
        pawn = self._pawns[self.turn]
        match cue:
            case story.Spin(hops):
                await self._spinner.spin_to(str(hops))
            case story.Hop(to):
                self.play_sound("hop")
                self._positions = replaced(self._positions, self.turn, to)
                await asyncgui.wait_all(
                    motion.hop(pawn, _place(self.turn, self._positions), HOP_SECONDS, 60),
                    self._overview.hop(self.turn, self._positions, HOP_SECONDS),
                )
            case story.Cheer():
                self.play_sound("win")
                pawn.feel("cheer")
                self.chores.start(burst(self._walkers, pawn.at, 260, 22, 1.2))
                await motion.jump(pawn, 50)
            case _:
                await super().perform(cue)

    @property
    def _goals(self) -> tuple[int, ...]:
        state: TrackState = self.scene.state
        return tuple(map(state.goal_of, range(len(state.positions))))

    def _lay_track(self, start: Point, end: Point) -> None:
        track, slope = self._track, math.atan2(end[1] - start[1], end[0] - start[0])
        track.at, track.zoom = between(start, end, 0.5), math.dist(start, end) / (PITCH * IN_SIGHT)
        track.angle = math.degrees(slope)
        for upright in (*self._stones[1:], *self._pawns, self._castle):
            upright.angle = -track.angle
        state: TrackState = self.scene.state
        self._castle.at = state.goal * PITCH - 16 + 78 * math.sin(slope), -128 * math.cos(slope)
        # Uphill, a pawn stands level with its stone, or it would seem to be on the next one.
        self._walkers.at = 54 * math.sin(slope), 4 * math.sin(slope)
        self._next.at = between(start, end, (self._square - _first_in_sight(state)) / IN_SIGHT)
        self._show_from(self._first)

    async def _slide_to(self, first: int) -> None:
        start = self._first
        await motion.animate(SLIDE_SECONDS, lambda share: self._show_from(start + (first - start) * share))

    def _show_from(self, first: float) -> None:
        """What passes either end of the path shrinks away."""
        self._first, middle = first, first + IN_SIGHT / 2
        self._row.at = -middle * PITCH, 0
        self._overview.look_at(middle)
        standing = zip(self._pawns, self._positions, strict=True)
        stones = zip(self._stones, range(len(self._stones)), strict=True)
        for node, square in (*stones, *standing, (self._castle, self.scene.state.goal)):
            node.zoom = min(1, max(0, 1 - 2 * (abs(square - middle) - IN_SIGHT / 2)))
            node.visible = node.zoom > 0
        for square, stone in enumerate(self._stones):
            stone.swell = 1.2 if self._glow.visible and square == self._square else 1


def _first_in_sight(state: TrackState) -> int:
    """By the square on which the turn began, so that no stone moves under a counting finger."""
    began = state.positions[state.turn] - (state.spun - state.hops_left if state.mid_turn else 0)
    return min(max(0, began - BEHIND), state.goal - IN_SIGHT)


def _place(seat: int, positions: Sequence[int]) -> Point:
    """Above the stone, so that no numeral is ever hidden, and side by side with any others there."""
    sharing = [each for each, square in enumerate(positions) if square == positions[seat]]
    place = sharing.index(seat)
    side = (place % 2 * 2 - 1) * (len(sharing) > 1)
    # Staggered, so that they are still side by side when the track runs uphill.
    return positions[seat] * PITCH + 26 * side, -110 - 30 * (side < 0) - 52 * (place // 2)


def _stone(square: int) -> Node:
    if not square:
        (stone := Sprite("lessons/stone", PITCH)).add(Sprite("ui/next", 54, COLORS["green"]))
        return stone
    stone = Sprite("lessons/stone", PITCH + 4, color_of(square))
    stone.add(Text(str(square), 60 if square < 10 else 54), (0, -6))
    return stone


def _sectors(spinner: Sequence[int]) -> list[Sector]:
    """Always four."""
    return [
        Sector(str(hops), paled(COLORS[HOP_COLORS[hops]], 0.4), partial(_die, hops))
        for hops in (*spinner, *spinner)[:4]
    ]


def _die(hops: int) -> Node:
    face, pitch = Cardboard(128, 128, corner=34), min(36, 104 / hops)
    face.add(Text(str(hops), 70), (0, -22))
    dots = [Sprite("ui/disc", min(27, pitch - 3), COLORS[HOP_COLORS[hops]]) for _ in range(hops)]
    face.add_row(dots, pitch, 25)
    return face
