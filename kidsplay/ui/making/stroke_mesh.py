"""Any number of strokes, in any paints, as one mesh. It needs the shaders of `stroke_shaders.py`.

Each point is a quad that reaches back to the point before it, and the shaders round it into a capsule. So
Python only copies numbers, a whole column at a time.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain

from kivy.graphics import Mesh

from kidsplay.core.artwork import Stroke
from kidsplay.ui.making.stroke_shaders import NUMBERS

MOST_QUADS = 2**16 // 6  # Kivy's limit on a mesh's indices

_FORMAT = [
    (name, size, "float")
    for name, size in (
        (b"vTexCoords0", 2),
        (b"vBefore", 2),
        (b"vPosition", 2),
        (b"vAfter", 2),
        (b"vBrush", 3),
    )
]
_VERTEX_FLOATS = sum(size for _, size, _ in _FORMAT)
_CORNERS = (0, -1), (1, -1), (1, 1), (0, 1)
_BLANK_QUAD = array("f", chain.from_iterable((*corner, *[0] * (_VERTEX_FLOATS - 2)) for corner in _CORNERS))


class StrokeMesh(Mesh):
    """In the paper's units, with y pointing down."""

    def __init__(self) -> None:
        super().__init__(mode="triangles", fmt=_FORMAT)

    def hold(self, strokes: Sequence[Stroke]) -> None:
        """At least one, and at most `MOST_QUADS` points in all."""
        befores, points, afters, brushes = (array("f") for _ in range(4))
        for stroke in strokes:
            line = array("f", chain.from_iterable(stroke.points))
            befores += line[:2] + line[:-2]
            points += line
            afters += line[2:] + line[-2:]
            brushes += array("f", (stroke.radius, NUMBERS[stroke.paint], stroke.mixes)) * len(stroke.points)
        columns = [each[axis::2] for each in (befores, points, afters) for axis in range(2)]
        columns += [brushes[field::3] for field in range(3)]
        quads = len(points) // 2
        vertices = _BLANK_QUAD * quads
        for corner in range(0, len(_BLANK_QUAD), _VERTEX_FLOATS):
            for offset, column in enumerate(columns, corner + 2):
                vertices[offset :: len(_BLANK_QUAD)] = column
        self.vertices, self.indices = vertices, _indices()[: 6 * quads]


@cache
def _indices() -> "array[int]":
    return array("H", (4 * quad + corner for quad in range(MOST_QUADS) for corner in (0, 1, 2, 2, 3, 0)))
