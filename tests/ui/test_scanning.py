"""One switch on the real stage."""

from kidsplay.core.needs import NEEDS, Needs
from tools.harness.rig import rig


def ringed(app):
    return app.stage.focus.choice and app.stage.focus.choice.command


def around(app, command):
    """Whether the ring is on that button, or on its row."""
    focus = app.stage.focus
    return focus.visible and command in [choice.command for choice in focus.group]


def a_class(app):
    for number in range(18):
        app.session.store.add_child(f"Child {number}", 4)
    app.tap("candy-land")
    app.prompt()


def test_the_fifteenth_portrait_is_two_presses_and_half_the_time_away(tmp_path):
    with rig(tmp_path, one_switch=True) as app:
        a_class(app)
        app.wait_until(lambda: app.stage.mood != "speaking")
        started = app.session.clock.now()
        for _ in range(2):
            app.wait_until(lambda: around(app, "child_15"))
            app.press_keys("spacebar")
        app.prompt()
        assert app.stage.view.scene.chosen == {"child_15"}
        assert app.log.prompt["t"] - started < 18
        assert ringed(app) == "go"


def test_a_row_entered_by_mistake_is_left_again(tmp_path):
    with rig(tmp_path, one_switch=True, scan_seconds=1) as app:
        a_class(app)
        app.wait_until(lambda: around(app, "child_8"))
        app.press_keys("spacebar")
        app.wait_until(lambda: around(app, "home"), 25)


def test_a_childs_own_ring_keeps_her_speed_and_says_where_it_is_once_the_narrator_is_quiet(tmp_path):
    with rig(tmp_path) as app:
        child = app.session.store.add_child("Ann", 4)
        app.session.store.save(NEEDS, Needs(one_switch=True, scan_seconds=5, scan_aloud=True), child.id)
        app.tap("lessons", "child_1", "go", "colors", "match-colors", "skip")
        app.wait_until(lambda: app.host.prompting and ringed(app) != "skip")
        app.wait(0.5)
        first, second = (choice.command for choice in app.stage.choices[:2])
        app.keys.down("a")
        app.wait_until(lambda: ringed(app) == second)
        app.wait(0.5)
        *_, question, one, other = (event for event in app.log.events if event["event"] == "say")
        assert "same color" in question["text"]
        assert (one["text"], other["text"]) == (f"{first.title()}!", f"{second.title()}!")
        assert 10 < other["t"] - one["t"] < 11.5
        assert app.ear.words is None


def test_the_ring_is_on_the_main_button_when_the_narrator_has_said_to_press_it(tmp_path):
    with rig(tmp_path, "--game", "candy-land", one_switch=True) as app:
        app.prompt()
        app.wait(1)
        app.wait_until(lambda: app.stage.mood != "speaking")
        app.wait(3)
        assert ringed(app) == "draw"


def test_no_ring_shows_while_a_move_is_told_for_the_switch_does_nothing(tmp_path):
    with rig(tmp_path, "--game", "candy-land", one_switch=True) as app:
        app.prompt()
        app.wait(0.5)
        app.press_keys("spacebar")
        app.wait(1)
        assert not app.host.prompting and not app.stage.focus.visible
        app.press_keys("spacebar")
        assert app.prompt()["screen"] == "game" and around(app, "draw")
