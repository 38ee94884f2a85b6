"""The card on the home screen that tells a new parent what is behind the padlock."""

from dataclasses import dataclass

from kidsplay.core.choices import Choice
from kidsplay.core.documents import Document
from kidsplay.core.scenes import Note
from kidsplay.core.store import Store
from kidsplay.core.text import N_, tr

WELCOME = Choice("welcome", adult=True)


@dataclass(frozen=True)
class Welcomed:
    shown: bool = False


WELCOMED = Document("welcome", N_("Whether the welcome was shown"), Welcomed)


class Welcome:
    """It stays for the one run in which it is first shown, or until an adult has passed the gate."""

    def __init__(self, store: Store, kiosk: bool) -> None:
        self._store = store
        self._due = not (kiosk or store.load(WELCOMED).shown)

    def note(self) -> Note | None:
        if not self._due or self._store.children():
            return None
        if not self._store.load(WELCOMED).shown:
            self._store.save(WELCOMED, Welcomed(True))
        text = tr("Add your children's names, and switch on the younger-player rule. Later, use the padlock.")
        return Note(WELCOME.command, tr("Grown-ups, start here"), text)

    def end(self) -> None:
        self._due = False
