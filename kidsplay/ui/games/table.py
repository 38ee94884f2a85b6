"""What every game's view has: a look, and a main button that wears the face of whoever is playing."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, cast

from asynckivy import sleep

from kidsplay.core.beats import Cameo, Counted, Cue, Exhibit, OfferNumbers
from kidsplay.core.choices import Choice
from kidsplay.core.scenes import Table
from kidsplay.core.seats import Seat
from kidsplay.ui.games.cameo import FIGURE_SIZE, CameoCard
from kidsplay.ui.games.number_cards import NumberCards
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import Portrait, Tile, picture
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import MAIN_TARGET, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.kit.view import View
from kidsplay.ui.views import view_class

WORN = 0.34  # of a piece's width
CAMEO_SECONDS = 0.9  # that the game waits. A cameo goes on beside whatever is told next.


@dataclass(frozen=True)
class Look:
    """How the shared screens (start, pause and the castle's) dress for a game."""

    backdrop: str
    figures: str  # the start of each piece's pictures
    castle: str = "castle/candy"  # the start of its pictures
    keeper: str = "castle/king"
    worn_at: Point = (0, 0.27)  # from a piece's middle, in shares of its width

    def figure(self, piece: str, width: float, portrait: int | None = None) -> Figure:
        """A child's piece wears her animal."""
        figure = Figure(f"{self.figures}{piece}", width)
        if portrait is not None:
            across, down = self.worn_at
            figure.add(Portrait(portrait, width * WORN), (across * width, down * width))
        return figure

    def face(self, piece: str, width: float) -> Figure:
        return Figure(f"{self.figures}{piece}-face", width)


def look_of(game: str) -> Look:
    return cast(type[TableView], view_class(game)).look


def owner_badge(seat: Seat, size: float) -> Node:
    """Who plays a piece: a robot, a child's portrait, or nothing for a guest."""
    if seat.computer:
        return Sprite("ui/robot", size)
    return Node() if seat.portrait is None else Portrait(seat.portrait, size)


class MainButton(Node):
    """Green while it can be pressed, and cream while its player's move is told."""

    def __init__(self, action: Choice, look: Look) -> None:
        super().__init__(MAIN_TARGET + 8)
        self.command, self._look = action.command, look
        self._seat: Seat | None = None
        self._disc = self.add(Sprite("ui/button-cream", self.width))
        self._player = self.add(Node())
        self._icon = self.add(picture(action.picture, 62), (74, 66))
        self._icon.angle = 12

    def wear(self, seat: Seat) -> bool:
        """Whether that is a new face."""
        if seat == self._seat:
            return False
        self._seat = seat
        self._player.clear()
        self._player.add(self._look.face(seat.piece, 156), (0, -4))
        self._player.add(owner_badge(seat, 76), (-72, 70))
        return True

    def light(self, ready: bool) -> None:
        self._disc.change("ui/button-green" if ready else "ui/button-cream")
        self._icon.visible = ready


class TableView(View[Table]):
    look: ClassVar[Look]
    button: MainButton
    _set_up_for: Hashable = None
    _cameo: CameoCard | None = None
    _numbers: NumberCards | None = None

    def set_up(self) -> None:
        """Make the nodes, `button` among them."""
        raise NotImplementedError

    def sync(self) -> None:
        """Put everything where `scene.state` has it, whatever animation was cut short."""
        raise NotImplementedError

    def ready_to_count(self, things: Sequence[Cue]) -> tuple[list[Node], list[Node]]:
        """The node of each, and what else must stay in sight. Only if the coach is given a count."""
        raise NotImplementedError

    def arrange(self) -> None:
        """A game lays itself out first."""
        if self._numbers:
            self._numbers.arrange(self.frame.content)

    @property
    def equipment(self) -> Hashable:
        """What `set_up` depends on. The nodes are made anew when it changes."""
        return tuple((seat.piece, seat.portrait) for seat in self.scene.seats)

    @property
    def turn(self) -> int:
        return int(self.scene.state.turn)

    def build(self) -> None:
        self._put_the_numbers_away()
        if self.equipment != self._set_up_for:
            self._set_up_for = self.equipment
            self.root.clear()
            self.set_up()
        if self.button.wear(self.scene.seats[self.turn]):
            self.chores.start(motion.bounce(self.button, 0.1))
        self.sync()

    def offered(self, commands: Collection[str]) -> None:
        self.button.light(self.button.command in commands)

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Exhibit(shown):
                await self._exhibit(shown)
            case OfferNumbers(numbers, things):
                self._put_the_numbers_away()
                if numbers:
                    self.play_sound("pop")
                    nodes, others = self.ready_to_count(things)
                    # Over the main button, an eager child's tap would be taken for an answer.
                    self._numbers = self.root.add(NumberCards(numbers, nodes, [*others, self.button]))
                    self.arrange()
                    await motion.pop_in(self._numbers)
            case Counted(number) if self._numbers:
                await self._numbers.count_to(number)
            case Cameo():
                self._start_cameo(cue)
                await sleep(CAMEO_SECONDS)
            case _:
                await super().perform(cue)

    def _put_the_numbers_away(self) -> None:
        if self._numbers:
            self._numbers.dispose()
            self._numbers = None

    def _start_cameo(self, cue: Cameo) -> None:
        """Over the main button: nothing is to be pressed or watched there while a move is told."""
        if self._cameo:
            self._cameo.visible = False
        seats = [self.scene.seats[at] for at in cue.seats]
        actors = [self.look.figure(seat.piece, FIGURE_SIZE, seat.portrait) for seat in seats]
        card = self._cameo = self.root.add(CameoCard(cue.manner, actors, cue.picture))
        box = card.bounds()
        card.at = self.frame.content.inset(box.width / 2, box.height / 2).nearest(self.button.at)
        self.chores.start(card.play())

    async def _exhibit(self, shown: str) -> None:
        with self.root.showing(Tile(None, shown, 320), self.frame.content.at(0.4, 0.4)) as tile:
            await motion.pop_in(tile)
            await sleep(1.2)
