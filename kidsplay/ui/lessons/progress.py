"""The progress page: a picture of what one child knows, is learning and has not met yet."""

from kidsplay.core.text import tr
from kidsplay.flow.parents.progress import ProgressPage
from kidsplay.teaching.mastery import Standing
from kidsplay.teaching.progress import CAVEAT, STANDINGS, TIP_HEADING, Mark, Section
from kidsplay.teaching.things import picture_of
from kidsplay.ui.kit.buttons import Portrait, RoundButton
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, WHITE, paled
from kidsplay.ui.kit.sprites import Panel, Sprite, Text
from kidsplay.ui.kit.view import View
from kidsplay.ui.lessons.items import numeral
from kidsplay.ui.parents.parts import BACKDROP, back_button, paper

MARGIN = 28
TITLE_WIDTH = 190
ICON = 62
# Each standing has a sign as well as a color, for color-blind parents.
TINTS = {
    "known": paled(COLORS["green"], 0.72),
    "learning": paled(GOLD, 0.55),
    "unmet": (0.93, 0.91, 0.9, 1.0),
}


class ProgressView(View[ProgressPage]):
    def build(self) -> None:
        self.set_backdrop(BACKDROP)

    def arrange(self) -> None:
        """The rows wrap differently in each frame, so they are built here."""
        self.root.clear()
        content, progress = self.frame.content, self.scene.progress
        page = Box(content.x, content.y, content.width, self.frame.height - content.y - GAP)
        self.root.add(paper(page))
        self.root.add(back_button(self.frame))
        inner = page.inset(MARGIN)
        y = self._heading(inner)
        for section in progress.sections:
            y = self._section(section, inner, y) + GAP
        caveat = self._text(Text(tr(CAVEAT), 18, wrap=inner.width, align="left"), inner.x, 0)
        caveat.at = caveat.at[0], inner.bottom - caveat.height / 2 + 8
        tip = Text(f"{tr(TIP_HEADING)} {progress.tip}", 24, wrap=inner.width - 2 * MARGIN, align="left")
        middle = inner.center[0], (y + inner.bottom - caveat.height) / 2
        self.root.add(Panel(inner.width, tip.height + 26, paled(COLORS["blue"], 0.85), corner=24), middle)
        self.root.add(tip, middle)

    def _heading(self, inner: Box) -> float:
        child, lessons = self.scene.child, self.scene.progress.lessons_finished
        self.root.add(Portrait(child.portrait, 84), (inner.x + 42, inner.y + 34))
        legend = Node()
        x = 0.0
        for standing, label in STANDINGS.items():
            chip = _chip(Text(tr(label), 20), standing)
            legend.add(chip, (x + chip.width / 2, 0))
            x += chip.width + GAP
        room = inner.width - 100 - (0 if self.frame.portrait else x + GAP)
        name = Text(child.name, 38)
        name.zoom = min(1.0, room / name.width)
        self._text(name, inner.x + 100, inner.y + 18)
        self._text(Text(tr("Lessons finished: {lessons}", lessons=lessons), 20), inner.x + 100, inner.y + 56)
        if self.frame.portrait:
            self.root.add(legend, (inner.x, inner.y + 116))
            return inner.y + 160
        self.root.add(legend, (inner.right - x + GAP, inner.y + 34))
        return inner.y + 96

    def _section(self, section: Section, inner: Box, top: float) -> float:
        chips = [_chip(_face(mark), mark.standing) for mark in section.marks]
        height = chips[0].height
        if self.frame.portrait:
            self._text(Text(section.title, 23), inner.x, top + 14)
            left, top = inner.x, top + 36
        else:
            self._text(Text(section.title, 23), inner.x, top + height / 2)
            left = inner.x + TITLE_WIDTH
        x = left
        gap = 3 if self.frame.portrait and height == ICON else 9
        for chip in chips:
            if x + chip.width > inner.right + 1:
                x, top = left, top + height + 8
            self.root.add(chip, (x + chip.width / 2, top + height / 2))
            x += chip.width + gap
        return top + height

    def _text(self, text: Text, left: float, middle: float) -> Text:
        return self.root.add(text, (left + text.width * text.zoom / 2, middle))


def _face(mark: Mark) -> Node:
    kind, name = mark.skill.kind, mark.skill.name
    if kind == "color":
        # With its name, since a picture of a color tells a color-blind parent nothing.
        face = Node(ICON)
        face.add(Sprite(picture_of("paint", name), 42), (0, -8))
        face.add(Text(mark.label, 15), (0, 20))
        return face
    if kind in ("amount", "numeral"):
        face = Node(ICON)
        face.add(numeral(int(name), dots=int(name) * (kind == "amount"))).zoom = 0.26
        return face
    return Text(mark.label, 20 if kind == "recital" else 16)


def _chip(face: Node, standing: Standing) -> Node:
    width, height = (face.width + 30, face.size * 2.1) if isinstance(face, Text) else (ICON, ICON)
    chip = Panel(width, height, TINTS[standing], corner=18)
    chip.add(face).opacity = 0.7 if standing == "unmet" else 1.0
    corner = chip.width / 2 - 7, 7 - chip.height / 2
    if standing == "known":
        chip.add(RoundButton(None, "ui/check", "green", 28), corner)
    elif standing == "learning":
        ring = chip.add(Sprite("ui/disc", 22, COLORS["orange"]), corner)
        ring.add(Sprite("ui/disc", 11, WHITE))
    return chip
