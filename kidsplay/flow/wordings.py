"""Keeps the narrator's place among its wordings, so that a launch goes on where the last one ended."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.documents import Document
from kidsplay.core.store import Store
from kidsplay.core.text import N_
from kidsplay.flow.ports import Clock, Narrator

SAVE_SECONDS = 20  # nearly every line moves a place on, and a save waits for the disk


@dataclass(frozen=True)
class Places:
    by_line: Mapping[str, int] = field(default_factory=dict)


WORDINGS = Document("wordings", N_("The narrator's place among its wordings"), Places)


async def keep_places(narrator: Narrator, store: Store, clock: Clock) -> None:
    """Runs for as long as the app does, and must start before anything is said."""
    saved = store.load(WORDINGS).by_line
    narrator.places.update(saved)

    def save() -> None:
        nonlocal saved
        if narrator.places != saved:
            saved = dict(narrator.places)
            store.save(WORDINGS, Places(saved))

    try:
        while True:
            await clock.sleep(SAVE_SECONDS)
            save()
    finally:
        save()
