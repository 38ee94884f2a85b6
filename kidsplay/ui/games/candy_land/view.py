"""Lays the game out, and performs its cues."""

import math
from collections.abc import Collection, Hashable, Sequence
from functools import partial

import asyncgui

from kidsplay.core.beats import Cue
from kidsplay.core.choices import AGAIN
from kidsplay.games.candy_land import cues, visit_cues
from kidsplay.games.candy_land.board import START, Board
from kidsplay.games.candy_land.rules import CandyState, Move, moves_in_hand
from kidsplay.ui.games.candy_land.camera import MOVE_SECONDS
from kidsplay.ui.games.candy_land.cards import Cards
from kidsplay.ui.games.candy_land.layout import along
from kidsplay.ui.games.candy_land.leading import Leading
from kidsplay.ui.games.candy_land.pawn import PAWN_SIZE, Pawn
from kidsplay.ui.games.candy_land.resident import Resident
from kidsplay.ui.games.candy_land.road import Road
from kidsplay.ui.games.candy_land.tray import tray_for
from kidsplay.ui.games.candy_land.visit import GUEST_SIZE, Visit
from kidsplay.ui.games.candy_land.weighing import Weighing
from kidsplay.ui.games.table import Look, MainButton, TableView
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import TARGET, Point
from kidsplay.ui.kit.node import Node


