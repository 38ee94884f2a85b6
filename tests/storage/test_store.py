from dataclasses import replace

import pytest

from kidsplay.core.family import MOST_CHILDREN
from kidsplay.core.lines import Name
from kidsplay.core.seats import Rule, Seat
from kidsplay.core.settings import Settings
from kidsplay.core.store import Refused
from kidsplay.storage import memory_store
from kidsplay.teaching.stickers import ALBUM, Album
from tests.storage.conftest import a_game, bytes_in


def test_settings_come_back(opened, told):
    settings = Settings(
        rule=Rule.YOUNGER | Rule.OLDER, music_volume=0, games=("candy-land",), microphone_device="USB é"
    )
    assert opened().settings() == Settings()
    opened().save_settings(settings)
    assert opened().settings() == settings
    assert told == []


@pytest.mark.parametrize(
    "name", ["Zoë", "D'Andre", "小明", "[b]{0}", "'); DROP TABLE games;--", "007", "x" * 30]
)
def test_a_name_stays_text(opened, name):
    child = opened().add_child(name, 4)
    assert child.name == name
    assert opened().children() == (child,)


def test_a_child_comes_back_whole(opened):
    store = opened()
    child = replace(
        store.add_child("Zoë", 3), say_as="zo ee", name_accepted=True, rule=Rule.CLASSIC, coached=True
    )
    store.save_child(child)
    assert opened().child(child.id) == child


def test_two_sams_differ_and_no_id_is_used_twice(opened):
    store = opened()
    first, second = store.add_child("Sam", 4), store.add_child("Sam", 4)
    assert (first.id, second.id) == (1, 2)
    assert first.portrait != second.portrait
    store.remove_child(2)
    store.erase_everything()
    assert opened().add_child("Sam", 4).id == 3


@pytest.mark.parametrize(
    ("name", "age", "reason"),
    [
        ("  ", 4, "at least one letter"),
        ("\u200b", 4, "at least one letter"),
        ("x" * 31, 4, "at most 30"),
        ("a\0b", 4, "control"),
        ("a\ud800", 4, "control"),
        ("Sam", 0, "from 1 to 12"),
        ("Sam", 13, "from 1 to 12"),
    ],
)
def test_limits_are_refused_clearly(name, age, reason):
    store = memory_store()
    sam = store.add_child("Sam", 4)
    with pytest.raises(Refused, match=reason):
        store.add_child(name, age)
    with pytest.raises(Refused, match=reason):
        store.save_child(replace(sam, name=name, age=age))
    assert store.children() == (sam,)


def test_every_child_has_a_portrait_of_their_own_until_they_run_out():
    store = memory_store()
    children = [store.add_child("Sam", 4) for _ in range(MOST_CHILDREN)]
    assert len({child.portrait for child in children}) == MOST_CHILDREN
    with pytest.raises(Refused, match="room for 300"):
        store.add_child("Sam", 4)
    with pytest.raises(Refused, match="portrait"):
        store.save_child(replace(children[0], portrait=children[1].portrait))


def test_games_are_found_by_recency_and_by_group(opened):
    store = opened()
    ann = store.add_child("Ann", 4).id
    one, two, hers = a_game("1"), a_game("2"), replace(a_game("3", (ann, None)), before_child={"a": 1})
    for game in (one, two, hers, one):
        store.save_game(game)
    store = opened()
    assert store.last_game() == one
    assert store.games_of("candy-land", one.group) == (one, two)
    assert store.games_of("care-bears", one.group) == ()
    store.drop_game("1")
    assert store.last_game() == hers


def test_a_game_set_aside_is_kept_but_not_offered(opened, tmp_path):
    store = opened()
    store.save_game(a_game(mark="keep-me"))
    store.set_game_aside("g")
    assert store.last_game() is None
    assert store.games_of("candy-land", a_game().group) == ()
    assert b"keep-me" in bytes_in(tmp_path)


def test_a_seat_s_name_and_portrait_are_never_saved(opened, tmp_path):
    opened().save_game(replace(a_game(), seats=(Seat("a", name=Name("Quentin", "Quentin"), portrait=3),)))
    assert opened().last_game().seats == (Seat("a"),)
    assert b"Quentin" not in bytes_in(tmp_path)


def test_documents_belong_to_one_child_or_to_the_app(opened):
    store = opened()
    ann, ben = store.add_child("Ann", 4).id, store.add_child("Ben", 4).id
    store.save(ALBUM, Album({"n": 1}), ann)
    store.save(ALBUM, Album({"n": 2}))
    assert [opened().load(ALBUM, owner).stickers for owner in (ann, ben, None)] == [{"n": 1}, {}, {"n": 2}]
