"""Games are never lost, whatever interrupts them."""

from dataclasses import replace

import pytest

from kidsplay.core.seats import Rule
from kidsplay.flow.parents.gate import DIGIT_WORDS
from kidsplay.games import GAMES
from tests.fakes import Room
from tests.playing import game_room, hand_over, play_to_the_party, play_turns


def turns(room):
    return [(event["seat"], event["positions"]) for event in room.of("turn")]


def enter_the_corner(room):
    room.tap("parents")
    assert room.screen == "gate"
    scene = room.stage.scene
    scene.entry.type("".join(str(DIGIT_WORDS.index(word)) for word in scene.challenge))
    room.tap("ok")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("interruption", [("home", "resume"), ("stop", "go")])
def test_an_interruption_at_any_moment_changes_nothing(game, interruption):
    calm, room = (game_room(game, 1, rule=Rule.OLDER) for _ in range(2))
    play_to_the_party(calm)
    while not room.of("win"):
        room.tap(room.commands[0])
        room.wait(0.31 + len(room.events) % 7 * 0.6)
        if not room.of("win") and any(choice.command == "stop" for choice in room.stage.choices):
            room.host.press(interruption[0], "touch")
            room.tap(interruption[1])
    assert turns(room) == turns(calm)


def test_a_turn_is_saved_before_it_is_told():
    room = game_room()
    room.tap("draw")
    assert list(room.store.last_game().state["positions"]) == room.of("turn")[0]["positions"] != [0, 0]


def test_continuing_after_a_restart_tells_whose_turn_it_is():
    first = game_room()
    play_turns(first, 3)
    first.close()
    room = Room(first.store).open()
    room.tap("resume")
    room.listen()
    assert room.prompt()["positions"] == turns(first)[-1][1]
    assert room.said[-3:-1] == ["Welcome back! Here is your game.", "Penny!"]


def test_a_new_game_by_accident_keeps_the_old_one():
    room = game_room()
    play_turns(room, 6)
    kept = turns(room)[-1][1]
    for _ in range(3):
        room.tap("home", "candy-land", "chef", "crown", "go", "draw")
    room.tap("home", "candy-land", "chef", "crown", "resume")
    assert room.prompt()["positions"] == kept


def lengths_kept(room):
    return [game.turns for game in room.store.games_of("candy-land", "guest,guest")]


@pytest.mark.parametrize("accidents", [1, 2, 8])
def test_no_accident_costs_the_game_last_played_or_those_set_by(accidents):
    room = game_room(seed=2)
    for length in (14, 12, 9, *[1] * accidents):
        play_turns(room, length)
        room.tap("home", "candy-land", "chef", "crown", "go")
    assert {14, 12, 9} <= set(lengths_kept(room))
    assert len(lengths_kept(room)) <= 5
    room.tap("home", "candy-land", "chef", "crown", "resume")
    play_turns(room, 1)
    assert lengths_kept(room)[0] == 10, "the one last played in earnest is offered"
    assert {14, 12} <= set(lengths_kept(room))


def test_a_new_game_played_in_earnest_replaces_the_old_one():
    room = game_room()
    play_turns(room, 6)
    room.tap("home", "candy-land", "chef", "crown", "go")
    for turns_played, games_kept in ((5, 2), (1, 1)):
        play_turns(room, turns_played)
        assert len(room.store.games_of("candy-land", "guest,guest")) == games_kept


def test_each_group_keeps_its_own_game():
    room = game_room()
    play_turns(room, 3)
    room.tap("home", "candy-land", "go")
    play_turns(room, 12)
    assert [len(room.store.games_of("candy-land", group)) for group in ("guest", "guest,guest")] == [1, 1]


def test_a_child_leaves_and_comes_back():
    room = game_room()
    room.tap("stop")
    hand_over(room, "crown")
    assert "chef" not in room.commands, "the last child cannot hand over"
    room.tap("go", "draw")
    room.prompt()
    assert [seat for seat, _ in turns(room)] == [0, 1]
    room.tap("stop", "crown", "go", "draw")
    room.prompt()
    assert [seat for seat, _ in turns(room)] == [0, 1, 0]


def test_the_corners_green_button_leads_back_into_the_game_as_it_was():
    room = game_room(players=1)
    play_turns(room, 4)
    before = room.prompt()["positions"]
    room.tap("stop")
    enter_the_corner(room)
    assert room.screen == "parents" and "Back to the game" in repr(room.stage.scene)
    room.tap("carry_on")
    assert (room.screen, room.prompt()["positions"]) == ("game", before)


def test_taking_back_undoes_the_friends_turn_too_and_the_same_card_comes():
    room = game_room(players=1)
    play_turns(room, 4)
    room.tap("stop")
    enter_the_corner(room)
    room.tap("take_back", "confirm", "go")
    assert room.prompt()["positions"] == turns(room)[1][1]
    play_turns(room, 2)
    assert turns(room)[4:] == turns(room)[2:4]


