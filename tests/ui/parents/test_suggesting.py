from kidsplay.teaching.path import TRAIL
from tools.harness.pasts import give_a_past
from tools.harness.rig import rig
from tools.harness.tour import pass_gate


def test_a_double_click_suggests_a_lesson_to_a_group_and_does_not_take_it_back(tmp_path):
    with rig(tmp_path) as app:
        store = app.session.store
        for name in ("Ann", "Ben", "Cy", "Di"):
            give_a_past(store, store.add_child(name, 4), app.session.clock.today(), days=1)
        app.tap("parents")
        pass_gate(app)
        app.tap("overview", "tab:together", "suggest:0")
        app.wait(0.5, step=0.02)
        point = app.stage.button("suggest:0").bounds().center
        app.fingers.touch(point)
        app.fingers.lift(point, point)
        app.wait(1)
        group = app.stage.view.scene.cards[0].group
        assert [store.load(TRAIL, each.child.id).suggested for each in group.members] == [group.step.id] * 3
