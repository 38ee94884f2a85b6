"""Plain paper. Fingers draw on it, and a key or one switch draws a doodle. Paints mix where they meet."""

from dataclasses import replace

from kidsplay.core.artwork import MOST_POINTS, Place, Stroke, points_in
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.lines import line
from kidsplay.flow.making.doodles import doodle, rubbing
from kidsplay.flow.making.drawing_tools import BIG_BRUSH, ERASER, THIN_BRUSH, TOOLS, Tool
from kidsplay.flow.making.paint_map import Cells, PaintMap
from kidsplay.flow.making.painting import Painting, paint_name
from kidsplay.flow.making.scenes import AREAS, Easel, Gesture, HandIn, Scribble
from kidsplay.flow.making.work import Work
from kidsplay.teaching.paints import taught_mix

NOTICEABLE_CELLS = 8  # about where two thin lines cross


class FingerPainting(Painting):
    tools = (*(tool.choice for tool in TOOLS.values()), *Painting.tools)

    def __init__(self, work: Work) -> None:
        super().__init__(work)
        self._tool = self._last_brush = BIG_BRUSH
        self._map = PaintMap()
        self._mixes_told: set[str] = set()

    def scene(self, hand_in: HandIn) -> Easel:
        return replace(super().scene(hand_in), tool=self._tool)

    def opening(self) -> Beats:
        return (beat(line("making.begin_fingers")),)

    def places(self) -> tuple[Choice, ...]:
        return tuple(map(Choice, AREAS))

    def paper_hints(self) -> Beats:
        eraser = beat(line("making.eraser_help"), cue=PointAt(ERASER.choice.command))
        if self._tool == ERASER:
            return eraser, beat(line("making.paint_again"), cue=PointAt(self._last_brush.choice.command))
        return (
            beat(line("making.draw"), cue=PointAt("area-2")),
            beat(line("making.thin_help"), cue=PointAt(THIN_BRUSH.choice.command)),
            eraser,
        )

    def react(self, gesture: Gesture) -> Beats:
        if isinstance(gesture, Answer) and gesture.command in TOOLS:
            return self._take_up(TOOLS[gesture.command])
        return super().react(gesture)

    def dip(self, paint: str) -> Beats:
        self._tool = self._last_brush  # a child who picks a paint means to paint
        return super().dip(paint)

    def paint(self, gesture: Gesture) -> Beats:
        if isinstance(gesture, Scribble):
            # A paint was named when it was picked. Naming it at every stroke would keep the ear shut.
            return self._lay(gesture.stroke)
        assert isinstance(gesture, Answer)
        name = paint_name(self.brush) if self._tool.paints else self._tool.name
        return self._lay(self._tool.stroke(self.brush, self._path_in(AREAS[gesture.command]))) or (
            beat(name),
        )

    def _take_up(self, tool: Tool) -> Beats:
        self._tool = tool
        if tool.paints:
            self._last_brush = tool
        self.get_ready()
        return (beat(tool.name),)

    def _path_in(self, middle: Place) -> tuple[Place, ...]:
        if self._tool.paints:
            return doodle(middle, len(self.work.artwork.strokes))
        return rubbing(middle, self._tool.radius)

    def _lay(self, stroke: Stroke) -> Beats:
        strokes, under = self.work.artwork.strokes, dict[str, Cells]()
        if points_in(strokes) < MOST_POINTS:
            self._map.follow(strokes)
            under = self._map.add(stroke)
            # Paper that is rubbed clean is blank again, and so is not put on the shelf.
            strokes = (*strokes, stroke) if self._map.shown else ()
            self.work.change(replace(self.work.artwork, strokes=strokes))
        self.full = points_in(strokes) >= MOST_POINTS
        return self._news_of(stroke.paint, under)

    def _news_of(self, paint: str, under: dict[str, Cells]) -> Beats:
        """Each of the lesson's mixes is told the first time that the child makes it on this paper."""
        for old, cells in under.items():
            made = taught_mix(old, paint)
            if made and made not in self._mixes_told and cells.bit_count() >= NOTICEABLE_CELLS:
                self._mixes_told.add(made)
                return (beat(line("colors.makes", mix=made)),)
        return ()
