"""Children who move their own pieces, on fake ports."""

import random

import pytest

from kidsplay.core.beats import Fade, PointAt
from kidsplay.core.seats import Rule
from kidsplay.flow.activities import resume
from kidsplay.games.candy_land import cues as candy
from kidsplay.games.care_bears import cues as bears
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.moves import MATCHING_COLORS, MATCHING_PICTURES
from kidsplay.teaching.skills import color_skill
from kidsplay.teaching.stickers import ALBUM
from tests.fakes import Room
from tests.playing import game_room, play_to_the_party, play_turns

GAMES = ("candy-land", "care-bears")


def places(room):
    return [command for command in room.commands if command.startswith(("space_", "star_"))]


def performed(room, kind):
    return [cue for cue in room.stage.cues if isinstance(cue, kind)]


def one_purple():
    room = game_room(hands_on=True, seed=5)
    room.tap("draw")
    return room


def a_moon_for_everyone(players=2):
    """Each bear's moon is the seventh star of its row, or the moon bear's first."""
    room = game_room("care-bears", players, hands_on=True, seed=3)
    room.tap("spin", "spin")
    room.listen()
    return room


def test_the_turn_is_saved_at_the_draw_and_the_pawn_waits_for_the_child():
    room = one_purple()
    assert places(room) == [f"space_{space}" for space in range(1, 7)]
    assert room.store.last_game().state["positions"] == [2, 0]
    assert not performed(room, candy.Hop)
    room.tap("space_2")
    assert room.commands[0] == "draw" and performed(room, candy.Hop) == [candy.Hop(2)]


def test_the_cards_color_may_be_said():
    room = one_purple()
    room.say("purple")
    assert room.commands[0] == "draw"


def test_a_wrong_space_is_named_and_costs_nothing():
    room = one_purple()
    room.tap("space_4")
    room.listen()
    assert "That one is blue." in room.said and len(places(room)) == 6
    room.tap("space_2")
    assert room.prompt()["positions"] == [2, 0]


def test_a_quiet_child_gets_three_steps_of_help_and_then_the_move_is_made():
    room = one_purple()
    room.wait(45)
    told = [line for line in room.said if "purple" in line or "together" in line]
    assert told[2:] == [
        "Find the next purple space. Say its color, or touch it.",
        "Your card is purple. This space is purple too.",
        "Let's do it together.",
        "We found it together!",
    ]
    assert Fade(("space_1", "space_3", "space_4", "space_5", "space_6")) in room.stage.cues
    assert PointAt("space_2") in room.stage.cues and performed(room, candy.Hop) == [candy.Hop(2)]


def test_tapping_along_the_road_is_no_miss_and_no_proof():
    room = with_ada(seed=5)
    room.tap("go", "draw", "space_1")
    room.listen()
    assert room.said[-1] == "Red!" and performed(room, candy.StepOnto) == [candy.StepOnto(1)]
    room.tap("space_2")
    room.prompt()
    assert "Yes, you hop to purple!" in room.said
    assert room.store.load(MASTERY, 1).evidence(MATCHING_COLORS) == 0


def test_the_nearest_space_proves_nothing():
    room = with_ada(seed=6)
    room.tap("go", "draw", "space_1")
    assert room.store.load(MASTERY, 1).evidence(MATCHING_COLORS) == 0


def test_a_pause_keeps_the_first_half_of_a_double_and_names_the_child_afterwards():
    room = game_room(hands_on=True, seed=6)
    room.tap("draw", "space_1", "stop")
    room.listen()
    before = len(room.said)
    room.tap("go")
    assert places(room)[0] == "space_2" and room.said[before] == "Max!"


def test_a_pause_keeps_a_placed_chip():
    room = a_moon_for_everyone()
    room.tap("star_0_6", "stop", "go")
    assert {star[:6] for star in places(room)} == {"star_1"}
    assert performed(room, bears.Make)[-1].changes[0].seat == 0


def test_each_sibling_is_answered_and_the_next_is_invited():
    room = a_moon_for_everyone()
    room.say("moon")
    room.listen()
    assert room.said[-3:] == ["Yes!", "Birthday Bear!", "Now you!"]


def test_a_siblings_answer_does_not_drop_anothers_help():
    room = a_moon_for_everyone()
    room.tap(
        next(star for star in places(room) if star.startswith("star_0") and star != "star_0_6"), "star_1_6"
    )
    room.listen()
    assert room.said[-1].startswith("Find your star with the moon.")


def test_a_saved_game_is_the_first_thing_that_the_start_screen_mentions():
    room = with_ada(hands_on=False)
    room.tap("go")
    play_turns(room, 6)
    room.tap("home", "candy-land")
    before = len(room.said)
    room.listen()
    assert any(line.startswith("You have a game to finish!") for line in room.said[before - 1 : before + 2])


