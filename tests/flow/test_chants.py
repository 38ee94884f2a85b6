"""No word of one child's turn plays the next child's, whose own answer is still heard."""

from itertools import cycle

import pytest

from kidsplay.core.ear import Speaking
from kidsplay.core.seats import Rule
from tests.fakes import Room
from tests.flow.duplex import commands, narrated_game, until_narrating
from tests.flow.test_host import nags
from tests.playing import game_room, play_turns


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
        room.wait(1)
        room.interject("draw")
        assert len(room.of("turn")) == 4


def at_the_third_turn(**settings):
    """From then on a prompt is only a name."""
    room = game_room(duplex=True, **settings)
    play_turns(room, 2)
    room.listen()
    room.wait(2)
    return room


def chant(room, words, gap):
    """Through the move, and once more after the next child's name."""
    prompts, words = len(room.of("prompt")), cycle(words.split())
    while len(room.of("prompt")) == prompts or room.stage.mood != "listening":
        room.interject(next(words))
        assert len(room.of("turn")) == 3
        room.wait(gap)
    room.interject(next(words))
    assert len(room.of("turn")) == 3


@pytest.mark.parametrize(("delay", "gap"), [(0, 0.3), (0, 0.5), (0, 0.9), (0, 1.3), (2.1, 0.3)])
@pytest.mark.parametrize(
    ("by", "words"), [("say", "draw"), ("tap", "draw"), ("say", "go"), ("tap", "draw go")]
)
def test_a_chant_that_goes_on_through_a_move_does_not_play_the_next_turn(by, words, delay, gap):
    room = at_the_third_turn()
    getattr(room, by)("draw")
    room.wait(delay)
    chant(room, words, gap)
    room.wait(1.6)
    room.say("draw")
    assert len(room.of("turn")) == 4


def test_a_chant_is_followed_though_the_turn_ended_on_another_command():
    room = at_the_third_turn(rule=Rule.OLDER)
    room.tap("draw")
    room.tap(room.commands[0])
    chant(room, "draw", 0.5)
    assert commands(room)[-1] != "draw"


def test_a_chant_is_followed_though_the_ear_reports_only_its_first_word():
    """As the real one does, until it is asked anew."""
    room = at_the_third_turn()
    room.tap("draw")
    room.interject("draw")
    while not room.host.prompting or room.ear.expected.chant:
        room.wait(0.4)
        room.ear.begin_word()
        room.wait(0.4)
        room.ear.report(Speaking(False))
    room.wait(0.4)
    room.interject("draw")
    assert len(room.of("turn")) == 3


@pytest.mark.parametrize("earlier", ["nothing", "one early word", "counting along"])
def test_an_eager_sibling_is_heard_over_her_own_name(earlier):
    reference, room = at_the_third_turn(), at_the_third_turn()
    for each in (reference, room):
        each.say("draw")
    end = reference.prompt()["t"]
    while earlier == "counting along" and room.clock.time < end - 0.8:
        room.wait(0.3)
        room.interject("two", 0.4)
    if earlier == "one early word":
        room.wait(end - 1.3 - room.clock.time)
        room.interject("draw")
    room.wait(end + 0.2 - room.clock.time)
    assert room.speaker.sounding
    room.interject("draw")
    assert len(room.of("turn")) == 4


def test_a_chant_is_one_command_though_the_next_screens_offer_the_same_word():
    room = Room(duplex=True).open()
    room.tap("candy-land")
    until_narrating(room)
    for _ in range(4):
        room.interject("go")
        room.wait(0.5)
    assert (commands(room), room.screen) == (["candy-land", "go"], "game")


def test_a_chant_is_remembered_while_the_ear_cannot_hear_over_the_narrator():
    """As happens when the chant itself spoils the measure of the echo."""
    room = at_the_third_turn()
    room.tap("draw")
    room.interject("draw", 0.3)
    room.interject("draw", 0.3)
    room.ear.measure_echo(False)
    room.listen()
    room.wait(0.3)
    room.interject("draw")
    assert len(room.of("turn")) == 3
    room.wait(1)
    room.interject("draw")
    assert len(room.of("turn")) == 4
