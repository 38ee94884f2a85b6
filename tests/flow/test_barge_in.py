"""Speaking over the narrator, on a device that can hear over its own sound and on one that cannot."""

import pytest

from kidsplay.core.beats import beat
from kidsplay.core.choices import Answer, Prompt
from kidsplay.core.ear import Speaking
from kidsplay.core.lines import line
from kidsplay.flow.host.barge_in import LONGEST_PAUSE_SECONDS, STRAY_VOICES
from kidsplay.flow.making import scenes, shelves
from kidsplay.hearing.threaded_ear import ThreadedEar
from kidsplay.teaching.questions import Question
from kidsplay.teaching.script import Offer
from tests.fakes import Room, every_language
from tests.flow.parents.conftest import in_corner
from tests.flow.test_host import nags
from tests.flow.test_questions import asking, outcome
from tests.playing import game_room, play_to_the_party, play_turns
from tests.teaching.pupils import School, knowing

PARDON = "What did you say?"


def duplex(room):
    room.ear.measure_echo(True)
    return room


def until_narrating(room):
    room.prompt()
    assert room.clock.run_until(lambda: room.speaker.sounding, 10)


def narrated_game(**settings):
    room = game_room(duplex=True, **settings)
    until_narrating(room)
    return room


def commands(room):
    return [event["command"] for event in room.of("command")]


def listening(room):
    events = room.of("listening")
    on = bool(events) and events[-1]["on"]
    assert (room.stage.ear == "open") == on
    return on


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


def test_unclear_speech_over_the_narrator_is_no_strike():
    room = narrated_game()
    for _ in range(4):
        until_narrating(room)
        room.ear.begin_word()
        room.listen()
        room.ear.end_word("mumble")
        room.wait(1)
        room.tap("draw")
    assert (nags(room), room.session.listener.noisy_room) == (0, False)


def test_stop_pauses_a_move_that_is_being_told():
    room = narrated_game()
    room.tap("draw")
    assert (room.ear.words, listening(room)) == ({"stop", "again"}, True)
    room.interject("stop")
    assert room.screen == "pause"


def test_again_tells_the_move_anew_and_plays_nothing():
    room = narrated_game()
    play_turns(room, 2)
    room.tap("draw")
    card, said = room.said[-1].split()[-1], len(room.said)
    room.interject("again")
    room.listen()
    assert (room.said[said], room.said[said + 1].split()[-1]) == ("Max!", card)
    assert (len(room.of("turn")), room.said[-1]) == (3, "Penny!")


def test_again_during_praise_does_not_ask_the_question_again():
    school = School(duplex=True)
    school.sit("find-colors", knowing, until=lambda step: isinstance(step, Question))
    school.tap(school.questions[-1].right)
    prompts, said = len(school.of("prompt")), len(school.said)
    school.interject("again", 0.2)
    school.wait(0.1)
    assert (commands(school)[-1], len(school.of("prompt"))) == ("again", prompts)
    assert " is " in school.said[said]


def test_no_word_that_was_begun_during_a_move_plays_the_next_turn():
    def in_the_third_move():
        """From then on a prompt is only a name, so a word can outlast it."""
        room = narrated_game()
        play_turns(room, 2)
        room.tap("draw")
        return room

    reference = in_the_third_move()
    began = reference.clock.time
    telling = reference.prompt()["t"] - began
    for before_the_end in (telling - 0.1, 1.0, 0.5, 0.2, 0.01):
        room = in_the_third_move()
        room.wait(telling - before_the_end)
        room.interject("draw", 1.4)
        room.listen()
        assert (len(room.of("turn")), nags(room)) == (3, 0), before_the_end
        room.interject("draw")
        assert len(room.of("turn")) == 4


@pytest.mark.parametrize(("delay", "gap"), [(0, 0.3), (0, 0.5), (0, 0.7), (0, 0.9), (2.1, 0.3)])
def test_a_chant_that_goes_on_through_a_move_does_not_play_the_next_turn(delay, gap):
    room = game_room(duplex=True)
    play_turns(room, 2)
    room.say("draw")
    room.wait(delay)
    prompts = len(room.of("prompt"))
    while len(room.of("prompt")) == prompts or room.stage.mood != "listening":
        room.interject("draw")
        assert len(room.of("turn")) == 3
        room.wait(gap)
    room.wait(2)
    room.say("draw")
    assert len(room.of("turn")) == 4


