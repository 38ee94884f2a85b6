"""The second tab of a child's progress: every skill, and how it stands."""

import math

from kidsplay.core.pictures import Numeral
from kidsplay.core.text import tr
from kidsplay.teaching.mastery import Standing
from kidsplay.teaching.progress import CAVEAT, STANDINGS, Mark, Progress, Section
from kidsplay.teaching.things import picture_of
from kidsplay.ui.kit.buttons import badge
from kidsplay.ui.kit.geometry import Box
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.palette import COLORS, GOLD, INK, WHITE, paled
from kidsplay.ui.kit.sprites import Panel, Sprite
from kidsplay.ui.lessons.items import numeral
from kidsplay.ui.parents.lettering import cells, paragraph, pictured, titled, write
from kidsplay.ui.parents.parts import SOFT_INK, sign

GAP = 6
TITLE_WIDTH, TITLE_HEIGHT = 180, 32
# Each standing has a sign as well as a color, for color-blind parents.
TINTS = {
    "known": paled(COLORS["green"], 0.72),
    "learning": paled(GOLD, 0.55),
    "unmet": (0.93, 0.91, 0.9, 1.0),
}


def draw_skills(page: Node, progress: Progress, box: Box, upright: bool) -> None:
    *skill_sections, lessons = progress.sections
    box, footer = box.split_bottom(72 if upright else 48)
    longest = max(len(section.marks) for section in skill_sections)
    for section in skill_sections:
        has_long_labels = section.marks[0].skill.kind == "recital"
        height = (46 if has_long_labels else 62) + upright * TITLE_HEIGHT
        row, box = box.split_top(height)
        box = box.split_top(4 if upright else 12)[1]
        places = cells(_title(page, section, row, upright), longest // (1 + has_long_labels), gap=GAP)
        for mark, place in zip(section.marks, places, strict=False):
            _skill(page, mark, place)
    columns = 4 if upright else 5
    places = cells(_title(page, lessons, box, upright), columns, math.ceil(len(lessons.marks) / columns), GAP)
    for mark, place in zip(lessons.marks, places, strict=False):
        _chip(page, mark.standing, place)
        words = pictured(
            page, face_of(mark, 36), Box(place.x + 5, place.y, place.width - 22, place.height), 36
        )
        paragraph(page, mark.label, 16, words, SOFT_INK if mark.standing == "unmet" else INK)
    _legend(page, footer.split_top(10)[1], upright)


def face_of(mark: Mark, size: float) -> Node:
    kind, name = mark.skill.kind, mark.skill.name
    if kind == "amount":
        face = numeral(int(name), dots=int(name))
        face.zoom = size / face.width
        return face
    if kind in ("numeral", "recital"):
        return sign(Numeral(int(name)), size)
    return sign(picture_of("paint", name) if kind == "color" else f"map/{name}", size)


def _title(page: Node, section: Section, box: Box, upright: bool) -> Box:
    """Returns the room that is left for the section's skills."""
    if upright:
        title, rest = box.split_top(TITLE_HEIGHT)
        taken = write(page, section.title, 21, title).width
        write(page, section.score, 17, title.split_left(taken + 14)[1], SOFT_INK)
    else:
        title, rest = box.split_left(TITLE_WIDTH)
        titled(
            page, section.title, section.score, 21, Box(box.x, box.y, TITLE_WIDTH - 8, min(62, box.height))
        )
    return rest


def _skill(page: Node, mark: Mark, box: Box) -> None:
    _chip(page, mark.standing, box)
    color = SOFT_INK if mark.standing == "unmet" else INK
    if mark.skill.kind == "color":
        # With its name, since a picture of a color tells a color-blind parent nothing.
        paint, name = box.inset(2).split_bottom(20)
        page.add(face_of(mark, 36), paint.center)
        write(page, mark.label, 15, name, color, across=0.5)
    elif mark.skill.kind == "amount":
        page.add(face_of(mark, box.height), box.center).opacity = 0.7 if mark.standing == "unmet" else 1
    else:
        write(page, mark.label, 36 if mark.skill.kind == "numeral" else 19, box.inset(4), color, across=0.5)


def _chip(page: Node, standing: Standing, box: Box) -> None:
    page.add(Panel(box.width, box.height, TINTS[standing], corner=16), box.center)
    corner = box.right - 8, box.y + 8
    if standing == "known":
        page.add(badge("ui/check", "green", 24), corner)
    elif standing == "learning":
        page.add(Sprite("ui/disc", 19, COLORS["orange"]), corner).add(Sprite("ui/disc", 9, WHITE))


def _legend(page: Node, box: Box, upright: bool) -> None:
    keys, caveat = box.split_top(34) if upright else box.split_left(620)
    for (standing, label), cell in zip(STANDINGS.items(), cells(keys, len(STANDINGS), gap=GAP), strict=True):
        key, words = cell.split_left(50)
        _chip(page, standing, Box(key.x, key.center[1] - 14, 40, 28))
        write(page, tr(label), 18, words.split_right(12)[0])
    paragraph(page, tr(CAVEAT), 16, caveat, SOFT_INK)
