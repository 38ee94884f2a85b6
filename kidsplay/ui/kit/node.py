"""A light tree of things on screen. Each is placed by its center, in its parent's units.

Kivy widgets would each lay out and take touches for themselves. Here the stage alone finds what was touched,
so that touch, keys, one switch and the event log all see the same buttons.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, Self, TypeVar

from kivy.graphics import Canvas, PopMatrix, PushMatrix, Rotate, Scale, Translate

from kidsplay.ui.kit.geometry import Box, Point, off_center

N = TypeVar("N", bound="Node")

_TRANSFORMS = frozenset({"at", "zoom", "lift", "angle", "swell", "squash", "turn"})


class Grip(Protocol):
    """What dragging a node does. Points are in the screen's units."""

    def carry(self, point: Point) -> "Node | None":
        """The button that it presses if it is held here for a while, if any."""

    def let_go(self, point: Point) -> "Node | None":
        """The button that this presses, if any."""

    def place_at(self, point: Point) -> "Node | None":
        """What it would be put on here. That need not be the button which letting go presses."""

    def cancel(self) -> None:
        """The finger is gone, and has chosen nothing."""

    def end(self) -> None: ...


class Follower(Protocol):
    """Follows one finger from landing to lifting, as a brush does. Points are in the screen's units."""

    def move(self, point: Point) -> None: ...
    def lift(self, point: Point) -> None: ...

    def jump(self, point: Point) -> None:
        """The layout has changed, so the finger is here without having moved."""

    def cancel(self) -> None:
        """In place of `lift`, when the touch is cut off. What it has done so far is kept."""


class Node:
    """`at` and `zoom` are layout. The other transforms are for show, and leave the touch area where it is."""

    at: Point = (0.0, 0.0)
    zoom = 1.0
    lift = 0.0
    angle = 0.0  # degrees, clockwise
    swell = 1.0
    squash = 0.0  # wider and lower
    turn = 1.0  # 0 is edge-on, as a card that flips
    visible = True

    command: str | None = None  # pressable while a choice with this command is on offer
    on_press: Callable[[], object] | None = None  # always pressable; the flow never hears of it
    grip: Grip | None = None
    # For paper and the like: takes every finger that lands, with its place. Its command is for keys only.
    on_land: Callable[[Point], Follower | None] | None = None
    on_ring: Callable[[bool], object] | None = None  # the ring of the keys and of one switch comes or goes
    ring_margins = 2, 2, 2  # from the touch area to the middle of that ring's line: sides, top and bottom
    scenery = False  # its `on_press` yields to a near miss of any button

    def __init__(self, width: float = 0, height: float | None = None) -> None:
        self.width, self.height = width, width if height is None else height
        self.parent: Node | None = None
        self.children: list[Node] = []
        self.canvas = Canvas()
        self._translate, self._rotate, self._scale = Translate(), Rotate(axis=(0, 0, 1)), Scale(1, 1, 1)
        for instruction in (PushMatrix(), self._translate, self._rotate, self._scale):
            self.canvas.before.add(instruction)
        self.canvas.after.add(PopMatrix())

    def __setattr__(self, name: str, value: Any) -> None:
        # Even the same value would have Kivy draw the screen again, and repaint any `Still` around it.
        changed = (name in _TRANSFORMS or name == "visible") and value != getattr(self, name)
        object.__setattr__(self, name, value)
        if changed and name == "visible":
            self._show_or_hide()
        elif changed:
            size = self.zoom * self.swell
            self._translate.xy = self.at[0], self.lift - self.at[1]
            self._rotate.angle = -self.angle
            self._scale.xyz = size * (1 + self.squash) * self.turn, size * (1 - self.squash), 1

    def _show_or_hide(self) -> None:
        """Shrunk to nothing it would still be a draw call, for which software rendering takes 64 KiB."""
        if self.parent is None:
            return
        siblings, canvas = self.parent.children, self.parent.canvas
        if not self.visible:
            canvas.remove(self.canvas)
        elif above := next((each for each in siblings[siblings.index(self) + 1 :] if each.visible), None):
            canvas.insert(canvas.indexof(above.canvas), self.canvas)
        else:
            canvas.add(self.canvas)

    @property
    def opacity(self) -> float:
        return float(self.canvas.opacity)

    @opacity.setter
    def opacity(self, value: float) -> None:
        self.canvas.opacity = value

    def add(self, child: N, at: Point | None = None) -> N:
        """Put `child` on top of the others, taking it from wherever it was."""
        child.remove()
        child.parent = self
        self.children.append(child)
        if child.visible:
            self.canvas.add(child.canvas)
        if at is not None:
            child.at = at
        return child

    def add_row(self, children: Sequence[N], pitch: float, down: float = 0) -> Sequence[N]:
        """Side by side around the center, `pitch` apart."""
        for index, child in enumerate(children):
            self.add(child, (off_center(index, len(children)) * pitch, down))
        return children

    @contextmanager
    def showing(self, child: N, at: Point | None = None) -> Iterator[N]:
        """For the length of an animation, even one that is cut short."""
        try:
            yield self.add(child, at)
        finally:
            child.dispose()

    def remove(self) -> None:
        if self.parent is not None:
            self.parent.children.remove(self)
            if self.visible:
                self.parent.canvas.remove(self.canvas)
            self.parent = None

    def clear(self) -> None:
        for child in self.children[:]:
            child.dispose()

    def dispose(self) -> None:
        """Remove for good, freeing the textures now rather than at the next collection."""
        self.clear()
        self.release()
        self.remove()

    def release(self) -> None:
        self.on_press = self.on_land = self.on_ring = None
        if self.grip:
            self.grip.end()

    def pressable(self, command: str | None) -> Self:
        self.command = command
        return self

    def resize(self, width: float, height: float) -> None:
        self.width, self.height = width, height

    def fill(self, box: Box) -> None:
        """By stretching, where `fit` and `cover` zoom."""
        self.at = box.center
        self.resize(box.width, box.height)

    def fit(self, box: Box, largest: float = float("inf")) -> None:
        self.at, self.zoom = box.center, min(box.width / self.width, box.height / self.height, largest)

    def cover(self, box: Box) -> None:
        self.at, self.zoom = box.center, max(box.width / self.width, box.height / self.height)

    def walk(self) -> Iterator["Node"]:
        """All that is visible, from the bottom up."""
        waiting = [self]
        while waiting:
            if (node := waiting.pop()).visible:
                yield node
                waiting += node.children[::-1]

    def bounds(self) -> Box:
        """The touch area, in the screen's units."""
        center, zoom = self._on_screen()
        return Box.around(center, self.width * zoom, self.height * zoom)

    def from_screen(self, point: Point) -> Point:
        """Where a child must be `at` to lie on that point."""
        (x, y), zoom = self._on_screen()
        return (point[0] - x) / zoom, (point[1] - y) / zoom

    def _on_screen(self) -> tuple[Point, float]:
        (x, y), zoom, node = self.at, self.zoom, self.parent
        while node is not None:
            x, y, zoom = node.at[0] + x * node.zoom, node.at[1] + y * node.zoom, zoom * node.zoom
            node = node.parent
        return (x, y), zoom
