"""Writes this release's database and backup for every later release to open, and what they must find.

python -m tests.storage.write_release
"""

import json
import shutil
import tempfile
from contextlib import closing
from dataclasses import astuple, replace
from importlib.metadata import version
from pathlib import Path

from kidsplay.core.acquaintances import ACQUAINTANCES, Acquaintances
from kidsplay.core.artwork import Artwork, Stroke, Stuck
from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.family import GROWN_UP
from kidsplay.core.favorites import FAVORITES, Favorites
from kidsplay.core.needs import NEEDS
from kidsplay.core.pin import GUESSES, Guesses, hash_pin
from kidsplay.core.profiles import PROFILE, Listing
from kidsplay.core.replicas import Replica
from kidsplay.core.roster import ROSTER
from kidsplay.core.seats import Rule, Seat
from kidsplay.core.visits import LESSON, VISITS, Visits
from kidsplay.flow.allowance import TIME_PLAYED, Allowance
from kidsplay.flow.artworks.room import ROOM
from kidsplay.flow.artworks.shelf import MOST_WORKS, PICTURES, SCENES, Kept, Shelf, new_work_id
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.flow.greetings import GREETED, Greeted
from kidsplay.flow.learner import Learner
from kidsplay.flow.making.drawing_tools import ERASER, THIN_BRUSH
from kidsplay.flow.play import ways
from kidsplay.flow.play.match import Match, new_game
from kidsplay.flow.regulars import LAST_GROUP, remember_group
from kidsplay.flow.welcome import WELCOMED, Welcomed
from kidsplay.flow.wordings import WORDINGS, Places
from kidsplay.formats.backup import ENDING
from kidsplay.games import GAMES
from kidsplay.storage import FAMILY_FILE, open_store
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import Attempt
from kidsplay.teaching.path import LessonResult
from kidsplay.teaching.skills import color_skill, level_skill
from tests.fakes import Room

RELEASES = Path(__file__).parent / "releases"
PIN = "2580"
A_LEVEL = level_skill("find-colors", "among-four")


def fill(session):
    store = session.store
    session.preferences.change(rule=Rule.YOUNGER, pace="relaxed", play_minutes=20, pin_hash=hash_pin(PIN))
    zoe, ming, *others = (
        store.add_child(name, 3 + n % 4) for n, name in enumerate(("Zoë", "小明", "Sam", "Sam", "[b]{0}"))
    )
    store.save_child(replace(zoe, say_as="Zo-ee", name_accepted=True, coached=True))
    store.save_child(replace(ming, rule=Rule.OLDER))
    learner = Learner(session.players.with_id(zoe.id), session.clock)
    learner.note([Attempt(color_skill("red"), True, 1 / 6)] * 6)
    sticker = learner.earn_sticker(seed=1)
    learner.finish("meet-colors", LessonResult(1.0, sticker))
    scribble = Stroke("turquoise", ((10, 20), (400, 320), (800, 640)))
    thin, rubbed = (tool.stroke("yellow", ((400, 0), (400, 640))) for tool in (THIN_BRUSH, ERASER))
    for kind, artwork in (
        (PICTURES, Artwork("castle", fills=(("sky", "light_blue"), ("door", "red")))),
        (PICTURES, Artwork(strokes=(scribble, rubbed, thin))),
        (SCENES, Artwork(land="clouds", stickers=(Stuck(sticker, (90, 70)),))),
    ):
        Shelf(learner.records, kind).add(new_work_id(), Kept(artwork))
    ways.remember(session, str(zoe.id), hands_on=False)
    store.save(VOICE, LearnedVoice({"draw": [bytes(range(64))]}), zoe.id)
    store.save(GUESSES, Guesses(1))
    session.playtime.start_over()
    store.add_child("Grandma", GROWN_UP)
    store.save(HISTORY, store.load(HISTORY, zoe.id).after_playing("colors", 300, learner.today), zoe.id)
    session.players.change_needs(session.players.of(zoe), picture_prompts=True, play_minutes=15)
    Allowance(store, zoe.id, 15 * 60, learner.today).spend(300)
    session.players.change_needs(session.players.of(ming), language="es")
    Learner(session.players.with_id(ming.id), session.clock).note(
        [Attempt(color_skill("blue"), True, 1 / 6)] * 6
    )
    store.save(WELCOMED, Welcomed(True))
    groups = {}
    for game in GAMES.values():
        for variant, child in zip(game.variants, (zoe, *others), strict=False):
            players = ({"child": child.id}, {"child": ming.id}, {"friend": True})
            seats = tuple(Seat(piece, **who) for piece, who in zip(game.pieces, players, strict=False))
            match = Match(session, new_game(session, game, seats, variant, game.may_be_watched))
            while match.saved.turns < 4:
                match.step(game.suggest(match.state))
            if match.seat.rule == Rule.OLDER or game.id == "number-track":
                match.step(game.suggest(match.state))  # and stop in mid-turn
            groups[f"{game.id} {variant}"] = match.saved.group
    _fill_what_came_with_the_castle(session, learner)
    return groups


