import json
from dataclasses import replace

from kidsplay.core.artwork import PAPER, Artwork, Stuck
from kidsplay.flow.artworks.room import ROOM, Room
from kidsplay.flow.artworks.shelf import PICTURES, Shelf
from kidsplay.flow.artworks.things import FURNISHINGS, shape_of
from kidsplay.flow.castle.belongings import MOST_THINGS, Belongings
from kidsplay.flow.castle.furnishing import FLOOR
from kidsplay.flow.castle.scenes import Liven
from kidsplay.flow.making.scenes import Drop, Poke
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album
from tests.fakes import pack
from tests.flow.backups.tablets import Pupil, carry, level, painting, tablet
from tests.flow.making.studio import Studio

BED = "furnishing/bed/1"


def after_games(games, room=None):
    room = room or Room()
    for _ in range(games):
        room = room.after_game("chef")
    return room


def visiting(room, guest=False, stickers=(), **settings):
    studio = Studio(guest, **settings)
    studio.learner.records.save(ROOM, room)
    studio.learner.records.save(ALBUM, Album(dict.fromkeys(stickers, 1)))
    studio.open().tap("room", *([] if guest else ["child_1", "go"]))
    return studio


def places(studio):
    return studio.learner.records.load(ROOM).places


def test_a_present_is_chosen_from_three_and_is_in_the_room_before_it_is_placed():
    studio = visiting(after_games(2))
    chosen = studio.commands[1]
    studio.do(Poke((10, 10)), Drop("sticker/sun", (50, 50)))
    studio.tap(chosen)
    assert studio.reply()[1] in pack().wordings("castle.place")
    assert list(places(studio)) == [f"furnishing/{chosen}/1", "piece/chef"]
    piece = studio.artwork.stickers[-1]
    studio.do(Poke(piece.at, piece))  # a place is meant, and not the piece that is there
    assert places(studio)[f"furnishing/{chosen}/1"][0] == piece.at[0]
    studio.tap("present")
    assert chosen not in studio.commands
    studio.tap("next")
    assert studio.learner.records.load(ROOM).presents == 1


def test_every_game_adds_something_even_after_all_have_been_chosen_and_a_full_room_loses_nothing():
    games = len(FURNISHINGS) + 4
    studio = visiting(after_games(games))
    for left in reversed(range(games)):
        studio.tap(studio.commands[0], *["present"] * bool(left))
    assert studio.reply()[1:] == ["Your room is full! The box puts a thing away."]
    assert studio.learner.records.load(ROOM).chosen.keys() == FURNISHINGS.keys()
    assert (len(places(studio)), len(studio.stage.scene.tray)) == (MOST_THINGS, games + 1 - MOST_THINGS)
    for name, (x, y) in places(studio).items():
        width, height, placement = shape_of(name)
        assert width / 2 <= x <= PAPER[0] - width / 2 and height / 2 <= y <= PAPER[1] - height / 2
        assert placement != "stands" or y + height / 2 > FLOOR


def test_one_switch_hangs_a_sticker_moves_it_and_puts_it_back_on_the_tray():
    studio = visiting(Room(), stickers=["sun"], one_switch=True)
    studio.tap(studio.commands[0])
    studio.tap(studio.commands[0])
    assert studio.stage.scene.tray == () and places(studio)["sticker/sun"][0] < 267
    studio.tap("area-1", "area-3")
    assert places(studio)["sticker/sun"][0] > 533
    studio.tap("area-3", "put-away")
    assert (studio.stage.scene.tray, places(studio)) == (("sticker/sun",), {})


def test_a_voice_puts_a_thing_out_calls_it_moves_it_and_puts_it_away():
    studio = visiting(Room(chosen={"bed": 1}))
    studio.say("bed")
    first = places(studio)[BED]
    studio.wait(5)
    studio.say("bed")
    studio.listen()
    assert Liven(Stuck(BED, first)) in studio.stage.cues
    studio.say("move_it")
    assert places(studio)[BED] != first
    studio.listen()
    studio.say("put_away")
    assert not places(studio)


def test_a_thing_answers_to_a_small_childs_word_for_it():
    studio = visiting(Room(chosen={"rocking_horse": 1}))
    studio.say("horse")
    assert list(places(studio)) == ["furnishing/rocking_horse/1"]


def test_a_hung_painting_follows_its_later_versions_and_goes_when_an_adult_removes_it():
    mia = Pupil(tablet("Mia 4"))
    mia.make(painting(1))
    hung = Belongings(mia.records)
    hung.arrange(hung.artwork.sticking(Stuck(hung.put_away[0], (200, 100))))
    for strokes in ((1, 2), (1, 2, 3)):
        mia.go_on(lambda art, strokes=strokes: painting(*strokes))
    later = Belongings(mia.records)
    (stuck,) = later.artwork.stickers
    assert (later.painting(stuck.sticker), stuck.at, later.put_away) == (painting(1, 2, 3), (200, 100), ())
    Shelf(mia.records, PICTURES).remove(*mia.made())
    assert Belongings(mia.records).artwork == Artwork(land="stripes")


def test_a_guests_room_is_not_kept():
    studio = visiting(after_games(1), guest=True)
    studio.tap(studio.commands[0], "wallpaper")
    assert len(places(studio)) == 2
    assert studio.store.load(ROOM) == Room()
    studio.session.forget_visitors()
    assert not places(studio)


def test_two_tablets_keep_both_choices_of_one_present_and_the_next_game_still_brings_one():
    one, other = tablet("Mia 4"), tablet()
    one.save(ROOM, after_games(1), 1)
    carry(one, other)
    for store, furnishing, walls in ((one, "bed", "stars"), (other, "tent", "hearts")):
        mine = Belongings(Pupil(store).records)
        stuck = Stuck(mine.choose(furnishing), (300, 400))
        mine.arrange(replace(mine.artwork.sticking(stuck), land=walls))
    assert "Gets: castle room." in carry(other, one)
    level(one, other)
    room = one.load(ROOM, 1)
    assert room == other.load(ROOM, 1)
    assert room.places.keys() == {BED, "furnishing/tent/1", "piece/chef"}
    assert (room.presents, after_games(1, room).presents) == (0, 1)


def test_what_a_backup_brings_during_a_pause_is_in_the_room_and_stays_there():
    studio = visiting(Room(chosen={"tent": 1}))
    studio.tap("stop")
    brought = Room(chosen={"tent": 1, "bed": 1}, places={BED: (300, 400)}, walls="stars")
    studio.learner.records.save(ROOM, brought)
    studio.tap("go")
    assert studio.artwork == Artwork(land="stars", stickers=(Stuck(BED, (300, 400)),))
    studio.do(Drop("furnishing/tent/1", (600, 400)))
    assert places(studio).keys() == {BED, "furnishing/tent/1"}


def test_what_a_damaged_backup_names_but_cannot_be_drawn_is_left_out():
    odd = ("", "sticker/none", "painting/0", "piece/none", "furnishing/none/1", "furnishing/tent/1", "x/y")
    stored = {"format": 1, "earned": {"none": 1}, "chosen": {"none": 1, "bed": 10**6}, "walls": "none"}
    room = ROOM.decode(json.dumps(stored | {"places": dict.fromkeys((*odd, BED), (9, 9))}).encode())
    studio = visiting(room, stickers=STICKERS)
    studio.tap("wallpaper", "turn")
    assert studio.artwork == Artwork(land="hearts", stickers=(Stuck(BED, (9, 9)),))
