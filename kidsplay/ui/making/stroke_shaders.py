"""The shaders that round a `StrokeMesh` into strokes, and mix its paint. They suit OpenGL ES 2.

Paint mixes by a table, since light's arithmetic makes gray of yellow and blue. So paper is a record of each
pixel: the number of the paint that shows, and of the one that was laid on last. The same paint again changes
nothing, or a stroke would mix with itself wherever it crosses its own track. Its picture is made from that.
"""

from itertools import product

from kidsplay.core.artwork import NO_PAINT, PAPER
from kidsplay.teaching.paints import BLENDS, painted_over
from kidsplay.teaching.skills import COLORS
from kidsplay.ui.making.paints import color_of

NUMBERS = {paint: number for number, paint in enumerate((NO_PAINT, *COLORS, *BLENDS))}
TABLE_SIDE = 1 << (len(NUMBERS) - 1).bit_length()

VERTEX_SHADER = f"""
$HEADER$
attribute vec2 vBefore;
attribute vec2 vAfter;
attribute vec3 vBrush;
varying vec3 brush;  // its radius, the number of its paint, and whether that mixes
varying vec3 capsule;  // along it from its start, across it from its middle, and its length

void main(void) {{
    float radius = vBrush.x;
    float span = distance(vBefore, vPosition);
    float next_span = distance(vPosition, vAfter);
    vec2 along = span > 0.0 ? (vPosition - vBefore) / span : vec2(1.0, 0.0);
    vec2 across = vec2(-along.y, along.x);
    // Only as much of a round end as the neighbors leave bare, or each pixel would be painted four times.
    vec2 onward = (vAfter - vPosition) / max(next_span, 1.0);
    float bare = span > 0.0 && dot(along, onward) > 0.0 ? abs(dot(across, onward)) : 1.0;
    float start = span > 0.0 ? 0.0 : -radius;
    capsule = vec3(mix(start, span + radius * bare + 1.0, vTexCoords0.x), radius * vTexCoords0.y, span);
    brush = vBrush;
    vec2 place = vBefore + along * capsule.x + across * capsule.y;
    tex_coord0 = vec2(place.x, {PAPER[1]}.0 - place.y);
    gl_Position = projection_mat * modelview_mat * vec4(place, 0.0, 1.0);
}}
"""
_LOOKING_UP = f"""
$HEADER$
uniform sampler2D record;
uniform sampler2D table;
uniform vec2 record_size;  // in pixels
uniform float pixel;  // of the record, in units of the paper
const vec2 PAPER = vec2{PAPER};

vec2 recorded(vec2 offset) {{
    vec2 at = clamp(tex_coord0 / pixel + offset, vec2(0.5), PAPER / pixel - 0.5) / record_size;
    // Not in one expression: a sample is lowp in OpenGL ES, and need hold nothing above 2.
    vec2 levels = texture2D(record, at).rg;
    return levels * 255.0;
}}

// The color that they make, with the number of its paint for alpha. Over 0, bare paper, a paint stays itself.
vec4 mixed(float under, float paint) {{
    return texture2D(table, (vec2(under, paint) + 0.5) / {TABLE_SIDE}.0);
}}
"""
_BRUSHING = f"""{_LOOKING_UP}
varying vec3 brush;
varying vec3 capsule;

float coverage(void) {{
    float away = length(vec2(capsule.x - clamp(capsule.x, 0.0, capsule.z), capsule.y));
    return clamp((brush.x - away) / (1.5 * pixel), 0.0, 1.0);
}}

// What shows once the brush has passed.
vec4 painted(vec2 offset) {{
    vec2 before = recorded(offset) * brush.z;
    vec2 pair = abs(before.y - brush.y) < 0.5 ? vec2(0.0, before.x) : vec2(before.x, brush.y);
    return mixed(pair.x, pair.y);
}}
"""
# The record has hard edges, which an average softens.
_SOFTENED = """
vec3 softened(void) {
    vec4 sum = painted(vec2(-0.6, -0.3)) + painted(vec2(0.3, -0.6)) + painted(vec2(0.6, 0.3))
        + painted(vec2(-0.3, 0.6));
    return (sum + painted(vec2(0.0))).rgb / 5.0;
}
"""
WET_SHADER = f"""{_BRUSHING}{_SOFTENED}
void main(void) {{
    gl_FragColor = vec4(softened(), coverage());
}}
"""
PICTURE_SHADER = f"""{_LOOKING_UP}
vec4 painted(vec2 offset) {{
    return mixed(0.0, recorded(offset).x);
}}
{_SOFTENED}
void main(void) {{
    gl_FragColor = vec4(softened(), 1.0);
}}
"""
RECORD_SHADER = f"""{_BRUSHING}
void main(void) {{
    gl_FragColor = vec4(painted(vec2(0.0)).a, brush.y / 255.0, 0.0, step(0.5, coverage()));
}}
"""


def mixing_table() -> bytes:
    """As RGBA pixels: a row for each paint, and a column for each that it goes over."""
    pixels = bytearray(4 * TABLE_SIDE**2)
    for (paint, row), (under, column) in product(NUMBERS.items(), repeat=2):
        made, at = painted_over(under, paint), 4 * (row * TABLE_SIDE + column)
        pixels[at : at + 4] = *(round(255 * level) for level in color_of(made)[:3]), NUMBERS[made]
    return bytes(pixels)
