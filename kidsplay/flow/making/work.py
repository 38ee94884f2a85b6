"""One picture while it is being made: every change is saved, and can be taken back."""

from collections import deque

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import line
from kidsplay.flow.artworks.shelf import Kept, Shelf, new_work_id

MOST_UNDOS = 100


class Work:
    """`id` is that of a picture from the shelf. Without one it is new."""

    def __init__(self, shelf: Shelf, artwork: Artwork, id: str = "") -> None:
        self.artwork, self._as_opened = artwork, artwork
        self._shelf, self._id = shelf, id
        self._saves = 0
        self._before: deque[Artwork] = deque(maxlen=MOST_UNDOS)
        self._step_is_open = False

    def change(self, artwork: Artwork) -> None:
        self.begin_step()
        self.go_on(artwork)

    def begin_step(self) -> None:
        """All that `go_on` changes from here is taken back together, as a whole scribble is."""
        self._step_is_open = False

    def go_on(self, artwork: Artwork) -> None:
        if artwork != self.artwork:
            if self.artwork.blank and not (self._as_opened.blank or self._shelf.full):
                self._begin_another()
            if not self._step_is_open:
                self._before.append(self.artwork)
            self._step_is_open = True
            self._keep(artwork)

    def undo(self) -> Beats:
        self.begin_step()
        if not self._before:
            return (beat(line("making.nothing_to_undo")),)
        self._keep(self._before.pop())
        return (beat(line("making.undone")),)

    def _begin_another(self) -> None:
        """What is made on wiped paper goes on the shelf beside the picture that was there."""
        self._as_opened, self._id, self._saves = self.artwork, "", 0
        self._before.clear()
        self.begin_step()

    def _keep(self, artwork: Artwork) -> None:
        self.artwork = artwork
        # Only an adult erases a picture, so one that a child wipes clean stays on the shelf as it was.
        kept = Kept(self._as_opened if artwork.blank else artwork, self._saves)
        if kept.artwork.blank:
            self._shelf.remove(self._id)
            self._id, self._saves = "", 0
            return
        if self._saves:
            self._shelf.update(self._id, kept)
        else:
            earlier, self._id = self._id, new_work_id()
            self._shelf.add(self._id, kept, in_place_of=earlier)
        self._saves += 1
