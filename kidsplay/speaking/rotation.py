"""Which of a line's wordings comes next. docs/engineering/voice.md gives the rules, under "Rotation"."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from kidsplay.speaking.pack import Wordings

FULL_TIMES_FOR_A_NEWCOMER, FULL_TIMES_FOR_AN_OLD_HAND = 6, 1  # in one game, before a line's `brief`
OPTIONAL_ROUNDS = 3  # through all the wordings of an `optional` line, in one game


class Rotation:
    """A line is known here by a key that includes its language."""

    def __init__(self) -> None:
        self.places: dict[str, int] = {}  # each line's next wording. This alone outlasts a launch.
        self._explained: set[str] = set()  # the lines whose `first` has been said
        self._explaining: set[str] = set()  # those of them that may yet be cut short
        self._in_game: Counter[str] | None = None  # how often each has come up
        self._familiar = False
        self.in_full = False  # no line is brief

    def start_over(self) -> None:
        self._explained.clear()

    def settle(self) -> None:
        self._explaining.clear()

    def take_back(self) -> None:
        """Each `first` since `settle` comes again."""
        self._explained -= self._explaining

    @contextmanager
    def one_game(self, familiar: bool) -> Iterator[None]:
        self._in_game, self._familiar = Counter(), familiar
        try:
            yield
        finally:
            self._in_game, self._familiar = None, False

    def next(self, key: str, ways: Wordings) -> str:
        """Empty if nothing is to be said."""
        if self._in_game is not None:
            self._in_game[key] += 1
            full_times = FULL_TIMES_FOR_AN_OLD_HAND if self._familiar else FULL_TIMES_FOR_A_NEWCOMER
            if ways.brief is not None and self._in_game[key] > full_times and not self.in_full:
                return ways.brief
            if ways.optional and self._in_game[key] > OPTIONAL_ROUNDS * len(ways.say):
                return ""
        if ways.first and key not in self._explained and not (self._familiar and key in self.places):
            self._explained.add(key)
            self._explaining.add(key)
            self.places.setdefault(key, 0)
            return ways.first
        place = self.places.get(key, 0) % len(ways.say)
        if ways.first or len(ways.say) > 1:
            self.places[key] = (place + 1) % len(ways.say)
        return ways.say[place]
