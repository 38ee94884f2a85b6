import json
import random
from contextlib import closing

import pytest

from kidsplay.core.pin import hash_pin
from kidsplay.flow.host import WentHome
from kidsplay.flow.parents import gate, pass_gate
from kidsplay.storage import open_store
from tests.fakes import Room
from tests.flow.parents.conftest import enter, page, read_digits
from tests.storage.conftest import full_disk

PIN_HASH = hash_pin("2580")


def at_gate(room):
    async def passed():
        try:
            await pass_gate(room.session)
        except WentHome:
            return False
        return True

    return room.start(passed())


def outcome(room):
    assert room.prompt() is None
    return room.task.result


def test_reading_the_digits_passes_and_logs_only_the_home_button():
    room = at_gate(Room())
    assert room.screen == "gate"
    assert [button["command"] for button in room.prompt()["buttons"]] == ["home"]
    read_digits(room)
    assert outcome(room)
    assert [event["command"] for event in room.of("command")] == ["ok"]


def test_the_gate_neither_says_its_answer_nor_listens():
    room = at_gate(Room())
    room.wait(20)
    assert not set(room.stage.scene.challenge) & set(" ".join(room.said).lower().split())
    assert room.of("listening") == []


def test_the_seed_does_not_fix_the_digits():
    rooms = [at_gate(Room(seed=1)) for _ in range(4)]
    assert len({room.stage.scene.challenge for room in rooms}) > 1


@pytest.mark.parametrize(
    "leave",
    [
        lambda room: room.tap("home"),
        lambda room: room.wait(gate.UNTOUCHED_SECONDS + 1),
        lambda room: [enter(room, "111111") for _ in range(gate.TRIES)],
    ],
)
def test_a_child_ends_up_back_home(leave):
    room = at_gate(Room())
    leave(room)
    assert outcome(room) is False


def test_a_slow_typist_is_not_sent_home():
    room = at_gate(Room())
    for _ in range(4):
        room.wait(gate.UNTOUCHED_SECONDS - 1)
        room.host.stir()
    read_digits(room)
    assert outcome(room)


def test_100_000_random_keys_do_not_pass(monkeypatch):
    luck = random.Random(1)
    monkeypatch.setattr(gate.random, "SystemRandom", lambda: luck)
    room = at_gate(Room())
    for key in luck.choices([*"0123456789", "erase", "ok"], k=100_000):
        if key == "ok":
            room.tap("ok")
            if room.prompt() is None:
                assert not room.task.result
                at_gate(room)
        elif key == "erase":
            room.stage.scene.entry.erase()
        else:
            room.stage.scene.entry.type(key)
    assert len(room.of("command")) > 8000


def test_a_pin_is_asked_after_the_digits_and_never_shown_or_logged():
    room = at_gate(Room(pin_hash=PIN_HASH))
    read_digits(room)
    enter(room, "1111")
    assert "not the PIN" in page(room)
    assert room.stage.scene.entry.secret
    enter(room, "2580")
    assert outcome(room)
    assert "2580" not in json.dumps([event | {"t": 0} for event in room.events])


def seconds_until_a_guess(room):
    read_digits(at_gate(room))
    start = room.clock.time
    assert room.clock.run_until(lambda: getattr(room.stage.scene, "title", "") == "Your PIN", 100)
    return round(room.clock.time - start)


def test_guessing_is_slowed_across_restarts_until_a_right_guess():
    store, waits = Room().store, []
    for guess in (*"11111111", "2580", "2580"):
        room = Room(store, pin_hash=PIN_HASH)
        waits.append(seconds_until_a_guess(room))
        enter(room, guess)
        room.close()
    assert waits == [0, 0, 0, 5, 15, 30, 60, 60, 60, 0]


@pytest.mark.linux
def test_guessing_stays_slow_on_a_full_disk_across_restarts(tmp_path):
    open_store(tmp_path, print).close()
    for _ in range(2):
        with full_disk(), closing(open_store(tmp_path, lambda _: None)) as store:
            room = Room(store, pin_hash=PIN_HASH)
            assert seconds_until_a_guess(room) == gate.WAITS[-1]
            enter(room, "1111")
            room.close()
