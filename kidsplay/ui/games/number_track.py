"""The straight track from one to ten, with its spinner."""

from collections.abc import Collection
from functools import partial

from kidsplay.core.beats import Cue
from kidsplay.games.number_track import story
from kidsplay.games.number_track.rules import LAST, SPIN, SPINNER, SQUARES, TrackState
from kidsplay.ui.games.spinner import Sector, Spinner
from kidsplay.ui.games.table import Look, MainButton, TableView
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import burst
from kidsplay.ui.kit.geometry import TARGET, Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, INK, WHITE, paled
from kidsplay.ui.kit.sprites import Sprite, Text

PITCH = 102
PAWN_SIZE = 130
STONE_COLORS = ("red", "orange", "yellow", "green", "blue", "purple")
HOP_COLORS = {"1": "blue", "2": "yellow"}


class NumberTrackView(TableView):
    look = Look("lessons/track-backdrop", "lessons/track-party", "pawns/", "lessons/tile-track")

    def set_up(self) -> None:
        self.set_backdrop(self.look.backdrop)
        self._track = track = self.root.add(Node(PITCH * len(SQUARES) + 30, 300))
        track.add(Sprite("lessons/flag", 130), (_x(LAST) + 26, -96))
        track.add(Sprite("lessons/stone", PITCH), (_x(0), 0)).add(Sprite("ui/next", 54, COLORS["green"]))
        self._glow = track.add(Sprite("ui/ring", 160, GOLD))
        self._stones = {}
        for square in range(1, LAST + 1):
            tint = paled(COLORS[STONE_COLORS[(square - 1) % len(STONE_COLORS)]], 0.55)
            stone = self._stones[square] = track.add(
                Sprite("lessons/stone", PITCH + 4, tint), (_x(square), 0)
            )
            stone.add(Text(str(square), 56), (0, -4))
        self._pawns = [self.look.figure(seat.piece, PAWN_SIZE) for seat in self.scene.seats]
        # Larger than its stone, so that it is a full-size button even on a narrow screen.
        self._next = self.root.add(Node(TARGET + 12))
        self._spinner = self.root.add(Spinner(SPIN, self.play_sound))
        self._spinner.set_sectors(
            [
                Sector(hops, paled(COLORS[HOP_COLORS[hops]], 0.6), partial(_dots, int(hops)))
                for hops in SPINNER * 2
            ]
        )
        self.button = self.root.add(MainButton(SPIN, "ui/replay", self.look))

    def sync(self) -> None:
        state: TrackState = self.scene.state
        for seat in sorted(range(len(self._pawns)), key=lambda seat: seat == state.turn):
            pawn = self._track.add(self._pawns[seat], self._place(seat, state.positions[seat]))
            pawn.lift = pawn.squash = 0
            pawn.feel()
        self._square = min(state.next_square, LAST)
        self._next.command = SQUARES[self._square]
        self._glow.at = _x(self._square), 0

    def arrange(self) -> None:
        above, below = self.frame.content.split_bottom(520 if self.frame.portrait else 300)
        self._track.fit(Box.around(above.at(0.5, 0.8), above.width, 400))
        self._next.at = self._stones[self._square].bounds().center
        x, y = below.center
        self._spinner.fit(Box.around((x - 150, y), 296, 296))
        self.button.at = x + 160, y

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
                self.chores.start(burst(self._track, pawn.at, 260, 22, 1.2))
                await motion.jump(pawn, 50)
            case _:
                await super().perform(cue)

    def _place(self, seat: int, square: int) -> Point:
        """Above the stone, so that no numeral is ever hidden, and side by side with any others there."""
        sharing = [each for each, at in enumerate(self.scene.state.positions) if at == square or each == seat]
        place = sharing.index(seat)
        return _x(square) + 24 * (place % 2 * 2 - 1) * (len(sharing) > 1), -104 - 84 * (place // 2)


def _x(square: int) -> float:
    return (square - LAST / 2) * PITCH


def _dots(hops: int) -> Node:
    face = Sprite("ui/disc", 128, WHITE)
    face.add(Text(str(hops), 70), (0, -16))
    for dot in range(hops):
        face.add(Sprite("ui/disc", 26, INK), ((dot - (hops - 1) / 2) * 34, 36))
    return face
