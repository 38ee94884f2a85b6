"""A resident's home, which opens out of the board and covers it for the length of a visit."""

import itertools
import math
from collections.abc import Callable, Collection

import asyncgui
from asynckivy import sleep

from kidsplay.games.candy_land import visit_cues as cues
from kidsplay.ui.games.candy_land.pawn import HAND, KEEPSAKE_SIZE, Pawn
from kidsplay.ui.games.candy_land.playthings import Plaything, Playthings
from kidsplay.ui.games.candy_land.resident import HAT, SIDE, Resident
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.dragging import Drag, reached
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import Box, Frame, Point, between
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import Chores

# All but the backdrop stands on one set, of the same shape on any screen.
SET_SIZE = 780, 710
RESIDENT_AT, RESIDENT_SIZE = (30, -62), 390
GUEST_AT, GUEST_SIZE = (-272, 34), 236
UNDERFOOT = 108  # from the guest's middle
HUGGING_AT, FOUND_AT = (-112, 26), (280, 110)
REJOICING_AT = 30, -4  # once the things have gone, where there is room to jump in a hat
OPENING_SECONDS = 0.45
POPS = "residents/bubble"
RAINBOW_BANDS = {"green": 1.04, "blue": 0.96, "purple": 0.877}  # the zoom of `arc` on the bird's backdrop


