"""The cloud kingdom: where things lie, the stars as targets, and what a frame has to paint."""

import math
from dataclasses import replace
from itertools import combinations, pairwise, product

import asyncgui
import pytest
from PIL import ImageChops, ImageStat

from kidsplay.core.beats import Fade, Heed, PointAt
from kidsplay.core.choices import CONTROLS, Choice
from kidsplay.core.game import QUICK
from kidsplay.games.care_bears import GAME, board, rules
from kidsplay.games.care_bears.cues import Cheer, Make, ReachCastle, ShowStars, Spin, star_command
from kidsplay.games.care_bears.rules import Climbed, LostChip, Placed
from kidsplay.ui.games.care_bears.layout import lay_out
from kidsplay.ui.games.care_bears.poses import LaneState, pose
from kidsplay.ui.kit.geometry import TARGET, Box, Frame
from tests.playing import seats_for
from tests.ui.test_layout import check_buttons
from tools.harness.rig import rig

SIZES = ((1280, 800), (1024, 600), (1920, 1080), (1024, 768), (800, 1280), (600, 1024))
ODD_SIZES = ((800, 480), (2560, 1080), (1000, 1000), (768, 1024), (1080, 2400))
FULL_ROW = tuple(range(board.ROW_STARS))


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > 0.5


def every_offer():
    for count in (1, 2, 3):
        for stars in combinations(range(board.ROW_STARS), count):
            yield LaneState(shown=ShowStars(0, stars, symbol="sun"))
        for stars, climbed in product(combinations(range(board.PATH_STARS), count), range(board.PATH_STARS)):
            yield LaneState(True, climbed, shown=ShowStars(0, stars, on_path=True))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("size", SIZES + ODD_SIZES)
def test_any_targets_of_all_seats_are_full_size_on_screen_and_apart(size, seats):
    frame = Frame.of_window(*size)
    layout = lay_out(frame, seats)
    claims = [{layout.spinner}, {layout.button}]
    for plot in layout.plots:
        claims.append(set())
        for progress in every_offer():
            shown, goal = progress.shown, pose(plot, progress)
            stars, piece = (goal.path, goal.bear) if shown.on_path else (goal.row, goal.chip)
            boxes = [Box.around(at, side, side) for at, side in (piece, *(stars[n] for n in shown.stars))]
            assert not any(overlap(*pair) for pair in combinations(boxes, 2)), progress
            for box in boxes:
                assert box.width >= TARGET, progress
                assert frame.content.inset(-1).distance((box.x, box.y)) == 0, progress
                assert frame.content.inset(-1).distance((box.right, box.bottom)) == 0, progress
            claims[-1].update(boxes)
    for ones, others in combinations(claims, 2):
        region = Box.around_all(others)
        near = [box for box in ones if overlap(box, region)]
        assert next((pair for pair in product(near, others) if overlap(*pair)), None) is None


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("size", SIZES)
def test_each_path_climbs_to_the_door_and_what_matters_now_is_large(size, seats):
    for plot in lay_out(Frame.of_window(*size), seats).plots:
        filling, climbing = pose(plot, LaneState()), pose(plot, LaneState(climbing=True))
        for each in (filling, climbing):
            levels = [at[1] for at, _ in each.path] + [plot.door[1]]
            assert all(higher < lower for lower, higher in pairwise(levels))
        assert min(star.size for star in filling.row) > max(76, *(star.size for star in filling.path))
        assert min(star.size for star in climbing.path) > max(95, *(star.size for star in climbing.row))


@pytest.mark.parametrize("seed", range(5))
def test_each_child_looks_among_different_bare_stars_for_the_one_that_is_due(seed):
    seats, state = seats_for(GAME, 4), rules.start(board.BEARS, seed, QUICK)
    while state.winner is None:
        step = rules.play(state, seats, rules.SPIN)
        for search in GAME.tell(step, seats)[2].fact.searches:
            needs, racing = state.needs(search.seat), state.racing(search.seat)
            assert search.right == star_command(search.seat, needs[step.events[0].symbol])
            left = board.PATH_STARS - state.climbed[search.seat] if racing else len(needs)
            assert len({spot.choice.words for spot in search.spots}) == min(3, left)
            assert racing or not set(search.begin.stars) & set(state.placed[search.seat])
        state = step.state


def set_table(app, placed, climbed=(0, 0, 0, 0)):
    app.prompt()
    scene = app.stage.view.scene
    app.stage.show(replace(scene, state=replace(scene.state, placed=placed, climbed=climbed)))
    return app.stage.view.lanes


def perform(app, *cues, seconds=0.3):
    tasks = [asyncgui.start(app.stage.perform(cue)) for cue in cues]
    app.wait(seconds)
    return tasks


def targets(app):
    return {command for command in app.stage.buttons() if command.startswith("star_")}


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.fixture
def app(tmp_path):
    with rig(tmp_path, "--game", "care-bears", "--players", "4", "--seed", "1") as app:
        yield app


OFFERS = (
    ShowStars(0, (0, 5, 8), symbol="flower"),
    ShowStars(1, (1, 2, 3), on_path=True),
    ShowStars(2, (3,), symbol="sun"),
    ShowStars(3, (2, 3, 4), on_path=True),
)


