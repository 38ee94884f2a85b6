"""The signs on the real stage."""

from typing import get_args

import asyncgui

from kidsplay.teaching.catalog import COURSE
from kidsplay.teaching.desk import Classroom, NotThat, Pose, SignKind
from kidsplay.teaching.script import DeskQuestion, Offer
from tests.teaching.test_signs import rounds, watched
from tools.harness.rig import rig


def test_each_kind_of_sign_is_drawn_clear_of_the_answers_and_put_away(tmp_path):
    steps = (each for lesson in COURSE for script in rounds(lesson, seeds=2) for each in watched(script))
    asked = {
        step.sign.kind: (step, eyes.desk) for step, eyes in steps if isinstance(step, DeskQuestion | Offer)
    }
    assert asked.keys() == set(get_args(SignKind))
    with rig(tmp_path, opening=lambda session: asyncgui.sleep_forever()) as app:
        stage = app.stage
        for index, (step, desk) in enumerate(asked.values()):
            stage.resize(*((1280, 800), (800, 1280))[index > 7])
            stage.show(Classroom("lesson", desk, marks=True))
            buttons = stage.buttons().keys()
            asyncgui.start(stage.perform(Pose(step.sign)))
            (board,) = (node for node in stage.view.root.walk() if hasattr(node, "sign"))
            assert stage.buttons().keys() == buttons
            assert all(
                board.bounds().distance(stage.button(each.id).bounds().center) for each in desk.offered
            )
            if step.sign.at:
                place = stage.button(step.sign.at).bounds().center
                marks = (node for node in stage.view.root.walk() if getattr(node, "text", "") == "?")
                assert place in [node.bounds().center for node in marks]
            asyncgui.start(stage.perform(Pose(None)))
            assert not any(getattr(node, "text", "") == "?" for node in stage.view.root.walk())
        refusal = asyncgui.start(stage.perform(NotThat(desk.offered[0].id)))
        app.wait(0.1)
        assert stage.button(desk.offered[0].id).angle
        app.wait(1, step=0.5)
        assert refusal.finished
