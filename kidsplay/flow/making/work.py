"""One picture while it is being made: every change is saved, and can be taken back."""

from collections import deque

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import line
from kidsplay.flow.making.shelf import Shelf

MOST_UNDOS = 100


class Work:
    def __init__(self, shelf: Shelf, place: int, artwork: Artwork) -> None:
        self.artwork, self._shelf, self._place = artwork, shelf, place
        self._before: deque[Artwork] = deque(maxlen=MOST_UNDOS)
        # A picture that is making room stays on the shelf for as long as the new one is blank.
        self._making_room = shelf.works.get(place) if artwork.blank else None

    def change(self, artwork: Artwork) -> None:
        if artwork != self.artwork:
            self._before.append(self.artwork)
            self._keep(artwork)

    def undo(self) -> Beats:
        if not self._before:
            return (beat(line("making.nothing_to_undo")),)
        self._keep(self._before.pop())
        return (beat(line("making.undone")),)

    def _keep(self, artwork: Artwork) -> None:
        self.artwork = artwork
        self._shelf.keep(self._place, (artwork.blank and self._making_room) or artwork)
