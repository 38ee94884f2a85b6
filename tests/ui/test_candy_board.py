"""The candy board as it is drawn: its roads, the pawns on them, and the close view."""

import math
import random
from contextlib import contextmanager
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PIL import ImageChops, ImageStat

from kidsplay.core.beats import Fade, Heed, PointAt
from kidsplay.core.choices import Choice
from kidsplay.games.candy_land import board, cues
from kidsplay.games.candy_land.board import LONG, SHORT
from kidsplay.games.candy_land.residents import residents_of
from kidsplay.ui.games.candy_land.layout import layout_for
from kidsplay.ui.games.candy_land.perches import CORE
from kidsplay.ui.kit.geometry import TARGET, Box, overlap
from kidsplay.ui.kit.palette import COLORS, PAGE
from tools.harness.rig import rig

WIDE, TALL = (1280, 800), (800, 1280)
SIZES = (WIDE, (1024, 600), (1920, 1080), (1024, 768), TALL, (600, 1024))
both_roads = pytest.mark.parametrize("size", [WIDE, TALL])
# Other sizes only add room around a road, which the long one shows.
every_size = pytest.mark.parametrize(
    ("size", "course"), [*((size, LONG) for size in SIZES), (WIDE, SHORT), (TALL, SHORT)]
)


class Table:
    def __init__(self, app):
        self.app, self.stage, self.road = app, app.stage, app.stage.view.road

    def put(self, *positions, **changes):
        scene = self.stage.view.scene
        self.stage.show(replace(scene, state=replace(scene.state, positions=positions, **changes)))
        self.app.wait(0.5, step=0.5)

    def start(self, cue):
        self.stage.view.chores.start(self.stage.perform(cue))

    def perform(self, cue, seconds=0.5, step=0.5):
        self.start(cue)
        self.app.wait(seconds, step)

    def on_screen(self, box):
        (x, y), zoom = self.road.at, self.road.zoom
        return Box(x + box.x * zoom, y + box.y * zoom, box.width * zoom, box.height * zoom)

    def button(self, space):
        return self.stage.button(cues.space_command(space)).bounds()

    def tray(self):
        """The pile and the main button, or the two cards of the older rule."""
        nodes = (node for node in self.stage.view.root.walk() if not node.grip)
        return [node.bounds() for node in nodes if node.command and not node.command.startswith("space_")]

    def in_the_clear(self, box, slack=1):
        box = box.inset(slack)
        inside = overlap(box, self.stage.viewport.frame.content) > box.width * box.height - 0.01
        return inside and not any(overlap(box, thing) for thing in self.tray())

    def photo(self, box):
        x, y, width, height = self.stage.viewport.pixels(box)
        return self.app.picture().crop((x, y, x + width, y + height))

    def pictures(self):
        return {getattr(node, "picture", "") for node in self.stage.root.walk()}


@contextmanager
def table(folder, size=WIDE, course=LONG, **settings):
    with rig(folder, "--game", "candy-land", "--players", "4", "--seed", "1", **settings) as app:
        app.prompt()
        app.wait(60, step=1)  # until it has stopped reminding and pointing
        app.stage.resize(*size)
        scene = app.stage.view.scene
        app.stage.show(replace(scene, state=replace(scene.state, quick=course is SHORT)))
        yield Table(app)


def after(space, course=LONG):
    return tuple(range(space + 1, min(space + 7, course.rainbow) + 1))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("portrait", [False, True])
@pytest.mark.parametrize("course", [LONG, SHORT])
def test_a_layout_is_the_road_of_the_rules(course, portrait):
    layout = layout_for(course, portrait)
    spaces, width = layout.spaces, layout.road_width
    assert len(spaces) == len(course.spaces)
    for (one, here), (other, there) in combinations(enumerate(spaces[1:]), 2):
        low, high = (0.75, 1.5) if other == one + 1 else (1.4, math.inf)
        assert low < math.dist(here, there) / width < high, (one + 1, other + 1)
    ends = {start: (way[0], way[-1]) for start, way in layout.bridges.items()}
    assert ends == {start: (spaces[start], spaces[way.end]) for start, way in course.shortcuts.items()}
    assert set(layout.residents) == set(residents_of(course))
    for space, box in layout.residents.items():
        assert math.dist(box.center, spaces[space]) < 2 * width
    residents = ((box.center, box.width) for box in layout.residents.values())
    for at, size in (*residents, *((each.at, each.size) for each in layout.scenery)):
        assert min(math.dist(at, space) for space in spaces) > (size + width) * 0.45, at


