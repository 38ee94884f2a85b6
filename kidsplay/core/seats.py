"""Who sits at a game, and by which rule each plays."""

from dataclasses import dataclass
from enum import Flag

from kidsplay.core.lines import Line, Name, line
from kidsplay.core.text import N_


class Rule(Flag):
    CLASSIC = 0
    YOUNGER = 1  # nothing sends this player back
    OLDER = 2  # two cards to choose from

    @classmethod
    def _missing_(cls, value: object) -> object:
        """Early releases of Python 3.11 make a flag of any negative number."""
        return None if isinstance(value, int) and value < 0 else super()._missing_(value)


RULE_NAMES = {"classic": Rule.CLASSIC, "younger": Rule.YOUNGER, "older": Rule.OLDER}
# What an adult reads. None is a child's who follows the family's switches.
RULE_TITLES = {
    None: N_("Family's"),
    Rule.CLASSIC: N_("Classic"),
    Rule.YOUNGER: N_("Younger"),
    Rule.OLDER: N_("Older"),
    Rule.YOUNGER | Rule.OLDER: N_("Both"),
}


@dataclass(frozen=True)
class Seat:
    piece: str
    friend: bool = False  # a computer friend from the start
    away: bool = False  # the child has left, and a computer friend plays until they come back
    child: int | None = None  # None for a guest or a friend
    rule: Rule = Rule.CLASSIC
    # Looked up from the child before each turn and never saved, so a removed child's name is in no game.
    name: Name | None = None
    portrait: int | None = None

    @property
    def computer(self) -> bool:
        return self.friend or self.away

    @property
    def called(self) -> str | Name:
        """The `player` slot of a line."""
        return self.piece if self.computer or self.name is None else self.name

    @property
    def name_line(self) -> Line:
        return line("app.player", player=self.called)


Seats = tuple[Seat, ...]
