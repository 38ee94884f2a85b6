"""What a finger can be on plain paper: a big brush, a thin one or the eraser."""

from dataclasses import dataclass

from kidsplay.core.artwork import NO_PAINT, Place, Stroke
from kidsplay.core.choices import Choice
from kidsplay.core.lines import Line, line


@dataclass(frozen=True)
class Tool:
    choice: Choice
    radius: int
    paints: bool = True

    @property
    def name(self) -> Line:
        return line("ring.button", button=self.choice.words[0])

    def stroke(self, paint: str, points: tuple[Place, ...]) -> Stroke:
        return Stroke(paint if self.paints else NO_PAINT, points, self.radius, mixes=self.paints)


BIG_BRUSH = Tool(Choice("big-brush", ("big_brush",), "making/big-brush"), 17)
THIN_BRUSH = Tool(Choice("thin-brush", ("thin_brush",), "making/thin-brush"), 6)
ERASER = Tool(Choice("eraser", ("eraser", "wipe"), "making/eraser"), 32, paints=False)
TOOLS = {tool.choice.command: tool for tool in (BIG_BRUSH, THIN_BRUSH, ERASER)}
