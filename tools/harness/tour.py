"""Visits every screen and key moment on the rig. The contact sheet and the layout test both follow it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

from kidsplay.core.artwork import Artwork
from kidsplay.core.game import CLASSIC
from kidsplay.core.luck import shuffled
from kidsplay.core.parents import OK, Typing
from kidsplay.core.scenes import Table
from kidsplay.core.seats import Rule, Seat
from kidsplay.core.text import tr
from kidsplay.flow.artworks.pages import PAGES, parts_of
from kidsplay.flow.artworks.room import ROOM, Room
from kidsplay.flow.artworks.shelf import PICTURES, Kept, Shelf, new_work_id
from kidsplay.flow.parents.gate import DIGIT_WORDS
from kidsplay.flow.play.match import new_game
from kidsplay.games import GAMES
from kidsplay.teaching.catalog import COURSE, FREE_PLAY
from kidsplay.teaching.mastery import KNOWN, MASTERY, Mastery, SkillRecord
from kidsplay.teaching.moves import MATCHING_COLORS, MATCHING_PICTURES
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album
from kidsplay.ui.kit.geometry import Box
from tools.harness.pasts import give_a_past
from tools.harness.rig import Rig

Moments = Iterator[str]
CLASS = ("Zoë", "D'Andre", "小明", "Sam", "Sam", "[b]{0}", *(f"Child {number}" for number in range(18)))
EVENTFUL = "142"  # the seed of a short race of four with a shortcut, and licorice after it


@dataclass(frozen=True)
class Route:
    arguments: tuple[str, ...]
    moments: Callable[[Rig], Moments]


def digits_of(gate: Typing) -> str:
    words = [tr(word) for word in DIGIT_WORDS]
    return "".join(str(words.index(word)) for word in gate.challenge)


def pass_gate(rig: Rig) -> None:
    rig.prompt()
    scene = rig.stage.view and rig.stage.view.scene
    assert isinstance(scene, Typing)
    rig.keys.type(digits_of(scene))
    rig.tap(OK)


def _settled(rig: Rig, name: str, seconds: float = 1.0) -> str:
    rig.prompt()
    rig.wait(seconds)
    return name


def _play_until(rig: Rig, condition: Callable[[], object]) -> None:
    def play_on() -> object:
        if rig.host.prompting and not condition():
            rig.host.press(rig.stage.choices[0].command, "touch")
        return condition()

    rig.wait_until(play_on, 3000)


def _said(rig: Rig, *lines: str) -> Callable[[], bool]:
    return lambda: any(line in rig.saying for line in lines)


def _offered(rig: Rig, start: str) -> Callable[[], bool]:
    return lambda: any(choice.command.startswith(start) for choice in rig.stage.choices)


def _party(rig: Rig, game: str) -> Moments:
    _play_until(rig, _offered(rig, "party"))
    yield _settled(rig, f"{game}: the castle's door", 0.3)
    rig.tap("party")
    yield _settled(rig, f"{game} party", 0.9)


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
    yield _settled(rig, "castle: the toys", 0.3)
    rig.tap("door-1")
    yield _settled(rig, "castle: a present", 2)
    for _ in range(7):
        rig.tap_main()
        rig.tap("present")
    rig.tap_main()
    yield _settled(rig, "castle: something new")
    rig.tap("sticker-painting/a", "area-1", "wallpaper", "area-5")
    yield _settled(rig, "castle: a room", 0.5)


def _family(rig: Rig) -> Moments:
    yield _settled(rig, "home")
    rig.tap("candy-land")
    yield _settled(rig, "start for a guest")
    rig.tap("chef", "crown", "options", "friend")
    yield _settled(rig, "start")
    rig.tap("go", "draw", "stop")
    yield _settled(rig, "pause")
    rig.tap("crown")
    rig.wait_until(_offered(rig, "wave"))
    yield _settled(rig, "leaving")
    rig.tap("wave")
    rig.wait_until(_offered(rig, "go"))
    yield _settled(rig, "pause with a child away")
    rig.tap("home")
    yield _settled(rig, "home with a game to continue")
    rig.tap("lessons")
    yield _settled(rig, "lessons")
    rig.tap("colors")
    yield _settled(rig, "map")
    rig.tap("home")
    for age, name in enumerate(CLASS):
        rig.session.store.add_child(name, 3 + age % 4)
    rig.tap("care-bears", "child_2", "child_5")
    yield _settled(rig, "who is playing")
    rig.tap("go", "go", "spin", "home", "care-bears", "child_2", "child_5", "go")
    yield _settled(rig, "start with children")
    rig.tap("moon")
    yield _settled(rig, "whose piece")
    rig.tap("child_5")
    yield _settled(rig, "animals")
    rig.tap("animal_bee", "go", "cupcake", "options")
    yield _settled(rig, "a child picks")
    rig.tap("home")
    rig.session.preferences.change(play_minutes=1)
    while rig.prompt()["screen"] != "rest":
        rig.tap("again")
        rig.wait(14)
    yield _settled(rig, "rest")


def _returning(rig: Rig) -> Moments:
    store, today = rig.session.store, rig.session.clock.today()
    for name, age in (("Mia", 3), ("Leo", 5)):
        store.save_child(child := replace(store.add_child(name, age), name_accepted=True))
        give_a_past(store, child, today)
    rig.tap("candy-land", "child_1", "child_2", "go")
    yield _settled(rig, "the first to pick")
    rig.tap("crown", "go", "wizard", "go", "go", "home")
    yield _settled(rig, "home for a family")
    rig.tap("candy-land")
    yield _settled(rig, "start for a family")
    rig.tap("go", "draw")
    yield _settled(rig, "pieces that wear animals")
    rig.tap("home")
    yield _settled(rig, "home for a family with a game")
    rig.tap("care-bears", "who", "guest", "go", "go", "spin", "home", "care-bears", "who", "guest", "go")
    yield _settled(rig, "start for a family's guest")
    rig.tap("home", "candy-land", "resume", "draw", "stop", "parents")
    pass_gate(rig)
    yield _settled(rig, "parents' corner from a game")


def _parents(rig: Rig) -> Moments:
    for age, name in enumerate(CLASS[:6]):
        child = rig.session.store.add_child(name, 3 + age % 4)
        rig.session.store.save_child(replace(child, rule=Rule.YOUNGER if child.age < 5 else Rule.OLDER))
    rig.tap("parents")
    yield _settled(rig, "gate")
    pass_gate(rig)
    yield _settled(rig, "parents' corner")
    for page in ("rules", "sound", "microphone_page", "privacy", "children"):
        rig.tap(page)
        yield _settled(rig, f"parents: {page}")
        rig.tap("child:1" if page == "children" else "back")
    yield _settled(rig, "parents: a child")
    for page, taps in (("needs", ("one_switch",)), ("time", ()), ("say_name", ())):
        rig.tap(page, *taps)
        yield _settled(rig, f"parents: {page}")
        rig.tap("back")
    rig.tap("progress")
    yield _settled(rig, "parents: progress")
    rig.tap("back", "lessons")
    yield _settled(rig, "parents: lessons")
    rig.tap("back", "rename")
    yield _settled(rig, "parents: keyboard")


def _progress(rig: Rig) -> Moments:
    store, today = rig.session.store, rig.session.clock.today()
    for name, age in (("Mia", 3), ("Émile", 5)):
        give_a_past(store, store.add_child(name, age), today)
    rig.tap("parents")
    pass_gate(rig)
    rig.tap("overview")
    yield _settled(rig, "progress: a family", 0.1)
    rig.tap("child:2")
    yield _settled(rig, "progress: lately", 0.1)
    rig.tap("tab:skills")
    yield _settled(rig, "progress: all skills", 0.1)
    new, upgraded = store.add_child("Ann", 3), store.add_child("Maria Guadalupe Hernández-Ruiz", 4)
    give_a_past(store, upgraded, today, days=0)
    for age, name in enumerate(CLASS[:6]):
        give_a_past(store, store.add_child(name, 3 + age % 4), today)
    rig.tap("back", "back", "overview")
    yield _settled(rig, "progress: who needs help", 0.1)
    rig.tap("tab:together")
    yield _settled(rig, "progress: small groups", 0.1)
    rig.tap("tab:all", f"child:{new.id}")
    yield _settled(rig, "progress: a new child", 0.1)
    rig.tap("back", f"child:{upgraded.id}")
    yield _settled(rig, "progress: no history", 0.1)
    rig.tap("back")
    yield _settled(rig, "progress: a class", 0.1)
    rig.tap("find")
    yield _settled(rig, "progress: find a child", 0.1)


def _candy_land(rig: Rig) -> Moments:
    yield _settled(rig, "candy: four at the start")
    for name, lines, seconds in (
        ("a hop", ("candy.hop",), 0.7),
        ("a shortcut", ("candy.rainbow_trail", "candy.gumdrop_pass"), 1.0),
        ("licorice", ("candy.licorice",), 0.8),
    ):
        _play_until(rig, _said(rig, *lines))
        rig.wait(seconds)
        yield f"candy: {name}"
    yield _settled(rig, "candy: between turns")
    yield from _party(rig, "candy")


def _older(rig: Rig) -> Moments:
    rig.tap("draw")
    _play_until(rig, lambda: rig.host.prompting and not _offered(rig, "draw")())
    yield _settled(rig, "candy: two cards")
    _play_until(rig, _offered(rig, "gingerbread"))
    rig.wait_until(_said(rig, "welcome.goes_back"))
    yield _settled(rig, "candy: a card that goes back", 0.6)


def _coached_candy(rig: Rig) -> Moments:
    _play_until(rig, _said(rig, "colors.thing_is"))
    rig.wait(0.6)
    yield "coach: a thing of that color"
    _play_until(rig, _offered(rig, "space_"))
    yield _settled(rig, "coach: find the space")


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
        for name, said in moments:
            while not _said(rig, said)():
                if rig.host.prompting and rig.stage.mood != "speaking":
                    rig.tap(next(each for each in rig.stage.choices if not each.needs_quiet).command)
                rig.wait(0.1, 0.1)
            yield _settled(rig, f"coach: {name}")

    return Route((), walk)


def _hands_on_candy(rig: Rig) -> Moments:
    for turn in range(6):
        _play_until(rig, _offered(rig, "draw"))
        _play_until(rig, _offered(rig, "space_"))
        yield _settled(rig, f"candy: find the space {turn}")


def _hands_on_bears(rig: Rig) -> Moments:
    _play_until(rig, _offered(rig, "star_"))
    yield _settled(rig, "bears: place the chips")


def _care_bears(rig: Rig) -> Moments:
    yield _settled(rig, "bears: four at the start")
    _play_until(rig, _said(rig, "bears.one_place", "bears.some_place", "bears.all_place"))
    rig.wait(0.3)
    yield "bears: chips fly"
    _play_until(
        rig,
        lambda: (
            (view := rig.stage.view) and isinstance(view.scene, Table) and max(view.scene.state.climbed) > 1
        ),
    )
    yield _settled(rig, "bears: the race")
    _play_until(rig, _said(rig, "bears.win"))
    rig.wait(1.4)
    yield "bears: the welcome"
    yield from _party(rig, "bears")


def _coached_bears(rig: Rig) -> Moments:
    yield _settled(rig, "bears: a child and a friend")
    _play_until(rig, _offered(rig, "star_"))
    yield _settled(rig, "coach: find the star")


def _track(rig: Rig) -> Moments:
    yield _settled(rig, "track: spin")
    _play_until(rig, _offered(rig, "five"))
    yield _settled(rig, "track: count on")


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
    _play_until(rig, _offered(rig, "eleven"))
    yield _settled(rig, "track: to twenty")
    _play_until(rig, _offered(rig, "five"))
    yield _settled(rig, "track: a younger sibling's turn")
    _play_until(rig, _offered(rig, "eighteen"))
    yield _settled(rig, "track: nearly at twenty")


def _award(rig: Rig) -> Moments:
    _play_until(rig, lambda: rig.host.screen == "stickers")
    yield _settled(rig, "stickers: a new one", 0.1)
    yield _settled(rig, "stickers: in its place", 1.5)


def _coloring(rig: Rig) -> Moments:
    rig.tap("lessons", "coloring")
    yield _settled(rig, "coloring: the pages")
    rig.tap("page-castle", "blue", "part-sky", "green", "part-grass", "pink", "part-wall", "bowl", "green")
    yield _settled(rig, "coloring: the bowl")
    rig.tap("blue")
    yield _settled(rig, "coloring: stirring")
    rig.wait(4)
    rig.tap("part-top_dome")
    yield _settled(rig, "coloring: a page")
    rig.tap("next", "page-gingerbread_house", "part-door")
    yield _settled(rig, "coloring: by number")
    rig.tap("next", "finger-paint")
    for area, paint in enumerate(("red", "yellow", "blue", "green", "purple", "orange"), 1):
        rig.tap(paint)
        rig.prompt()
        rig.host.press(f"area-{area}", "key")
    for tool, paint, ends in (("big-brush", "yellow", (1, 3)), ("thin-brush", "red", (4, 6))):
        rig.tap(tool, paint)
        row = Box.around_all([rig.stage.button(f"area-{area}").bounds() for area in ends])
        rig.slide(*(row.at(0.05 + step / 100, 0.5 + 0.22 * math.sin(step / 4)) for step in range(91)))
    yield _settled(rig, "coloring: finger paint")
    rig.tap("next", "shelf")
    yield _settled(rig, "coloring: the shelf")


def _full_shelf(rig: Rig) -> Moments:
    child = rig.session.store.add_child("Zoë", 4)
    shelf = Shelf(rig.session.players.with_id(child.id).records, PICTURES)
    for name in islice(cycle(PAGES), 30):
        fills = tuple((part.name, part.color) for part in parts_of(name))
        shelf.add(new_work_id(), Kept(Artwork(name, fills=fills)))
    rig.tap("lessons", f"child_{child.id}", "go", "coloring", "shelf")
    yield _settled(rig, "coloring: a full shelf")
    rig.tap("next", "next", "home", "parents")
    pass_gate(rig)
    rig.tap("children", f"child:{child.id}", "pictures")
    yield _settled(rig, "parents: pictures")
    rig.tap("picture:0")
    yield _settled(rig, "parents: a picture")


def _stickers(rig: Rig) -> Moments:
    earned = shuffled(STICKERS, 1, "tour")[:40]
    rig.session.players.with_id(None).records.save(ALBUM, Album(dict.fromkeys(earned, 1)))
    rig.tap("lessons", "stickers")
    yield _settled(rig, "stickers: the book")
    rig.tap("turn", "turn")
    yield _settled(rig, "stickers: the last page")
    rig.tap("make")
    yield _settled(rig, "stickers: the lands")
    rig.tap("land-gingerbread")
    for area, sticker in enumerate(earned[-5:], 2):
        rig.tap(f"sticker-{sticker}", f"area-{area}")
    yield _settled(rig, "stickers: a scene")
    rig.tap("count")
    rig.wait_until(_said(rig, "stickers.total"))
    yield _settled(rig, "stickers: counted", 0.6)
    rig.tap("colors")
    yield _settled(rig, "stickers: their colors", 9)


def _kiosk(rig: Rig) -> Moments:
    rig.wait_until(_offered(rig, "play"))
    yield _settled(rig, "kiosk: attract")
    rig.tap("play")
    yield _settled(rig, "kiosk: home")


def _lesson(name: str) -> Route:
    def moments(rig: Rig) -> Moments:
        rig.prompt()
        rig.wait(25)
        yield _settled(rig, f"lesson: {name}", 0.5)

    return Route(("--lesson", name), moments)


WALKS = {
    "family": Route((), _family),
    "returning": Route((), _returning),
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
    **{name: _lesson(name) for name in (*(lesson.id for lesson in COURSE), FREE_PLAY)},
    "coloring": Route((), _coloring),
    "full-shelf": Route((), _full_shelf),
    "castle": Route((), _castle),
    "award": Route(("--lesson", "more"), _award),
    "stickers": Route((), _stickers),
    "parents": Route((), _parents),
    "progress": Route((), _progress),
    "kiosk": Route(("--kiosk",), _kiosk),
}
