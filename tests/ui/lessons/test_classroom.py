"""Performs every lesson's cues on the real stage."""

import asyncgui

from kidsplay.core.beats import Counted
from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.desk import Become, Classroom, Desk
from kidsplay.ui.lessons.layout import lay_out
from tests.teaching.pupils import School, random_tapper
from tools.harness.rig import rig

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


def test_the_real_view_ends_every_cue_on_the_desk_that_was_asked_for(tmp_path):
    with rig(tmp_path, opening=lambda session: asyncgui.sleep_forever()) as app:
        stage, performed = app.stage, 0
        for lesson in COURSE:
            school, desk = School(advanced=True, stored=False), Desk()
            school.sit(lesson.id, random_tapper(1))
            stage.show(Classroom(lesson.id, desk, marks=True, stars=0, land=lesson.land))
            for index, cue in enumerate(school.stage.cues[:-1]):  # the last is the sticker book's
                task = asyncgui.start(stage.perform(cue))
                if index % 5 == 0:
                    task.cancel()  # as an eager tap does
                elif index % 7 == 0:
                    stage.resize(*SIZES[index % 2])  # as turning the tablet does
                while not (task.finished or task.cancelled):
                    app.wait(0.25, step=0.25)
                desk, performed = cue.desk if isinstance(cue, Become) else desk, performed + 1
                check(stage, desk)
            app.picture()
        # A child may count aloud over a story that was cut short, whose things are not all there.
        counting = asyncgui.start(stage.perform(Counted(1, ("swum-away",))))
        app.wait(1)
        assert counting.finished
    assert performed > 500
