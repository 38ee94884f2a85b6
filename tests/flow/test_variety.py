"""The narration does not wear out, in one game or over many."""

from tests.fakes import Room


def test_wordings_go_on_from_the_last_launch():
    store, greetings = Room().store, []
    for _ in range(2):
        room = Room(store).open()
        room.listen()
        room.tap("again")
        room.listen()
        greetings.append([text for text in room.said if "to play?" in text or "we play?" in text])
        room.close()
    assert greetings[0][1] != greetings[1][1]
