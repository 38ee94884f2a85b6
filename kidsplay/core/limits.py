"""What a child's record may hold. Each check raises `Refused` with a sentence for the adult."""

import unicodedata
from dataclasses import replace

from kidsplay.core.family import MOST_CHILDREN, Child
from kidsplay.core.store import Refused
from kidsplay.core.text import tr

LONGEST_NAME = 30
AGES = range(1, 13)
USUAL_AGE = 4  # where none is known

# Control characters, halves of surrogate pairs, and line and paragraph breaks.
_UNSHOWABLE = ("Cc", "Cs", "Zl", "Zp")


def showable(character: str) -> bool:
    return unicodedata.category(character) not in _UNSHOWABLE


def checked_name(text: str) -> str:
    """`text` with its accents composed and its spaces tidied."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not all(map(showable, name)):
        raise Refused(tr("A name cannot hold control characters."))
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        raise Refused(tr("A name needs at least one letter."))
    if len(name) > LONGEST_NAME:
        raise Refused(tr("A name can be at most {most} letters long.", most=LONGEST_NAME))
    return name


def checked_child(child: Child) -> Child:
    if child.age not in AGES and not child.grown_up:
        raise Refused(tr("An age must be from {least} to {most}.", least=AGES[0], most=AGES[-1]))
    if child.portrait not in range(MOST_CHILDREN):
        raise Refused(tr("There are only {most} portraits.", most=MOST_CHILDREN))
    say_as = checked_name(child.say_as) if child.say_as.strip() else ""
    return replace(child, name=checked_name(child.name), say_as=say_as)


def check_room_for_a_child(children: int) -> None:
    if children >= MOST_CHILDREN:
        raise Refused(tr("There is room for {most} children. Remove one to add another.", most=MOST_CHILDREN))