@every_size
def test_the_land_reaches_every_edge_and_each_space_shows_in_its_color(tmp_path, size, course):
    with table(tmp_path, size, course) as game:
        game.put(0, 0, 0, 0)
        pixels = np.array(game.app.picture()) / 255
        for edge in (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]):
            assert (np.abs(edge - PAGE[:3]).max(axis=1) < 0.005).mean() < 0.05
        for space, kind in enumerate(course.spaces):
            box = game.on_screen(game.road.layout.box_of(space, 0.8))
            assert game.in_the_clear(box), space
            if (
                kind in board.COLORS
                and space > 1
                and not any(overlap(box, p.body()) for p in game.road.pawns)
            ):
                x, y, width, height = game.stage.viewport.pixels(box)
                patch = pixels[y : y + height, x : x + width]
                areas = {
                    name: (np.abs(patch - COLORS[name][:3]).max(axis=2) < 0.1).sum() for name in board.COLORS
                }
                assert max(areas, key=areas.get) == kind, space
        game.put(0, 0, 0, 0, hand=("red", "peanut"))
        for card in game.tray():
            inner = card.inset(1)
            assert overlap(inner, game.stage.viewport.frame.content) == pytest.approx(
                inner.width * inner.height
            )


@both_roads
@pytest.mark.parametrize("course", [LONG, SHORT])
def test_pawns_are_in_sight_and_so_are_their_spaces_however_they_crowd(tmp_path, size, course):
    luck = random.Random(1)
    with table(tmp_path, size, course) as game:
        for space in range(len(course.spaces)):
            near = [min(space + luck.randrange(4), course.rainbow) for _ in range(3)]
            for positions in ((space,) * 4, (space, *near)):
                game.put(*positions)
                bodies = [pawn.body() for pawn in game.road.pawns]
                marks = [game.on_screen(game.road.layout.box_of(each, CORE)) for each in positions if each]
                for body, its_space in zip(bodies, positions, strict=True):
                    assert game.in_the_clear(body, slack=13), positions
                    assert all(overlap(body, mark) < 2 for mark in marks), positions
                    assert overlap(body, game.on_screen(game.road.layout.box_of(its_space, 2))), positions
                for one, other in combinations(bodies, 2):
                    assert overlap(one, other) < 0.5 * one.width * one.height, positions


@every_size
def test_the_next_seven_spaces_are_full_size_buttons_from_every_place_on_the_road(tmp_path, size, course):
    luck = random.Random(1)
    with table(tmp_path, size, course) as game:
        # The other sizes have these two roads, with more room around them.
        for place in range(0, course.rainbow, 1 if size in (WIDE, TALL) else 9):
            spaces = after(place, course)
            others = [luck.choice((place, *spaces)) for _ in range(3)]
            game.put(*others[:2], place, others[2], turn=2)
            game.perform(cues.LookAt(spaces))
            buttons = [game.button(space) for space in spaces]
            for space, box in zip(spaces, buttons, strict=True):
                assert box.width >= TARGET, (place, space)
                assert game.in_the_clear(box), (place, space)
                assert math.dist(game.road.from_screen(box.center), game.road.center_of(space)) < 0.01
                assert all(overlap(box, pawn.body()) < 10 for pawn in game.road.pawns), (place, space)
            assert not any(overlap(*pair) for pair in combinations(buttons, 2)), place
            assert game.in_the_clear(game.road.pawns[2].body()), place
            assert all(
                overlap(box, game.stage.viewport.frame.content) > 0.9 * box.width * box.height
                for box in game.tray()
            )


@both_roads
@pytest.mark.parametrize("reduced", [False, True])
def test_a_hop_keeps_the_close_view_and_a_second_look_pans(tmp_path, size, reduced):
    with table(tmp_path, size, reduced_motion=reduced) as game:
        for place in range(0, 120, 7):
            game.put(place, 0, 0, 0)
            game.perform(cues.LookAt(after(place)))
            zoom = game.road.zoom
            game.start(cues.Hop(place + 6))
            for _ in range(10):
                game.app.wait(0.3, step=0.3)
                assert game.road.zoom == pytest.approx(zoom)
            assert game.in_the_clear(game.road.pawns[0].body()), place
            assert all(game.in_the_clear(game.button(space)) for space in after(place)), place
            game.start(cues.LookAt(after(place + 6)))
            for _ in range(6):
                game.app.wait(0.1)
                assert game.road.zoom > 0.8 * zoom
            assert all(game.in_the_clear(game.button(space)) for space in after(place + 6)), place
        game.perform(cues.Hop(LONG.rainbow), 6, step=0.2)
        assert game.road.zoom > 2
        assert game.in_the_clear(game.road.pawns[0].body())