def _fill_what_came_with_the_castle(session, learner):
    """Release 0.3.0's records. Zoë and a guest play a game to its win, and the other may play on."""
    store, zoe, today, game = session.store, learner.player, learner.today, GAMES["candy-land"]
    seats = Seat(game.pieces[0], child=zoe.id), Seat(game.pieces[1])
    match = Match(session, new_game(session, game, seats, "quick", hands_on=True))
    while match.state.winner is None:
        match.step(game.suggest(match.state))
    match.play_on()
    room = store.load(ROOM, zoe.id).after_game(game.pieces[2]).choosing("bed")
    store.save(
        ROOM, replace(room, places={**room.places, "furnishing/bed/1": (300, 400)}, walls="stars"), zoe.id
    )
    store.save(FAVORITES, Favorites({game.id: game.pieces[0]}, chose_animal=True), zoe.id)
    store.save(ACQUAINTANCES, Acquaintances().after_visiting("captain"), zoe.id)
    learner.note([Attempt(A_LEVEL, True, 1 / 6)] * 3)
    store.save(PROFILE, replace(store.load(PROFILE, 3), listing=Listing("Sam", 5, today, "es")), 3)
    store.save(GREETED, Greeted(today), zoe.id)
    store.save(VISITS, Visits().counting(LESSON, today))
    store.save(WORDINGS, Places({"app.play_again": 2}))
    store.remove_child(store.add_child("Gone", 4).id)
    remember_group(session, match.playing)
    session.preferences.change(listen_over_narrator=False)


def traveling(session):
    """What the app makes of all that a backup holds too."""
    store, learner = session.store, Learner(session.players.with_id(1), session.clock)
    found = {
        "settings": [session.settings.rule.value, session.settings.pace, session.settings.play_minutes],
        "children": [
            [each.id, each.name, each.age, each.portrait, each.say_as, each.name_accepted, each.coached]
            for each in store.children()
        ],
        "rules": [None if each.rule is None else each.rule.value for each in store.children()],
        "knows red": learner.mastery.knows(color_skill("red")),
        "stickers": learner.album.earned,
        "voice": {word: [each.hex() for each in said] for word, said in store.load(VOICE, 1).words.items()},
    }
    if made := [
        art
        for places in (PICTURES, SCENES)
        for art in Shelf(learner.records, places).page(0, MOST_WORKS).values()
    ]:
        found["made"] = [_described(art) for art in made]
    if (history := store.load(HISTORY, 1)).played:  # release 0.1.0 had none of these
        needs, documents = store.load(NEEDS, 1), store.person(store.child(1)).documents
        found["history"] = [history.played, history.learned]
        found["needs"] = [needs.picture_prompts, needs.play_minutes, needs.one_switch]
        found["trail"] = {lesson: visit.score for lesson, visit in learner.trail.visits.items()}
        found["in Spanish"] = [
            store.load(NEEDS, 2).language,
            Learner(session.players.with_id(2), session.clock).mastery.knows(color_skill("blue")),
        ]
        found["identity"] = [store.load(PROFILE, 1).ids, sorted(_edited(documents))]
    if (room := store.load(ROOM, 1)).earned:  # nor release 0.2.0 any of these
        found["room"] = [room.presents, *astuple(room)]
        found["favorites"] = astuple(store.load(FAVORITES, 1))
        found["acquaintances"] = store.load(ACQUAINTANCES, 1).visits
        found["level"] = astuple(learner.mastery.records[A_LEVEL])
        found["listing"] = astuple(store.load(PROFILE, 3).listing)
        found["removed"] = sorted(store.load(ROSTER).removals)
    return json.loads(json.dumps(found))


def _described(artwork):
    """A stroke's brush is left out where it is the only one that release 0.2.0 had."""
    *rest, strokes, stickers = astuple(artwork)
    strokes = tuple(each[:2] if each[2:] == (17, False) else each for each in strokes)
    return " ".join(map(str, (*rest, strokes, stickers))).strip()


def _edited(documents):
    """The fields that are known to have been set by an adult, as a child's row and own settings name them."""
    for document in (PROFILE, NEEDS):
        for name, edits in Replica.decode(document, documents[document.name]).edits.items():
            if edits:
                yield from ("name_accepted", "say_as") if name == "naming" else (name,)


def contents(session, groups):
    """What the app makes of the store. Each game is played to its end, to show that the same luck comes."""
    store = session.store
    found = traveling(session) | {"last game": store.last_game().game, "groups": groups}
    if store.load(WELCOMED).shown:
        found["own time"] = store.load(TIME_PLAYED, 1).seconds
    if "room" in found:
        (won,) = store.games_of("candy-land", "1,guest")
        found["playing on"] = [won.arrived, won.stickers, _course(session, won)]
        found["listens over the narrator"] = session.settings.listen_over_narrator
        found["greeted"] = store.load(GREETED, 1).day
        found |= {each.name: astuple(store.load(each)) for each in (LAST_GROUP, VISITS, WORDINGS)}
    for name, group in groups.items():
        (saved,) = store.games_of(name.split()[0], group)
        found[name] = _course(session, saved)
    return json.loads(json.dumps(found))


def _course(session, saved):
    match, course = Match(session, saved), []
    if match.can_take_back:
        course.append(tuple(match._load(saved.before_child).positions))
    while match.state.winner is None:
        course.append(match.step(match.game.suggest(match.state)).state.positions)
    return " ".join(",".join(map(str, positions)) for positions in course)


if __name__ == "__main__":
    file = RELEASES / f"{version('kidsplay')}.db"
    if file.exists():
        raise SystemExit(f"{file} exists. A published release's file is never written again.")
    with tempfile.TemporaryDirectory() as folder:
        with closing(open_store(Path(folder), print)) as store:
            groups = fill(Room(store).session)
            file.with_suffix(ENDING).write_bytes(backup_of(store)[0])
        shutil.copy(Path(folder, FAMILY_FILE), file)
        with closing(open_store(Path(folder), print)) as store:
            expected = json.dumps(contents(Room(store).session, groups), indent=1, ensure_ascii=False)
    file.with_suffix(".json").write_text(f"{expected}\n", encoding="utf-8")
