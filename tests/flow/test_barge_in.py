"""Speaking over a prompt, on a device that can hear over its own sound and on one that cannot."""

import pytest

from kidsplay.core.beats import beat
from kidsplay.core.choices import Prompt
from kidsplay.core.ear import Speaking
from kidsplay.core.lines import line
from kidsplay.flow.host.barge_in import LONGEST_PAUSE_SECONDS, STRAY_VOICES
from kidsplay.hearing.threaded_ear import ThreadedEar
from tests.fakes import Room, every_language
from tests.flow.duplex import commands, duplex, listening, narrated_game, until_narrating
from tests.flow.parents.conftest import in_corner
from tests.flow.test_host import nags
from tests.playing import game_room


@every_language
@pytest.mark.parametrize("game", ["candy-land", "care-bears", "number-track"])
def test_a_word_cuts_a_prompt_short_as_a_tap_does(game, language):
    room = narrated_game(game=game, language=language)
    assert listening(room)
    said, played = len(room.said), len(room.speaker.played)
    room.ear.begin_word()
    assert not room.speaker.sounding
    room.wait(0.5)
    assert (len(room.said), len(room.speaker.played)) == (said, played)
    room.ear.end_word("go")
    assert room.of("command")[-1]["by"] == "voice"
    assert room.speaker.played[played - 1] not in room.speaker.played[played:]


def test_a_reminder_and_help_are_interrupted_too():
    room = narrated_game()
    room.listen()
    until_narrating(room)
    room.interject("help")
    until_narrating(room)
    room.interject("draw")
    assert commands(room) == ["help", "draw"]


def test_a_word_may_straddle_the_end_of_a_prompt_with_no_wait_for_the_echo():
    room = narrated_game()
    request = room.ear.expected
    room.listen()
    assert room.ear.expected is request
    assert [event["on"] for event in room.of("listening")] == [True]
    room.interject("draw", 0.05)
    assert room.of("turn")


@pytest.mark.parametrize(
    "settings",
    [{"listen_over_narrator": False}, {"tap_to_talk": True}, {"one_switch": True, "scan_aloud": True}],
)
def test_some_settings_keep_taking_turns(settings):
    room = narrated_game(**settings)
    assert (room.ear.words, listening(room)) == (None, False)
    room.host.press("draw", "key")
    room.wait(0.5)
    assert (room.ear.words, listening(room)) == (None, False)


def test_a_sample_for_copycat_is_never_taken_over_the_narrator():
    room = narrated_game()
    room.close()
    room.start(room.host.ask(Prompt((), (beat(line("app.paused")),), sample="draw")))
    until_narrating(room)
    assert room.ear.sampling is None
    assert room.clock.run_until(lambda: room.ear.sampling, 10)


def test_the_ear_follows_what_the_device_can_do_from_moment_to_moment():
    room = game_room()
    until_narrating(room)
    room.interject("draw")
    assert not listening(room)
    assert listening(duplex(room))
    room.ear.begin_word()
    room.ear.measure_echo(False)
    room.ear.end_word("draw")
    assert (listening(room), commands(room)) == (False, [])
    room.say("draw")
    assert commands(room) == ["draw"]


def test_the_narrator_says_its_sentence_anew_if_nothing_was_understood():
    room = narrated_game()
    (sentence,) = room.speaker.played
    room.interject("mumble")
    until_narrating(room)
    room.interject("mumble", 0.2)
    assert (room.speaker.played, room.speaker.sounding) == ([sentence] * 2, 1)
    room.listen()
    assert (nags(room), room.said[-1]) == (0, "Say draw, or press the big green button.")


def test_endless_talk_holds_the_narrator_up_only_briefly():
    room = narrated_game()
    room.ear.begin_word()
    room.wait(LONGEST_PAUSE_SECONDS + 0.01)
    assert room.speaker.sounding


def test_a_room_that_keeps_talking_stops_holding_the_narrator_up_and_a_child_is_still_heard():
    room = narrated_game()
    pauses = []
    for _ in range(STRAY_VOICES + 3):
        room.tap("help")
        until_narrating(room)
        room.ear.begin_word()
        pauses.append(not room.speaker.sounding)
        room.ear.report(Speaking(False))
        room.wait(1)
    assert pauses == [True] * STRAY_VOICES + [False] * 3
    room.interject("draw")
    assert room.of("turn")


@pytest.mark.parametrize(
    ("margin_is_good", "taps", "text"),
    [
        (None, (), "not been measured"),
        (False, (), "too much of its own sound"),
        (True, (), "listens over the narrator"),
        (True, ("listen_over_narrator",), "does not listen while"),
    ],
)
def test_the_microphone_page_says_which_way_the_device_works(margin_is_good, taps, text):
    room = in_corner(Room())
    if margin_is_good is not None:
        room.ear.measure_echo(margin_is_good)
    room.tap("microphone_page", *taps)
    room.prompt()
    assert text in repr(room.stage.scene)
    assert room.ear.config.duplex == (not taps)


def test_a_poor_device_is_known_again_after_the_ear_has_started_anew():
    listener = Room().open().session.listener
    ear = ThreadedEar(listener.receive)
    ear._set_duplex(True)
    listener.switch_off()
    ear._set_duplex(None)
    listener.switch_on()
    assert listener.duplex is None
    ear._set_duplex(False)
    assert listener.duplex is False
