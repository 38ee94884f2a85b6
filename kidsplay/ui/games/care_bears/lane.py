"""One bear's things: its island with the row, its road with the path, itself and the chip in its paw.

Nothing here has a place of its own. Each glides from wherever it is to where `poses` has it now.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kidsplay.core.seats import Seat
from kidsplay.games.care_bears import board
from kidsplay.games.care_bears.cues import ShowStars, star_command
from kidsplay.games.care_bears.rules import BearsState
from kidsplay.ui.games.care_bears.layers import Layering
from kidsplay.ui.games.care_bears.layout import Plot
from kidsplay.ui.games.care_bears.pieces import CHIP_ON_STAR, SIZE, Bear, Star
from kidsplay.ui.games.care_bears.poses import LaneState, Site, island_of, pose, shape_of
from kidsplay.ui.games.care_bears.road import BearRoad
from kidsplay.ui.games.table import Look
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.dragging import Drag, reached
from kidsplay.ui.kit.geometry import between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite

SPREAD_SECONDS, FLIGHT_SECONDS, UNFOLD_SECONDS = 0.25, 0.7, 0.7
SUN = 1.36  # times the bear


class Lane:
    def __init__(
        self,
        seat: int,
        piece: str,
        look: Look,
        layering: Layering,
        plot: Plot,
        tickle: Callable[[Node], None],
    ) -> None:
        self._tickle = tickle
        self._seat, self._piece, self._plot, self._state = seat, piece, plot, LaneState()
        self._glide: object | None = None  # the newest, if it is under way
        self._landing: Star | None = None  # of the chip in flight
        self._doorway: Site | None = None  # for the winner
        self._goals: dict[Node, Site] = {}
        self._layering, layers = layering, layering.resting
        self.road = layers.roads.add(BearRoad(piece))
        self._foot = Node(SIZE)  # never drawn: it glides, and the road follows
        # Behind the bear whose turn it is, and below the stars, so that it hides none.
        self._sun = layers.clouds.add(Sprite("bears/rays", SIZE))
        self._island = layers.clouds.add(Sprite(f"bears/island-{shape_of(plot).name}-{piece}", SIZE))
        self._home = layers.clouds.add(Sprite(f"bears/island-small-{piece}", SIZE))
        kinds = ["yellow"] * (board.PATH_STARS - 1) + ["last"]
        self.path = [layers.stars.add(Star(*each)) for each in zip(board.PATHS[piece], kinds, strict=True)]
        self.row = [layers.stars.add(Star(symbol, "white")) for symbol in board.ROWS[piece]]
        self.bear = layering.pieces.add(Bear(look, piece))
        self.chip = layering.pieces.add(Sprite(f"bears/chip-{piece}", SIZE))

    @property
    def held(self) -> Node | None:
        """The piece that is held out, for a child to move."""
        if (shown := self._state.shown) is None:
            return None
        return self.bear if shown.on_path else self.chip if shown.symbol else None

    def sync(self, state: BearsState, seat: Seat) -> None:
        for place, star in enumerate(self.row):
            star.cover_up(place in state.placed[self._seat])
        playing = self._seat == state.turn
        self._glide = self._landing = self._doorway = None
        self._state = LaneState(state.racing(self._seat), state.climbed[self._seat], playing)
        self._offer(None)
        self.bear.figure.feel()
        self.bear.belong_to(seat)

    def arrange(self, plot: Plot, doorway: Site | None) -> None:
        """If the window turns in mid-glide, everything is at once where it was going."""
        self._plot, self._doorway, island = plot, doorway, island_of(plot)
        self._island.change(f"bears/island-{shape_of(plot).name}-{self._piece}")
        self._island.resize(SIZE, SIZE * island.height / island.width)
        self._aim()
        self._glide = None
        self._settle()

    async def show_stars(self, cue: ShowStars) -> None:
        self._land()
        self._offer(cue)
        if piece := self.held:
            self._layering.pieces.add(piece)  # on top, wherever it is taken
            goals = [star for star in (*self.row, *self.path) if star.command]
            Drag(
                piece,
                partial(reached, goals),
                partial(setattr, piece, "at"),
                lambda: self._move(SPREAD_SECONDS),
            )
        if cue.symbol:
            self.chip.change(f"bears/chip-{cue.symbol}")
        await self._move(SPREAD_SECONDS)

    async def place_chip(self, place: int) -> None:
        self._land()
        star = self._landing = self.row[place]
        self._offer(None)
        self.chip.change(f"bears/chip-{star.symbol}")
        try:
            await self._move(FLIGHT_SECONDS, self.chip)
        finally:
            if self._landing is star:
                self._land()

    async def lose_chip(self, place: int) -> None:
        self._land()
        star = self.row[place]
        self._offer(None)
        star.cover_up(False)
        self.chip.change(f"bears/chip-{star.symbol}")
        _put(self.chip, Site(star.at, star.zoom * SIZE * CHIP_ON_STAR))
        await self._move(FLIGHT_SECONDS, self.chip)

    async def move_bear(self, stars: int) -> None:
        self._offer(None)
        self._state = replace(self._state, climbing=True, climbed=stars)
        await self._move(FLIGHT_SECONDS, self.bear)

    async def unfold(self) -> None:
        """Once the row is full, it gives its room to the path."""
        if not self._state.climbing and all(star.covered for star in self.row):
            self._state = replace(self._state, climbing=True)
            await self._move(UNFOLD_SECONDS, self.bear)

    async def go_to_door(self, doorway: Site) -> None:
        self._doorway = doorway
        await self._move(FLIGHT_SECONDS, self.bear)

    def _land(self) -> None:
        """The chip in flight becomes its star's own, and the loose one is free again."""
        if star := self._landing:
            self._landing = None
            star.cover_up(True)
            self._aim()
            _put(self.chip, self._goals[self.chip])

    def _offer(self, shown: ShowStars | None) -> None:
        if self.held and self.held.grip:
            self.held.grip.end()
        self._state = replace(self._state, shown=shown)
        for star in (*self.row, *self.path):
            if star.command or star.on_press:
                star.offer(None)
        if shown:
            stars = self.path if shown.on_path else self.row
            self._layering.wake(stars)
            commands = {stars[place].symbol: star_command(self._seat, place) for place in shown.stars}
            for place, star in enumerate(stars):
                if place in shown.stars:
                    star.offer(star_command(self._seat, place))
                elif star.symbol in commands and not (shown.on_path or star.covered):
                    star.command = commands[star.symbol]  # a child rightly takes one moon for another
                else:
                    star.on_press = partial(self._tickle, star)  # and not a near miss of its neighbor
            for place in shown.stars:
                self._layering.raise_to_top(stars[place])

    def _aim(self) -> None:
        goal = pose(self._plot, self._state)
        shining = (self._state.playing or self.held) and not self._doorway
        self._goals = {
            self._island: goal.island,
            self._home: goal.home,
            self._sun: Site(goal.bear.at, goal.bear.size * SUN) if shining else Site(self._sun.at, 0),
            self._foot: goal.foot,
            self.bear: self._doorway or goal.bear,
            self.chip: goal.chip,
            **dict(zip((*self.row, *self.path), (*goal.row, *goal.path), strict=True)),
        }
        if self._landing:
            at, size = self._goals[self._landing]
            self._goals[self.chip] = Site(at, size * CHIP_ON_STAR)

    async def _move(self, seconds: float, hopper: Node | None = None) -> None:
        """A later move takes over from this one. Cut short, it ends at once where it was going."""
        self._aim()
        glide = self._glide = object()
        starts = {node: Site(node.at, node.zoom * SIZE) for node in self._goals}
        moving = [node for node, goal in self._goals.items() if not _lies_at(node, goal)]
        self._wake(moving)
        height = min(60, math.dist(starts[hopper].at, self._goals[hopper].at) / 2) if hopper else 0
        self.bear.lift = self.chip.lift = 0

        def draw(share: float) -> None:
            if self._glide is not glide:
                return
            for node in moving:
                start, goal = starts[node], self._goals[node]
                # A piece that leaves the paw is of full size early in its flight.
                grown = motion.slowing(share) if node is hopper and goal.size > start.size else share
                size = start.size + (goal.size - start.size) * grown
                _put(node, Site(between(start.at, goal.at, share), size))
            if hopper:
                hopper.lift = height * math.sin(math.pi * share)
            self._lay_road()

        try:
            await motion.animate(seconds, draw)
        finally:
            if self._glide is glide:
                self._glide = None
                self._settle()

    def _wake(self, moving: list[Node]) -> None:
        ground = self._island, self._home, self._sun, self._foot
        if any(node in moving for node in ground):  # then all that lies on it must come along
            moving = [self.road, *self._goals]
        self._layering.wake([*moving, *filter(None, [self._landing])])

    def _settle(self) -> None:
        for node, goal in self._goals.items():
            _put(node, goal)
        self.bear.lift = self.chip.lift = 0
        self._lay_road()

    def _lay_road(self) -> None:
        points = (*(node.at for node in (self._foot, *self.path)), self._plot.door)
        self.road.lay(points, self._foot.zoom * SIZE)


def _lies_at(node: Node, place: Site) -> bool:
    return (node.at, node.zoom) == (place.at, place.size / SIZE)


def _put(node: Node, place: Site) -> None:
    node.at, node.zoom, node.visible = place.at, place.size / SIZE, place.size > 0
