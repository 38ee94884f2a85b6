"""The easel: a page to color or plain paper, with the paints and the mixing bowl beside it."""

from functools import partial

import asyncgui

from kidsplay.core.artwork import PAPER, Stroke, on_paper
from kidsplay.core.beats import Cue
from kidsplay.flow.artworks.pages import PART_BUTTON, Part, numbers_of, page, parts_of
from kidsplay.flow.making.drawing_tools import TOOLS
from kidsplay.flow.making.scenes import BOWL, DONE, UNDO, Easel, Jump, Pour, Scribble, Sweep
from kidsplay.teaching.things import picture_of
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import TARGET, Point
from kidsplay.ui.kit.node import Follower, Node
from kidsplay.ui.kit.palette import CREAM, INK, WHITE, Color, paled
from kidsplay.ui.kit.sprites import Block, Sprite
from kidsplay.ui.making.bench import BenchView
from kidsplay.ui.making.bowl import Bowl, LargeBowl
from kidsplay.ui.making.colored_page import ColoredPage
from kidsplay.ui.making.followers import Carry, Drawing, Sweeping
from kidsplay.ui.making.paints import color_of, dab, marks, number_label, outlined
from kidsplay.ui.making.stroke_marks import StrokeMarks
from kidsplay.ui.making.strokes import PaintedPaper
from kidsplay.ui.making.tool_stand import ToolStand

NEAR_THE_BOWL = 16
OUTLINE = 5  # about as on the pages
LEAST_NUMBER, LEAST_MARK = 42, 22  # on a small part, even if they reach past it


class Pot(Node):
    """A place on the tray. The chosen one has the brush in it, and a ring."""

    def __init__(self, command: str, face: Node) -> None:
        super().__init__(TARGET)
        self.command = command
        self._ring = self.add(Sprite("ui/disc", TARGET * 1.08, paled(INK, 0.2)))
        self._ring.add(Sprite("ui/disc", TARGET * 1.01, WHITE))
        self.add(face)
        self._brush = self.add(Sprite(picture_of("brush"), TARGET * 0.62), (TARGET * 0.33, -TARGET * 0.33))
        self._brush.angle = 180

    def choose(self, chosen: bool) -> None:
        self._ring.visible = self._brush.visible = chosen


