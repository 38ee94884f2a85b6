"""The real models, on a synthetic voice that they were not built from."""

import numpy as np
import pytest

from kidsplay.core.ear import Heard, Level, Sample, Speaking, Unclear
from kidsplay.games.care_bears.board import SYMBOLS
from kidsplay.hearing.audio import RATE, at_speed
from kidsplay.hearing.builtin.voiceprints import HEADER
from tests.hearing.helpers import COLORS, COMMANDS, NUMBERS, events_of, hiss, listening, quiet, speech

IN_A_GAME = {"draw", "go", "my_turn", "again", "help", "stop", "home", "whose_turn", "where_am_i"}
PLAYERS = {"one", "two", "three", "four", "one_player", "two_players", "three_players", "four_players"}
AT_THE_START = PLAYERS | {"go", "play", "start", "again", "help", "home"}
PLACES = {"candy_land", "care_bears", "lessons", "colors", "counting", "number_track", "stickers", "done"}
CARDS = COLORS | {"single_red", "double_red", "double_blue"}


def outcome(words, *sounds, voiceprints=None):
    return events_of(listening(words, voiceprints), *sounds, kinds=Heard | Unclear)


@pytest.mark.parametrize("word", sorted(COMMANDS))
def test_each_command_is_heard_from_a_small_throat(word):
    assert outcome(COMMANDS, at_speed(speech(word), 1.25)) == [Heard((word,))]


@pytest.mark.parametrize("symbol", SYMBOLS)
def test_each_of_the_bears_symbols_is_heard(symbol):
    assert outcome(frozenset(SYMBOLS), speech(symbol)) == [Heard((symbol,))]


@pytest.mark.parametrize(
    ("recording", "offered", "words"),
    [
        ("dwaw", COMMANDS, "draw"),
        ("pin", COMMANDS, "spin"),
        ("wed", COLORS, "red"),
        ("lellow", COLORS, "yellow"),
        ("fwee", NUMBERS, "three"),
        ("draw_a_card", COMMANDS, "draw"),
        ("draw_draw_draw", COMMANDS, "draw"),
        ("um_draw_please", COMMANDS, "draw"),
        ("its_red", COLORS, "red"),
        ("one_two_three", NUMBERS, "one two three"),
        ("double_red", CARDS, "double_red"),
        ("red", CARDS, "red"),
        ("play_again", COMMANDS | {"play_again"}, "play_again"),
        ("go", IN_A_GAME, "go"),
        ("go_home", IN_A_GAME, "home"),
        ("my_turn", IN_A_GAME, "my_turn"),
        ("is_it_my_turn", IN_A_GAME, "whose_turn"),
        ("whose_turn", IN_A_GAME, "whose_turn"),
        ("where_am_i", IN_A_GAME, "where_am_i"),
        *((word, AT_THE_START, word) for word in ("two", "two_players", "start", "go")),
        *((word, PLACES, word) for word in sorted(PLACES - {"number_track", "stickers"})),
        *((word, COLORS, word) for word in sorted(COLORS)),
        *((word, NUMBERS, word) for word in sorted(NUMBERS)),
        ("no_blue", COLORS, "blue"),
        ("red_no_blue", COLORS, "blue"),
        ("red_no_blue", COLORS | {"no"}, "blue"),
        ("two_no_three", NUMBERS, "three"),
    ],
)
def test_children_are_understood_as_they_speak(recording, offered, words):
    assert outcome(offered, speech(recording)) == [Heard(tuple(words.split()))]


@pytest.mark.parametrize("speed", [1, 1.25])
@pytest.mark.parametrize(
    ("recording", "words"),
    [
        ("three_ducks", "three"),
        ("i_think_there_are_four", "four"),
        ("one_two_three_cookies", "one two three"),
        ("i_can_see_six_of_those", "six"),
        ("the_red_one", "red"),
        ("is_the_frog_green", "green"),
        ("i_want_to_spin", "spin"),
        ("i_dont_know", "help"),
        ("what", "again"),
        ("this_one", "this_one"),
        ("its_not_red", ""),
        ("i_dont_want_to_draw", ""),
    ],
)
def test_a_whole_sentence_is_understood(recording, words, speed):
    pipeline = listening(COMMANDS | COLORS | NUMBERS | {"this_one"})
    heard = events_of(pipeline, at_speed(speech(recording), speed), kinds=Heard)
    assert [word for event in heard for word in event.words] == words.split()


