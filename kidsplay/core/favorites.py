"""What a child has chosen for herself."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import Latest, LatestEach
from kidsplay.core.text import N_


@dataclass(frozen=True)
class Favorites:
    pieces: Mapping[str, str] = field(default_factory=dict)  # by game
    chose_animal: bool = False  # even if she kept the one that she had


FAVORITES = Document(
    "favorites",
    N_("A child's favorite pieces"),
    Favorites,
    merge_rules={"pieces": LatestEach(), "chose_animal": Latest()},
)
