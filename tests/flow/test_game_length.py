"""Which game is chosen already, a quick game's life, and the spins that must not drag."""

import pytest

from kidsplay.core.family import GROWN_UP
from kidsplay.core.game import CLASSIC, QUICK
from kidsplay.core.lines import line
from kidsplay.core.seats import Rule
from kidsplay.flow.activities import new_game, resume, start
from kidsplay.flow.play.loop import BREATH_SECONDS
from kidsplay.games import GAMES
from kidsplay.games.care_bears.board import SYMBOLS
from tests.fakes import Room, clips, every_language, pack
from tests.flow.backups.tablets import carry, tablet
from tests.flow.test_play import enter_the_corner
from tests.playing import check_transcript, play_to_the_party, play_turns

both_games = pytest.mark.parametrize("game", ["candy-land", "care-bears"])


def at_the_start_screen(game, *ages, **settings):
    store = tablet(*(f"{name} {age}" for name, age in zip(("Ada", "Bo"), ages, strict=False)), "Cy 3")
    room = Room(store, **settings).open()
    room.tap(game, *(f"child_{number + 1}" for number in range(len(ages))), "go")
    room.prompt()
    return room


def plays_quick(room):
    room.prompt()
    return room.stage.scene.state.quick


@both_games
@pytest.mark.parametrize(
    ("ages", "settings", "chosen"),
    [
        ((6, 4), {}, QUICK),
        ((5, GROWN_UP), {"rule": Rule.YOUNGER}, CLASSIC),  # Cy, who is three, is not at the table
        ((5, 6), {"kiosk": True, "kiosk_shows_children": True}, CLASSIC),
    ],
)
def test_the_youngest_child_at_the_table_sets_the_length(game, ages, settings, chosen):
    room = at_the_start_screen(game, *ages, **settings)
    assert room.stage.scene.variant == chosen
    room.tap("go")
    assert plays_quick(room) == (chosen == QUICK)


@both_games
@pytest.mark.parametrize("kiosk", [False, True])
def test_guests_get_the_quick_game_only_in_a_public_kiosk_and_never_from_the_command_line(game, kiosk):
    room = Room(kiosk=kiosk).open()
    room.tap(game, "go")
    assert plays_quick(room) == kiosk
    assert not plays_quick(Room(tablet("Cy 3"), kiosk=kiosk).open(new_game(game, 2)))


def test_a_game_with_no_quick_variant_stays_as_it_is():
    room = Room(kiosk=True)
    room.open(lambda session: start(session, GAMES["number-track"])).tap("go", "spin")
    assert room.store.last_game().variant == CLASSIC


@pytest.mark.parametrize(("age", "word"), [(3, "turtle"), (6, "bunny")])
def test_the_other_game_is_chosen_by_its_animal_s_name(age, word):
    room = at_the_start_screen("candy-land", age)
    room.say(word)
    room.say("go")
    assert plays_quick(room) == (word == "bunny")


def test_a_quick_game_outlasts_a_restart_a_backup_and_a_turn_taken_back_and_is_played_again():
    room = at_the_start_screen("candy-land", 3, 6, hands_on=False)
    room.tap("go")
    play_turns(room, 3)
    room.prompt()
    before = room.stage.scene.state
    play_turns(room, 1)
    room.close()

    carry(room.store, other := tablet())
    other.add_child("Di", 4)
    carry(other, room.store)
    room = Room(room.store, hands_on=False).open(resume)
    room.tap("stop")
    enter_the_corner(room)
    room.tap("take_back", "confirm", "go")
    assert plays_quick(room) and room.stage.scene.state == before
    play_to_the_party(room)
    room.say("yes")
    assert plays_quick(room)


@every_language
def test_a_quick_game_reads_as_recorded(language):
    room = at_the_start_screen(
        "candy-land", 3, 4, language=language, rule=Rule.YOUNGER, hands_on=False, seed=3
    )
    room.listen()
    room.tap("go")
    play_to_the_party(room)
    check_transcript("games/candy-land-quick", room.transcript(), language)


@every_language
def test_every_wording_of_a_spin_that_moves_nobody_leaves_time_for_the_next_turn(language):
    """tests/ui/test_games.py times the whole spin."""
    for told in (line("bears.minus_nothing"), *(line("bears.nobody", symbol=each) for each in SYMBOLS)):
        for wording in pack(language).wordings(told.id):
            (sentence,) = pack(language).sentences(told, wording)
            assert clips(language).get(sentence.clip_key).seconds + BREATH_SECONDS < 1.45, sentence