def test_huh_asks_again():
    assert outcome(COMMANDS | COLORS | NUMBERS, speech("huh")) == [Heard(("again",))]


@pytest.mark.parametrize(("recording", "word"), [("huh", "what"), ("what", "what"), ("again", "again")])
def test_what_is_told_from_again_where_both_are_on_offer(recording, word):
    assert outcome(COMMANDS | {"what", "play_again"}, speech(recording)) == [Heard((word,))]


@pytest.mark.parametrize("speed", [1.12, 1.25, 1.35])
def test_a_raised_huh_is_never_an_answer(speed):
    said = outcome(COMMANDS | COLORS | NUMBERS, at_speed(speech("huh"), speed))
    assert said in ([Heard(("again",))], [Unclear()])


@pytest.mark.parametrize("gap", [0.05, 0.12, 0.2, 0.6])
def test_a_child_who_repeats_and_grows_louder_is_heard_once(gap):
    tries = [np.clip(at_speed(speech("draw"), 1.2 + at / 20) * 4**at / 20, -1, 1) for at in range(5)]
    said = [sound for each in tries for sound in (each, quiet(gap))]
    assert outcome(COMMANDS, speech("sentence_with_go"), quiet(0.4), *said) == [Heard(("draw",))]


@pytest.mark.parametrize("lag", [0, 0.05, 0.1, 0.3, 0.6])
@pytest.mark.parametrize("word", ["draw", "spin"])
def test_two_children_who_say_a_word_at_once_are_heard_once(word, lag):
    first, second = speech(word), np.concatenate([quiet(lag), at_speed(speech(word), 1.2) * 0.7])
    together = np.zeros(2 * RATE, np.float32)
    together[: len(first)] += first
    together[: len(second)] += second
    assert outcome(COMMANDS, together) == [Heard((word,))]


@pytest.mark.parametrize("gap", [0.1, 0.4, 1.0])
def test_a_correction_may_come_in_pieces(gap):
    said = speech("red"), quiet(gap), speech("no"), quiet(gap), speech("blue")
    assert outcome(COLORS, *said)[-1] == Heard(("blue",))
    assert Unclear() not in outcome(COLORS, *said)
    assert outcome(COLORS, speech("red"), quiet(gap), speech("no_blue"))[-1] == Heard(("blue",))


def test_a_lone_no_that_is_not_on_offer_reports_nothing():
    assert outcome(COLORS, speech("no")) == []


@pytest.mark.parametrize("gap", [0.1, 0.2, 0.3])
def test_a_gap_does_not_break_a_phrase(gap):
    assert outcome(IN_A_GAME, speech("go"), quiet(gap), speech("home")) == [Heard(("home",))]


@pytest.mark.parametrize("gap", [0.1, 0.2])
def test_a_gap_does_not_break_a_word(gap):
    word = speech("stop")
    closure = RATE // 10 + np.convolve(word**2, np.ones(160), "same")[RATE // 10 : RATE // 4].argmin()
    assert outcome(COMMANDS, word[:closure], quiet(gap), word[closure:]) == [Heard(("stop",))]


def test_a_plain_word_is_reported_after_a_fifth_of_a_second_of_quiet():
    events = listening(COMMANDS).feed(np.concatenate([quiet(1), speech("draw"), quiet(0.2)]))
    events = [event for event in events if not isinstance(event, Level)]
    assert events == [Speaking(True), Heard(("draw",)), Speaking(False)]


