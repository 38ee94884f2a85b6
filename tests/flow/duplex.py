"""Helpers for a device that can hear over its own sound."""

from tests.playing import game_room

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
