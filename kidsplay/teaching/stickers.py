"""A child's sticker page: one sticker for each finished lesson, however it went."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.family import Document
from kidsplay.core.luck import shuffled

FORMAT = 1
STICKERS = (
    *("rocket", "rainbow", "butterfly", "dinosaur", "crown", "train", "boat", "sun"),
    *("ice_cream", "robot", "unicorn", "ladybug", "kite", "drum", "flower", "star"),
)


@dataclass(frozen=True)
class Album:
    counts: Mapping[str, int] = field(default_factory=dict)

    def next_sticker(self, seed: int) -> str:
        """No sticker comes twice before the page is full."""
        return min(shuffled(STICKERS, seed, "sticker"), key=lambda sticker: self.counts.get(sticker, 0))

    def adding(self, sticker: str) -> "Album":
        return Album({**self.counts, sticker: self.counts.get(sticker, 0) + 1})

    def to_document(self) -> Document:
        return {"format": FORMAT, "stickers": dict(self.counts)}

    @classmethod
    def from_document(cls, document: Document | None) -> "Album":
        """Raises ValueError if the document is damaged or comes from a later release."""
        if document is None:
            return cls()
        try:
            if document["format"] != FORMAT:
                raise ValueError(f"format {document['format']!r} is not {FORMAT}")
            return cls({sticker: int(count) for sticker, count in document["stickers"].items()})
        except (KeyError, TypeError, AttributeError, OverflowError) as error:
            raise ValueError(f"damaged: {error!r}") from error
