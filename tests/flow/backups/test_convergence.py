"""However three tablets are used and merged, they end with one record, in which every count is added."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.seats import Rule
from kidsplay.flow.artworks.room import ROOM, WALLS
from kidsplay.flow.artworks.shelf import PICTURES, Shelf
from kidsplay.flow.backups.documents import REPLICATED
from kidsplay.flow.backups.exporting import backup_of
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY, Attempt
from kidsplay.teaching.path import TRAIL, LessonResult
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.stickers import ALBUM
from tests.flow.backups.tablets import Pupil, carry, level, painting, preview, tablet

DAY = 86_400 * 10**9
COLORS = [color_skill(color) for color in ("red", "blue", "green")]
CLASS = "Mia 4", "Bo 4", "Cy 5"


def act(mia, tablet_number, step, luck, counts):
    store = mia.store
    match luck.randrange(10):
        case 0 | 1:
            for _ in range(luck.choice([1, 3, 12])):
                mia.note(
                    [
                        Attempt(
                            luck.choice(COLORS[:2]),
                            luck.random() < 0.7,
                            0.3,
                            luck.choice(COLORS),
                            tuple(COLORS),
                        )
                    ]
                )
        case 2:
            mia.finish(luck.choice(["give", "more"]), LessonResult(luck.random(), mia.earn_sticker(step % 2)))
            counts["lessons"] += 1
            room = mia.records.load(ROOM).after_game("chef").choosing(luck.choice(["bed", "tent"]))
            places = dict.fromkeys(luck.sample(["sticker/sun", "piece/chef"], luck.randrange(3)), (step, 1))
            mia.records.save(ROOM, replace(room, places=places, walls=luck.choice(WALLS)))
        case 3:
            mia.records.save(
                HISTORY, mia.records.load(HISTORY).after_playing("colors", 15, 1 + step // 9, tablet_number)
            )
            counts["seconds"] += 15
        case 4:
            mia.records.save(NEEDS, Needs(color_blind=luck.choice([None, True, False])))
            mia.records.save(
                TRAIL, replace(mia.trail, opened=tuple(luck.sample(["give", "more"], luck.randrange(3))))
            )
        case 5:
            edits = {
                "say_as": f"Mia {step}",
                "age": step % 6 + 1,
                "rule": Rule.OLDER,
                "coached": step % 2 == 0,
            }
            store.save_child(replace(store.child(1), **dict(luck.sample(sorted(edits.items()), 1))))
        case 6:
            mia.make(painting(step))
        case 7 if mia.made():
            mia.go_on(lambda art: replace(art, strokes=art.strokes + painting(step).strokes))
        case 8 if mia.made():
            Shelf(mia.records, PICTURES).remove(luck.choice(list(mia.made())))
        case _:
            learned = mia.records.load(VOICE).learning(luck.choice(["red", "go"]), "en", [b"%d" % step])
            mia.records.save(VOICE, luck.choice([learned, learned, LearnedVoice()]))


def record(store):
    documents = {each.name: store.load(each, 1) for each in REPLICATED}
    # Without order, for what has none.
    documents["trail"] = replace(documents["trail"], opened=sorted(documents["trail"].opened))
    orders = list(store.load(MASTERY, 1).plays), store.load(ALBUM, 1).earned
    return store.child(1), documents, list(Pupil(store).made().items()), orders


@pytest.mark.parametrize("seed", range(10))
def test_any_order_of_merging_gives_the_same_record(seed, clock):
    luck, counts, files = random.Random(seed), Counter(), []
    stores = [tablet(*CLASS) for _ in range(3)]
    errors = [0, -30 * DAY, luck.choice([0, 1000 * DAY, -clock.now])]
    for step in range(1, 60):
        at = luck.randrange(3)
        clock.now += errors[at]
        if luck.random() < 0.7:
            act(Pupil(stores[at]), at, step, luck, counts)
        elif files and luck.random() < 0.6:
            carry(luck.choice(files), stores[at])  # however old
        else:
            files.append(backup_of(stores[at])[0])
        clock.now -= errors[at]
    files += [backup_of(store)[0] for store in stores]
    level(*luck.sample(stores, 3))
    for _ in range(2):
        stores.append(newcomer := tablet())
        for file in luck.sample(files, len(files)):
            preview(file, newcomer).carry_out(newcomer)

    assert all(record(store) == record(stores[0]) and len(store.children()) == 3 for store in stores)
    mia = Pupil(stores[0])
    assert sum(mia.mastery.plays.values()) == sum(mia.album.stickers.values()) == counts["lessons"]
    assert sum(seconds for _, _, seconds, _ in mia.records.load(HISTORY).played) == counts["seconds"]