class CandyLandView(TableView):
    look = Look("candy/backdrop", "pawns/")

    def set_up(self) -> None:
        figures = {
            seat.piece: self.look.figure(seat.piece, PAWN_SIZE, seat.portrait) for seat in self.scene.seats
        }
        self.road = self.root.add(Road(self._board, figures, self.make_playful))
        self._cards = self.root.add(Cards(self.scene.action.command))
        self.button = self.root.add(MainButton(self.scene.action, self.look))
        self._weighing = self.root.add(Weighing())
        self._leading: Leading | None = None
        self.visit: Visit | None = None
        self._closeness = 0.0  # how far the tray has made way for a close view

    def sync(self) -> None:
        state: CandyState = self.scene.state
        road = self.road
        self._take_the_pawn_back()
        self._end_the_visit()
        road.positions, road.seat = list(state.positions), state.turn
        road.waiting = True
        astray = [
            pawn for pawn, space in zip(road.pawns, state.positions, strict=True) if pawn.space != space
        ]
        for seat, pawn in enumerate(road.pawns):
            pawn.space, pawn.lift, pawn.squash, pawn.moving = state.positions[seat], 0, 0, False
            pawn.licorice.visible, pawn.licorice.opacity = state.stuck[seat], 1
            pawn.feel()
        self._cards.face_down()
        self._weigh(moves_in_hand(state))
        road.show_in(self.frame)
        self._show_whole_board(astray)

    def arrange(self) -> None:
        self.road.show_in(self.frame)
        if self._leading:
            self._leading.arrange()
        tray = tray_for(self.frame).toward(tray_for(self.frame, close=True), self._closeness)
        self._cards.pile.fit(tray.pile)
        self._weighing.arrange(self.frame)
        self.button.fit(tray.button)
        if self.visit:
            self.visit.arrange(self.frame)
        super().arrange()

    def offered(self, commands: Collection[str]) -> None:
        super().offered(commands)
        if self.visit:
            self.visit.offered(commands)

    def ready_to_count(self, things: Sequence[Cue]) -> tuple[list[Node], list[Node]]:
        self._take_the_pawn_back()
        self._pawn.sit()
        self._cards.pile.command = AGAIN.command
        spaces = {button.command: button for button in self.road.buttons()}
        hops = (cues.space_command(each.to) for each in things if isinstance(each, cues.Hop))
        return [spaces[each] for each in hops], [self._pawn.figure, self._cards.pile]

    def tickle(self, node: Node) -> None:
        if isinstance(node, Resident):
            self.play_sound(node.habits.sound)
            self.chores.start(self._stir(node))
        else:
            super().tickle(node)

    async def perform(self, cue: Cue) -> None:
        pawn, road, cards = self._pawn, self.road, self._cards
        match cue:
            case cues.Shuffle():
                self.play_sound("flip")
                await cards.shuffle()
            case cues.Flip(card):
                self.play_sound("flip")
                await cards.flip(card)
            case cues.DrawFaceDown():
                self.play_sound("flip")
                await cards.draw_face_down()
            case cues.TurnOver(card):
                await cards.turn_over(card)
            case cues.Discard():
                await cards.discard()
            case cues.ShowHand(moves):
                self.play_sound("flip")
                cards.face_down()
                self._weigh(moves)
                await self._weighing.deal()
            case cues.Highlight(card):
                await self._weighing.highlight(card)
            case cues.Keep(card):
                cards.lay(card)
                await self._weighing.keep(card)
            case cues.MarkSquare(square, squares):
                await cards.mark_square(square, squares)
            case cues.LookAt(spaces):
                await asyncgui.wait_all(road.look_at(spaces), self._make_way(1))
                self._let_the_child_lead(spaces)
            case cues.LookAround():
                await road.look_around()
                self._let_the_child_lead(())
            case cues.StepOnto(to) if self._leading:
                await self._leading.step_to(to)
            case cues.Hop(to):
                # It goes on from where it was led, with at least the hop onto its perch.
                pawn.space = max(pawn.space, min(self._take_the_pawn_back(), to - 1))
                await road.move(to, pawn.hop_to(to, self._hopped), follow=True)
            case cues.Glide(to):
                self._take_the_pawn_back()
                self._show_whole_board()
                self.play_sound("slide" if to > pawn.space else "back")
                pawn.feel("cheer" if to > pawn.space else "oops")
                await self._slide(to, min(2.6, 0.9 + abs(to - pawn.space) / 40))
                pawn.feel()
            case cues.Greet(space):
                resident = road.residents[space]
                self._show_whole_board()  # the pawn may have hopped far past
                self.play_sound("sparkle")
                await asyncgui.wait_all(self._stir(resident), burst(road, resident.at, 80))
            case visit_cues.Arrive(space, sad):
                await self._arrive(road.residents[space], sad)
            case visit_cues.AtHome() if self.visit:
                await self.visit.perform(cue)
            case visit_cues.Leave() if self.visit:
                self._show_the_board(True)
                await self.visit.close()
                self._end_the_visit()
            case cues.Cross(shortcut):
                self._show_whole_board()
                await self._cross(shortcut, 1.8, follow=True)
            case cues.Stick():
                await self._stick()
            case cues.WiggleFree():
                await motion.wiggle(pawn, 16, 0.9)
                self.play_sound("pop")
                await asyncgui.wait_all(motion.jump(pawn, 24), motion.tween(pawn.licorice, 0.3, opacity=0))
            case cues.Cheer(won):
                await self._cheer(won)
            case cues.Dash(move):
                await self._dash(move)
            case _:
                await super().perform(cue)

    @property
    def equipment(self) -> Hashable:
        return super().equipment, self._board

    @property
    def _board(self) -> Board:
        state: CandyState = self.scene.state
        return state.board

    @property
    def _pawn(self) -> Pawn:
        return self.road.pawns[self.turn]

    def _let_the_child_lead(self, spaces: Sequence[int]) -> None:
        self._take_the_pawn_back()
        self._leading = Leading(self.road, spaces, lambda: self.play_sound("hop"))
        self._cards.pile.command = AGAIN.command  # a child taps the card that was named

    def _take_the_pawn_back(self) -> int:
        """Returns the space that a finger had led it to."""
        leading, self._leading = self._leading, None
        self._cards.pile.command = self.scene.action.command
        if leading is None:
            return START
        leading.end()
        return leading.reached

    def _weigh(self, moves: Sequence[Move]) -> None:
        seat = self.scene.seats[self.turn]
        self._weighing.hold(self._board, moves, partial(self.look.figure, seat.piece, portrait=seat.portrait))
        self._weighing.arrange(self.frame)

    def _show_whole_board(self, astray: Sequence[Pawn] = ()) -> None:
        """Nobody waits for this, so a hop can take the camera over at once."""
        self.road.looking_at, self.road.looking_around = (), False
        self.chores.start(self.road.camera.pull_back())
        self.road.plan()
        for pawn in astray:
            pawn.sit()
        self.chores.start(asyncgui.wait_all(self.road.settle(), self._make_way(0)))

    async def _make_way(self, closeness: float) -> None:
        was = self._closeness

        def draw(share: float) -> None:
            if bool(closeness) == bool(self.road.looking_at):  # or a later cue has taken over
                self._closeness = was + (closeness - was) * share
                self.arrange()

        if was != closeness:
            try:
                await motion.animate(MOVE_SECONDS, draw)
            finally:
                draw(1)

    async def _slide(self, to: int, seconds: float) -> None:
        """Along the road, forward or back."""
        road, start = self.road, self._pawn.space
        if (
            math.dist(self._pawn.at, road.center_of(to))
            < TARGET
            < math.dist(road.center_of(start), road.center_of(to))
        ):
            start, seconds = to, 0.4  # a finger has carried it there
        ride = self._pawn.ride(
            lambda share: along(road.layout.spaces, start + (to - start) * share), to, seconds
        )
        await road.move(to, ride, follow=False)

    async def _cross(self, shortcut: int, seconds: float, follow: bool) -> None:
        road, end = self.road, self._board.shortcuts[shortcut].end

        def way(share: float) -> Point:
            bridge = road.layout.bridges[shortcut]
            return along(bridge, share * (len(bridge) - 1))

        self.play_sound("shortcut")
        self._pawn.feel("cheer")
        await road.move(end, self._pawn.ride(way, end, seconds, height=16), follow)
        self.chores.start(burst(road, self._pawn.at, 90))

    def _hopped(self) -> None:
        self.play_sound("hop")
        if resident := self.road.residents.get(self._pawn.space):
            self.chores.start(resident.giggle())

    async def _stir(self, resident: Resident) -> None:
        await asyncgui.wait_all(resident.giggle(), motion.bounce(resident, 0.6, 0.8))

    async def _arrive(self, resident: Resident, sad: bool) -> None:
        seat = self.scene.seats[self.turn]
        guest = self.look.figure(seat.piece, GUEST_SIZE, seat.portrait)
        self.visit = self.root.add(
            Visit(resident, self._pawn, guest, self.play_sound, self.settings.color_blind)
        )
        self.arrange()
        await self.visit.open(sad)
        self._show_the_board(False)

    def _show_the_board(self, shown: bool) -> None:
        for part in self.root.children:
            part.visible = shown or part is self.visit

    def _end_the_visit(self) -> None:
        if self.visit:
            self.visit.dispose()
            self.visit = None
            self._show_the_board(True)

    async def _stick(self) -> None:
        self.play_sound("licorice")
        self._pawn.feel("oops")
        self._pawn.licorice.visible = True
        await asyncgui.wait_all(motion.pop_in(self._pawn.licorice), motion.wiggle(self._pawn))

    async def _cheer(self, won: bool) -> None:
        self.play_sound("win" if won else "sparkle")
        self._pawn.feel("cheer")
        self.chores.start(burst(self.road, self._pawn.at, 200 if won else 80, 24 if won else 8, 1.2))
        for _ in range(2):
            await motion.jump(self._pawn, 32)

    async def _dash(self, move: Move) -> None:
        self.play_sound("flip")
        await self._cards.flip(move.card)
        self.play_sound("slide" if move.end >= move.start else "back")
        await self._slide(move.landing, 0.8)
        if move.landing in self._board.shortcuts:
            await self._cross(move.landing, 0.7, follow=False)
        elif move.end in self._board.licorice:
            await self._stick()
        elif move.end == self._board.rainbow:
            await self._cheer(won=True)