def test_a_new_rule_is_told_and_holds_from_the_next_turn_for_children_only():
    room = game_room(players=1)
    room.tap("stop")
    enter_the_corner(room)
    room.tap("younger", "back", "go")
    room.prompt()
    assert "Nothing can send you back." in room.said
    assert [seat.rule for seat in room.stage.scene.seats] == [Rule.YOUNGER, Rule.CLASSIC]


def test_a_childs_own_rule_and_accepted_name():
    room = Room()
    zoe = replace(room.store.add_child("[b]{0}", 3), rule=Rule.OLDER)
    room.store.save_child(zoe)
    room.open().tap("candy-land", "child_1", "go", "go")
    room.listen()
    assert "Max!" in room.said
    assert room.stage.scene.seats[0].rule == Rule.OLDER
    room.store.save_child(replace(zoe, name_accepted=True, say_as="Zo ee"))
    room.tap("stop", "go")
    room.listen()
    assert "[b]{0}!" in room.said
    assert "Zo ee!" in room.system_voice.requested


def test_erasing_everything_from_a_pause_ends_the_game():
    room = game_room()
    play_turns(room, 2)
    room.tap("stop")
    enter_the_corner(room)
    room.store.erase_everything()
    room.tap("back")
    assert room.screen == "home"
    assert room.store.last_game() is None


def test_home_works_at_every_moment_of_a_turn():
    for tenths in range(30):
        room = game_room(players=1)
        room.tap("draw")
        room.wait(tenths / 10)
        room.host.press("home", "touch")
        assert room.screen == "home", tenths


def zoe_and(*others):
    room = Room()
    for name in ("Zoë", *others):
        room.store.save_child(replace(room.store.add_child(name, 3), name_accepted=True))
    return room.open()


def remove_zoe_in_a_pause(room):
    room.host.press("stop", "touch")
    enter_the_corner(room)
    room.store.remove_child(1)
    room.tap("back")


def test_a_removed_childs_name_is_never_spoken_again():
    room = zoe_and("Sam")
    room.tap("candy-land", "child_1", "child_2", "go", "go", "draw")
    while not any("Zoë" in line for line in room.said[-2:]) or room.host.prompting:
        room.wait(0.2)
        if room.host.prompting:
            room.tap(room.commands[0])
    remove_zoe_in_a_pause(room)
    room.system_voice.requested.clear()
    room.tap("go")
    room.wait(20)
    assert not any("Zoë" in text for text in room.system_voice.requested)


def test_removing_a_lone_child_ends_her_game_and_keeps_the_guests():
    room = zoe_and()
    room.tap("candy-land", "guest", "go", "go")
    play_turns(room, 6)
    guests = room.store.last_game()
    room.tap("home", "candy-land", "child_1", "go", "go", "draw")
    remove_zoe_in_a_pause(room)
    assert room.screen == "home"
    assert room.store.games_of("candy-land", "guest") == (guests,)


def test_children_seated_by_the_app_hear_which_piece_is_theirs():
    room = zoe_and("Sam")
    room.tap("candy-land", "child_1", "child_2", "go", "go")
    room.listen()
    assert room.said[-6:-2] == ["Zoë!", "You're playing as Max!", "Sam!", "You're playing as Penny!"]


def test_a_rule_changed_in_mid_turn_waits_for_the_next_turn():
    room = game_room(rule=Rule.OLDER, seed=3)
    room.tap("draw", "stop")
    room.session.preferences.change(rule=Rule.YOUNGER)
    room.tap("go")
    room.listen()
    assert not any("new rule" in line for line in room.said)
    room.tap(room.commands[0])
    room.prompt()
    assert any("new rule" in line for line in room.said)


@pytest.mark.parametrize(("for_all", "rule"), [(False, Rule.YOUNGER), (True, Rule.OLDER)])
def test_only_the_rule_flag_wins_over_a_childs_own(for_all, rule):
    room = Room(rule=Rule.OLDER, rule_for_all=for_all)
    room.store.save_child(replace(room.store.add_child("Ada", 3), rule=Rule.YOUNGER))
    room.open().tap("candy-land", "child_1", "go", "go")
    room.prompt()
    assert room.stage.scene.seats[0].rule == rule


@pytest.mark.parametrize(("heard_out", "times"), [(False, 2), (True, 1)])
def test_an_opening_is_told_again_only_if_the_pause_cut_it_short(heard_out, times):
    room = game_room()
    room.listen() if heard_out else room.wait(0.5)
    room.tap("stop", "go")
    room.listen()
    assert sum(each.startswith("Welcome") for each in room.said) == times


def test_news_of_a_rule_is_told_again_if_the_pause_cut_it_short():
    room = game_room()
    room.tap("stop")
    room.session.preferences.change(rule=Rule.YOUNGER)
    room.tap("go")
    assert room.clock.run_until(lambda: "rule" in room.said[-1], 10)
    news = room.said[-1]
    room.wait(0.5)
    room.host.press("stop", "touch")
    room.tap("go")
    room.listen()
    assert room.said.count(news) == 2
