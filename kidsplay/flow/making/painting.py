"""What every kind of page shares: the paints, the brush, the mixing bowl and undo."""

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.lines import Line, line
from kidsplay.flow.making.scenes import BOWL, DONE, UNDO, Easel, Gesture, HandIn, Pour
from kidsplay.flow.making.work import Work
from kidsplay.teaching.paints import BLENDS, mixed, taught_mix

# As in the rainbow, and not as they are taught.
PAINTS = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "gray")

UNDO_HINT = beat(line("making.undo_help"), cue=PointAt(UNDO.command))
DONE_HINT = beat(line("making.done_help"), cue=PointAt(DONE.command))
BOWL_HINT = beat(line("making.bowl_help"), cue=PointAt(BOWL.command))


def paint_name(paint: str) -> Line:
    return line("making.blend", blend=paint) if paint in BLENDS else line("app.color", color=paint)


class Painting:
    paints: tuple[str, ...] = PAINTS
    tools: tuple[Choice, ...] = (BOWL, UNDO, DONE)
    numerals: frozenset[int] = frozenset()
    full = False

    def __init__(self, work: Work) -> None:
        self.work = work
        self.brush = self.paints[0]  # never dry, so that a first touch on the paper always paints
        self._bowl = ""
        self._mixing: tuple[str, ...] | None = None
        self._stirred: tuple[str, ...] = ()
        self._ready = False

    def scene(self, hand_in: HandIn) -> Easel:
        return Easel(
            self.work.artwork,
            self.paints,
            self.brush,
            self._bowl,
            self._mixing,
            self._stirred,
            self.numerals,
            hand_in,
        )

    def choices(self, scanning: bool) -> tuple[Choice, ...]:
        paints, places = tuple(self.paint_choice(paint) for paint in self.paints), self.places()
        if scanning and not self._ready:
            return (*paints, *self.tools, *places)
        return (*places, *self.tools, *paints)

    def hints(self) -> Beats:
        if self._mixing is not None:
            free = next(paint for paint in self.paints if paint not in self._mixing)
            return (beat(line("making.mix_other" if self._mixing else "making.mix"), cue=PointAt(free)),)
        return (*self.paper_hints(), *([BOWL_HINT] if BOWL in self.tools else []), DONE_HINT, UNDO_HINT)

    def react(self, gesture: Gesture) -> Beats:
        mixing, self._mixing, self._stirred, self._ready = self._mixing, None, (), False
        match gesture:
            case Pour(paint):
                return self._pour(paint, mixing or ())
            case Answer(command) if command in self.paints:
                return self.dip(command) if mixing is None else self._pour(command, mixing)
            case Answer(UNDO.command):
                return self.work.undo() if mixing is None else (beat(line("making.undone")),)
            case Answer(BOWL.command, "touch" | "key") if mixing is None and self._bowl:
                # The next touch tells which was meant: the paper takes the old paint, and a paint mixes anew.
                self._mixing = ()
                return (*self.dip(self._bowl), beat(line("making.or_mix")))
            case Answer(BOWL.command):
                self._mixing = mixing or ()
                return (beat(line("making.mix")),) if mixing is None else self.hints()
        return self.paint(gesture)

    def dip(self, paint: str) -> Beats:
        self.brush, self._ready = paint, True
        return (beat(paint_name(paint)),)

    def get_ready(self) -> None:
        """Something was picked to work with: the bowl is put away, and the paper comes next."""
        self._mixing, self._stirred, self._ready = None, (), True

    def paint_choice(self, paint: str) -> Choice:
        return Choice(paint, (paint,))

    def opening(self) -> Beats:
        raise NotImplementedError

    def places(self) -> tuple[Choice, ...]:
        """The buttons on the paper."""
        raise NotImplementedError

    def paper_hints(self) -> Beats:
        raise NotImplementedError

    def paint(self, gesture: Gesture) -> Beats:
        """The child touched the paper."""
        raise NotImplementedError

    def _pour(self, paint: str, in_bowl: tuple[str, ...]) -> Beats:
        if in_bowl in ((), (paint,)):
            self._mixing = (paint,)
            return (beat(paint_name(paint), line("making.mix_other")),)
        pair = self._stirred = (in_bowl[0], paint)
        made = self._bowl = mixed(*pair)
        self.dip(made)
        news = (
            (line("colors.makes", mix=made),)
            if taught_mix(*pair)
            else (line("making.look"), paint_name(made))
        )
        return beat(paint_name(paint), line("making.stir")), beat(*news)