def test_again_during_a_miss_retells_it_and_keeps_the_steps_of_help():
    school = School(duplex=True)
    school.sit("find-colors", knowing, until=lambda step: isinstance(step, Question))
    question = school.questions[-1]
    for _ in range(2):
        school.listen()
        school.wait(2.1)
        school.tap(question.others[0])
        feedback, said = school.said[-1], len(school.said)
        school.interject("again", 0.3)
        school.listen()
        assert school.said[said] == feedback
    assert set(question.others).isdisjoint(school.commands)


def test_again_retells_news_that_comes_only_once():
    room = narrated_game()
    news = [(beat(line("app.welcome_back")),)]
    room.host.take_news = lambda *_: news.pop() if news else ()
    room.tap("draw")
    assert room.clock.run_until(lambda: not news, 60)
    told = room.said[-1]
    room.interject("again", 0.3)
    room.listen()
    assert room.said.count(told) == 2


def test_the_ear_stays_open_from_one_telling_to_the_next():
    room = narrated_game(players=1)
    room.tap("draw")
    before = len(room.of("listening"))
    room.prompt()
    room.wait(0.1)
    assert (len(room.of("turn")), len(room.of("listening")), listening(room)) == (2, before, True)


def test_go_home_over_the_narrator_must_be_said_again_in_quiet():
    room = narrated_game()
    room.interject("home")
    assert (room.said[-1], room.screen, listening(room)) == (PARDON, "game", False)
    room.say("home")
    assert room.screen == "home"


def test_a_no_over_the_narrator_does_not_end_the_party():
    room = game_room("number-track")
    play_to_the_party(room)
    until_narrating(duplex(room))
    room.interject("no")
    room.wait(30)
    assert (room.screen, room.said.count(PARDON)) == ("party", 1)


def test_a_wrong_answer_over_the_narrator_is_no_miss_and_the_question_is_finished():
    room = duplex(asking())
    until_narrating(room)
    room.interject("red")
    assert room.clock.run_until(lambda: room.said[1:2] == [PARDON] and len(room.said) == 3, 10)
    assert "blue" in room.said[-1]
    room.say("blue")
    assert outcome(room) == (0, 1, 1)


def test_a_right_answer_over_the_narrator_counts():
    room = duplex(asking())
    until_narrating(room)
    room.interject("blue")
    assert outcome(room) == (0, 1, 1)


@pytest.mark.parametrize(("word", "expected"), [("again", (0, 1, 1)), ("help", (1, 1, 1))])
def test_a_word_over_the_question_that_only_has_it_repeated_leaves_the_evidence(word, expected):
    room = duplex(asking())
    until_narrating(room)
    room.interject(word)
    room.say("blue")
    assert outcome(room) == expected


def test_done_over_the_narrator_does_not_end_a_try_at_giving():
    school = School(duplex=True)
    school.sit("give", knowing, until=lambda step: isinstance(step, Offer))
    school.tap("basket", "again")
    until_narrating(school)
    school.interject("done")
    school.wait(0.1)
    assert (school.said[-1], commands(school)[-1]) == (PARDON, "again")


@pytest.mark.parametrize("choice", [scenes.DONE, scenes.SHELF, scenes.SPONGE, shelves.NEW_PAGE])
def test_a_word_over_the_narrator_neither_leaves_nor_wipes_a_picture(choice):
    assert Prompt((choice,)).doubts(Answer(choice.command, "voice", over_narrator=True))


def test_a_child_who_counts_along_with_the_narrator_neither_stops_it_nor_answers():
    school = School(duplex=True)
    school.sit("how-many", knowing, until=lambda step: isinstance(step, Question))
    assert school.clock.run_until(lambda: school.said[-1] == "One!" and school.host.prompting, 60)
    before = commands(school)
    school.ear.begin_word()
    assert school.speaker.sounding
    school.wait(0.3)
    school.ear.end_word("one")
    school.listen()
    school.wait(2)
    assert (commands(school), PARDON in school.said) == (before, False)


def test_a_chant_is_one_command_though_the_next_screens_offer_the_same_word():
    room = Room(duplex=True).open()
    room.tap("candy-land")
    until_narrating(room)
    for _ in range(4):
        room.interject("go")
        room.wait(0.5)
    assert (commands(room), room.screen) == (["candy-land", "go"], "game")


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
