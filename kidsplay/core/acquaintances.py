"""How often a child has visited each of a game's residents, so that the next visit is a different one."""

from dataclasses import dataclass, field

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import Counters, Counts, incremented
from kidsplay.core.text import N_


@dataclass(frozen=True)
class Acquaintances:
    visits: Counters = field(default_factory=dict)

    def after_visiting(self, resident: str) -> "Acquaintances":
        return Acquaintances(incremented(self.visits, resident))


ACQUAINTANCES = Document(
    "acquaintances", N_("The visits along the candy road"), Acquaintances, merge_rules={"visits": Counts()}
)
