"""Asking and listening, as a child meets them in a game."""

import pytest

from kidsplay.core.beats import PointAt
from kidsplay.core.ear import Speaking, Trouble, Unclear
from kidsplay.core.seats import Rule
from kidsplay.flow.activities import new_lesson
from kidsplay.flow.host.barge_in import LULL_SECONDS
from kidsplay.flow.host.listener import ECHO_SECONDS
from tests.fakes import Room
from tests.flow.parents.conftest import in_corner
from tests.playing import game_room, play_to_the_party, play_turns

ONCE_MORE = ("once more", "Try again")
BY_TOUCH = "I can't hear very well. Use your finger this time!"


def mumble(room):
    assert room.clock.run_until(lambda: room.ear.words, 60)
    room.session.listener.receive(Unclear())
    room.wait(LULL_SECONDS + 0.01)


def nags(room):
    return sum(any(words in line for words in ONCE_MORE) for line in room.said)


def test_a_tap_cuts_the_explanation_short():
    room = game_room()
    room.wait(0.2)
    assert room.said[0].startswith("Welcome")
    room.tap("draw")
    assert [event["event"] for event in room.events[-3:]] == ["command", "turn", "say"]
    assert room.speaker.sounding <= 1


def test_taps_during_the_telling_are_dropped():
    room = game_room()
    room.tap("draw")
    while not room.host.prompting:
        room.host.press("draw", "touch")
        room.wait(0.05)
    room.wait(5)
    assert len(room.of("turn")) == 1


def test_after_the_first_round_a_prompt_is_only_a_name():
    room = game_room()
    play_turns(room, 2)
    room.listen()
    assert room.said[-1] == "Max!"


def test_three_reminders_and_then_silence_with_the_ear_open():
    room = game_room()
    room.listen()
    before = len(room.said)
    room.wait(600)
    assert room.said[before::2] == ["Max!"] * 3
    assert (room.stage.mood, room.stage.ear) == ("resting", "open")
    room.say("draw")
    assert room.of("command")[-1]["by"] == "voice"


def test_no_reminder_while_someone_speaks():
    room = game_room()
    room.listen()
    before = len(room.said)
    room.wait(6)
    room.ear.begin_word()
    room.wait(7)
    assert len(room.said) == before


@pytest.mark.parametrize("pause", [0, 0.5, 3])
def test_a_television_only_delays_the_reminder(pause):
    room = game_room()
    room.listen()
    before, end = len(room.said), room.clock.time + 16
    while room.clock.time < end:
        room.ear.begin_word()
        room.wait(2)
        if pause:
            room.session.listener.receive(Speaking(False))
            room.wait(pause)
    assert "Press the" in " ".join(room.said[before:])


def test_a_caption_goes_when_its_page_is_left():
    room = in_corner(Room())
    room.store.add_child("Mia", 4)
    room.tap("children", "child:1", "say_name")
    room.wait(3)
    assert "how the name sounds" in room.stage.captioned
    room.tap("back")
    assert room.stage.captioned == ""


def test_out_of_sight_a_menu_is_silent_and_is_put_again_afterwards():
    room = Room().open()
    room.listen()
    room.host.set_hidden(True)
    before = len(room.said)
    room.wait(60)
    assert (len(room.said), room.ear.words, room.stage.mood) == (before, None, "resting")
    room.host.set_hidden(False)
    room.say("candy_land")
    assert len(room.said) > before
    assert room.screen == "start"


def test_hidden_at_any_moment_a_game_says_and_plays_no_more():
    for tenths in range(0, 120, 3):
        room = game_room(players=1)
        room.tap("draw")
        room.wait(tenths / 10)
        room.host.set_hidden(True)
        before = len(room.said), len(room.of("turn"))
        room.wait(60)
        assert (len(room.said), len(room.of("turn")), room.ear.words) == (*before, None), tenths
        room.host.set_hidden(False)
        assert room.screen in ("pause", "game")


def test_the_ear_is_open_only_while_the_narrator_is_silent():
    room = game_room()
    for _ in range(3):
        room.prompt()
        while not room.ear.words:
            room.wait(0.01)
            if room.stage.mood == "speaking":
                last_word = room.clock.time
        assert ECHO_SECONDS <= room.clock.time - last_word <= 0.25
        room.say("go")
        assert room.ear.words is None
    assert [event["on"] for event in room.of("listening")] == [True, False] * 3


def test_again_repeats_the_last_turn_and_help_explains():
    room = game_room()
    room.tap("draw")
    room.listen()
    card = next(line for line in room.said if "one " in line or "two " in line).split(" ")[-1]
    for word, expected in (("again", card), ("help", "Your card shows where to hop")):
        said, prompts = len(room.said), len(room.of("prompt"))
        room.say(word)
        room.listen()
        assert expected in " ".join(room.said[said:])
        assert len(room.of("prompt")) == prompts + 1
    assert len(room.of("turn")) == 1


