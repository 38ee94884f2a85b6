from itertools import combinations

import pytest

from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.resources import ASSETS
from kidsplay.teaching import free_play
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.skills import COLORS
from kidsplay.ui.kit.geometry import TARGET, Frame
from kidsplay.ui.lessons.layout import lay_out
from tests.teaching.test_conformance import PUPILS, sat

WINDOWS = [(800, 480), (1024, 768), (1280, 800), (1920, 1080), (2560, 1600), (800, 1280)]


def desks_of(lesson):
    if lesson == "free-play":
        return {free_play.explanation(word, 1)[0].cue.desk for word in (*COLORS, *NUMBER_WORDS[:10])}
    return {
        desk for pupil in PUPILS for advanced in (False, True) for desk in sat(lesson, pupil, advanced).desks
    }


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return across > 0.001 and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.001


@pytest.mark.parametrize("lesson", [*(lesson.id for lesson in COURSE), "free-play"])
def test_things_are_large_apart_on_screen_and_have_their_pictures(lesson):
    desks = desks_of(lesson)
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
