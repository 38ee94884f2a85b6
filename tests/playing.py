"""Helpers for whole games on fake ports."""

import os
from pathlib import Path

from kidsplay.core.seats import Rule, Seat
from kidsplay.flow.activities import new_game
from tests.fakes import Room

TRANSCRIPTS = Path(__file__).parent / "transcripts"


def seats_for(game, players, rule=Rule.CLASSIC):
    return tuple(Seat(piece, rule=rule) for piece in game.pieces[:players])


def game_room(game="candy-land", players=2, hands_on=False, **settings):
    return Room(**settings).open(new_game(game, players, hands_on))


def play_turns(room, turns):
    """Press the main button, after hearing the prompt out, until that many more turns are settled."""
    goal = len(room.of("turn")) + turns
    while room.screen == "game" and len(room.of("turn")) < goal:
        room.listen()
        room.tap(room.commands[0])


def play_to_the_party(room):
    play_turns(room, 2000)
    if room.screen == "doorstep":
        room.listen()
        room.tap("party")
    assert room.screen == "party"
    room.listen()


def hand_over(room, piece):
    """From the pause screen and back to it."""
    room.tap(piece)
    assert room.clock.run_until(lambda: any(each.command == "wave" for each in room.stage.choices), 30)
    room.tap("wave")
    assert room.clock.run_until(lambda: room.host.screen == "pause", 30)


def check_transcript(name, text, language="en"):
    """KIDSPLAY_RECORD=1 rewrites the file, for a reviewer to read in the diff."""
    file = TRANSCRIPTS / language / f"{name}.txt"
    if os.environ.get("KIDSPLAY_RECORD"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