def test_go_ends_a_pause_without_drawing():
    room = game_room()
    room.say("stop")
    assert room.screen == "pause"
    room.say("go")
    assert room.screen == "game"
    assert not room.of("turn")


def test_again_at_the_castle_is_a_new_game_and_no_goes_home():
    room = game_room()
    play_to_the_party(room)
    room.say("again")
    assert room.prompt()["positions"] == [0, 0]
    play_to_the_party(room)
    room.say("no")
    assert room.screen == "home"
    assert "resume" not in room.commands


def test_a_word_that_fits_both_cards_asks_which():
    for seed in range(300):
        room = game_room(seed=seed, rule=Rule.OLDER)
        room.tap("draw")
        if set(room.commands) >= {"red", "double_red"}:
            break
    room.say("red")
    room.listen()
    assert "Which one do you mean?" in room.said
    assert not room.of("turn")
    room.say("double_red")
    assert room.of("turn")[0]["positions"] == [7, 0]


def test_once_more_is_said_once_a_prompt_and_then_touch_is_asked_for():
    room = game_room()
    for _ in range(2):
        mumble(room)
    room.listen()
    assert room.said[-3:-1] == [BY_TOUCH, "Max!"]
    mumble(room)
    room.listen()
    assert (nags(room), room.said.count(BY_TOUCH), room.said[-2]) == (1, 1, "Max!")
    assert room.said[-3] != BY_TOUCH, "it reminds again"


def test_a_noisy_room_gets_tap_to_talk():
    room = game_room()
    for _ in range(3):
        mumble(room)
        room.tap("draw")
    room.listen()
    room.wait(3)
    assert (room.stage.ear, room.ear.words, nags(room)) == ("tap", None, 3)
    room.tap("ear")
    mumble(room)
    assert (room.stage.ear, nags(room)) == ("open", 3)
    room.wait(6)
    assert room.ear.words is None
    room.tap("ear")
    room.say("draw")
    assert len(room.of("turn")) == 4


def test_being_understood_resets_the_count_of_unclear_prompts():
    room = game_room()
    for _ in range(4):
        mumble(room)
        room.say("draw")
    assert not room.session.listener.noisy_room


def test_tap_to_talk_is_also_a_setting():
    room = game_room(tap_to_talk=True)
    room.wait(60)
    assert not room.of("listening")
    room.tap("ear")
    room.say("draw")
    assert room.of("turn")


def test_with_the_microphone_off_the_ear_never_opens():
    room = game_room(microphone=False)
    play_turns(room, 3)
    assert (room.ear.config.enabled, room.stage.ear, room.of("listening")) == (False, "off", [])


def test_a_failing_microphone_is_told_to_the_adult_and_play_goes_on():
    room = game_room()
    room.session.listener.receive(Trouble("No microphone was found."))
    assert room.session.listener.can_hear, "a message alone says nothing of the ear's state"
    room.ear.plug(False)
    assert (room.stage.notices, room.stage.ear) == (["No microphone was found."], "off")
    room.tap("draw")
    assert room.of("turn")


def test_a_child_is_not_told_to_speak_to_an_app_that_cannot_hear():
    room = game_room(microphone=False)
    room.listen()
    room.tap("help")
    room.listen()
    assert not any("say" in line.lower() for line in room.said)


def test_the_ear_opens_at_the_last_word_though_the_hand_still_points():
    room = game_room()
    room.stage.perform = lambda cue: room.clock.sleep(5 if isinstance(cue, PointAt) else 0.1)
    assert room.clock.run_until(lambda: room.ear.words, 60)
    assert room.clock.time - room.of("say")[-1]["t"] < 4


def lesson_room(name):
    room = Room().open(new_lesson(name))
    room.tap("skip")
    return room


def test_talk_in_the_room_never_stalls_a_lesson():
    room = lesson_room("find-colors")
    for _ in range(100):
        for event in (Speaking(True), Speaking(False), Unclear()):
            room.session.listener.receive(event)
            room.wait(1.5)
    assert room.screen == "home"


def test_a_quick_counter_loses_no_touch():
    room = lesson_room("touch-and-count")
    things = room.commands[:-4]
    for thing in things:
        room.host.press(thing, "touch")
        room.wait(0.35)
    room.wait(4)
    assert [event["command"] for event in room.of("command")[1:]] == things
    assert len(things) > 1


def test_the_ear_waits_a_little_for_a_speaker_that_is_behind():
    def ear_opens(behind):
        room = Room()
        room.speaker.behind = behind
        room.open()
        assert room.clock.run_until(lambda: room.ear.words, 60)
        return room.clock.time, len(room.speaker.played)

    (on_time, clips), (late, _) = ear_opens(False), ear_opens(True)
    assert late - on_time == pytest.approx(0.6 * clips)
