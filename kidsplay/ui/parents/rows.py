"""Each kind of row of a sheet, laid out for a width. A row is placed by its center."""

import math
from collections.abc import Sequence

from kidsplay.core.parents import Callout, Carousel, Filling, Meter, Options, Switch, Tiles, TouchPad, Words
from kidsplay.ui.kit.buttons import picture
from kidsplay.ui.kit.geometry import GAP, Box, best_columns
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Text
from kidsplay.ui.parents.callout import CalloutCard
from kidsplay.ui.parents.parts import (
    CONTROL_HEIGHT,
    LABEL_SIZE,
    NOTE_SIZE,
    SOFT_INK,
    CaptionedTile,
    LevelBar,
    Pill,
    Toggle,
)
from kidsplay.ui.parents.trials import Pad, Wheel

NARROWEST_LABEL = 330
WIDEST_OPTIONS, WIDEST_ACTION = 680, 440
LARGEST_CARD = 250
LEGIBLE_CARD = 140, 88
OPTION_GAP = 8
SWITCH_RING_MARGINS = 22, 8, 8  # its words reach its very edge; the ring just fits between two rows


def row_node(row: Switch | Options | Words | Meter, width: float) -> Node:
    match row:
        case Switch():
            # The label is part of the button, as it is of a checkbox.
            switch = _labeled(row.label, row.note, Toggle(row.on), width)
            switch.ring_margins = SWITCH_RING_MARGINS
            return switch.pressable(row.command)
        case Options() if row.label:
            longest = max(len(button.text) for button in row.buttons)
            wanted = min(len(row.buttons) * max(longest * 15 + 34, 118), WIDEST_OPTIONS)
            pills = _pills(row, wanted if width - wanted >= NARROWEST_LABEL else width)
            return _labeled(row.label, row.note, pills, width)
        case Options():
            in_a_list = len(row.buttons) == 1 and row.buttons[0].tone == "plain"
            return _pills(row, width if in_a_list else min(width, WIDEST_ACTION * len(row.buttons)), gap=GAP)
        case Meter():
            return _labeled(row.label, row.note, LevelBar(width * 0.42), width)
        case Callout():
            return CalloutCard(row, width)
        case Words():
            return _words(row.label, row.note, width)


def filling_node(row: Filling, width: float, room: float) -> Node:
    if isinstance(row, Tiles):
        return _tiles(row, width, room)
    if isinstance(row, TouchPad):
        return Pad(row, width, room)
    if isinstance(row, Carousel):
        return Wheel(width, min(room, width))
    shown = picture(row.picture, width)
    shown.zoom = min(1.0, room / shown.height)
    node = Node(width, shown.height * shown.zoom)
    node.add(shown)
    return node


def _tiles(row: Tiles, width: float, room: float) -> Node:
    """In as many columns as make the cards largest; no taller than they need."""
    count = len(row.buttons)
    # On a crowded page, it is better that everything shrinks a little than that these captions are cut.
    fewest_rows = math.ceil(count / ((width + GAP) // (LEGIBLE_CARD[0] + GAP)))
    room = max(room, fewest_rows * (LEGIBLE_CARD[1] + GAP) - GAP)

    def card_size(columns: int) -> tuple[float, float]:
        across = min((width + GAP) / columns - GAP, LARGEST_CARD * 1.25)
        return across, min((room + GAP) / math.ceil(count / columns) - GAP, LARGEST_CARD, across * 1.15)

    def usable_size(columns: int) -> float:
        across, down = card_size(columns)
        return min(across * 0.9, down)

    columns = best_columns(count, usable_size)
    across, down = card_size(columns)
    node = Node(width, math.ceil(count / columns) * (down + GAP) - GAP)
    area = Box.around((0, 0), width + GAP, node.height + GAP)
    for button, at in zip(row.buttons, area.centers(count, columns, (across + GAP, down + GAP)), strict=True):
        node.add(CaptionedTile(button, across, down), at)
    return node


def _pills(row: Options, width: float, gap: float = OPTION_GAP) -> Node:
    node, step = Node(width, CONTROL_HEIGHT), (width + gap) / len(row.buttons)
    node.add_row([Pill(button, step - gap) for button in row.buttons], step)
    return node


def _words(label: str, note: str, width: float) -> Node:
    texts = [Text(label, LABEL_SIZE, wrap=width, align="left")]
    if note:
        texts.append(Text(note, NOTE_SIZE, SOFT_INK, wrap=width, align="left"))
    return stacked(texts, width, gap=2)


def _labeled(label: str, note: str, control: Node, width: float) -> Node:
    """The control is beside its words, or below them if it needs the whole width."""
    if width - control.width < NARROWEST_LABEL:
        return stacked([_words(label, note, width), control], width, gap=8)
    words = _words(label, note, width - control.width - GAP)
    node = Node(width, max(words.height, control.height))
    node.add(words, ((words.width - width) / 2, 0))
    node.add(control, ((width - control.width) / 2, 0))
    return node


def stacked(parts: Sequence[Node], width: float, gap: float) -> Node:
    node = Node(width, sum(part.height + gap for part in parts) - gap)
    top = -node.height / 2
    for part in parts:
        node.add(part, (0, top + part.height / 2))
        top += part.height + gap
    return node
