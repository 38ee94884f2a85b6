"""The few words on the children's screens, which are there for an adult."""

from kidsplay.core.scenes import Note
from kidsplay.ui.kit.buttons import RoundButton
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Cardboard, Panel, Text, one_line

LOCK, PADDING = 76, 22


def name_tag(name: str, widest: float) -> Node:
    text = one_line(name, min(32, max(21, widest * 0.13)), widest - 14)
    tag = Panel(text.width + 18, text.height + 6, corner=16)
    tag.add(text)
    return tag


def note_card(note: Note, width: float) -> Node:
    room = width - LOCK - 3 * PADDING
    title = Text(note.title, 28, wrap=room, align="left")
    text = Text(note.text, 22, wrap=room, align="left")
    card = Cardboard(width, max(LOCK, title.height + text.height) + 2 * PADDING, corner=44).pressable(
        note.command
    )
    card.add(RoundButton(None, "ui/lock", "purple", LOCK), (PADDING + (LOCK - width) / 2, -2))
    x = (LOCK + PADDING) / 2
    card.add(title, (x, -2 - text.height / 2))
    card.add(text, (x, -2 + title.height / 2))
    return card
