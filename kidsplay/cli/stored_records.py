"""Every kind of record that the app stores, for the check that reads them all."""

from typing import Any

import msgspec

from kidsplay.core.documents import Document
from kidsplay.core.family import SavedGame
from kidsplay.core.pin import GUESSES
from kidsplay.core.roster import ROSTER
from kidsplay.core.visits import VISITS
from kidsplay.flow.allowance import TIME_PLAYED
from kidsplay.flow.backups.documents import traveling
from kidsplay.flow.greetings import GREETED
from kidsplay.flow.play.ways import WAYS
from kidsplay.flow.regulars import LAST_GROUP
from kidsplay.flow.welcome import WELCOMED
from kidsplay.flow.wordings import WORDINGS
from kidsplay.games import GAMES

_NOT_IN_A_CHILDS_BACKUP: tuple[Document[Any], ...] = (
    GREETED,
    GUESSES,
    LAST_GROUP,
    ROSTER,
    TIME_PLAYED,
    VISITS,
    WAYS,
    WELCOMED,
    WORDINGS,
)


def document_named(name: str) -> Document[Any] | None:
    """None for one that this release never reads."""
    others = (each for each in _NOT_IN_A_CHILDS_BACKUP if each.name == name)
    return next(others, None) or traveling([name]).get(name)


def can_resume(game: SavedGame) -> bool:
    try:
        msgspec.convert(game.state, GAMES[game.game].state_type)
    except (KeyError, msgspec.ValidationError):
        return False
    return True
