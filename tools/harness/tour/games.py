"""Walks through each game, and into the castle at its end."""

from dataclasses import replace

from kidsplay.core.artwork import Artwork
from kidsplay.core.game import CLASSIC
from kidsplay.core.scenes import Table
from kidsplay.core.seats import Seat
from kidsplay.flow.artworks.pages import parts_of
from kidsplay.flow.artworks.room import ROOM, Room
from kidsplay.flow.artworks.shelf import PICTURES, Kept, Shelf
from kidsplay.flow.play.match import new_game
from kidsplay.games import GAMES
from kidsplay.teaching.mastery import KNOWN, MASTERY, Mastery, SkillRecord
from kidsplay.teaching.moves import MATCHING_COLORS, MATCHING_PICTURES
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album
from tools.harness.rig import Rig
from tools.harness.tour.steps import CLASS, Moments, Route, offered, play_until, said, settled

EVENTFUL = "142"  # the seed of a short race of four with a shortcut, and licorice after it


def _party(rig: Rig, game: str) -> Moments:
    play_until(rig, offered(rig, "party"))
    yield settled(rig, f"{game}: the castle's door", 0.3)
    rig.tap("party")
    yield settled(rig, f"{game} party", 0.9)


def _castle(rig: Rig) -> Moments:
    """Four children finish a game, and one of them has finished many."""
    session, game = rig.session, GAMES["number-track"]
    children = [session.store.add_child(name, 4) for name in CLASS[:4]]
    records, room = session.players.of(children[0]).records, Room()
    records.save(ALBUM, Album(dict.fromkeys(STICKERS[:12], 1)))
    fills = tuple((part.name, part.color) for part in parts_of("castle"))
    Shelf(records, PICTURES).add("a", Kept(Artwork("castle", fills=fills)))
    for piece in ("moon", "crown") * 4:
        room = room.after_game(piece)
    records.save(ROOM, room)
    seats = tuple(Seat(piece, child=child.id) for piece, child in zip(game.pieces, children, strict=True))
    saved = new_game(session, game, seats, game.variants[0], hands_on=False)
    session.store.save_game(replace(saved, state=saved.state | {"positions": (9, 7, 4, 4)}))
    rig.tap("room", "home", "resume")
    yield from _party(rig, "castle")
    rig.tap("balloons", "cake", "cake", "gumdrops", "bells")
    yield settled(rig, "castle: the toys", 0.3)
    rig.tap("door-1")
    yield settled(rig, "castle: a present", 2)
    for _ in range(7):
        rig.tap_main()
        rig.tap("present")
    rig.tap_main()
    yield settled(rig, "castle: something new")
    rig.tap("sticker-painting/a", "area-1", "wallpaper", "area-5")
    yield settled(rig, "castle: a room", 0.5)


def _candy_land(rig: Rig) -> Moments:
    yield settled(rig, "candy: four at the start")
    for name, lines, seconds in (
        ("a hop", ("candy.hop",), 0.7),
        ("a shortcut", ("candy.rainbow_trail", "candy.gumdrop_pass"), 1.0),
        ("licorice", ("candy.licorice",), 0.8),
    ):
        play_until(rig, said(rig, *lines))
        rig.wait(seconds)
        yield f"candy: {name}"
    yield settled(rig, "candy: between turns")
    yield from _party(rig, "candy")


def _older(rig: Rig) -> Moments:
    rig.tap("draw")
    play_until(rig, lambda: rig.host.prompting and not offered(rig, "draw")())
    yield settled(rig, "candy: two cards")
    play_until(rig, offered(rig, "gingerbread"))
    rig.wait_until(said(rig, "welcome.goes_back"))
    yield settled(rig, "candy: a card that goes back", 0.6)


def _coached_candy(rig: Rig) -> Moments:
    play_until(rig, said(rig, "colors.thing_is"))
    rig.wait(0.6)
    yield "coach: a thing of that color"
    play_until(rig, offered(rig, "space_"))
    yield settled(rig, "coach: find the space")


