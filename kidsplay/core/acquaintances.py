"""How often a child has visited each of a game's residents, so that the next visit is a different one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import MOST_COUNTED, Count, Counts
from kidsplay.core.text import N_


@dataclass(frozen=True)
class Acquaintances:
    visits: Mapping[str, Count] = field(default_factory=dict)

    def after_visiting(self, resident: str) -> "Acquaintances":
        return Acquaintances({**self.visits, resident: min(self.visits.get(resident, 0) + 1, MOST_COUNTED)})


ACQUAINTANCES = Document(
    "acquaintances", N_("The visits along the candy road"), Acquaintances, merge_rules={"visits": Counts()}
)
