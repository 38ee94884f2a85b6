"""The straight track from one to ten, with its spinner."""

import math
from collections.abc import Collection
from functools import partial

from kidsplay.core.beats import Cue
from kidsplay.games.number_track import story
from kidsplay.games.number_track.rules import LAST, SPINNER, SQUARES, TrackState
from kidsplay.ui.games.spinner import Sector, Spinner
from kidsplay.ui.games.table import Look, MainButton, TableView
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import burst
from kidsplay.ui.kit.geometry import TARGET, Box, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, paled
from kidsplay.ui.kit.sprites import Cardboard, Panel, Sprite, Text
from kidsplay.ui.screens.scenery import company_of

PITCH = 102
PAWN_SIZE = 144
STONE_COLORS = ("red", "orange", "yellow", "green", "blue", "purple")
HOP_COLORS = {"1": "blue", "2": "orange"}


class NumberTrackView(TableView):
    look = Look("lessons/meadow", "pawns/")

    def set_up(self) -> None:
        self.set_backdrop(self.look.backdrop)
        self._scenery = company_of(self)
        self._track = track = self.root.add(Node())
        track.add(Panel(PITCH * len(SQUARES) + 44, 156, corner=78, picture="lessons/path", border=92))
        track.add(Sprite("lessons/stone", PITCH), (_x(0), 0)).add(Sprite("ui/next", 54, COLORS["green"]))
        self._castle = track.add(Sprite("candy/castle", 150))
        self._glow = track.add(Sprite("ui/ring", 160, GOLD))
        self._stones = {}
        for square in range(1, LAST + 1):
            tint = paled(COLORS[STONE_COLORS[(square - 1) % len(STONE_COLORS)]], 0.5)
            stone = self._stones[square] = track.add(
                Sprite("lessons/stone", PITCH + 4, tint), (_x(square), 0)
            )
            stone.add(Text(str(square), 60), (0, -6))
        self._walkers = track.add(Node())
        self._pawns = [self.look.figure(seat.piece, PAWN_SIZE, seat.portrait) for seat in self.scene.seats]
        # Larger than its stone, so that it is a full-size button even on a narrow screen.
        self._next = self.root.add(Node(TARGET + 12))
        self._spinner = self.root.add(Spinner(self.scene.action.command, self.play_sound))
        self._spinner.set_sectors(
            [Sector(hops, paled(COLORS[HOP_COLORS[hops]], 0.4), partial(_die, hops)) for hops in SPINNER * 2]
        )
        self.button = self.root.add(MainButton(self.scene.action, self.look))

    def sync(self) -> None:
        state: TrackState = self.scene.state
        for seat in sorted(range(len(self._pawns)), key=lambda seat: (seat == state.turn, -seat)):
            pawn = self._walkers.add(self._pawns[seat], self._place(seat, state.positions[seat]))
            pawn.lift = pawn.squash = 0
            pawn.feel()
        self._square = min(state.next_square, LAST)
        self._next.command = SQUARES[self._square]
        self._glow.at = _x(self._square), 0

    def arrange(self) -> None:
        content = self.frame.content
        if self.frame.portrait:
            # Still straight and left to right, but uphill, which is the longest line that fits.
            self._lay_track(content.at(0.26, 0.92), content.at(0.84, 0.14))
            self._spinner.fit(Box.around(content.at(0.815, 0.665), 300, 300))
            self.button.at = content.at(0.64, 0.895)
        else:
            self._lay_track(content.at(0.065, 0.42), content.at(0.94, 0.42))
            x, y = content.center[0], content.at(0, 0.77)[1]
            self._spinner.fit(Box.around((x - 140, y), 320, 320))
            self.button.at = x + 160, y
        self._scenery.arrange()

    def offered(self, commands: Collection[str]) -> None:
        super().offered(commands)
        self._glow.visible = self._next.command in commands
        for square, stone in self._stones.items():
            stone.swell = 1.2 if self._glow.visible and square == self._square else 1

    def on_drag(self, start: Point, end: Point) -> None:
        self._spinner.flick(start, end)

    async def perform(self, cue: Cue) -> None:
        pawn = self._pawns[self.turn]
        match cue:
            case story.Spin(hops):
                await self._spinner.spin_to(str(hops))
            case story.Hop(to):
                self.play_sound("hop")
                await motion.hop(pawn, self._place(self.turn, to), 0.45, 60)
            case story.Cheer():
                self.play_sound("win")
                pawn.feel("cheer")
                self.chores.start(burst(self._walkers, pawn.at, 260, 22, 1.2))
                await motion.jump(pawn, 50)
            case _:
                await super().perform(cue)

    def _lay_track(self, start: Point, end: Point) -> None:
        track, slope = self._track, math.atan2(end[1] - start[1], end[0] - start[0])
        track.at, track.zoom = between(start, end, 0.5), math.dist(start, end) / (PITCH * LAST)
        track.angle = math.degrees(slope)
        for upright in (*self._stones.values(), *self._pawns, self._castle):
            upright.angle = -track.angle
        self._castle.at = _x(LAST) - 16 + 78 * math.sin(slope), -128 * math.cos(slope)
        # Uphill, a pawn stands level with its stone, or it would seem to be on the next one.
        self._walkers.at = 54 * math.sin(slope), 4 * math.sin(slope)
        self._next.at = between(start, end, self._square / LAST)

    def _place(self, seat: int, square: int) -> Point:
        """Above the stone, so that no numeral is ever hidden, and side by side with any others there."""
        sharing = [each for each, at in enumerate(self.scene.state.positions) if at == square or each == seat]
        place = sharing.index(seat)
        side = (place % 2 * 2 - 1) * (len(sharing) > 1)
        # Staggered, so that they are still side by side when the track runs uphill.
        return _x(square) + 26 * side, -110 - 30 * (side < 0) - 52 * (place // 2)


def _x(square: int) -> float:
    return (square - LAST / 2) * PITCH


def _die(hops: str) -> Node:
    face, count = Cardboard(128, 128, corner=34), int(hops)
    face.add(Text(hops, 70), (0, -22))
    for dot in range(count):
        face.add(Sprite("ui/disc", 27, COLORS[HOP_COLORS[hops]]), ((dot - (count - 1) / 2) * 36, 25))
    return face