def test_a_double_is_found_in_two_steps():
    room = game_room(hands_on=True, seed=6)
    room.tap("draw", "space_1")
    assert room.of("turn")[0]["positions"] == [7, 0] and places(room)[0] == "space_2"
    room.tap("space_7")
    assert performed(room, candy.Hop) == [candy.Hop(1), candy.Hop(7)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("child", ["silent", "random"])
def test_it_never_stalls_and_never_changes_the_result(game, child):
    luck, results = random.Random(1), []
    for hands_on in (False, True):
        room = game_room(game, 3, hands_on, rule=Rule.YOUNGER)
        while room.screen == "game":
            if places(room) and child == "silent":
                room.wait(1)
            else:
                room.tap(luck.choice(places(room) or room.commands[:1]))
        results.append([(event["seat"], event["positions"]) for event in room.of("turn")])
    assert results[0] == results[1]


@pytest.mark.parametrize("apart", [0, 0.1, 0.5])
def test_siblings_place_their_chips_at_the_same_time(apart):
    room = a_moon_for_everyone(4)
    for star in ("star_3_7", "star_0_6", "star_2_0", "star_1_6"):
        room.host.press(star, "touch")
        room.wait(apart)
    room.wait(3)
    assert [cue.changes[0].seat for cue in performed(room, bears.Make)] == [3, 0, 2, 1]
    assert room.commands[0] == "spin"


def test_one_childs_slip_neither_fades_nor_swallows_a_siblings_star():
    room = a_moon_for_everyone()
    wrong = [star for star in places(room) if star.startswith("star_0") and star != "star_0_6"]
    room.tap(*wrong)
    room.host.press("star_1_6", "touch")
    room.listen()
    assert [cue.changes[0].seat for cue in performed(room, bears.Make)] == [1]
    assert places(room) == ["star_0_6"]


def test_each_naming_of_the_symbol_places_one_chip_the_spinners_first():
    room = a_moon_for_everyone()
    for placed in ([1], [1, 0]):
        room.say("moon")
        room.prompt()
        assert [cue.changes[0].seat for cue in performed(room, bears.Make)] == placed


def test_a_computer_friend_places_its_own():
    room = game_room("care-bears", 1, hands_on=True, seed=3)
    room.tap("spin")
    assert {star[:6] for star in places(room)} == {"star_0"}
    assert [cue.changes[0].seat for cue in performed(room, bears.Make)] == [1]


def with_ada(game="candy-land", **settings):
    room = Room(**settings)
    room.store.add_child("Ada", 3)
    room.open().tap(game, "child_1", "go")
    return room


@pytest.mark.parametrize(("answer", "counts"), [("space_2", 1), ("space_3", -1), ("purple", 0), ("help", 0)])
def test_an_unaided_find_counts_as_matching_and_not_as_knowing_the_word(answer, counts):
    room = with_ada(seed=5)
    room.tap("go", "draw")
    room.say(answer) if answer == "purple" else room.tap(answer)
    if places(room):
        room.tap("space_2")
    mastery = room.store.load(MASTERY, 1)
    evidence = mastery.evidence(MATCHING_COLORS)
    assert (evidence > 0) - (evidence < 0) == counts
    assert mastery.evidence(color_skill("purple")) == mastery.evidence(MATCHING_PICTURES) == 0


def test_after_a_pause_the_move_is_asked_again_and_proves_nothing():
    room = with_ada(seed=5)
    room.tap("go", "draw", "stop", "go", "space_2")
    assert room.store.load(MASTERY, 1).evidence(MATCHING_COLORS) == 0 and len(room.of("turn")) == 1


def test_a_new_group_starts_hands_on_and_each_groups_choice_is_remembered():
    room = with_ada()
    room.tap("options", "help")
    room.listen()
    assert any(line.startswith("The hand means") for line in room.said)
    room.tap("hands_on", "go", "draw")
    assert not places(room)
    room.tap("home", "care-bears", "options")
    assert "watching" in room.commands
    room.tap("home", "care-bears", "who", "guest", "go", "options")
    assert "hands_on" in room.commands


def test_the_setting_wins_over_choices_that_were_made_before_it():
    room = with_ada()
    room.tap("options", "hands_on", "watching", "go", "home")
    room.session.preferences.change(hands_on=False)
    room.tap("candy-land", "options")
    assert "watching" in room.commands


@pytest.mark.parametrize("hands_on", [False, True])
def test_a_saved_game_goes_on_as_it_was(hands_on):
    room = game_room(hands_on=hands_on, seed=5)
    play_turns(room, 1)
    room.close()
    later = Room(room.store, hands_on=not hands_on).open(resume)
    later.tap("draw")
    assert bool(places(later)) == hands_on


@pytest.mark.parametrize("game", GAMES)
def test_finishing_earns_each_child_a_sticker_even_if_they_go_home_at_once(game):
    room = Room(hands_on=False)
    for name in ("Ada", "Bo"):
        room.store.add_child(name, 4)
    room.open().tap(game, "child_1", "child_2", "go", "go")
    while not room.of("win"):
        room.tap(room.commands[0])
        room.clock.run_until(lambda: room.host.prompting or room.of("win"), 60)
    room.host.press("home", "touch")
    assert [sum(room.store.load(ALBUM, child).stickers.values()) for child in (1, 2)] == [1, 1]


def test_a_guests_sticker_is_on_the_guests_page():
    room = game_room(players=1)
    play_to_the_party(room)
    sticker = room.said[-2]
    room.tap("no", "lessons", "stickers")
    room.tap(next(command for command in room.commands if command.startswith("sticker-")))
    room.listen()
    assert room.said[-1] == sticker
