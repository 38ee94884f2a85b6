from itertools import takewhile

from kidsplay.flow.artworks.shelf import MOST_WORKS, PICTURES, Shelf
from kidsplay.flow.learner import Learner
from kidsplay.flow.making.coloring_book import coloring_book
from kidsplay.flow.making.sticker_book import sticker_book
from kidsplay.teaching.stickers import ALBUM, Album
from tests.fakes import Room


class Studio(Room):
    """A room with one child in it, or a guest."""

    def __init__(self, guest=False, **settings):
        super().__init__(**settings)
        self.child = None if guest else self.store.add_child("Ann", 4)

    @property
    def learner(self):
        return Learner(self.session.players.with_id(self.child and self.child.id), self.session.clock)

    @property
    def artwork(self):
        return self.stage.scene.artwork

    @property
    def fills(self):
        return dict(self.artwork.fills)

    def kept(self, kind=PICTURES):
        return list(Shelf(self.learner.records, kind).page(0, MOST_WORKS).values())

    def color(self, *commands):
        self.start(coloring_book(self.session, self.learner.player)).tap(*commands)
        return self

    def stick(self, earned, *commands):
        self.learner.records.save(ALBUM, Album(dict.fromkeys(earned, 1)))
        self.start(sticker_book(self.session, self.learner.player)).tap(*commands)
        return self

    def do(self, *gestures):
        """As the view does for fingers on the paper."""
        self.prompt()
        for gesture in gestures:
            self.stage.scene.hand_in(gesture)

    def reply(self):
        """All that is said after the child's last act, until the narrator has finished."""
        self.listen()
        since = takewhile(lambda event: event["event"] != "command", reversed(self.events))
        return [event["text"] for event in since if event["event"] == "say"][::-1]
