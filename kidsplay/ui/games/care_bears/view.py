"""Puts the kingdom together, and performs the game's cues."""

from collections.abc import Sequence
from functools import partial

import asyncgui
from asynckivy import sleep

from kidsplay.core.beats import Cue
from kidsplay.games.care_bears import board, cues
from kidsplay.games.care_bears.rules import BearsState, Change, Climbed, LostChip, Placed, SteppedBack
from kidsplay.ui.games.care_bears.castle import Castle
from kidsplay.ui.games.care_bears.lane import Lane
from kidsplay.ui.games.care_bears.layers import Layering, Layers
from kidsplay.ui.games.care_bears.layout import lay_out
from kidsplay.ui.games.care_bears.pieces import SIZE, Star
from kidsplay.ui.games.care_bears.poses import Site
from kidsplay.ui.games.spinner import Sector, Spinner
from kidsplay.ui.games.table import Look, MainButton, TableView
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import Box, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, CREAM, WHITE, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.still import Still

SOUNDS = {Placed: "chip", Climbed: "climb", LostChip: "oops", SteppedBack: "oops"}
SHORT_SPIN_SECONDS, FLOAT_SECONDS = 0.4, 0.55


class CareBearsView(TableView):
    look = Look("bears/backdrop", "bears/bear-", "castle/cloud", "bears/bear-heart", worn_at=(-0.3, 0.27))

    def set_up(self) -> None:
        self._still = self.root.add(Still())
        still = self._still.content
        self._sky = still.add(Sprite("bears/sky"))
        self.castle = Castle(self.look.keeper, still)
        resting = Layers(*(still.add(Node()) for _ in range(3)))
        roads = self.root.add(Node())
        self.root.add(self.castle)  # its doorstep hides the roads' ends
        self._flyers = [self.root.add(Sprite(f"bears/{name}", 104)) for name in ("bird", "balloon")]
        for flyer in self._flyers:  # not the host, who stands within a near miss of the last stars
            self.make_playful(flyer)
        self._spinner = self.root.add(Spinner(self.scene.action.command, self.play_sound))
        self.button = self.root.add(MainButton(self.scene.action, self.look))
        moving = Layers(roads, self.root.add(Node()), self.root.add(Node()))
        self._layering = Layering(resting, moving, pieces=self.root.add(Node()))
        plots = lay_out(self.frame, len(self.scene.seats)).plots
        self.lanes = [
            Lane(index, seat.piece, self.look, self._layering, plots[index], self.tickle)
            for index, seat in enumerate(self.scene.seats)
        ]
        self._confetti = self.root.add(Node())

    def sync(self) -> None:
        state: BearsState = self.scene.state
        self._layering.rest()
        for lane, seat in zip(self.lanes, self.scene.seats, strict=True):
            lane.sync(state, seat)
        self._spinner.set_sectors([_sector(symbol) for symbol in state.sectors])
        self._inside = {seat for seat, stars in enumerate(state.climbed) if stars == board.PATH_STARS}
        self.castle.door.open(bool(self._inside))
        self.castle.host.feel()

    def arrange(self) -> None:
        layout = lay_out(self.frame, len(self.lanes))
        self._still.capture(self.frame.whole, self.frame.pixels_per_unit)
        self._sky.cover(self.frame.whole)
        self.castle.fit(layout.castle)
        self._spinner.fit(layout.spinner)
        self.button.fit(layout.button)
        # Beside the castle, and more than a near miss from the buttons.
        left = max(layout.castle.x + 14, layout.spinner.right + 84)
        spots = (left, 62), (min(layout.castle.right + 16, layout.button.x - 84), 76)
        for flyer, spot in zip(self._flyers, spots, strict=True):
            flyer.at, flyer.visible = spot, not self.frame.portrait
        for seat, (lane, plot) in enumerate(zip(self.lanes, layout.plots, strict=True)):
            lane.arrange(plot, self._doorway if seat in self._inside else None)
        super().arrange()

    def on_drag(self, start: Point, end: Point) -> None:
        self._spinner.flick(start, end)

    def ready_to_count(self, things: Sequence[Cue]) -> tuple[list[Node], list[Node]]:
        stars: list[Node] = [self._star(each) for each in things if isinstance(each, cues.MarkStar)]
        lane = self.lanes[self.turn]
        return stars, [lane.bear, *lane.row, self._spinner]

    async def perform(self, cue: Cue) -> None:
        match cue:
            case cues.Spin(symbol):
                await self._spinner.spin_to(symbol)
            case cues.SpinPast(symbol):
                await self._spinner.spin_to(symbol, SHORT_SPIN_SECONDS)
                await self._float_away(symbol)
            case cues.Make(changes):
                self.play_sound(SOUNDS[type(changes[0])])
                await asyncgui.wait_all(*map(self._make, changes))
            case cues.Cheer(seats):
                self.play_sound("sparkle")
                await asyncgui.wait_all(*(self._cheer(self.lanes[seat]) for seat in seats))
            case cues.ReachCastle(seat):
                await self._reach_castle(seat)
            case cues.MarkStar():
                await self._mark(self._star(cue))
            case cues.ShowStars(seat):
                await self.lanes[seat].show_stars(cue)
            case _:
                await super().perform(cue)

    @property
    def _doorway(self) -> Site:
        box = self.castle.doorway
        return Site(box.at(0.5, 0.54), box.height * 0.96)

    async def _float_away(self, symbol: str) -> None:
        """It swells in a bubble, so that a child sees what was spun, and fades far from every bear."""
        start, wheel = self._spinner.result.bounds(), self._spinner.bounds()
        end = Box.around(wheel.at(0.5, 0.36), wheel.width * 0.7, wheel.height * 0.7)
        bubble = Sprite("ui/disc", SIZE, WHITE)
        bubble.add(Sprite(f"bears/{symbol}", SIZE * 0.74))

        def draw(share: float) -> None:
            bubble.fit(start.toward(end, motion.slowing(share)))
            bubble.opacity = motion.fading(share)

        with self._confetti.showing(bubble):
            await motion.animate(FLOAT_SECONDS, draw, motion.linear)

    async def _make(self, change: Change) -> None:
        lane = self.lanes[change.seat]
        lane.bear.figure.feel("cheer" if isinstance(change, Placed | Climbed) else "oops")
        match change:
            case Placed(_, place):
                await lane.place_chip(place)
                star = lane.row[place]
                await asyncgui.wait_all(motion.bounce(star), burst(self._confetti, star.at, 80, 6, 0.5))
            case LostChip(_, place):
                await lane.lose_chip(place)
            case Climbed(_, stars) | SteppedBack(_, stars):
                await lane.move_bear(stars)

    async def _cheer(self, lane: Lane) -> None:
        async def wave(place: int, star: Star) -> None:
            await sleep(0.07 * place)
            await motion.jump(star, 26 * star.zoom)

        self._layering.wake(lane.row)
        await asyncgui.wait_all(motion.jump(lane.bear), *(wave(*each) for each in enumerate(lane.row)))
        await lane.unfold()

    async def _reach_castle(self, seat: int) -> None:
        lane = self.lanes[seat]
        self._inside.add(seat)
        lane.bear.figure.feel("cheer")
        self.play_sound("win")
        self.castle.host.feel("cheer")
        await lane.go_to_door(self._doorway)
        await asyncgui.wait_all(
            burst(self._confetti, lane.bear.at, 260, 22, 1.2),
            motion.jump(self.castle.host, 40),
            motion.bounce(lane.bear),
        )

    def _star(self, mark: cues.MarkStar) -> Star:
        """Out of the still picture, so that it can move."""
        lane = self.lanes[mark.seat]
        star = (lane.path if mark.on_path else lane.row)[mark.star]
        self._layering.wake([star])
        return star

    async def _mark(self, star: Star) -> None:
        with star.showing(Sprite("ui/ring", SIZE * 1.36, COLORS["purple"])) as ring:
            await asyncgui.wait_all(motion.pop_in(ring), motion.bounce(star, 0.2, 0.3))
            await sleep(0.3)


def _sector(symbol: str) -> Sector:
    color = board.COLORS.get(symbol, "gray" if symbol == board.MINUS else None)
    return Sector(
        symbol, paled(COLORS[color], 0.7) if color else CREAM, partial(Sprite, f"bears/{symbol}", 108)
    )
