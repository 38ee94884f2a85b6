"""What the easel and a sticker scene share: framed paper, a tray to take from, and round tools."""

import math
from collections.abc import Sequence
from typing import TypeVar

from kidsplay.core.beats import Cue
from kidsplay.core.choices import Answer, Choice
from kidsplay.flow.making.scenes import AREA, AREAS, DONE, Celebrate, Easel, Jump, StickerScene
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import RoundButton
from kidsplay.ui.kit.effects import burst
from kidsplay.ui.kit.geometry import TARGET, Box, Frame, Point, best_columns
from kidsplay.ui.kit.node import Follower, Node
from kidsplay.ui.kit.sprites import Cardboard, Sprite, Timber
from kidsplay.ui.kit.view import View
from kidsplay.ui.making.artworks import Framed, centered
from kidsplay.ui.making.colored_page import HEIGHT, WIDTH

S = TypeVar("S", bound=Easel | StickerScene)

BACKDROP = "lessons/backdrop"
BORDER = 18
SIDE, SIDE_GAP, TRAY_RIM = 360, 10, 6  # three buttons across, beside or below the paper
LONGEST_SIDE, LARGEST_CELL = 780, 170
LEDGE = 124


def tool_button(choice: Choice, size: float = TARGET) -> Node:
    """The white signs need a color behind them, and the drawn ones cream."""
    color = "blue" if str(choice.picture).startswith("ui/") else "cream"
    if choice.command == DONE.command:
        color = "green"
    button = RoundButton(choice.command, choice.picture, color, size)
    button.children[-1].swell = 1.15 if color == "cream" else 1.0
    return button


def _lay_out(frame: Frame, tools: int) -> tuple[Box, Box, Box]:
    """The boxes of the paper, the tray and the tools."""
    content, lines = frame.content, math.ceil(tools / 3)
    tools_depth = lines * 128 + 24 * (lines == 1)
    if frame.portrait:
        paper, side = content.split_bottom(SIDE + SIDE_GAP)
        side = Box.around(side.at(0.5, 0.51), min(side.width, LONGEST_SIDE), SIDE)
        return paper, *side.split_right(tools_depth)
    paper, side = content.split_right(SIDE + SIDE_GAP)
    side = Box.around((side.right - SIDE / 2, side.center[1]), SIDE, min(side.height, LONGEST_SIDE))
    return paper, *side.split_bottom(tools_depth)


def _spread(nodes: Sequence[Node], box: Box, largest: float) -> None:
    def size(columns: int) -> float:
        return min(box.width / columns, box.height / math.ceil(len(nodes) / columns), largest + 4) - 4

    if nodes:
        columns = best_columns(len(nodes), size)
        for node, at in zip(nodes, box.centers(len(nodes), columns, (largest * 1.25,) * 2), strict=True):
            node.fit(Box.around(at, size(columns), size(columns)))


class BenchView(View[S]):
    """A scene follows each touch, while other fingers are still down. So nodes are kept, and only updated."""

    def build_bench(self, paper: Node, tools: Sequence[Choice]) -> None:
        self.set_backdrop(BACKDROP)
        self.root.clear()
        self._legs = [self.root.add(Timber(34, 260, corner=17)) for _ in range(2)]
        self._board = self.root.add(Cardboard(10, 10, corner=48))
        self.tray = self.root.add(Node())
        self.tools = {tool: self.root.add(tool_button(tool)) for tool in tools}
        self._plank = self.root.add(Timber(10, 10, corner=24))
        self._framed = self.root.add(Framed(paper, BORDER))
        self._framed.on_land = self.touch_paper
        self.ledge = self.root.add(Node())
        self._clip = self._framed.add(Sprite("lessons/clip", 110), (0, -HEIGHT / 2 - 16))
        self.over_paper = self._framed.add(Node())

    def arrange(self) -> None:
        paper, tray, tools = _lay_out(self.frame, len(self.tools))
        self._plank.visible = bool(self.ledge.children)
        if self.ledge.children:
            paper, tray = self._arrange_ledge(paper, tray)
        self._framed.fit(paper)
        framed = self._framed.bounds()
        self._clip.visible = framed.y - paper.y > 12
        knees = framed.bottom - 30 + LEDGE / 2 * self._plank.visible
        for leg, side in zip(self._legs, (-1, 1), strict=True):
            leg.at, leg.angle = (framed.center[0] + side * framed.width * 0.33, knees), -8 * side
            leg.visible = not self.frame.portrait
        self._board.fill(tray.inset(-4))
        _spread(self.tray.children, tray.inset(TRAY_RIM), LARGEST_CELL)
        _spread(list(self.tools.values()), tools, 128)

    def _arrange_ledge(self, paper: Box, tray: Box) -> tuple[Box, Box]:
        """Under the paper, or in portrait beside the tray. Returns what is left for those two."""
        if self.frame.portrait:
            tray, ledge = tray.split_right(LEDGE + SIDE_GAP)
            plank = ledge = ledge.split_right(LEDGE)[1]
        else:
            self._framed.fit(paper.split_bottom(LEDGE)[0])
            framed = self._framed.bounds()
            paper, ledge = Box.around(paper.center, framed.width, framed.height + LEDGE).split_bottom(LEDGE)
            # It comes out from behind the frame.
            plank = Box.around(ledge.at(0.5, 0.4), ledge.width * 0.62, LEDGE * 1.25)
        self._plank.fill(plank)
        _spread(self.ledge.children, ledge, TARGET)
        return paper, tray

    async def perform(self, cue: Cue) -> None:
        match cue:
            case Jump(command):
                await motion.bounce(
                    next(node for node in self.root.walk() if node.command == command), 0.4, 0.6
                )
            case Celebrate():
                self.play_sound("win")
                self.chores.start(motion.bounce(self._framed, 0.04, 0.5))
                await burst(self.root, self._framed.bounds().at(0.5, 0.4), 420, pieces=36, seconds=1.6)
            case _:
                await super().perform(cue)

    def touch_paper(self, point: Point) -> Follower | None:
        raise NotImplementedError

    def press(self, command: str) -> None:
        self.scene.hand_in(Answer(command, "touch"))

    def place_of(self, point: Point) -> Point:
        """From the screen's units to the paper's. It may be off the paper."""
        x, y = self._framed.from_screen(point)
        return x + WIDTH / 2, y + HEIGHT / 2

    def is_on_paper(self, point: Point) -> bool:
        return self._framed.bounds().distance(point) == 0

    def add_button(self, command: str, at: Point, width: float, height: float) -> Node:
        """For the ring and the pointing hand. A finger still touches the paper under it."""
        button = self.over_paper.add(Node(width, height).pressable(command), centered(at))
        button.on_land = self.touch_paper
        return button

    def add_areas(self) -> None:
        for command, at in AREAS.items():
            self.add_button(command, at, *AREA)
