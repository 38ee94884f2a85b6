"""A visit on the real stage."""

from contextlib import contextmanager
from itertools import combinations

import asyncgui
import pytest

from kidsplay.core.scenes import Table
from kidsplay.core.seats import Seat
from kidsplay.flow.play.visiting import play_visit
from kidsplay.games.candy_land import GAME, rules, visits
from kidsplay.games.candy_land.board import LONG
from kidsplay.games.candy_land.residents import HATS, HIDING_COLORS, residents_of
from kidsplay.resources import ASSETS
from kidsplay.ui.kit.geometry import TARGET, overlap
from tests.fake_stage import shadow
from tools.harness.rig import rig

BIRD, HOUSE, SNOWMAN, GUMDROP = 5, 9, 20, 42  # their spaces
BOARD = Table(GAME.id, GAME.action, (Seat("chef"),), rules.start(("chef",), 1, "classic"))


@contextmanager
def board(folder, **settings):
    async def opening(session):
        session.host.show(BOARD)
        await asyncgui.sleep_forever()

    with rig(folder, opening=opening, **settings) as app:
        app.wait(1, step=1)
        shadow(app.stage)
        yield app


def visit(app, space, number=0, start=0):
    (told,) = visits.at_the_landing(LONG, rules.Move("", start, space, space))
    playing = asyncgui.start(play_visit(app.host, told.fact.visit(number), None, by_hand=True))
    hurry(app, playing)
    return playing


def hurry(app, playing):
    """To the next prompt, or the end."""
    for _ in range(60):
        if not (app.host.prompting or playing.finished):
            app.wait(1, step=1)


def things(app):
    return {command: node for command, node in app.stage.buttons().items() if command.startswith("thing_")}


def pictures(node):
    return [each.picture for each in node.walk() if hasattr(each, "picture")]


def test_each_kind_of_play_has_full_size_things_on_either_screen_and_ends_on_the_board(tmp_path):
    with board(tmp_path, color_blind=True) as app:
        # Eating, the most to count, hiding, keeping and painting.
        for space, number in ((SNOWMAN, 0), (SNOWMAN, 10), (SNOWMAN, 2), (HOUSE, 1), (BIRD, 0)):
            playing = visit(app, space, number)
            for size in ((800, 1280), (1280, 800)) if number == 10 else ():
                app.stage.resize(*size)
                boxes = [each.bounds() for each in things(app).values()]
                assert all(app.stage.viewport.frame.content.contains(box) for box in boxes)
                assert min(box.width for box in boxes) >= TARGET
                assert not any(overlap(*pair) for pair in combinations(boxes, 2))
            while not playing.finished:
                app.tap_main()
                hurry(app, playing)
            assert "draw" in app.stage.buttons() and not things(app)


def test_every_resident_has_its_pictures_and_a_place_for_all_that_it_is_given():
    from kidsplay.ui.games.candy_land.resident import HABITS

    drawn = {f"{file.parent.name}/{file.stem}" for file in (ASSETS / "pictures").glob("*/*")}
    for each in residents_of(LONG).values():
        habits = HABITS[each.name]
        covers = (f"{each.cover}-{color}" for color in HIDING_COLORS)
        own = f"residents/{each.name}", habits.home or f"residents/home-{each.name}", habits.raft
        needed = {*own, *covers, *HATS.values(), *each.wishes.values(), each.counts, each.hider, each.gift}
        assert needed - {""} <= drawn
        assert habits.hat or "dress" not in each.plays
        assert habits.takes != "keeps" or len(habits.spots) == len(each.wishes)


def test_a_hat_is_dragged_on_and_stays_on_and_a_keepsake_goes_along_the_road(tmp_path):
    with board(tmp_path) as app:
        playing = visit(app, GUMDROP, start=100)
        view, hat = app.stage.view, things(app)["thing_2"]
        app.slide(hat.bounds().center, (1200, 100))
        app.wait(1)
        assert hat.at == pytest.approx(hat.home) and app.host.prompting
        app.slide(hat.bounds().center, view.visit.resident.bounds().center)
        hurry(app, playing)
        app.stage.resize(800, 1280)
        assert hat.picture in pictures(view.road.residents[GUMDROP])
        assert "things/heart" in pictures(view.road.pawns[0])


def test_a_resident_laughs_at_a_poke_moves_its_mouth_and_gives_way_to_a_new_scene(tmp_path):
    with board(tmp_path) as app:
        view = app.stage.view

        def poke(resident):
            app.slide(resident.bounds().center)
            app.wait(0.2)
            return resident.face.picture

        assert poke(view.road.residents[SNOWMAN]) == "residents/face-cheer"
        playing = visit(app, SNOWMAN)
        faces = set()
        while app.saying:
            faces.add(view.visit.resident.face.picture)
            app.wait(0.1)
        assert {"residents/face", "residents/face-talk"} <= faces
        assert poke(view.visit.resident) == "residents/face-cheer"
        playing.cancel()
        app.host.show(BOARD)
        assert "draw" in app.stage.buttons() and not things(app)
        assert "residents/home-snowman" not in pictures(view.root)
