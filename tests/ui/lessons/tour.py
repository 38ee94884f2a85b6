"""Performs every lesson's cues on the real stage. It needs a window, so test_classroom.py runs it apart."""

import sys

import asyncgui

from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.desk import Become, Classroom, Desk
from kidsplay.ui.lessons.layout import lay_out
from kidsplay.ui.window import open_window
from tests.teaching.pupils import School, random_tapper

SIZES = ((1280, 800), (800, 1280))


def check(stage, desk):
    """The buttons are the desk's items, no more and no fewer, and each rests in its place."""
    hidden = {item.id for item in desk.shown if desk.covered}
    nodes = [node for node in stage.view.root.walk() if hasattr(node, "item")]
    assert sorted(node.command for node in nodes) == sorted({item.id for item in desk.items} - hidden)
    places = lay_out(desk, stage.viewport.frame).places
    for node in nodes:
        assert (node.lift, node.swell) == (0, 1)
        assert node.item in desk.items
        if node.item.on:
            assert node.parent.command == node.item.on
        else:
            assert node.at == places[node.command].center
            assert abs(node.bounds().width - places[node.command].width) < 0.01


def main():
    window = open_window(SIZES[0], False)
    from kivy.clock import Clock

    from kidsplay.ui.stage import Stage

    stage = Stage(*SIZES[0], on_notice=lambda message: None)
    window.canvas.add(stage.canvas)
    # Each frame is a quarter of a second long, and none is waited for.
    now, performed = Clock.time(), 0
    Clock.time, Clock._max_fps = lambda: now, 0
    for lesson in COURSE:
        school, desk = School(advanced=True), Desk()
        school.sit(lesson.id, random_tapper(1))
        stage.show(Classroom(lesson.id, desk, marks=True, stars=0, land=lesson.land))
        for index, cue in enumerate(school.stage.cues[:-1]):  # the last is the sticker book's
            task = asyncgui.start(stage.perform(cue))
            if index % 5 == 0:
                task.cancel()  # as an eager tap does
            elif index % 7 == 0:
                stage.resize(*SIZES[index % 2])  # as turning the tablet does
            while not (task.finished or task.cancelled):
                now += 0.25
                Clock.tick()
            desk, performed = cue.desk if isinstance(cue, Become) else desk, performed + 1
            check(stage, desk)
        window.dispatch("on_draw")
    print(performed)


if __name__ == "__main__":
    sys.exit(main())
