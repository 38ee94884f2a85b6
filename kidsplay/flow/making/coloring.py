"""A page of the coloring book: a touch fills one part, and the narrator names the color."""

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.lines import line
from kidsplay.flow.artworks.pages import Part, parts_of
from kidsplay.flow.making.painting import DONE_HINT, Painting, name_of
from kidsplay.flow.making.scenes import Celebrate, Gesture
from kidsplay.teaching.paints import BLENDS


class Coloring(Painting):
    praise = "making.all_colored"

    @property
    def parts(self) -> tuple[Part, ...]:
        return parts_of(self.work.artwork.page)

    @property
    def bare(self) -> list[Part]:
        """The background, which is drawn first, comes last."""
        return [part for part in reversed(self.parts) if part.name not in dict(self.work.artwork.fills)]

    def opening(self) -> Beats:
        return (beat(line("making.begin")),)

    def places(self, scanning: bool) -> tuple[Choice, ...]:
        parts = dict.fromkeys((*self.bare, *self.parts)) if scanning else self.parts
        return tuple(Choice(part.command) for part in parts)

    def paper_hints(self) -> Beats:
        if not self.bare:
            return (DONE_HINT,)
        return (beat(line("making.touch_picture"), cue=PointAt(self.bare[0].command)),)

    def paint(self, gesture: Gesture) -> Beats:
        assert isinstance(gesture, Answer)
        return self.fill(next(part for part in self.parts if part.command == gesture.command))

    def fill(self, part: Part) -> Beats:
        last = self.bare == [part]
        self.work.change(self.work.artwork.filled(part.name, self.brush))
        named = beat(
            name_of(self.brush) if self.brush in BLENDS else line("making.painted", color=self.brush)
        )
        return (named, beat(line(self.praise), cue=Celebrate())) if last else (named,)
