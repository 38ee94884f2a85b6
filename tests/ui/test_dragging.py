"""Moving a piece by dragging it, on the real stage."""

import math

import pytest

from kidsplay.games.candy_land.board import LONG
from kidsplay.ui.kit.dragging import NEAR_ENOUGH
from kidsplay.ui.kit.geometry import TARGET
from tests.ui.turning import turn
from tools.harness.rig import rig

ONE_PURPLE, A_PICTURE = "5", "48"


def center(app, command):
    return app.stage.button(command).bounds().center


def commands(app):
    return [event["command"] for event in app.log.events if event["event"] == "command"]


def pawn_of(app):
    road = app.stage.view.road
    return road.pawns[road.seat]


def drag(app, piece, *way, let_go=True):
    start = piece.bounds().center
    app.fingers.touch(start)
    for point in way:
        app.fingers.drag(start, point)
        app.wait(0.6)
    if let_go:
        app.fingers.lift(start, way[-1])
    return start


@pytest.fixture
def candy(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--hands-on", "--seed", ONE_PURPLE) as app:
        app.tap("draw")
        app.prompt()
        yield app


@pytest.fixture
def bears(tmp_path):
    """A moon for each of four."""
    with rig(tmp_path, "--game", "care-bears", "--hands-on", "--players", "4", "--seed", "3") as app:
        app.tap("spin", "spin")
        app.prompt()
        yield app


def test_the_pawn_hops_after_the_finger_and_only_letting_go_is_an_answer(candy):
    pawn, road = pawn_of(candy), candy.stage.view.road
    start = drag(candy, pawn.figure, center(candy, "space_2"), center(candy, "space_3"), let_go=False)
    assert pawn.at == pytest.approx(road.center_of(3)) and commands(candy) == ["draw"]
    candy.fingers.drag(start, center(candy, "space_2"))
    candy.fingers.lift(start, center(candy, "space_2"))
    assert candy.prompt()["buttons"][0]["command"] == "draw"
    assert commands(candy) == ["draw", "space_2"] and pawn.space == 2


def test_left_on_another_space_it_hops_back(candy):
    pawn = pawn_of(candy)
    before = pawn.at
    drag(candy, pawn.figure, center(candy, "space_5"))
    candy.wait(2)
    assert commands(candy)[1:] == ["space_5"] and pawn.at == pytest.approx(before)


def test_the_space_that_the_pawn_is_on_counts_wherever_the_finger_is(candy):
    (x1, y1), (x, y), (x3, y3) = (center(candy, f"space_{space}") for space in (1, 2, 3))
    off_the_road = x + (y3 - y1) * 0.7, y - (x3 - x1) * 0.7
    assert candy.stage.button("space_2").bounds().distance(off_the_road) > NEAR_ENOUGH
    drag(candy, pawn_of(candy).figure, off_the_road)
    assert commands(candy) == ["draw", "space_2"]


def test_holding_the_pawn_on_a_space_is_one_answer(candy):
    goal = center(candy, "space_4")
    start = drag(candy, pawn_of(candy).figure, goal, let_go=False)
    candy.wait(4)
    assert commands(candy) == ["draw", "space_4"]
    candy.fingers.lift(start, goal)
    assert commands(candy) == ["draw", "space_4"]


def test_a_pause_on_the_way_is_no_answer(candy):
    drag(candy, pawn_of(candy).figure, center(candy, "space_4"), let_go=False)
    candy.wait(2)
    assert commands(candy) == ["draw"]


def test_the_character_beside_a_picture_space_answers_for_it(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--hands-on", "--seed", A_PICTURE) as app:
        app.tap("draw")
        goal, _ = app.prompt()["positions"]
        box, space = app.stage.view.road.residents[goal].bounds(), app.stage.button(f"space_{goal}").bounds()
        app.wait(0.2)
        app.fingers.touch(max((box.at(x, y) for x in (0.1, 0.9) for y in (0.1, 0.9)), key=space.distance))
        assert commands(app) == ["draw", f"space_{goal}"]


def test_a_finger_may_take_hold_while_the_card_is_still_told(tmp_path):
    with rig(tmp_path, "--game", "candy-land", "--hands-on", "--seed", ONE_PURPLE) as app:
        app.tap("draw")
        start = pawn_of(app).figure.bounds().center
        app.fingers.touch(start)
        app.prompt()
        app.fingers.drag(start, center(app, "space_2"))
        app.fingers.lift(start, center(app, "space_2"))
        assert commands(app) == ["draw", "space_2"]


def test_tapped_along_the_road_the_pawn_hops_and_stays(candy):
    candy.tap("space_1")
    candy.wait(3)
    assert pawn_of(candy).at == pytest.approx(candy.stage.view.road.center_of(1))


@pytest.mark.parametrize("what", ["pawn", "card"])
def test_a_tap_on_the_pawn_or_the_card_says_again_what_to_do(candy, what):
    nodes = (node for node in candy.stage.view.root.walk() if "card-purple" in getattr(node, "picture", ""))
    point = (pawn_of(candy).figure if what == "pawn" else next(nodes)).bounds().center
    candy.fingers.touch(point)
    candy.fingers.lift(point, point)
    assert commands(candy) == ["draw", "again"]


def test_a_small_star_with_the_same_symbol_is_right_and_another_is_no_answer(bears):
    row = bears.stage.view.lanes[2].row
    bears.fingers.touch(next(star for star in row if not star.command).bounds().center)
    assert commands(bears) == ["spin", "spin"]
    bears.fingers.touch(row[8].bounds().center)
    assert commands(bears)[2:] == ["star_2_0"]


def test_a_hand_that_rests_on_the_pawn_neither_moves_it_nor_pins_it(candy):
    pawn = pawn_of(candy)
    x, y = palm = pawn.figure.bounds().at(0.4, 0.2)
    before = pawn.at
    candy.fingers.touch(palm)
    candy.fingers.drag(palm, (x + 6, y + 4))
    candy.wait(0.5)
    assert pawn.at == before
    drag(candy, pawn.figure, center(candy, "space_2"))
    candy.fingers.lift(palm, (x + 6, y + 4))
    assert commands(candy) == ["draw", "space_2"]


def test_a_finger_loses_the_pawn_when_the_game_is_paused(candy):
    goal = center(candy, "space_2")
    start = drag(candy, pawn_of(candy).figure, goal, let_go=False)
    candy.tap("stop", "go")
    candy.prompt()
    candy.fingers.drag(start, goal)
    candy.fingers.lift(start, goal)
    assert commands(candy) == ["draw", "stop", "go"]


@pytest.mark.parametrize("size", ["1280x800", "1024x600", "1024x768", "800x1280"])
def test_for_a_picture_card_the_six_pictures_are_full_size_and_the_pawn_can_be_carried(tmp_path, size):
    with rig(tmp_path, "--game", "candy-land", "--hands-on", "--seed", A_PICTURE, "--size", size) as app:
        app.tap("draw")
        app.prompt()
        whole = app.stage.viewport.frame.whole.inset(-0.01)
        for space in LONG.pictures.values():
            box = app.stage.button(f"space_{space}").bounds()
            assert (
                box.width >= TARGET - 0.01
                and whole.distance(box.at(0, 0)) == whole.distance(box.at(1, 1)) == 0
            )
        (goal, _) = app.log.prompt["positions"]
        pawn = pawn_of(app)
        drag(app, pawn.figure, center(app, f"space_{goal}"))
        assert app.prompt()["buttons"][0]["command"] == "thing_0" and pawn.space == goal


def test_siblings_drag_their_chips_at_once_with_a_finger_each(bears):
    lanes, stars = bears.stage.view.lanes, ("star_0_6", "star_1_6", "star_2_0", "star_3_7")
    strokes = [
        (lane.held.bounds().center, center(bears, star)) for lane, star in zip(lanes, stars, strict=True)
    ]
    for start, _ in strokes:
        bears.fingers.touch(start)
    for start, end in strokes:
        bears.fingers.drag(start, end)
    assert [lane.held.at for lane in lanes] == [end for _, end in strokes]
    for start, end in strokes:
        bears.fingers.lift(start, end)
    bears.wait(1.1)
    assert math.dist(lanes[3].chip.at, strokes[3][1]) < 20, "the last chip must not go home while it waits"
    bears.wait(2)
    assert commands(bears)[2:] == list(stars)
    assert [sum(star.covered for star in lane.row) for lane in lanes] == [1] * 4


def test_a_chip_does_not_go_on_a_siblings_star(bears):
    chip = bears.stage.view.lanes[0].held
    before = chip.at
    drag(bears, chip, center(bears, "star_3_7"))
    bears.wait(1)
    assert commands(bears) == ["spin", "spin"] and math.dist(chip.at, before) < 0.01


def test_a_child_who_drums_on_one_spot_is_helped_along_though_the_pawn_has_stepped_onto_it(tmp_path):
    with rig(tmp_path, "--seed", "1") as app:
        app.tap("candy-land", "go", "draw", "space_1")
        for _ in range(20):
            if app.prompt()["buttons"][0]["command"] == "draw":
                break
            app.tap_main()
        assert app.prompt()["buttons"][0]["command"] == "draw"


def test_through_a_turn_the_pawn_stays_where_it_was_led_and_letting_go_answers_for_that_space(candy):
    pawn, goal = pawn_of(candy), center(candy, "space_2")
    start = drag(candy, pawn.figure, goal, let_go=False)
    x, y = turn(candy)(goal)
    candy.fingers.drag(start, (x + 5, y))
    candy.wait(1)
    assert pawn.at == pytest.approx(candy.stage.view.road.center_of(2))
    candy.fingers.lift(start, (x + 5, y))
    assert commands(candy) == ["draw", "space_2"]


def test_a_pawn_that_is_hopping_home_as_the_screen_turns_lands_on_its_perch(candy):
    pawn = pawn_of(candy)
    drag(candy, pawn.figure, center(candy, "space_3"), let_go=False)
    candy.fingers.cancel()
    candy.wait(0.2)
    turn(candy)
    candy.wait(5)
    assert (pawn.at, commands(candy)) == (pytest.approx(pawn.perch.at(0.5, 1)), ["draw"])


def test_through_a_turn_one_sibling_lets_go_on_her_star_and_another_drags_on_to_his(bears):
    hers, his = (lane.held for lane in bears.stage.view.lanes[:2])
    star = center(bears, "star_0_6")
    her_finger, his_finger = drag(bears, hers, star, let_go=False), drag(bears, his, (640, 60), let_go=False)
    same_spot = turn(bears)
    assert hers.at == center(bears, "star_0_6")
    bears.fingers.lift(her_finger, same_spot(star))
    bears.wait(1)
    bears.fingers.drag(his_finger, center(bears, "star_1_6"))
    bears.fingers.lift(his_finger, center(bears, "star_1_6"))
    bears.wait(1)
    assert commands(bears)[2:] == ["star_0_6", "star_1_6"]
