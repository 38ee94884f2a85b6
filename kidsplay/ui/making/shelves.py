"""Framed pictures on wooden shelves: the pages to color, the lands, and what the child has made."""

import math

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Cue
from kidsplay.core.choices import Choice
from kidsplay.flow.artworks.pages import numbers_of
from kidsplay.flow.making.scenes import Jump, Shelves
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import GAP, Box, Frame, best_columns
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, paled
from kidsplay.ui.kit.sprites import Sprite, Timber
from kidsplay.ui.kit.view import View
from kidsplay.ui.making.artworks import Framed, centered, paper_of
from kidsplay.ui.making.bench import tool_button
from kidsplay.ui.making.paints import dab, number_label

BACKDROP = "studio/wall"
FRAME_COLORS = ("red", "yellow", "blue", "green", "purple", "orange", "pink")
BORDER, PLANK = 40, 22
BUTTON = 136
LARGEST, LARGEST_ALONE = 330, 620


def place_buttons(buttons: list[Node], frame: Frame) -> Box:
    """From the lower right corner on, where the green one always is. Returns the room that is left."""
    room, side = (frame.content.split_bottom if frame.portrait else frame.content.split_right)(BUTTON + GAP)
    for index, button in enumerate(buttons):
        x, y, step = side.right - BUTTON / 2, side.bottom - BUTTON / 2, index * (BUTTON + 2 * GAP)
        button.at = (x - step, y) if frame.portrait else (x, y - step)
    return room


class ShelvesView(View[Shelves]):
    def build(self) -> None:
        self.set_backdrop(BACKDROP)
        self.root.clear()
        self._planks = self.root.add(Node())
        self._pictures = [self.root.add(self._picture(*each)) for each in enumerate(self.scene.pictures)]
        self._buttons = [self.root.add(tool_button(choice, BUTTON)) for choice in self.scene.buttons]
        for picture in self._pictures:
            self.chores.start(motion.pop_in(picture))

    def arrange(self) -> None:
        room, count = place_buttons(self._buttons, self.frame), len(self._pictures)
        aspect = self._pictures[0].height / self._pictures[0].width

        def width(columns: int) -> float:
            height = room.height / math.ceil(count / columns) - PLANK - GAP
            return min(
                (room.width - 2 * GAP) / columns - GAP,
                height / aspect,
                LARGEST if count > 1 else LARGEST_ALONE,
            )

        # Nearly full shelves look better than slightly larger pictures.
        columns = best_columns(count, lambda each: width(each) * (1 - 0.08 * (-count % each)))
        across, down = width(columns), width(columns) * aspect
        centers = room.centers(count, columns, (across + GAP, down * 1.25 + PLANK))
        for picture, at in zip(self._pictures, centers, strict=True):
            picture.fit(Box.around((at[0], at[1] - PLANK / 2), across, down))
        self._planks.clear()
        for level in {y for _, y in centers}:
            plank = Timber(columns * (across + GAP) + GAP, PLANK + 4, corner=13)
            self._planks.add(plank, (room.center[0], level + down / 2 - 1))

    async def perform(self, cue: Cue) -> None:
        assert isinstance(cue, Jump)
        self.play_sound("sparkle")
        await motion.bounce(next(each for each in self._buttons if each.command == cue.command), 0.4, 0.7)

    def _picture(self, index: int, choice: Choice) -> Node:
        artwork = choice.picture if isinstance(choice.picture, Artwork) else Artwork()
        paper = paper_of(artwork, small=len(self.scene.pictures) > 1)
        if isinstance(choice.picture, str):
            paper.add(Sprite(choice.picture, paper.height * 0.94))
        framed = Framed(paper, BORDER, paled(COLORS[FRAME_COLORS[index % len(FRAME_COLORS)]], 0.35))
        if artwork.blank:
            for paint, number in list(numbers_of(artwork.page).items())[:3]:
                splash = framed.add(dab(paint, 220, marked=False), centered((number * 200, 570)))
                splash.add(number_label(number, self.scene.numerals, 120))
        return framed.pressable(choice.command or None)
