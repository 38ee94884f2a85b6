"""The castle on the real stage."""

from contextlib import suppress

from kidsplay.core.beats import News, beat
from kidsplay.core.choices import Prompt
from kidsplay.core.lines import line
from kidsplay.core.seats import Seat
from kidsplay.flow.artworks.room import ROOM, Room
from kidsplay.flow.artworks.things import FURNISHINGS
from kidsplay.flow.castle.rooms import visit_room
from kidsplay.flow.castle.scenes import KEEP_GOING, Doorstep, OpenDoor
from kidsplay.flow.host import WentHome
from kidsplay.flow.play.match import Match, new_game
from kidsplay.flow.play.party import party
from kidsplay.games import GAMES
from kidsplay.resources import ASSETS
from kidsplay.teaching.stickers import command
from kidsplay.ui.kit.geometry import Box
from tools.harness.monkey import monkey
from tools.harness.rig import rig


async def parties(session):
    game = GAMES["number-track"]
    while True:
        match = Match(session, new_game(session, game, tuple(map(Seat, game.pieces)), "classic", False))
        while not match.at_the_door:
            match.step(game.suggest(match.state))
        with suppress(WentHome):
            await party(session, match)


def test_the_keeper_waits_by_his_open_door_for_a_child_who_plays_on(tmp_path):
    def door_and_keeper(app):
        leaf, keeper = (pictures_of(app, each)[0].bounds() for each in ("castle/candy-door", "castle/king"))
        return round(leaf.width), round(keeper.center[0])

    async def arrivals(session):
        seats = tuple(map(Seat, GAMES["number-track"].pieces[:2]))
        session.host.show(Doorstep("number-track", seats, (), 0, (1,)))
        await session.host.tell([beat(cue=OpenDoor())])
        await session.host.ask(Prompt((KEEP_GOING,)))
        session.host.show(Doorstep("number-track", seats, (0,), 1, ()))
        await session.host.ask(Prompt((KEEP_GOING,)))

    with rig(tmp_path, opening=arrivals, reduced_motion=True) as app:
        app.prompt()
        as_he_opened_it = door_and_keeper(app)
        app.tap(KEEP_GOING.command)
        app.prompt()
        assert door_and_keeper(app) == as_he_opened_it


def sounds_of(app):
    played = []
    vars(app.stage.sounds)["effect"] = played.append
    return played


def pictures_of(app, start):
    return [node for node in app.stage.root.walk() if getattr(node, "picture", "").startswith(start)]


def test_every_toy_sounds_as_the_finger_lands_and_no_sticker_hides_a_face(tmp_path):
    with rig(tmp_path, opening=parties) as app:
        app.prompt()
        for sticker in pictures_of(app, "stickers/"):
            for pawn in pictures_of(app, "pawns/"):
                assert sticker.bounds().y > pawn.bounds().at(0, 0.66)[1]

        played = sounds_of(app)
        bells, balloons, cake = (app.stage.button(each).bounds() for each in ("bells", "balloons", "cake"))
        app.slide(*(bells.at(step / 20, 0.5) for step in range(1, 20)))
        assert played == [f"bell-{number}" for number in range(1, 6)]
        for point in (balloons.at(0.9, 0.5), balloons.at(0.1, 0.5), balloons.at(0.9, 0.5), cake.center):
            app.slide(point)
        assert (played[5:], len(pictures_of(app, "things/balloon"))) == (["burst", "burst", "munch"], 3)
        app.slide(balloons.at(0.1, 0.5), *(balloons.at(step / 10, 0.5) for step in range(2, 10)))
        assert not pictures_of(app, "things/balloon")
        app.wait(2)
        assert len(pictures_of(app, "things/balloon")) == 5

        assert {"party", "room"} <= monkey(app, 60, seed=1).keys()


def test_a_furnishing_answers_a_touch_and_is_dragged_about_and_off(tmp_path):
    async def visit(session):
        room = Room(chosen={"piano": 1}, places={"furnishing/piano/1": (400, 400)})
        session.players.of(None).records.save(ROOM, room)
        await visit_room(session, [])

    with rig(tmp_path, opening=visit) as app:
        from kidsplay.ui.castle.room import LIVES

        assert LIVES.keys() == FURNISHINGS.keys()
        for name, life in LIVES.items():
            files = (
                f"sounds/{life.sound}.ogg",
                f"pictures/{life.gives}.png",
                f"pictures/furnishings/{name}.png",
            )
            assert all((ASSETS / file).exists() for file in files), name

        app.prompt()
        played, (piano,) = sounds_of(app), pictures_of(app, "furnishings/")
        room = Box.around_all([app.stage.button(each).bounds() for each in ("area-1", "area-6")])
        app.slide(piano.bounds().center)
        assert played == ["tune"] and pictures_of(app, "castle/note")
        app.slide(piano.bounds().center, room.at(0.2, 0.9))
        (stuck,) = app.stage.view.scene.artwork.stickers
        assert stuck.at[0] < 200 and stuck.at[1] > 500
        assert pictures_of(app, "castle/king")
        app.slide(room.at(0.2, 0.9), app.stage.button("put-away").bounds().center)
        assert app.stage.view.scene.tray == ("furnishing/piano/1",)
        assert not pictures_of(app, "castle/king")


def test_things_may_be_moved_while_the_play_time_is_announced(tmp_path):
    async def visit(session):
        room = Room(chosen={"piano": 1, "bed": 1}, places={"furnishing/piano/1": (400, 400)})
        session.players.of(None).records.save(ROOM, room)
        await visit_room(session, [])

    with rig(tmp_path, opening=visit) as app:
        app.prompt()
        bed, host = command("furnishing/bed/1"), app.session.host
        news = [News((beat(line("castle.grows")),) * 2, lambda: news.clear())]
        host.next_news = lambda *_: next(iter(news), None)
        host.press("area-5", "key")  # the narrator is about to name the piano, and to play it
        app.wait(0.2)
        for start, end in (("area-5", "area-4"), (bed, "area-6")):
            app.slide(*(app.stage.button(each).bounds().center for each in (start, end)))
        assert news
        assert bed not in [button["command"] for button in app.prompt()["buttons"]]
        assert sorted(stuck.at[0] < 400 for stuck in app.stage.view.scene.artwork.stickers) == [False, True]


def test_a_finger_that_is_off_the_bells_when_the_screen_turns_still_rings_the_first(tmp_path):
    with rig(tmp_path, opening=parties, reduced_motion=True) as app:
        app.prompt()
        app.wait(1)
        start, below = (app.stage.button("bells").bounds().at(0.9, down) for down in (0.5, 4))
        app.fingers.touch(start)
        app.fingers.drag(start, below)
        app.stage.resize(800, 1280)
        played = sounds_of(app)
        app.fingers.drag(start, app.stage.button("bells").bounds().at(0.1, 0.5))
        assert played == ["bell-1"]