@pytest.fixture
def lanes(app):
    lanes = set_table(app, ((1,), FULL_ROW, (), FULL_ROW), (0, 1, 0, 3))
    assert all(task.finished for task in perform(app, *OFFERS))
    return lanes


def test_the_boards_own_stars_are_the_buttons_however_the_window_turns(app, lanes):
    app.stage.offer([*CONTROLS, Choice("spin"), *map(Choice, targets(app))])
    for size in SIZES:
        app.stage.resize(*size)
        check_buttons(app, size)
        for cue, lane in zip(OFFERS, lanes, strict=True):
            stars = lane.path if cue.on_path else lane.row
            assert all(app.stage.button(star_command(cue.seat, n)) is stars[n] for n in cue.stars)
            assert lane.held is (lane.bear if cue.on_path else lane.chip)
            assert lane.held.bounds().width >= TARGET


def test_a_piece_goes_to_its_star_from_wherever_it_was_dragged(app, lanes):
    lanes[0].chip.at = lanes[1].bear.at = dropped = (700, 100)
    perform(app, Make((Placed(0, 5),)), Make((Climbed(1, 2),)), seconds=0.05)
    assert max(math.dist(piece.at, dropped) for piece in (lanes[0].chip, lanes[1].bear)) < 20
    app.wait(1.5)
    assert (lanes[0].row[5].covered, lanes[0].chip.visible) == (True, False)
    assert math.dist(lanes[1].bear.at, lanes[1].path[1].at) < 50
    assert {command[:6] for command in targets(app)} == {"star_2", "star_3"}


def test_a_cue_that_is_cut_short_leaves_things_where_they_were_going(app, lanes):
    for task in perform(app, Make((Placed(2, 3),)), ShowStars(0, (2, 3), symbol="sun"), seconds=0.1):
        task.cancel()
    assert lanes[2].row[3].covered
    assert lanes[0].row[2].bounds().width >= TARGET


@pytest.mark.parametrize("command", ["star_0_5", "star_1_2"])
@pytest.mark.parametrize("cue", [lambda command: Fade((command,)), PointAt, Heed])
def test_help_shows_on_a_target(app, lanes, command, cue):
    box = app.stage.button(command).bounds()
    crop = box.x, box.y, box.right, box.bottom
    before = app.picture().crop(crop)
    perform(app, cue(command), seconds=0.12)
    assert difference(before, app.picture().crop(crop)) > 3


@pytest.mark.parametrize("reduced", [False, True])
def test_the_moves_end_on_the_board_that_their_state_draws(tmp_path, reduced):
    with rig(tmp_path, "--game", "care-bears", "--players", "4", reduced_motion=reduced) as app:

        def looks():
            nodes = [node for lane in lanes for node in (lane.bear, *lane.row, *lane.path)]
            return [(node.at, node.zoom, node.lift, getattr(node, "covered", None)) for node in nodes]

        lanes = set_table(app, (FULL_ROW[:-1], (2, 4), FULL_ROW, ()))
        perform(app, Make((Placed(0, 8), LostChip(1, 4), Climbed(2, 1))), seconds=1.5)
        perform(app, Cheer((0,)), seconds=2.5)
        moved = looks()
        set_table(app, (FULL_ROW, (2,), FULL_ROW, ()), (0, 0, 1, 0))
        assert looks() == moved


def test_the_winner_goes_to_the_door_even_if_the_window_turns(app):
    lanes = set_table(app, (FULL_ROW,) * 4, (0, 0, 0, 5))
    perform(app, ReachCastle(3), seconds=0.8)
    app.stage.resize(800, 1280)
    app.wait(2)
    assert app.stage.view.castle.doorway.distance(lanes[3].bear.at) == 0


@pytest.mark.parametrize(
    "cue",
    [Spin("sun"), Make((Placed(0, 0), Climbed(1, 1))), Cheer((2,)), ShowStars(0, (1, 2, 3), symbol="sun")],
    ids=lambda cue: type(cue).__name__,
)
def test_the_still_picture_is_not_painted_anew_while_things_move(app, cue):
    from kivy.graphics import Callback

    set_table(app, ((), FULL_ROW, FULL_ROW, ()))
    paintings = []
    app.stage.view.root.children[0].content.canvas.add(Callback(paintings.append))
    app.picture()
    paintings.clear()
    task = asyncgui.start(app.stage.perform(cue))
    while not task.finished:
        app.wait(0.1)
        app.picture()
    assert len(paintings) <= 1


@pytest.mark.own_textures
def test_the_kingdom_is_drawn_again_after_a_lost_gl_context(app):
    from kivy.graphics.context import get_context

    app.wait(90)
    before = app.picture()
    get_context().reload()
    app.wait(0.2)
    assert difference(before, app.picture()) < 0.05


def test_a_screen_that_is_mounted_upside_down_shows_the_same(app):
    app.wait(90)
    before = app.picture()
    app.stage.apply(replace(app.session.settings, rotation=180))
    assert difference(before, app.picture().rotate(180)) < 1
