"""Works out a close view: the zoom at which some spaces are full-size buttons, and where everyone stands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from kidsplay.ui.games.candy_land.layout import Layout
from kidsplay.ui.games.candy_land.perches import NEVER, Perches
from kidsplay.ui.games.candy_land.tray import close_rooms, close_tray
from kidsplay.ui.kit.geometry import TARGET, Box, Frame, Point, overlap

PAWN_HEIGHT = 56
ONLOOKER_STRAY = 2.5  # the others would rather not be cut off, but stay by their spaces


@dataclass(frozen=True)
class CloseUp:
    subject: Box  # on the board
    zoom: float
    room: Box  # on screen: the subject is clear of everything anywhere in it
    perches: Sequence[Box]  # by seat
    shows_pawn: bool

    def confine(self, corner: Point) -> Point:
        """The nearest place for the board's corner that has the subject in its room."""
        subject, room, zoom = self.subject, self.room, self.zoom
        return (
            min(max(corner[0], room.x - subject.x * zoom), room.right - subject.right * zoom),
            min(max(corner[1], room.y - subject.y * zoom), room.bottom - subject.bottom * zoom),
        )


def close_up(
    layout: Layout, frame: Frame, spaces: Sequence[int], positions: Sequence[int], turn: int
) -> CloseUp:
    """The pawn whose turn it is shows too, unless it is too far from these spaces."""
    home = positions[turn]
    buttons = layout.buttons(spaces)
    wanted, zoom = Box.around_all(buttons), (TARGET + 0.5) / buttons[0].width
    tiles = [layout.box_of(space) for space in spaces]
    plans = []
    for area in (*close_rooms(frame), frame.content):
        # All that some view of these spaces could take in.
        width, height = 2 * area.width / zoom - wanted.width, 2 * area.height / zoom - wanted.height
        within = Box.around(wanted.center, width, height)
        perches = Perches(layout, positions, buttons, paled=True)
        near = overlap(within.inset(-PAWN_HEIGHT / 2), layout.box_of(home))
        pawn = perches.take(home, PAWN_HEIGHT, within, stray=NEVER if near else 0)
        hides = any(overlap(pawn, button) > 1 for button in buttons)
        # From the most that could be shown to the least.
        choices = [*tiles, pawn, layout.box_of(home)], [*tiles, pawn], [*buttons, pawn], buttons
        for rank, boxes in enumerate(choices):
            if room := _room_for(boxes, zoom, area, close_tray(frame)):
                far_from_space = math.dist(pawn.center, layout.spaces[home]) // (PAWN_HEIGHT / 4)
                cost = boxes is buttons, hides, far_from_space + rank
                plans.append((cost, Box.around_all(boxes), room, perches, pawn))
                break
    unfit = (True, True, 0), wanted, frame.content, perches, pawn  # more spaces than a screen holds
    (without_pawn, _, _), subject, room, perches, pawn = min(plans, key=lambda plan: plan[0], default=unfit)
    seen = Box.around(subject.center, room.width / zoom, room.height / zoom)
    places = [
        pawn if seat == turn else perches.take(at, PAWN_HEIGHT, seen, stray=ONLOOKER_STRAY)
        for seat, at in enumerate(positions)
    ]
    return CloseUp(subject, zoom, room, places, not without_pawn)


def _room_for(boxes: Sequence[Box], zoom: float, area: Box, tray: Box) -> Box | None:
    subject = Box.around_all(boxes)
    width, height = subject.width * zoom, subject.height * zoom
    if width > area.width + 0.01 or height > area.height + 0.01:
        return None
    if overlap(area, tray) < 1:
        return area
    # A slanting stretch of road can pass the tray, if it keeps to the opposite corner.
    x, y = subject.x + (tray.x - area.x) / zoom, subject.y + (tray.y - area.y) / zoom
    under_tray = Box(x, y, tray.width / zoom, tray.height / zoom)
    return None if any(overlap(box, under_tray) for box in boxes) else Box(area.x, area.y, width, height)