def _growing(game: str, *moments: tuple[str, str]) -> Route:
    """A five-year-old who can match. Each moment is named, with the line that it waits for."""

    def walk(rig: Rig) -> Moments:
        session, child = rig.session, replace(rig.session.store.add_child("Mia", 5), coached=True)
        session.store.save_child(child)
        matching = dict.fromkeys((MATCHING_COLORS, MATCHING_PICTURES), SkillRecord(KNOWN))
        session.store.save(MASTERY, Mastery(matching), child.id)
        own, *others = GAMES[game].pieces
        seats = (Seat(own, child=child.id), *(Seat(piece, friend=True) for piece in others[:2]))
        session.store.save_game(new_game(session, GAMES[game], seats, CLASSIC, hands_on=True))
        rig.tap("lessons", "home", "resume")
        for name, line in moments:
            while not said(rig, line)():
                if rig.host.prompting and rig.stage.mood != "speaking":
                    rig.tap(next(each for each in rig.stage.choices if not each.needs_quiet).command)
                rig.wait(0.1, 0.1)
            yield settled(rig, f"coach: {name}")

    return Route((), walk)


def _hands_on_candy(rig: Rig) -> Moments:
    for turn in range(6):
        play_until(rig, offered(rig, "draw"))
        play_until(rig, offered(rig, "space_"))
        yield settled(rig, f"candy: find the space {turn}")


def _hands_on_bears(rig: Rig) -> Moments:
    play_until(rig, offered(rig, "star_"))
    yield settled(rig, "bears: place the chips")


def _care_bears(rig: Rig) -> Moments:
    yield settled(rig, "bears: four at the start")
    play_until(rig, said(rig, "bears.one_place", "bears.some_place", "bears.all_place"))
    rig.wait(0.3)
    yield "bears: chips fly"
    play_until(
        rig,
        lambda: (
            (view := rig.stage.view) and isinstance(view.scene, Table) and max(view.scene.state.climbed) > 1
        ),
    )
    yield settled(rig, "bears: the race")
    play_until(rig, said(rig, "bears.win"))
    rig.wait(1.4)
    yield "bears: the welcome"
    yield from _party(rig, "bears")


def _coached_bears(rig: Rig) -> Moments:
    yield settled(rig, "bears: a child and a friend")
    play_until(rig, offered(rig, "star_"))
    yield settled(rig, "coach: find the star")


def _track(rig: Rig) -> Moments:
    yield settled(rig, "track: spin")
    play_until(rig, offered(rig, "five"))
    yield settled(rig, "track: count on")


def _long_track(rig: Rig) -> Moments:
    """Siblings, each with a goal of their own."""
    session, game = rig.session, GAMES["number-track"]
    seats = tuple(
        Seat(piece, child=session.store.add_child(name, 4).id)
        for piece, name in zip(game.pieces, CLASS[:3], strict=False)
    )
    saved = new_game(session, game, seats, game.variants[0], hands_on=False)
    session.store.save_game(
        replace(saved, state={**saved.state, "goals": (20, 10, 15), "positions": (9, 4, 9)})
    )
    rig.tap("lessons", "home", "resume")
    play_until(rig, offered(rig, "eleven"))
    yield settled(rig, "track: to twenty")
    play_until(rig, offered(rig, "five"))
    yield settled(rig, "track: a younger sibling's turn")
    play_until(rig, offered(rig, "eighteen"))
    yield settled(rig, "track: nearly at twenty")


WALKS = {
    "candy-land": Route(("--game", "candy-land", "--players", "4", "--seed", EVENTFUL), _candy_land),
    "older": Route(("--game", "candy-land", "--rule", "older", "--seed", "248"), _older),
    "coached-candy": Route(("--game", "candy-land", "--teach"), _coached_candy),
    "hands-on-candy": Route(("--game", "candy-land", "--hands-on", "--seed", "5"), _hands_on_candy),
    "hands-on-bears": Route(("--game", "care-bears", "--hands-on", "--players", "4"), _hands_on_bears),
    "care-bears": Route(("--game", "care-bears", "--players", "4"), _care_bears),
    "coached-bears": Route(("--game", "care-bears", "--players", "1", "--teach"), _coached_bears),
    "growing-candy": _growing(
        "candy-land", ("a secret card", "coach.by_ear"), ("how many hops", "coach.how_many_hops")
    ),
    "growing-bears": _growing(
        "care-bears", ("how many chips", "coach.how_many_chips"), ("how many stars", "coach.how_many_stars")
    ),
    "long-track": Route((), _long_track),
    "number-track": Route(("--game", "number-track"), _track),
    "castle": Route((), _castle),
}
