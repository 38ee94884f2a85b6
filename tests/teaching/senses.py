"""What a child can make of a lesson from the desk and the narrator's words, without seeing its script."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from kidsplay.core.beats import PointAt
from kidsplay.core.numbers import NUMBER_WORDS, number_of
from kidsplay.teaching.desk import Become, Desk, Pose
from kidsplay.teaching.skills import COLORS

GAP = "things/gap"


@dataclass(frozen=True)
class Puzzle:
    """`needs` is the ability that it takes, and `about` the color or the amount."""

    needs: str
    answer: str | None
    about: str | int | None = None


class Senses:
    """Ids are used only to touch a thing, and never to tell what it is."""

    def __init__(self, school, hears=True):
        self._school, self._hears, self._cues, self._events = school, hears, 0, 0
        self.desk = self.uncovered = Desk()  # the last that was in sight
        self.words, self.pointed, self.sign = [], None, None
        self.tag, self.color = 0, ""  # the highest on the things at hand, and the last that lay on the mat

    def look(self):
        """Takes in all since the last look."""
        cues, events = self._school.stage.cues[self._cues :], self._school.events[self._events :]
        self._cues, self._events = self._cues + len(cues), self._events + len(events)
        said = " ".join(event["text"] for event in events if event["event"] == "say") if self._hears else ""
        self.words = re.findall(r"\w+", said.lower())
        self.pointed = cues[-1].command if cues and isinstance(cues[-1], PointAt) else None
        self.sign = next((cue.sign for cue in reversed(cues) if isinstance(cue, Pose)), self.sign)
        for desk in (cue.desk for cue in cues if isinstance(cue, Become)):
            if (desk.shown and len(desk.shown) != len(self.desk.shown)) or (
                not desk.offered and not desk.covered
            ):
                self.tag = 0
            self.desk, self.uncovered = desk, self.uncovered if desk.covered else desk
            self.color = next((item.color for item in desk.shown if item.color), self.color)
            self.tag = max((self.tag, *(item.tag for item in desk.shown)))

    def last_heard(self, among):
        return next((word for word in reversed(self.words) if word in among), None)

    def is_asked(self, *kinds):
        return self.sign is not None and self.sign.kind in kinds

    @property
    def in_sight(self):
        """A sign covers the bear's wish, and may show one of its own."""
        if self.sign is None or self.is_asked("wish"):
            return self.desk
        thing = self.sign.things[-1] if self.is_asked("same", "how_many", "makes") else None
        return replace(self.desk, wish=thing if thing and (thing.color or self.is_asked("makes")) else None)

    def puzzle(self):
        if not (self._hears or self.sign):
            return Puzzle("word", None)
        desk = self.in_sight
        forms = {item.form for item in desk.offered}
        if "basket" in forms:
            wanted, given = desk.wish.numeral, sum(item.on == desk.shown[0].id for item in desk.held)
            move = (
                desk.offered[1] if given == wanted else desk.offered[0] if given < wanted else desk.shown[0]
            )
            return Puzzle("count", move.id, wanted)
        if not desk.offered or {item.color for item in desk.items} in ({color} for color in COLORS):
            return self._something_to_touch()
        if "plate" in forms:
            on = Counter(item.on for item in desk.held)
            if not desk.shown:
                fewer = self.is_asked("fewer") or self.last_heard(("more", "fewer")) == "fewer"
                wanted = (min if fewer else max)(on, key=on.get)
                return Puzzle("compare", wanted, min(on.values()) / max(on.values()))
            number = desk.shown[0].numeral or len(desk.shown)
            needs = "read" if desk.shown[0].numeral else "count"
            return Puzzle(needs, next(plate for plate in on if on[plate] == number), number)
        return self._about_colors() if desk.offered[0].numeral is None else self._about_numbers()

    def _something_to_touch(self):
        desk = self.desk
        things = [item for item in desk.offered or desk.shown if item.form != "bowl"]
        poured = {item.color for item in desk.held}
        left = [item for item in things if not (item.lit or item.tag or item.color in poured - {""})]
        if not left:
            return Puzzle("touch", desk.shown[0].id)
        return (
            Puzzle("recite", left[0].id, left[0].numeral) if left[0].numeral else Puzzle("touch", left[0].id)
        )

    def _about_numbers(self):
        desk, seen = self.in_sight, self.uncovered.shown
        cards = {item.numeral: item.id for item in desk.offered}
        row = [item.numeral for item in desk.shown]
        if any(item.form == "stone" for item in desk.shown):
            return Puzzle("recite", cards.get(row[-2] + 1), row[-2] + 1)
        if gaps := [at for at, item in enumerate(desk.shown) if item.picture == GAP]:
            at, number = next(((at, n) for at, n in enumerate(row) if n), (0, 0))
            ordering = len(gaps) == len(cards)
            return Puzzle("reason", cards.get(min(cards) if ordering else number + gaps[0] - at))
        if desk.wish and desk.wish.numeral:
            had = sum(item.form == "plain" for item in seen)
            return Puzzle("reason", cards.get(desk.wish.numeral - had))
        if desk.wish:
            return Puzzle("reason", cards.get(sum(item.color == desk.wish.color for item in seen)))
        if self.is_asked("comes", "goes"):
            change = len(self.sign.things)
            return Puzzle("reason", cards.get(len(seen) + (-change if self.is_asked("goes") else change)))
        if desk.covered and desk.per_row and len(seen) <= 5:  # a story under the blanket
            change = number_of(self.last_heard(NUMBER_WORDS) or "") or 0
            goes = {"eats", "swam", "nap"} & {*self.words[-12:]}
            return Puzzle("reason", cards.get(len(seen) + (-change if goes else change)))
        return Puzzle(
            "count" if any(each.dots for each in desk.offered) else "read", cards.get(len(seen)), len(seen)
        )

    def _about_colors(self):
        desk = self.in_sight
        cards, row = {item.color: item.id for item in desk.offered}, [item.color for item in desk.shown]
        if desk.wish:
            return Puzzle("match", cards.get(desk.wish.color), desk.wish.color)
        if len(cards) < len(desk.offered):
            counts = Counter(item.color for item in desk.offered)
            return Puzzle("odd", cards[min(counts, key=counts.get)])
        if not row:
            return Puzzle("word", cards.get(color := self.last_heard(COLORS)), color)
        if any(item.form == "bowl" for item in desk.shown):
            if made := next((item.color for item in desk.held if item.form == "puddle"), None):
                return Puzzle("name", cards.get(made), made)
            return Puzzle("reason", cards.get(MIXES.get(frozenset(row) - {""})))
        if not any(item.picture == GAP for item in desk.shown):
            return Puzzle(
                "name" if "paint" in desk.offered[0].picture else "match", cards.get(row[-1]), row[-1]
            )
        if len(row) == 2 * desk.per_row:
            return Puzzle("copy", cards.get(row[row.index("") - desk.per_row]))
        if "paint" in desk.offered[0].picture:
            return Puzzle("reason", next(cards[color] for color in cards if color not in row))
        return Puzzle("reason", next((cards[color] for color in cards if _repeats(row, color)), None))


MIXES = {
    frozenset(paints.split()): color
    for paints, color in {
        "red yellow": "orange",
        "yellow blue": "green",
        "red blue": "purple",
        "red white": "pink",
        "black white": "gray",
    }.items()
}


def _repeats(row, color):
    row = [each or color for each in row]
    return any(row[unit:] == row[:-unit] for unit in (2, 3) if 2 * unit < len(row))
