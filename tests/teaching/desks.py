from functools import cache
from itertools import combinations

from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.resources import ASSETS
from kidsplay.ui.kit.geometry import TARGET, Frame
from kidsplay.ui.lessons.layout import lay_out
from tests.fakes import pack

WINDOWS = [(800, 480), (1024, 768), (1280, 800), (1920, 1080), (800, 1280)]


@cache
def clip_keys(language):
    return set(pack(language).clip_keys())


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.001 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.001


def check_layouts(desks):
    """Things are large, apart and on screen, and have their pictures."""
    assert desks
    for picture in {item.picture for desk in desks for item in desk.items} - {""}:
        assert (ASSETS / "pictures" / f"{picture}.png").exists()
    for frame in {Frame.of_window(*window) for window in WINDOWS}:
        for desk in desks:
            layout = lay_out(desk, frame)
            boxes = [layout.places[item.id] for item in desk.items if not item.on]
            for box in boxes:
                # The beads of a long pattern are only looked at.
                bead = desk.per_row > 5 and box in [layout.places[item.id] for item in desk.shown]
                assert min(box.width, box.height) >= (0.8 * TARGET if bead else TARGET)
                assert frame.content.distance((box.x, box.y)) == frame.content.distance(box.at(1, 1)) == 0
            assert not any(overlap(*pair) for pair in combinations(boxes, 2))
            on_plates = [item for item in desk.held if item.on in ("plate", *NUMBER_WORDS)]
            for one, other in combinations(on_plates, 2):
                assert one.on != other.on or not overlap(layout.places[one.id], layout.places[other.id])
