"""A child's room in the castle, as it is stored. Each finished game leaves a present in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kidsplay.core.artwork import Place
from kidsplay.core.documents import Document
from kidsplay.core.luck import shuffled
from kidsplay.core.merge_rules import (
    Counters,
    Counts,
    LatestEach,
    LatestUnreported,
    incremented,
)
from kidsplay.core.text import N_
from kidsplay.flow.artworks.things import FURNISHINGS, PIECE, thing

WALLS = ("stripes", "hearts", "stars", "flowers", "clouds")
IN_A_PRESENT = 3  # to choose from
DOORMAT = ((330, 550), (470, 550), (200, 560), (600, 560))  # where pieces stand when they move in


@dataclass(frozen=True)
class Room:
    earned: Counters = field(default_factory=dict)  # presents, by the piece that was played
    chosen: Counters = field(default_factory=dict)  # how many of each furnishing
    places: Mapping[str, Place] = field(default_factory=dict)  # by thing; any other is put away
    walls: str = WALLS[0]

    @property
    def presents(self) -> int:
        return max(self._balance, 0)

    @property
    def _balance(self) -> int:
        """Below zero after a merge, if one present was opened on two devices."""
        return sum(self.earned.values()) - sum(self.chosen.values())

    def after_game(self, piece: str) -> "Room":
        """With one present more. A piece that is new to the child moves in."""
        earned = incremented(self.earned, piece, 1 + self.presents - self._balance)
        newcomer = (
            {} if piece in self.earned else {thing(PIECE, piece): DOORMAT[len(self.earned) % len(DOORMAT)]}
        )
        return replace(self, earned=earned, places={**self.places, **newcomer})

    def next_present(self, seed: int) -> tuple[str, ...]:
        """There is always something in it of which the child has the fewest."""
        in_turn = shuffled(FURNISHINGS, seed, sum(self.chosen.values()))
        return tuple(sorted(in_turn, key=lambda name: self.chosen.get(name, 0))[:IN_A_PRESENT])

    def choosing(self, furnishing: str) -> "Room":
        return replace(self, chosen=incremented(self.chosen, furnishing))


ROOM = Document(
    "room",
    N_("A child's room in the castle"),
    Room,
    merge_rules={"earned": Counts(), "chosen": Counts(), "places": LatestEach(), "walls": LatestUnreported()},
)