def whispered(sound):
    """The same spectrum, moment by moment, but made of breath."""
    breath, window, out = hiss(len(sound) / RATE + 1, 1), np.hanning(320), np.zeros(len(sound))
    for at in range(0, len(sound) - 320, 80):
        envelope = np.convolve(np.abs(np.fft.rfft(sound[at : at + 320] * window)), np.hanning(9), "same")
        shaped = envelope * np.minimum(1, np.arange(161) / 16) * np.fft.rfft(breath[at : at + 320])
        out[at : at + 320] += np.fft.irfft(shaped) * window
    return (0.03 * out / np.abs(out).max()).astype(np.float32)


@pytest.mark.parametrize(
    "manner",
    [whispered, lambda sound: np.clip(sound * 15, -1, 1), lambda sound: sound / 50],
    ids=["whisper", "shout", "far"],
)
@pytest.mark.parametrize("word", ["draw", "spin"])
def test_any_manner_of_voice_will_do(word, manner):
    assert outcome(COMMANDS, manner(speech(word))) == [Heard((word,))]


def test_a_word_is_heard_in_a_noisy_room():
    word = np.concatenate([quiet(4), speech("draw"), quiet(2)])
    noise = hiss(10, speech("draw").std() / 3)[: len(word)]
    assert outcome(COMMANDS, word + noise) == [Heard(("draw",))]


def test_a_word_that_is_not_on_offer_is_unclear():
    assert outcome(COMMANDS, speech("banana")) == [Unclear()]
    assert outcome(COLORS, speech("draw")) == [Unclear()]


def test_talk_and_noise_report_nothing():
    assert outcome(COMMANDS, speech("sentence_with_go")) == []
    assert outcome(COMMANDS, np.tile(speech("sentence_with_go"), 4), quiet(0.4), speech("go")) == []
    assert outcome(COMMANDS, hiss(0.4, 0.2), quiet(1), hiss(3, 0.1)) == []


def echo_of(word):
    """The end of a word, ringing in a room from 150 ms after it was said."""
    time = np.arange(RATE) / RATE
    ringing = np.convolve(speech(word), hiss(1, 0.03) * 10 ** (-3 * time / 0.7))
    return ringing[len(speech(word)) + int(0.1 * RATE) :].astype(np.float32)


@pytest.mark.parametrize("word", ["go", "draw", "no"])
def test_the_narrators_echo_is_ignored_but_a_child_who_answers_at_once_is_heard(word):
    def from_the_first_moment(sound):
        events = listening(COMMANDS).feed(np.concatenate([sound, quiet(2)]))
        return [event for event in events if isinstance(event, Heard | Unclear)]

    assert from_the_first_moment(echo_of(word)) == []
    answer = np.concatenate([speech("help"), quiet(1)])
    assert from_the_first_moment(answer) == [Heard(("help",))]
    answer[: len(echo_of(word))] += echo_of(word)
    assert from_the_first_moment(answer) == [Heard(("help",))]


def test_levels_follow_the_voice_and_rest_in_quiet():
    events = events_of(listening(COMMANDS), quiet(3), speech("draw"), quiet(3))
    levels = [event.value for event in events if isinstance(event, Level)]
    assert 0.5 < max(levels) <= 1
    assert levels.index(0) == len(levels) - 1 < 10
    assert [event.on for event in events if isinstance(event, Speaking)] == [True, False]


def sample_of(word, sound):
    pipeline = listening(())
    pipeline.sample(word)
    (sample,) = events_of(pipeline, sound, quiet(1), sound, kinds=Sample)
    return sample.features


def test_a_childs_own_word_is_learned():
    own_word = speech("banana")
    learned = {"draw": [sample_of("draw", at_speed(own_word, speed)) for speed in (0.95, 1.06)]}
    assert outcome(COMMANDS, own_word, voiceprints=learned) == [Heard(("draw",))]
    assert outcome(COMMANDS, speech("go"), voiceprints=learned) == [Heard(("go",))]
    assert outcome(COMMANDS, speech("five"), voiceprints=learned) == [Unclear()]


def test_voiceprints_that_cannot_be_read_are_passed_over():
    damaged = {"draw": [b"", HEADER, HEADER + b"short", b"KPV\x09" + bytes(288), HEADER + bytes(288)]}
    assert outcome(COMMANDS, speech("draw"), voiceprints=damaged) == [Heard(("draw",))]
