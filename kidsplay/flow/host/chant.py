"""Tells a child's "draw, draw, draw" from the next child's "draw". Only their timing can decide."""

from collections.abc import Iterable
from math import inf

from kidsplay.flow.ports import Clock

# A voice that begins so soon after the last goes on with a chant. A breath is the shorter gap, where the
# voice may well be an answer: after a lone early word, and once the narrator has finished asking.
GAP_SECONDS, BREATH_SECONDS = 1.5, 0.9
HELD_SECONDS = 1.0  # for which the ear may keep a doubtful word back


class Chant:
    """It is about one command, in any of its words, and begins when that is obeyed or overheard."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._of_the_command = self._of_the_turn = self._chanted = frozenset[str]()
        self._voices = 0  # heard chanting since the command
        self._until = self._voice_began = self._voice_ended = self._ear_closed = -inf

    @property
    def likely_words(self) -> frozenset[str]:
        """To listen for during a telling. A turn may end on another command than it began with."""
        return self._of_the_command | self._of_the_turn

    def note_command(self, words: Iterable[str], opens_turn: bool) -> None:
        """However it was given: a child who taps often shouts the word too."""
        self._chanted = self._of_the_command = frozenset(words)
        if opens_turn:
            self._of_the_turn = self._chanted
        self._voices, self._until = 0, self._clock.now() + GAP_SECONDS

    def overhear(self, word: str) -> None:
        """One of `likely_words`, during a telling."""
        self._chanted = self._of_the_turn if word in self._of_the_turn else self._of_the_command
        self._voices += 1
        self._prolong(GAP_SECONDS if self._voices > 1 else BREATH_SECONDS)

    def note_ear(self, listening: bool) -> None:
        """A chant that was under way when the ear closed may still be when it opens."""
        if not listening:
            self._ear_closed = self._clock.now()
        elif self._voices and self._ear_closed <= self._until:
            self._prolong(BREATH_SECONDS)

    def note_voice(self, speaking: bool, narrating: bool) -> None:
        """The ear reports only the first of a word's quick repeats. The rest show as a voice alone."""
        now = self._clock.now()
        if speaking:
            self._voice_began, self._voice_ended = now, inf
            self._voices += self._voices > 0 and now <= self._until
        elif self._voice_ended == inf:
            self._voice_ended = now
            if narrating and self._voices > 1 and self._voice_began <= self._until:
                self._prolong(GAP_SECONDS)

    def takes(self, word: str, narrating: bool) -> bool:
        """Whether this word, just heard, is only more of the chant."""
        now = self._clock.now()
        began = self._voice_began if now - self._voice_ended <= HELD_SECONDS else now
        if goes_on := word in self._chanted and began <= self._until:
            self._prolong(GAP_SECONDS if narrating else BREATH_SECONDS)
        return goes_on

    def _prolong(self, seconds: float) -> None:
        self._until = max(self._until, self._clock.now() + seconds)
