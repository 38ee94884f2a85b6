"""The party in the castle's hall: things to pop, ring, eat and count, which never run out."""

from collections.abc import Callable
from dataclasses import replace

from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import WHAT, Answer, Choice
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import shuffled
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.flow.castle.scenes import (
    BALLOONS,
    BELLS,
    CAKE,
    GREET,
    GUMDROPS,
    NO,
    PIECES,
    TOYS,
    YES,
    CountTo,
    Party,
    RingBells,
    Tickle,
)
from kidsplay.flow.making.scenes import Gesture, HandIn

# A child may count the gumdrops aloud.
NUMBERS = {word: number for number, word in enumerate(NUMBER_WORDS[:PIECES], 1)}
_ALL_COUNTED = beat(line("castle.all_counted"))


class Hall:
    """A craft for the bench. `to_all` puts beats into each language at the table."""

    full = False

    def __init__(
        self, party: Party, keeper: str, opening: Beats, to_all: Callable[..., Beats], seed: int
    ) -> None:
        self._party, self._keeper, self._opening, self._to_all = party, keeper, opening, to_all
        self._untried = list(shuffled(TOYS, seed, "toys"))
        self._used: dict[str, tuple[int, ...]] = {}
        self._likeliest = next((door.choice for door in party.doors if door.has_present), YES)

    @property
    def exits(self) -> tuple[Choice, ...]:
        return YES, NO, *(door.choice for door in self._party.doors)

    def scene(self, hand_in: HandIn) -> Party:
        return replace(self._party, used=dict(self._used), hand_in=hand_in)

    def choices(self, scanning: bool) -> tuple[Choice, ...]:
        """One switch starts on the door that the narrator points to. Another press pops another balloon."""
        spoken = (Choice(word, (word,), has_button=False) for word in NUMBERS)
        main = self._likeliest if scanning else YES
        return tuple(dict.fromkeys((main, *self.exits, *TOYS, GREET, WHAT, *spoken)))

    def opening(self) -> Beats:
        return self._opening

    def hints(self) -> Beats:
        toy = (self._untried or TOYS)[0]
        return self._to_all(
            beat(line(f"castle.try_{toy.command}"), cue=PointAt(toy.command)),
            beat(line("app.play_again"), cue=PointAt(YES.command)),
            beat(line("app.play_again_help"), cue=PointAt(YES.command)),
        )

    def react(self, gesture: Gesture) -> Beats:
        assert isinstance(gesture, Answer)
        command, _, touched = gesture.command.partition(":")
        if command in NUMBERS:
            return self._follow_count(NUMBERS[command])
        self._likeliest = toy = next(each for each in (*TOYS, GREET) if each.command == command)
        self._untried = [each for each in self._untried if each != toy]
        if toy == GREET:
            reply = "hello" if gesture.by == "voice" else "tickled"
            return (beat(line(f"castle.{self._keeper}_{reply}"), cue=Tickle()),)
        if toy == BELLS:  # the view rings the one that a finger is on
            return () if touched else (beat(cue=RingBells()),)
        if toy == GUMDROPS and gesture.by == "voice":
            self._used[command] = ()
            return (*map(_counting, NUMBERS.values()), _ALL_COUNTED)
        said = self._about(toy, self._use(command, int(touched) if touched else None))
        return (beat(*said),) if said else ()

    def _use(self, toy: str, piece: int | None) -> int:
        """That piece, or else the next. Returns its place in this round, from 1."""
        used = self._used.get(toy, ())
        used = () if len(used) == PIECES else used
        piece = min(set(range(PIECES)) - set(used)) if piece is None else piece
        self._used[toy] = used = used if piece in used else (*used, piece)
        return used.index(piece) + 1

    def _about(self, toy: Choice, number: int) -> tuple[Line, ...]:
        last, more = number == PIECES, line(f"castle.{self._keeper}_more")
        if toy == BALLOONS:
            return (line("castle.all_popped"), more) if last else ()
        if toy == CAKE:
            return (line("castle.all_eaten"), more) if last else (line("castle.yum"),) if number % 2 else ()
        return line("app.number", number=number), *(_ALL_COUNTED.lines if last else ())

    def _follow_count(self, number: int) -> Beats:
        """The narrator keeps quiet until the end, or it would talk over the next number."""
        self._used[GUMDROPS.command] = tuple(range(number))
        return (_ALL_COUNTED,) if number == PIECES else ()


def _counting(number: int) -> Beat:
    return beat(line("app.number", number=number), cue=CountTo(number))
