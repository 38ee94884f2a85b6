"""Tells children that their play time is nearly up: once on a menu, and once in what they then play."""

from collections.abc import Mapping

from kidsplay.core.beats import Beats, News, NightFalls, beat
from kidsplay.core.lines import line
from kidsplay.core.player import Player, children_among
from kidsplay.flow.addressing import address
from kidsplay.flow.allowance import Allowance

MOST_NAMED = 4

Users = Mapping[Allowance, list[Player]]  # of those who are present


class TimeWarnings:
    """A warning is worded only when it is told, since the players, the limit or the day may change first."""

    def __init__(self) -> None:
        self._due: set[Allowance] = set()
        self._told_on_a_menu: set[Allowance] = set()

    @property
    def pending(self) -> bool:
        return bool(self._due)

    def add(self, allowance: Allowance) -> None:
        self._due.add(allowance)

    def drop(self, allowance: Allowance) -> None:
        self._due.discard(allowance)

    def clear(self) -> None:
        self._due.clear()
        self._told_on_a_menu.clear()

    def in_play(self, users: Users, to: Player | None) -> News | None:
        """On the turn of a child whom it concerns, or a sibling would take it for their own."""
        due = [each for each in users if each in self._due and each.nearly_up]
        concerned = [player for each in due for player in users[each]]
        if not due or (to and to.id not in (player.id for player in concerned)):
            return None
        for each in due:
            each.finish()
        return News(_warning("app.time_soon", concerned), lambda: self._due.difference_update(due))

    def due_on_a_menu(self, users: Users, seated: bool) -> list[Allowance]:
        untold = self._due - self._told_on_a_menu
        due = [each for each in users if each in untold and each.nearly_up and not each.over]
        only_for_guests = not any(player.child for each in due for player in users[each])
        # The guests' time is no news to children who have their own.
        return [] if only_for_guests and len(users) > len(due) and not seated else due

    def on_a_menu(self, users: Users, seated: bool) -> News | None:
        """This one ends nothing, so there is still time to pick one last thing."""
        if not (due := self.due_on_a_menu(users, seated)):
            return None
        concerned = [player for each in due for player in users[each]]
        to_anybody = not seated and (len(due) == len(users) or len(concerned) > MOST_NAMED)
        beats = _warning("app.time_nearly_up", [] if to_anybody else concerned)
        return News(beats, lambda: self._told_on_a_menu.update(due))


def _warning(line_id: str, concerned: list[Player]) -> Beats:
    cue = NightFalls(tuple(child.portrait for child in children_among(concerned)))
    return address(concerned, beat(line(line_id), cue=cue))