def test_the_next_scene_lets_go(tmp_path):
    with table(tmp_path) as game:
        far = game.road.at, game.road.zoom, game.tray()
        game.perform(cues.LookAt(after(0)))
        game.put(0, 0, 0, 0)
        assert (game.road.at, game.road.zoom, game.tray()) == far
        assert cues.space_command(1) not in game.stage.buttons()


def test_a_close_view_survives_being_cut_short_and_a_turn_of_the_window(tmp_path):
    with table(tmp_path) as game:
        game.put(60, 0, 0, 0)
        game.perform(cues.LookAt(after(60)), 0.1)
        game.stage.view.chores.cancel()
        for size in (WIDE, TALL, WIDE):
            game.stage.resize(*size)
            for box in map(game.button, after(60)):
                assert box.width >= TARGET
                assert game.in_the_clear(box)


def test_a_space_far_from_the_pawn_can_be_looked_at_and_glided_to(tmp_path):
    with table(tmp_path) as game:
        game.perform(cues.LookAt((92,)))
        assert game.in_the_clear(game.button(92))
        game.perform(cues.Glide(92), 4, step=0.2)
        assert game.in_the_clear(game.road.pawns[0].body())


@both_roads
def test_every_space_can_be_touched_faded_pointed_at_and_stirred(tmp_path, size):
    with table(tmp_path, size) as game:
        pressed = []
        game.app.fingers._press = lambda command, by: pressed.append(command)
        for place in range(0, LONG.rainbow, 7):
            game.put(place, 0, 0, 0)
            game.perform(cues.LookAt(spaces := after(place)))
            commands = tuple(map(cues.space_command, spaces))
            boxes = [game.stage.viewport.pixels(game.button(space)) for space in spaces]
            plain = game.app.picture()
            for cue_list, least in (([Heed(each) for each in commands], 3), ([Fade(commands)], 40)):
                for cue in cue_list:
                    game.start(cue)
                game.app.wait(0.12)
                change = ImageChops.difference(plain, game.app.picture())
                for space, (x, y, width, height) in zip(spaces, boxes, strict=True):
                    around = change.crop((x - 20, y - 20, x + width + 20, y + height + 20))
                    assert max(ImageStat.Stat(around).mean) > least / 2, (space, cue_list[0])
                game.app.wait(0.3, step=0.3)
            game.stage.offer([Choice(command) for command in commands])
            for space in spaces:
                game.app.fingers.touch(game.button(space).center)
        assert pressed == [cues.space_command(space) for space in range(1, LONG.rainbow + 1)]
        before = game.photo(game.button(LONG.rainbow))
        game.perform(PointAt(cues.space_command(LONG.rainbow)), 0.3, step=0.3)
        assert difference(before, game.photo(game.button(LONG.rainbow))) > 2


def test_a_close_view_keeps_the_shape_marks(tmp_path):
    with table(tmp_path) as game:
        game.perform(cues.LookAt(after(0)))
        assert "candy/mark-red" in game.pictures()


@pytest.mark.parametrize("size", [WIDE, (600, 1024)])
def test_the_cached_board_looks_like_the_board_drawn_directly(tmp_path, size):
    with table(tmp_path, size) as game:
        for cue, seconds in ((cues.Flip("red"), 0.5), (cues.Hop(12), 1.2), (cues.LookAt((40, 41)), 3)):
            game.perform(cue, seconds, step=0.1)
            cached = game.app.picture()
            game.road.children[0].bypass()
            # After a pan, the picture lies up to half a pixel off.
            assert max(ImageStat.Stat(ImageChops.difference(cached, game.app.picture())).mean) < 3, cue


def test_the_board_is_seldom_painted_anew_while_the_camera_follows_a_pawn(tmp_path):
    with table(tmp_path) as game:
        from kivy.graphics import Callback

        game.put(60, 0, 0, 0)
        game.perform(cues.Hop(66), 0.6, step=0.1)  # past the zoom
        paintings = []
        game.road.children[0].content.canvas.add(Callback(paintings.append))
        for _ in range(15):
            game.app.wait(0.05)
            game.app.picture()
        assert 1 <= len(paintings) <= 4
