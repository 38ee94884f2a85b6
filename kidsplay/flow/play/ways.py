"""Whether a group of children move their own pieces or watch them move."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.choices import Choice
from kidsplay.core.documents import Document
from kidsplay.core.text import N_
from kidsplay.flow.session import Session

MOST_GROUPS = 500
# One button, which shows how things stand. Its words ask for the other way.
SWITCH = {
    True: Choice("hands_on", ("just_watch",), "ui/hands-on"),
    False: Choice("watching", ("let_me_move",), "ui/watching"),
}


@dataclass(frozen=True)
class Ways:
    setting: bool = True  # under which the choices were made. When a parent changes it, they lapse.
    hands_on: Mapping[str, bool] = field(default_factory=dict)  # by group, the latest last


WAYS = Document("ways", N_("The groups' choice of moving or watching"), Ways)


def is_hands_on(session: Session, group: str) -> bool:
    return _choices(session).get(group, session.settings.hands_on)


def remember(session: Session, group: str, hands_on: bool) -> None:
    others = [(each, choice) for each, choice in _choices(session).items() if each != group]
    session.store.save(
        WAYS, Ways(session.settings.hands_on, dict([*others, (group, hands_on)][-MOST_GROUPS:]))
    )


def _choices(session: Session) -> Mapping[str, bool]:
    ways = session.store.load(WAYS)
    return ways.hands_on if ways.setting == session.settings.hands_on else {}
