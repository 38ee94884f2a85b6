"""Lays the game out, and performs its cues."""

from functools import partial

import asyncgui
from asynckivy import sleep

from kidsplay.core.beats import Cue
from kidsplay.games.care_bears import board, cues
from kidsplay.games.care_bears.rules import BearsState, Change, Climbed, LostChip, Placed, SteppedBack
from kidsplay.ui.games.care_bears.lane import BEAR_SIZE, WIDTH, Lane, star
from kidsplay.ui.games.spinner import Sector, Spinner
from kidsplay.ui.games.table import Look, MainButton, TableView
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import Figure, burst
from kidsplay.ui.kit.geometry import Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, CREAM, GOLD, paled
from kidsplay.ui.kit.sprites import Panel, Sprite

HEIGHT = 710
TALLEST_LANE = 240
SOUNDS = {Placed: "chip", Climbed: "climb", LostChip: "oops", SteppedBack: "oops"}


class CareBearsView(TableView):
    look = Look("bears/backdrop", "bears/party", "bears/bear-", "bears/bear-heart")

    def set_up(self) -> None:
        self.set_backdrop(self.look.backdrop)
        seats = self.scene.seats
        self._castle = self.root.add(Sprite("bears/castle", 300))
        self._host = self._castle.add(Figure(self.look.party_host, 130), (128, 80))
        self.make_playful(self._host)
        self._board = self.root.add(Node(WIDTH, HEIGHT))
        pitch = min(TALLEST_LANE, HEIGHT / len(seats))
        self._lanes = [
            self._board.add(
                Lane(self.look.figure(seat.piece, BEAR_SIZE), seat.piece, pitch),
                (0, HEIGHT / 2 - (len(seats) - index - 0.5) * pitch),
            )
            for index, seat in enumerate(seats)
        ]
        if (sky := HEIGHT - pitch * len(seats)) > 100:
            for name, across in (("balloon", -250), ("bird", 0), ("kite", 240)):
                self.make_playful(self._board.add(Sprite(f"bears/{name}", 150), (across, (sky - HEIGHT) / 2)))
        self._spinner = self.root.add(Spinner(self.scene.action.command, self.play_sound))
        self.button = self.root.add(MainButton(self.scene.action, self.look))
        self._passing = self.root.add(Node())  # what flies over the board for a moment
        self._close_up = self._board.add(Node())

    def sync(self) -> None:
        state: BearsState = self.scene.state
        for index, (lane, seat) in enumerate(zip(self._lanes, self.scene.seats, strict=True)):
            lane.sync(state, index, seat)
        self._spinner.set_sectors([_sector(symbol) for symbol in state.sectors])
        self._host.feel()
        self._passing.clear()
        self._close_up.clear()

    def arrange(self) -> None:
        content = self.frame.content
        if self.frame.portrait:
            area, side = content.split_bottom(360)
            self._castle.fit(Box.around(side.at(0.13, 0.5), 190, 190))
            self._spinner.fit(Box.around(side.at(0.48, 0.5), 330, 330))
            self.button.at = side.at(0.855, 0.55)
        else:
            area, side = content.split_right(330)
            x, y = side.center[0] + 6, side.center[1]
            self._castle.fit(Box.around((x - 20, y - 262), 220, 220))
            self._spinner.fit(Box.around((x, y - 16), 306, 306))
            self.button.at = x, y + 246
        self._board.fit(area)

    def on_drag(self, start: Point, end: Point) -> None:
        self._spinner.flick(start, end)

    async def perform(self, cue: Cue) -> None:
        match cue:
            case cues.Spin(symbol):
                await self._spinner.spin_to(symbol)
            case cues.Make(changes):
                self.play_sound(SOUNDS[type(changes[0])])
                await asyncgui.wait_all(*map(self._make, changes))
            case cues.Cheer(seats):
                self.play_sound("sparkle")
                await asyncgui.wait_all(*(self._cheer(self._lanes[seat]) for seat in seats))
            case cues.Welcome(seat):
                await self._welcome(seat)
            case cues.MarkStar(seat, place, on_path):
                await self._mark(self._lanes[seat], place, on_path)
            case cues.ShowStars(symbols, on_path):
                await self._show_stars(symbols, on_path)
            case _:
                await super().perform(cue)

    async def _make(self, change: Change) -> None:
        lane = self._lanes[change.seat]
        lane.bear.feel("cheer" if isinstance(change, Placed | Climbed) else "oops")
        match change:
            case Placed(_, place):
                await lane.move_chip(place, onto_star=True)
                await burst(lane, lane.row[place].at, 70, 6, 0.5)
            case LostChip(_, place):
                await lane.move_chip(place, onto_star=False)
            case Climbed(_, stars) | SteppedBack(_, stars):
                await lane.move_bear(stars)

    async def _cheer(self, lane: Lane) -> None:
        async def wave(place: int, chip: Node) -> None:
            await sleep(0.07 * place)
            await motion.jump(chip, 26)

        await asyncgui.wait_all(motion.jump(lane.bear), *(wave(*each) for each in enumerate(lane.chips)))

    async def _welcome(self, seat: int) -> None:
        lane = self._lanes[seat]
        bear = self._passing.add(
            self.look.figure(self.scene.seats[seat].piece, 110), lane.bear.bounds().center
        )
        lane.bear.visible = False
        for figure in (bear, self._host):
            figure.feel("cheer")
        self.play_sound("win")
        await motion.hop(bear, self._castle.bounds().at(0.45, 0.75), 1.1, 90)
        await asyncgui.wait_all(
            burst(self._passing, bear.at, 260, 22, 1.2), motion.jump(self._host), motion.jump(bear)
        )

    async def _mark(self, lane: Lane, place: int, on_path: bool) -> None:
        ring = lane.add(Sprite("ui/ring", 110, GOLD), (lane.path if on_path else lane.row)[place].at)
        try:
            await motion.pop_in(ring)
            await sleep(0.3)
        finally:
            ring.remove()

    async def _show_stars(self, symbols: tuple[str, ...], on_path: bool) -> None:
        self._close_up.clear()
        if symbols:
            sheet = self._close_up.add(Panel(700, 280, corner=64, picture="ui/tile", border=64))
            for index, symbol in enumerate(symbols):
                node = star(symbol, "yellow" if on_path else "white", 196).pressable(
                    cues.star_command(symbol)
                )
                sheet.add(node, ((index - (len(symbols) - 1) / 2) * 212, 0))
            await motion.pop_in(sheet)


def _sector(symbol: str) -> Sector:
    color = board.COLORS.get(symbol, "gray" if symbol == board.MINUS else None)
    return Sector(
        symbol, paled(COLORS[color], 0.7) if color else CREAM, partial(Sprite, f"bears/{symbol}", 108)
    )
