"""Lays the game out, and performs its cues."""

from collections.abc import Sequence

import asyncgui

from kidsplay.core.beats import Cue
from kidsplay.games.candy_land import board, cues
from kidsplay.games.candy_land.rules import CandyState, Move, moves_in_hand
from kidsplay.ui.games.candy_land.cards import Card, Cards
from kidsplay.ui.games.candy_land.pawn import PAWN_SIZE, Pawn, fanned
from kidsplay.ui.games.candy_land.road import BRIDGES, HEIGHT, SPACES, WIDTH, Road, button_size
from kidsplay.ui.games.table import Look, MainButton, TableView
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.figures import burst
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, CREAM, INK, PAGE, WHITE
from kidsplay.ui.kit.sprites import Block, Panel, Sprite

TRAY_WIDTH, TRAY_HEIGHT = 228, 420


class CandyLandView(TableView):
    look = Look("candy/backdrop", "candy/party", "pawns/")

    def set_up(self) -> None:
        self._road = self.root.add(Road(self.make_playful))
        self._pawns = [Pawn(self.look.figure(seat.piece, PAWN_SIZE)) for seat in self.scene.seats]
        # The page around the board, which slides away under it when the camera moves in.
        self._margins = [self.root.add(Block(PAGE)) for _ in range(4)]
        self._cards = self.root.add(Cards(self.scene.action.command))
        self.button = self.root.add(MainButton(self.scene.action, self.look))

    def sync(self) -> None:
        state: CandyState = self.scene.state
        for seat, pawn in enumerate(self._pawns):
            pawn.space, pawn.lift, pawn.squash = state.positions[seat], 0, 0
            pawn.licorice.visible, pawn.licorice.opacity = state.stuck[seat], 1
            pawn.stand(seat == state.turn)
            pawn.figure.feel()
        for pawn in sorted(self._pawns, key=lambda pawn: (pawn is self._pawn, self._place_of(pawn)[1])):
            self._road.pawns.add(pawn, self._place_of(pawn))
        self._cards.hold(state.hand)
        self._mark_landings(moves_in_hand(state))
        self._choosing = state.mid_turn
        self.chores.start(self._road.pull_back())

    def arrange(self) -> None:
        frame, content = self.frame, self.frame.content
        if frame.portrait:
            area, tray = content.split_bottom(TRAY_HEIGHT)
            pile, button = (Box.around(tray.at(across, 0.52), 260, 340) for across in (0.28, 0.72))
            hand = [Box.around(tray.at(across, 0.52), 270, 360) for across in (0.2, 0.58)]
            aside = Box.around(tray.at(0.88, 0.52), 140, 140)
        else:
            area, tray = content.split_right(TRAY_WIDTH)
            tray = Box.around((tray.center[0] + 10, tray.center[1]), TRAY_WIDTH, 710)
            pile, button = Box.around(tray.at(0.5, 0.28), 200, 280), Box.around(tray.at(0.5, 0.75), 216, 216)
            hand = [Box.around(tray.at(0.5, down), 210, 280) for down in (0.2, 0.61)]
            aside = Box.around(tray.at(0.5, 0.91), 124, 124)
        self._road.place_in(area.inset(6))
        for margin, box in zip(self._margins, frame.whole.without(area), strict=True):
            margin.fill(box)
        self._cards.place(pile, hand)
        self.button.fit(aside if self._choosing else button)

    async def perform(self, cue: Cue) -> None:
        pawn, road, cards = self._pawn, self._road, self._cards
        if isinstance(cue, cues.Hop | cues.LookAt):
            for each in self._pawns:  # close up, nobody needs help to be found
                each.drop_marks()
        elif isinstance(cue, cues.Glide | cues.Dash | cues.Cheer):
            pawn.drop_marks()
        match cue:
            case cues.Shuffle():
                self.play_sound("flip")
                await cards.shuffle()
            case cues.Flip(card):
                self.play_sound("flip")
                await cards.flip(card)
            case cues.Discard():
                await cards.discard()
            case cues.ShowHand(moves):
                self.play_sound("flip")
                self._set_choosing(moves)
                await cards.deal([move.card for move in moves])
            case cues.Highlight(card):
                marks = (
                    mark
                    for mark in road.marks.walk()
                    if isinstance(mark, Card) and mark.picture.endswith(f"-{card}")
                )
                await asyncgui.wait_all(
                    cards.highlight(card), *(motion.bounce(mark, 0.5, 0.5) for mark in marks)
                )
            case cues.Keep(card):
                await cards.keep(card)
                self._set_choosing(())
            case cues.MarkSquare(square, squares):
                await cards.mark_square(square, squares)
            case cues.LookAt(spaces):
                await self._look_at(spaces)
            case cues.Hop(to):
                await road.follow(pawn, pawn.hop_to(to, lambda: self.play_sound("hop")))
            case cues.Glide(to):
                self.play_sound("slide" if to > pawn.space else "back")
                pawn.figure.feel("cheer" if to > pawn.space else "oops")
                await pawn.slide_to(to, min(2.6, 0.9 + abs(to - pawn.space) / 40))
                pawn.figure.feel()
            case cues.Cross(shortcut):
                await road.follow(pawn, self._cross(shortcut, 1.8))
            case cues.Stick():
                await self._stick()
            case cues.WiggleFree():
                await motion.wiggle(pawn, 16, 0.9)
                self.play_sound("pop")
                await asyncgui.wait_all(motion.jump(pawn, 50), motion.tween(pawn.licorice, 0.3, opacity=0))
            case cues.Cheer(won):
                await self._cheer(won)
            case cues.Dash(move):
                await self._dash(move)
            case _:
                await super().perform(cue)

    @property
    def _pawn(self) -> Pawn:
        return self._pawns[self.turn]

    def _place_of(self, pawn: Pawn) -> tuple[float, float]:
        sharing = [other for other in self._pawns if other.space == pawn.space]
        return fanned(pawn.space, sharing.index(pawn), len(sharing))

    def _set_choosing(self, moves: Sequence[Move]) -> None:
        self._choosing = bool(moves)
        self._mark_landings(moves)
        self.arrange()

    def _mark_landings(self, moves: Sequence[Move]) -> None:
        """A ring on each card's landing space, and a little copy of the card beside it."""
        marks = self._road.marks
        marks.clear()
        self._road.buttons.clear()
        spots = [SPACES[move.end] for move in moves]
        for index, (move, (x, y)) in enumerate(zip(moves, spots, strict=True)):
            marks.add(Sprite("ui/ring", 190, INK), (x, y))
            marks.add(Sprite("ui/ring", 160, WHITE), (x, y))
            away = 1 if (x, index) > (spots[1 - index][0], 1 - index) else -1
            beside = max(-WIDTH / 2 + 90, min(WIDTH / 2 - 90, x + 60 * away))
            at = (beside, y + (185 if y < 300 - HEIGHT / 2 else -185))
            edge = marks.add(Panel(172, 224, INK, corner=30), at)
            card = marks.add(Card(move.card), at)
            card.command, card.zoom, card.angle = None, 0.52, 8 * away
            edge.angle = card.angle

    async def _look_at(self, spaces: Sequence[int]) -> None:
        marks = self._road.marks
        marks.clear()
        self._road.buttons.clear()
        if spaces:
            marks.add(Block((*CREAM[:3], 0.72))).fill(Box.around((0, 0), WIDTH, HEIGHT))
            size = button_size(spaces)
            for space in spaces:
                spot = self._road.buttons.add(Node(size).pressable(cues.space_command(space)), SPACES[space])
                spot.add(Sprite("ui/disc", 78, INK))
                spot.add(self._face_of(board.SPACES[space]))
            await self._road.close_in(spaces)

    def _face_of(self, space: str) -> Node:
        """Without its shape mark, which would give the color away, unless the child needs it."""
        face = Sprite("ui/disc", 72, COLORS.get(space, COLORS["pink"]))
        if space in board.PICTURES:
            face.add(Sprite(f"candy/{space}", 60))
        elif self.settings.color_blind:
            face.add(Sprite(f"things/mark-{space}", 52))
        return face

    async def _cross(self, shortcut: int, seconds: float) -> None:
        self.play_sound("shortcut")
        self._pawn.figure.feel("cheer")
        await self._pawn.ride(BRIDGES[shortcut], board.SHORTCUTS[shortcut], seconds, height=36)
        self.chores.start(burst(self._road, self._pawn.at, 200))

    async def _stick(self) -> None:
        self.play_sound("licorice")
        self._pawn.figure.feel("oops")
        self._pawn.licorice.visible = True
        await asyncgui.wait_all(motion.pop_in(self._pawn.licorice), motion.wiggle(self._pawn))

    async def _cheer(self, won: bool) -> None:
        self.play_sound("win" if won else "sparkle")
        self._pawn.figure.feel("cheer")
        self.chores.start(burst(self._road, self._pawn.at, 420 if won else 160, 24 if won else 8, 1.2))
        for _ in range(2):
            await motion.jump(self._pawn, 70)

    async def _dash(self, move: Move) -> None:
        self.play_sound("flip")
        await self._cards.flip(move.card)
        self.play_sound("slide" if move.end >= move.start else "back")
        await self._pawn.slide_to(move.landing, 0.8)
        if move.landing in board.SHORTCUTS:
            await self._cross(move.landing, 0.7)
        elif move.end in board.LICORICE:
            await self._stick()
        elif move.end == board.RAINBOW:
            await self._cheer(won=True)