class Visit(Node):
    def __init__(
        self,
        on_the_board: Resident,
        pawn: Pawn,
        guest: Figure,
        play_sound: Callable[[str], None],
        marked: bool,
    ) -> None:
        """`guest` is the pawn's figure, GUEST_SIZE wide. With `marked`, colors have their shape marks."""
        super().__init__()
        self._on_the_board, self._pawn = on_the_board, pawn
        self._play_sound, self._marked = play_sound, marked
        self._chores, self._talking, self._waiting = Chores(), Chores(), Chores()
        name, habits = on_the_board.name, on_the_board.habits
        self._backdrop = self.add(Sprite(habits.home or f"residents/home-{name}", 1600))
        self._set = self.add(Node(*SET_SIZE))
        self._behind = self._set.add(Node())
        self._ground = self._set.add(
            Sprite(habits.raft or "ui/shadow", 170), (GUEST_AT[0], GUEST_AT[1] + UNDERFOOT)
        )
        self._ground.squash = 0.36 if habits.raft else 0
        self.resident = self._set.add(Resident(name, RESIDENT_SIZE, on_the_board.worn), RESIDENT_AT)
        self.guest = self._set.add(guest, GUEST_AT)
        self._props = self._set.add(Node())  # fades with the backdrop
        self._things: Playthings | None = None
        self._to_give, self._resident_at = False, RESIDENT_AT
        self.resident.on_press, self.resident.scenery = self._poke, True
        self._make_playful(self.guest)

    def arrange(self, frame: Frame) -> None:
        self._backdrop.cover(frame.whole)
        room = frame.content
        self._set.fit(Box.around((frame.width / 2, room.center[1]), room.width, room.height))

    def release(self) -> None:
        super().release()
        for chores in (self._chores, self._talking, self._waiting):
            chores.cancel()

    def offered(self, commands: Collection[str]) -> None:
        """A child who only watches cannot carry things off."""
        for thing in self._things.left.values() if self._things and self._to_give else ():
            if thing.command in commands and not thing.grip:
                self._let_it_be_dragged(thing)

    async def open(self, sad: bool) -> None:
        self._play_sound("chime" if sad else "sparkle")
        self.guest.feel("oops" if sad else "cheer")
        self._chores.start(self.resident.idle())
        await motion.animate(OPENING_SECONDS, self._unfold)
        if not sad:
            self._chores.start(self.resident.move())
            self._chores.start(self._jump_for_joy(1))

    async def close(self) -> None:
        self._talking.cancel()
        self._on_the_board.dress()
        await motion.animate(OPENING_SECONDS, lambda share: self._unfold(1 - share))

    async def perform(self, cue: cues.AtHome) -> None:
        self._talking.cancel()
        match cue:
            case cues.Talk(tender):
                self._talking.start(self.resident.talk(tender))
            case cues.Hug():
                await self._hug()
            case cues.LetGo():
                await self._let_go()
            case cues.SetOut():
                self._things = self._props.add(Playthings(cue, self._marked, self._make_playful))
                self._to_give = cue.to_give
                self._play_sound("pop")
                await self._things.appear()
                self._waiting.start(self._things.beckon())
            case cues.Give(thing):
                await self._give(self._row.take(thing))
            case cues.PutOn(hat):
                await self._put_on(self._row.take(hat), HAT)
            case cues.LookUnder(cover):
                await self._look_under(self._row.take(cover), found=cover == self._row.hiding_place)
            case cues.CountOne(thing, number):
                await self._count(self._row.take(thing), number)
            case cues.Rejoice():
                await self._rejoice()
            case cues.Keepsake(picture):
                await self._hand_over(picture)

    @property
    def _row(self) -> Playthings:
        assert self._things
        return self._things

    def _unfold(self, share: float) -> None:
        """The two grow out of their places on the board."""
        self._backdrop.opacity, self._props.opacity, self._ground.opacity = share, share**4, share**4
        pair = (
            (self.resident, self._on_the_board, self._resident_at, RESIDENT_SIZE),
            (self.guest, self._pawn.figure, GUEST_AT, GUEST_SIZE),
        )
        for node, small, place, size in pair:
            box = small.bounds()
            least = box.width / self._set.zoom
            node.at = between(self._set.from_screen(box.center), place, share)
            node.zoom = (least + (size - least) * share) / node.width

    def _make_playful(self, node: Node) -> None:
        def tickle() -> None:
            self._play_sound("boing")
            self._chores.start(motion.squirm(node))

        node.on_press = tickle

    def _poke(self) -> None:
        self._play_sound(self.resident.habits.sound)
        self._chores.start(self.resident.giggle())

    def _let_it_be_dragged(self, thing: Plaything) -> None:
        def follow(point: Point) -> None:
            thing.at = self._set.from_screen(point)
            self.resident.face.feel("wow")

        async def go_home() -> None:
            self.resident.face.feel()
            await motion.tween(thing, 0.3, at=thing.home)

        Drag(thing, lambda point: thing if reached([self.resident], point) else None, follow, go_home)

    async def _jump_for_joy(self, times: int) -> None:
        self.guest.feel("cheer")
        for _ in range(times):
            await motion.jump(self.guest, 44)
        self.guest.feel()

    async def _hug(self) -> None:
        await sleep(0.7)
        self._play_sound("hop")
        await self._hop_to(HUGGING_AT)
        self.guest.feel("blink")
        self._play_sound("yes")
        await self._lean(1)
        self._waiting.start(self._rock())

    async def _rock(self) -> None:
        for heart in itertools.count():
            self._chores.start(self._float_a_heart(heart % 5))
            await self._lean(0.6 + 0.5 * (heart % 2), 0.6)

    async def _let_go(self) -> None:
        """The guest came sad, and goes away smiling."""
        self._waiting.cancel()
        self.guest.feel("cheer")
        await asyncgui.wait_all(self._lean(0), self._hop_to(GUEST_AT))
        self.guest.feel()

    async def _lean(self, share: float, seconds: float = 0.3) -> None:
        await asyncgui.wait_all(
            motion.tween(self.guest, seconds, angle=14 * share),
            motion.tween(self.resident, seconds, angle=-7 * share),
        )

    async def _hop_to(self, place: Point) -> None:
        await asyncgui.wait_all(
            motion.hop(self.guest, place, 0.4, 44),
            motion.tween(self._ground, 0.4, motion.linear, at=(place[0], place[1] + UNDERFOOT)),
        )

    async def _float_a_heart(self, number: int) -> None:
        heart = self._props.add(Sprite("things/heart", 54 + 14 * (number % 3)), (-150, -90))
        await motion.tween(heart, 1.4, motion.slowing, at=(-330 + 53 * (number * 2 % 5), -210 - 22 * number))
        await motion.tween(heart, 0.4, opacity=0)
        heart.dispose()

    async def _give(self, thing: Plaything) -> None:
        match self.resident.habits.takes:
            case "eats":
                await self._eat(thing)
            case "keeps":
                await self._put_on(thing, thing.number)
            case "paints":
                await self._paint_the_rainbow(thing)

    async def _eat(self, thing: Plaything) -> None:
        resident, face = self.resident, self.resident.habits.face
        resident.face.feel("wow")
        await thing.fly(resident.place_of(face._replace(y=face.y + 40)), 104)
        for bite in (0.66, 0.5, 0.0):
            self._play_sound("chip")
            thing.zoom *= bite
            resident.face.feel("blink")
            self._chores.start(burst(self._props, thing.at, 70, 5, 0.4))
            await motion.bounce(resident, 0.04, 0.14)
            resident.face.feel("talk" if bite else "")
            await sleep(0.1)
        thing.visible = False

    async def _put_on(self, thing: Plaything, number: int) -> None:
        resident, spot = self.resident, self.resident.spot(number)
        resident.face.feel("wow")
        await thing.fly(resident.place_of(spot), spot.width * RESIDENT_SIZE / SIDE, angle=spot.angle)
        thing.visible, resident.worn[number] = False, thing.picture
        resident.dress()
        resident.face.feel()
        self._play_sound("sticker")
        await motion.bounce(resident, -0.07, 0.2)

    async def _paint_the_rainbow(self, thing: Plaything) -> None:
        self.resident.face.feel("wow")
        await thing.fly((-190, -250), 90)
        self._play_sound("splash")
        thing.visible, zoom = False, RAINBOW_BANDS[thing.color]
        band = self._backdrop.add(
            Sprite("residents/arc", 1120 * zoom, COLORS[thing.color]), (0, 260 - 374 * zoom)
        )
        band.opacity = 0
        await asyncgui.wait_all(
            motion.tween(band, 0.4, opacity=1), burst(self._props, thing.at, 130, 10, 0.4)
        )
        self.resident.face.feel()

    async def _look_under(self, cover: Plaything, found: bool) -> None:
        hider = self._row.hider
        assert hider
        self._play_sound("pop" if found else "flip")
        self.resident.face.feel("wow")
        if found:
            self._waiting.cancel()
            hider.visible, hider.lift = True, 0
        await motion.tween(cover, 0.3, motion.slowing, lift=130, angle=-24)
        self._chores.start(motion.tween(cover, 0.5, opacity=0))
        cover.on_press = None
        if found:
            self._make_playful(hider)
            await asyncgui.wait_all(motion.hop(hider, FOUND_AT, 0.5, 130), motion.tween(hider, 0.5, zoom=1.3))
        self.resident.face.feel()

    async def _count(self, thing: Plaything, number: int) -> None:
        """Those that have been counted make an arch over the resident, each with its number."""
        amount = len(self._row.taken) + len(self._row.left)
        heading = math.radians(158 - 136 * (number - 1) / (amount - 1))
        place = RESIDENT_AT[0] + 306 * math.cos(heading), -84 - 208 * math.sin(heading)
        self._play_sound("pop" if thing.picture == POPS else "tick")
        if thing.picture == POPS:
            thing.sprite.visible = False
            self._chores.start(burst(self._props, thing.at, 110, 8, 0.4))
        corner = thing.width * 0.34 * thing.sprite.visible
        thing.add(number_badge(number, thing.width * 0.52), (corner, corner))
        self._chores.start(motion.bounce(self.resident, 0.04, 0.25))
        self._chores.start(thing.fly(place, 112))  # a quick counter does not wait for it
        await sleep(0.3)

    async def _rejoice(self) -> None:
        self._waiting.cancel()
        self._play_sound("yes")
        row, resident, self._resident_at = self._row, self.resident, REJOICING_AT
        joining = [each for each in (*row.taken, row.hider) if each and each.visible]

        async def join_in(node: Node, after: float) -> None:
            await sleep(after)
            await asyncgui.wait_all(motion.bounce(node, 0.3, 0.5), motion.wiggle(node, 22, 0.8))

        await asyncgui.wait_all(
            row.clear_away(),
            motion.tween(resident, 0.3, at=REJOICING_AT),
            resident.giggle(0.9),
            motion.jump(resident, 70 * resident.habits.flies, 1.1),
            self._jump_for_joy(2),
            burst(self._behind, RESIDENT_AT, 380, 16, 1.0),
            *(join_in(node, 0.2 + 0.07 * at) for at, node in enumerate(joining)),
        )

    async def _hand_over(self, picture: str) -> None:
        gift = self._set.add(Sprite(picture, 150), (RESIDENT_AT[0], 60))
        self._play_sound("sparkle")
        await motion.pop_in(gift)
        await sleep(0.5)
        hand = GUEST_SIZE * HAND[0], GUEST_SIZE * HAND[1]
        await asyncgui.wait_all(
            motion.hop(gift, (GUEST_AT[0] + hand[0], GUEST_AT[1] + hand[1]), 0.5, 110),
            motion.tween(gift, 0.5, zoom=GUEST_SIZE * KEEPSAKE_SIZE / gift.width),
        )
        self.guest.add(gift, hand)
        self._pawn.carry(picture)
        self._play_sound("sticker")
        await self._jump_for_joy(1)
