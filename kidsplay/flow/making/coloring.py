"""A page of the coloring book: a touch fills one part, and a scribble each part that it crosses."""

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.lines import line
from kidsplay.flow.artworks.pages import Part, parts_of
from kidsplay.flow.making.painting import DONE_HINT, Painting, paint_name
from kidsplay.flow.making.scenes import Celebrate, Gesture, Sweep
from kidsplay.flow.making.work import Work
from kidsplay.teaching.paints import BLENDS


class Coloring(Painting):
    praise = "making.all_colored"

    def __init__(self, work: Work) -> None:
        super().__init__(work)
        self._touched: list[Part] = []  # the latest last

    @property
    def parts(self) -> tuple[Part, ...]:
        return parts_of(self.work.artwork.page)

    @property
    def bare(self) -> list[Part]:
        """The large ones first. The background, which is drawn first, is the last of those."""
        fills = dict(self.work.artwork.fills)
        bare = (part for part in reversed(self.parts) if part.name not in fills)
        return sorted(bare, key=lambda part: part.small)

    def opening(self) -> Beats:
        return (beat(line("making.begin")),)

    def places(self) -> tuple[Choice, ...]:
        """Buttons that overlap take turns: bare parts first, and then the longest untouched."""
        waiting = (part for part in self.parts if part not in self._touched)
        offered: list[Part] = []
        for part in (*self.bare, *waiting, *self._touched):
            if not any(map(part.crowds, offered)):
                offered.append(part)
        return tuple(Choice(part.command) for part in offered)

    def paper_hints(self) -> Beats:
        if not self.bare:
            return (DONE_HINT,)
        return (beat(line("making.touch_picture"), cue=PointAt(self.bare[0].command)),)

    def paint(self, gesture: Gesture) -> Beats:
        if isinstance(gesture, Sweep):
            # The touch that began it has named the color.
            return self._cover([part for part in gesture.parts if self.takes_the_paint(part)])
        assert isinstance(gesture, Answer)
        part = next(part for part in self.parts if part.command == gesture.command)
        self._touched = [*(each for each in self._touched if each != part), part]
        self.work.begin_step()
        return self.fill(part)

    def takes_the_paint(self, part: Part) -> bool:
        return True

    def fill(self, part: Part) -> Beats:
        name = paint_name(self.brush) if self.brush in BLENDS else line("making.painted", color=self.brush)
        return (beat(name), *self._cover([part]))

    def _cover(self, parts: list[Part]) -> Beats:
        unfinished = bool(self.bare)
        self.work.go_on(self.work.artwork.filled((area for part in parts for area in part.areas), self.brush))
        return (beat(line(self.praise), cue=Celebrate()),) if unfinished and not self.bare else ()
