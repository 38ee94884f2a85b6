"""Paint by number: each part takes the paint that has its number, with help in three steps."""

from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import Choice, Help
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_word
from kidsplay.flow.artworks.pages import Part, numbers_of
from kidsplay.flow.making.coloring import Coloring
from kidsplay.flow.making.painting import paint_name
from kidsplay.flow.making.scenes import DONE, UNDO, Jump
from kidsplay.flow.making.work import Work


class ByNumber(Coloring):
    tools = (UNDO, DONE)
    praise = "making.all_matched"

    def __init__(self, work: Work, numerals: frozenset[int]) -> None:
        self._numbers = numbers_of(work.artwork.page)
        self.paints, self.numerals = tuple(self._numbers), numerals
        self._help: dict[Part, Help] = {}  # since a part was last painted
        super().__init__(work)

    def opening(self) -> Beats:
        all_known = self.numerals.issuperset(self._numbers.values())
        return (beat(line("making.begin_numbers" if all_known else "making.begin_dots")),)

    def paint_choice(self, paint: str) -> Choice:
        return Choice(paint, (paint, number_word(self._numbers[paint])))

    def dip(self, paint: str) -> Beats:
        super().dip(paint)
        return (beat(line("app.number", number=self._numbers[paint]), paint_name(paint)),)

    def paper_hints(self) -> Beats:
        if fitting := [part for part in self.bare if part.color == self.brush]:
            return (beat(line("making.goes_here"), cue=PointAt(fitting[0].command)),)
        if not self.bare:
            return super().paper_hints()
        part = self.bare[0]
        return (beat(*self._needs(part).lines, cue=PointAt(part.command)), self._here_it_is(part))

    def takes_the_paint(self, part: Part) -> bool:
        """A scribble passes over the other numbers, and that is no miss."""
        return part.color == self.brush

    def fill(self, part: Part) -> Beats:
        if part not in self.bare:
            return (beat(paint_name(part.color)),)
        together: Beats = ()
        if not self.takes_the_paint(part):
            help = self._help[part] = self._help.get(part, Help.NONE).next
            if help == Help.AGAIN:
                return (self._needs(part),)
            if help == Help.EXPLAIN:
                return self._needs(part), self._here_it_is(part)
            self.brush, together = part.color, (beat(line("making.together"), cue=Jump(part.color)),)
        self._help.clear()
        return (*together, *super().fill(part))

    def _needs(self, part: Part) -> Beat:
        number = self._numbers[part.color]
        needs = "making.needs_number" if number in self.numerals else "making.needs_dots"
        return beat(line(needs, paint_number=number), cue=Jump(part.command))

    def _here_it_is(self, part: Part) -> Beat:
        return beat(line("making.here_it_is"), cue=PointAt(part.color))