class EaselView(BenchView[Easel]):
    _shown: Easel | None = None
    _touched: Point | None = None  # where new paint flows from
    _mixer: Node
    _large_bowl: LargeBowl

    def build(self) -> None:
        scene, before = self.scene, self._shown
        if before is None or before.artwork.page != scene.artwork.page:
            self._set_up()
            before = None
        self._shown = scene
        if before is None or before.artwork != scene.artwork:
            self._show_paper(before)
        self._touched = None
        self._show_tray(before)

    async def perform(self, cue: Cue) -> None:
        labels = [button.children for button in self._buttons.values() if cue == Jump(str(button.command))]
        if labels:
            await asyncgui.wait_all(*(motion.bounce(label, 0.9, 0.9) for label in labels[0]))
        else:
            await super().perform(cue)

    def touch_paper(self, point: Point) -> Follower | None:
        if self._mixer.visible and self._large_bowl.bounds().distance(point) == 0:
            if self.scene.mixing is None:
                self.chores.cancel()  # the child has seen the new paint, and wants to use it
            else:
                self.press(BOWL.command)
        elif isinstance(self._paper, PaintedPaper):
            self.chores.cancel()
            self.play_sound("pop" if self.scene.tool.paints else "slide")
            stroke_of = partial(self.scene.tool.stroke, self.scene.brush)
            return Drawing(self._paper, stroke_of, point, self.place_of, self._hand_in_stroke)
        else:
            shown, self._touched = page(self.scene.artwork.page), self.place_of(point)
            self.press(shown.part_meant(self._touched).command)
            return Sweeping(shown, point, self.place_of, self._hand_in_parts)
        return None

    def _hand_in_parts(self, parts: tuple[Part, ...], finger: Point) -> None:
        self._touched = on_paper(*finger)
        self.scene.hand_in(Sweep(parts))

    def _hand_in_stroke(self, stroke: Stroke) -> None:
        """To the scene on show now: a fresh page may have followed a full one under the finger."""
        self.scene.hand_in(Scribble(stroke))

    def _set_up(self) -> None:
        name, marked = self.scene.artwork.page, self.settings.color_blind
        self._paper = ColoredPage(name) if name else PaintedPaper()
        self.build_bench(self._paper, (UNDO, DONE))
        self._numbers = numbers_of(name)
        self._ringed: Part | None = None
        self._buttons: dict[Part, Node] = {}
        for part in parts_of(name):
            self._buttons[part] = self.add_button(part.command, part.button, PART_BUTTON, PART_BUTTON)
            self._buttons[part].on_ring = partial(self._preview, part)
        self._stands = {} if name else {tool: self.ledge.add(ToolStand(tool)) for tool in TOOLS.values()}
        self._marks = self.over_paper.add(StrokeMarks())
        if not name:
            self.add_areas()
        self._pots = {paint: self._add_pot(paint, self._paint_face(paint)) for paint in self.scene.paints}
        self._bowl = Bowl(TARGET, marked)
        if not self._numbers:
            self._pots[BOWL.command] = self._add_pot(BOWL.command, self._bowl)
        self._mixer = self.over_paper.add(Node())
        self._mixer.add(Block((*CREAM[:3], 0.82))).resize(PAPER[0] - 16, PAPER[1] - 16)
        self._large_bowl = self._mixer.add(LargeBowl(marked), (0, 30))

    def _paint_face(self, paint: str) -> Node:
        marked = self.settings.color_blind
        face = dab(paint, TARGET * 0.96, marked and not self._numbers)
        if self._numbers:
            face.add(number_label(self._numbers[paint], self.scene.numerals, TARGET * 0.45))
            if marked:
                face.add(marks(paint, TARGET * 0.28), (-TARGET * 0.3, TARGET * 0.3))
        return face

    def _add_pot(self, command: str, face: Node) -> Pot:
        pot = self.tray.add(Pot(command, face))
        pot.on_land = partial(self._touch_pot, command)
        return pot

    def _touch_pot(self, command: str, point: Point) -> Follower | None:
        was_mixing = self.scene.mixing is not None
        self.play_sound("tap")
        self.press(command)
        self.chores.start(motion.bounce(self._pots[command], 0.2))
        if was_mixing or self.scene.mixing is not None:
            return None
        paint = self.scene.brush
        return Carry(
            point,
            lambda: self.root.add(dab(paint, 100, self.settings.color_blind)),
            partial(self._drop, paint),
        )

    def _drop(self, paint: str, point: Point, on_purpose: bool) -> None:
        if not on_purpose:  # the brush still has it, and it would spoil whatever it was passing over
            return
        bowl = self._pots.get(BOWL.command)
        if bowl and paint in self.scene.paints and bowl.bounds().distance(point) <= NEAR_THE_BOWL:
            self.scene.hand_in(Pour(paint))
        elif paint == self.scene.brush and self.is_on_paper(point) and (blot := self.touch_paper(point)):
            blot.lift(point)

    def _show_paper(self, before: Easel | None) -> None:
        artwork = self.scene.artwork
        if isinstance(self._paper, PaintedPaper):
            self._paper.show(artwork.strokes)
            if self.settings.color_blind:
                self._marks.show(artwork.strokes)
            return
        self._show_labels()
        fresh = dict(set(artwork.fills) - set(before.artwork.fills)) if before else {}
        if part := next((part for part in self._buttons if part.name in fresh), None):
            self.play_sound("splash")
            self.chores.start(self._flow(self._paper, self._touched or part.button))
        else:
            self._repaint()

    async def _flow(self, paper: ColoredPage, start: Point) -> None:
        try:
            await paper.spread(self._colors(), start)
        finally:
            self._repaint()

    def _colors(self) -> dict[str, Color]:
        return {area: color_of(paint) for area, paint in self.scene.artwork.fills}

    def _repaint(self) -> None:
        if isinstance(self._paper, ColoredPage):
            ringed = self._ringed.areas if self._ringed else ()
            preview = dict.fromkeys(ringed, paled(color_of(self.scene.brush), 0.6))
            self._paper.show(self._colors() | preview)

    def _preview(self, part: Part, ringed: bool) -> None:
        """A square ring cannot show a part's shape, so the part takes a pale coat of the paint."""
        self._ringed = part if ringed else None
        self._repaint()

    def _show_labels(self) -> None:
        fills = dict(self.scene.artwork.fills)
        for part, button in self._buttons.items():
            button.clear()
            for x, y, radius in part.labels:
                if part.name not in fills and self._numbers:
                    size = max(LEAST_NUMBER, min(radius * 1.9, 72))
                    label = number_label(self._numbers[part.color], self.scene.numerals, size)
                    # One that hides its part would seem to be the sky's or the roof's.
                    if radius + OUTLINE <= size / 2:
                        label = outlined(label, OUTLINE)
                elif part.name in fills and self.settings.color_blind:
                    label = marks(fills[part.name], max(LEAST_MARK, min(radius * 1.7, 54)))
                else:
                    continue
                button.add(label, (x - part.button[0], y - part.button[1]))

    def _show_tray(self, before: Easel | None) -> None:
        scene, was_in_bowl = self.scene, before and before.mixing
        in_bowl = scene.mixing is not None or scene.brush not in scene.paints or scene.brush == scene.bowl
        chosen = BOWL.command if in_bowl else scene.brush
        painting = scene.tool.paints or scene.mixing is not None
        for command, pot in self._pots.items():
            pot.choose(painting and command == chosen)
        for tool, stand in self._stands.items():
            stand.show(tool == scene.tool, scene.brush)
        self._bowl.hold(scene.bowl if scene.mixing is None else "")
        self._mixer.visible = scene.mixing is not None
        if scene.mixing is not None:
            dabs = self._large_bowl.hold_unmixed(scene.mixing)
            if scene.mixing and not was_in_bowl:
                self.play_sound("splash")
            self.chores.start(motion.pop_in(dabs[0] if scene.mixing else self._large_bowl))
        elif was_in_bowl and scene.stirred:
            self.play_sound("splash")
            self.chores.start(self._stir())

    async def _stir(self) -> None:
        scene, self._mixer.visible = self.scene, True
        self._bowl.hold("")
        try:
            await self._large_bowl.stir(scene.stirred, scene.bowl, partial(self.play_sound, "sparkle"))
        finally:
            self._mixer.visible = False
            self._bowl.hold(scene.bowl)
        await motion.bounce(self._pots[BOWL.command], 0.4, 0.5)
