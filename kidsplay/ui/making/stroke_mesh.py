"""Any number of strokes, in any paints, as one mesh. It needs the shaders here, which suit OpenGL ES 2.

Each point is a quad that reaches back to the point before it, and the shaders round it into a capsule. So
Python only copies numbers, a whole column at a time.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import chain

from kivy.graphics import Mesh

from kidsplay.core.artwork import Stroke
from kidsplay.ui.making.paints import color_of

RADIUS = 17
MOST_QUADS = 2**16 // 6  # Kivy's limit on a mesh's indices

VERTEX_SHADER = f"""
$HEADER$
attribute vec2 vBefore;
attribute vec2 vAfter;
attribute vec3 vPaint;
varying vec3 capsule;  // along it from its start, across it from its middle, and its length
const float RADIUS = {RADIUS}.0;

void main(void) {{
    float span = distance(vBefore, vPosition);
    float next_span = distance(vPosition, vAfter);
    vec2 along = span > 0.0 ? (vPosition - vBefore) / span : vec2(1.0, 0.0);
    vec2 across = vec2(-along.y, along.x);
    // Only as much of a round end as the neighbors leave bare, or each pixel would be painted four times.
    vec2 onward = (vAfter - vPosition) / max(next_span, 1.0);
    float bare = span > 0.0 && dot(along, onward) > 0.0 ? abs(dot(across, onward)) : 1.0;
    float start = span > 0.0 ? 0.0 : -RADIUS;
    capsule = vec3(mix(start, span + RADIUS * bare + 1.0, vTexCoords0.x), RADIUS * vTexCoords0.y, span);
    frag_color = vec4(vPaint, 1.0);
    vec2 place = vBefore + along * capsule.x + across * capsule.y;
    gl_Position = projection_mat * modelview_mat * vec4(place, 0.0, 1.0);
}}
"""
FRAGMENT_SHADER = f"""
$HEADER$
varying vec3 capsule;
uniform float soft_edge;  // in the paper's units

void main(void) {{
    float away = length(vec2(capsule.x - clamp(capsule.x, 0.0, capsule.z), capsule.y));
    gl_FragColor = vec4(frag_color.rgb, clamp(({RADIUS}.0 - away) / soft_edge, 0.0, 1.0));
}}
"""

_FORMAT = [
    (name, size, "float")
    for name, size in (
        (b"vTexCoords0", 2),
        (b"vBefore", 2),
        (b"vPosition", 2),
        (b"vAfter", 2),
        (b"vPaint", 3),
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
        befores, points, afters, paints = (array("f") for _ in range(4))
        for stroke in strokes:
            line = array("f", chain.from_iterable(stroke.points))
            befores += line[:2] + line[:-2]
            points += line
            afters += line[2:] + line[-2:]
            paints += _levels(stroke.paint) * len(stroke.points)
        columns = [each[axis::2] for each in (befores, points, afters) for axis in range(2)]
        columns += [paints[channel::3] for channel in range(3)]
        quads = len(points) // 2
        vertices = _BLANK_QUAD * quads
        for corner in range(0, len(_BLANK_QUAD), _VERTEX_FLOATS):
            for offset, column in enumerate(columns, corner + 2):
                vertices[offset :: len(_BLANK_QUAD)] = column
        self.vertices, self.indices = vertices, _indices()[: 6 * quads]


@cache
def _levels(paint: str) -> "array[float]":
    return array("f", color_of(paint)[:3])


@cache
def _indices() -> "array[int]":
    return array("H", (4 * quad + corner for quad in range(MOST_QUADS) for corner in (0, 1, 2, 2, 3, 0)))
