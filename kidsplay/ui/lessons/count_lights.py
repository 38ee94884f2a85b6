"""Shows a child who counts aloud that each number is heard."""

from collections.abc import Sequence

import asyncgui

from kidsplay.ui.kit import motion
from kidsplay.ui.kit.buttons import number_badge
from kidsplay.ui.kit.geometry import Box, Point, off_center
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import GOLD, paled
from kidsplay.ui.kit.sprites import Sprite
from kidsplay.ui.lessons.items import TAG, WIDTH

BEAD, BEADS_IN_A_ROW = 96, 5
LIGHTING_SECONDS = 0.25


class CountLights(Node):
    async def light(self, number: int, things: Sequence[Node], mat: Box) -> None:
        """A thing in sight gets its number. For one that is hidden or is not there, a bead lights up."""
        thing = things[number - 1] if number <= len(things) and things[number - 1].visible else None
        if thing is None:
            light = self._add_light(number, _bead_place(number, mat, things), BEAD * 0.8 / TAG)
            await motion.pop_in(light, LIGHTING_SECONDS)
            return
        box = thing.bounds()
        light = self._add_light(number, box.at(0.84, 0.16), max(box.width / WIDTH, 0.6))
        await asyncgui.wait_all(
            motion.pop_in(light, LIGHTING_SECONDS), motion.bounce(thing, 0.22, LIGHTING_SECONDS)
        )

    def _add_light(self, number: int, at: Point, zoom: float) -> Node:
        light = self.add(Sprite("ui/glow", 230, paled(GOLD, 0.1)), at)
        light.add(Sprite("ui/disc", 122, GOLD))
        light.add(number_badge(number, TAG))
        light.zoom = zoom
        return light


def _bead_place(number: int, mat: Box, things: Sequence[Node]) -> Point:
    """In rows of five: on the blanket if there is one, and else along the top edge, clear of the things."""
    row, column = divmod(number - 1, BEADS_IN_A_ROW)
    covered = bool(things) and not things[0].visible
    top = mat.center[1] - BEAD / 2 if covered else mat.y + BEAD / 2
    return mat.center[0] + off_center(column, BEADS_IN_A_ROW) * BEAD, top + row * BEAD
