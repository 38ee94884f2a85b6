"""The fakes are no kinder than the device."""

from dataclasses import replace

import pytest

from kidsplay.core.beats import Counted, Exhibit, Fade, Heed, PointAt
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.parents import ShowLevel
from kidsplay.core.scenes import Menu
from kidsplay.flow.castle.scenes import Dance
from kidsplay.flow.making.scenes import Jump, Shelves
from kidsplay.games.candy_land import cues as candy
from kidsplay.games.care_bears import cues as bears
from kidsplay.teaching.desk import Become, Cheer, Classroom, Desk, Item, Spotlight
from tests.fakes import Room
from tests.playing import game_room

RED, BLUE = Choice("red", ("red",)), Choice("blue", ("blue",))
MENU = Menu("colors", "any", (RED,))
DESK = Desk(shown=(Item("duck"),), offered=(Item("red"),))
LESSON = Classroom("lesson", DESK)


def showing(scene):
    """A game, by its id, is shown as it starts."""
    room = Room()
    if isinstance(scene, str):
        played = game_room(scene)
        played.prompt()
        scene = played.stage.scene
    room.host.show(scene)
    return room


def perform(room, *cues):
    for cue in cues:
        room.start(room.stage.perform(cue)).wait(1)


def ask(room, *choices):
    return room.start(room.host.ask(Prompt(choices))).commands


@pytest.mark.parametrize(
    ("scene", "cue"),
    [
        (MENU, Dance()),
        (MENU, ShowLevel(1)),
        (LESSON, Exhibit("ui/star")),
        ("candy-land", bears.Cheer((0,))),
        ("number-track", Counted(1)),
    ],
)
def test_a_cue_that_the_view_does_not_know_is_refused(scene, cue):
    with pytest.raises(AssertionError, match="view cannot perform"):
        perform(showing(scene), cue)


def test_a_cue_with_no_scene_is_refused():
    with pytest.raises(AssertionError, match="nothing is on show"):
        perform(Room(), Dance())


@pytest.mark.parametrize(
    ("scene", "cue"),
    [
        (MENU, PointAt("blue")),
        (MENU, Heed("blue")),
        (MENU, Fade(("red", "blue"))),
        (Shelves("shelf", (BLUE,), (RED,)), Jump("blue")),
        (LESSON, Cheer("blue")),
        (LESSON, Spotlight(("duck", "blue"))),
        (LESSON, Become(Desk(held=(Item("duck", on="blue"),)))),
        ("candy-land", candy.Highlight("blue")),
    ],
)
def test_a_cue_that_points_at_nothing_is_refused(scene, cue):
    with pytest.raises(AssertionError, match=r"needs \['blue'\]"):
        perform(showing(scene), cue)


def test_a_step_is_refused_unless_the_child_leads_the_pawn():
    perform(showing("candy-land"), candy.LookAt((1, 2)), candy.StepOnto(1))
    with pytest.raises(AssertionError, match="no child is leading"):
        perform(showing("candy-land"), candy.StepOnto(1))


@pytest.mark.parametrize("adult", [False, True])
def test_a_choice_with_no_button_is_refused(adult):
    assert "blue" not in ask(showing(MENU), RED, replace(BLUE, has_button=False))
    with pytest.raises(AssertionError, match=r"a choice needs \['blue'\]"):
        ask(showing(MENU), RED, replace(BLUE, adult=adult))


@pytest.mark.parametrize(
    ("scene", "command", "bring", "remove"),
    [
        (LESSON, "duck", Become(DESK), Become(replace(DESK, covered=True))),
        ("candy-land", "space_2", candy.LookAt((1, 2)), candy.Glide(9)),
        ("care-bears", "star_0_2", bears.ShowStars(0, (1, 2)), bears.ShowStars(0, (3, 4))),
    ],
)
def test_buttons_come_and_go_with_cues(scene, command, bring, remove):
    room = showing(scene)
    perform(room, bring)
    assert command in ask(room, Choice(command))
    room.close()
    perform(room, remove)
    with pytest.raises(AssertionError, match="a choice needs"):
        ask(room, Choice(command))


@pytest.mark.parametrize(("has_button", "seconds"), [(True, 0), (False, 5)])
def test_a_word_with_no_phrases_is_refused(has_button, seconds):
    """A button's word is refused even before the ear opens."""
    room, mauve = showing(MENU), Choice("red", ("mauve",), has_button=has_button)
    with pytest.raises(AssertionError, match=r"en/phrases.toml has no \['mauve'\]"):
        room.start(room.host.ask(Prompt((mauve,)))).wait(seconds)
    with pytest.raises(AssertionError, match="has no"):
        room.ear.sample("mauve")
