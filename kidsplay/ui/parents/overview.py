"""All children's progress at a glance, a row for each."""

from kidsplay.core.text import tr
from kidsplay.flow.parents.overview import CHILDREN_A_PAGE, Overview
from kidsplay.formats.wording import NEXT_HEADING, duration, needs_of, words_in
from kidsplay.teaching.mastery import Standing
from kidsplay.teaching.progress import STANDINGS, Section
from kidsplay.teaching.summary import Summary
from kidsplay.ui.kit.buttons import Portrait
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.kit.palette import COLORS, DEEP_BLUE, INK, paled
from kidsplay.ui.kit.sprites import Panel
from kidsplay.ui.parents.class_page import ClassView
from kidsplay.ui.parents.lettering import cells, paragraph, pictured, titled, write
from kidsplay.ui.parents.parts import NEED_SIGNS, SOFT_INK, TAN, Slab, sign

TITLES, LEGEND = 56, 28
ROW_GAP, TALLEST_ROW = 5, 100
LONGEST_ON_A_LINE = 18  # a longer name takes the age's line too
# A bar has a mark for each skill. They differ in height as well as in color, for color-blind parents.
MARKS = {"known": (COLORS["green"], 16), "learning": (COLORS["orange"], 9), "unmet": (paled(TAN, 0.1), 3)}


class OverviewView(ClassView[Overview]):
    def draw(self, room: Box) -> None:
        scene = self.scene
        count = CHILDREN_A_PAGE if scene.tabs else len(scene.rows)
        tallest = TALLEST_ROW * (1.35 if self.frame.portrait else 1)
        titles, rest = self.surround(room, TITLES + LEGEND + count * tallest).split_top(TITLES)
        rows, legend = rest.split_bottom(LEGEND)
        self._titles(titles)
        for summary, button, box in zip(
            scene.rows, scene.children, cells(rows, 1, count, ROW_GAP), strict=False
        ):
            self.root.add(Slab(box.width, box.height, corner=24), box.center).pressable(button.command)
            self._row(summary, box)
        self._legend(Box(legend.center[0] - 300, legend.y + 6, 600, LEGEND - 4))

    def _columns(self, row: Box) -> tuple[Box, list[Box], Box]:
        """The name; the time and each section; what is next, which gets a line of its own when upright."""
        row = Box(row.x + 10, row.y + 3, row.width - 24, row.height - 12)
        if self.frame.portrait:
            row, coming = row.split_top(3)[1].split_bottom(row.height * 0.38)
        else:
            row, coming = row.split_right(row.width * 0.34)
        name, figures = row.split_left(row.width * 0.38)
        return (
            name,
            cells(figures, 1 + len(self.scene.rows[0].progress.headlines), gap=8),
            coming.split_left(GAP)[1],
        )

    def _titles(self, box: Box) -> None:
        _, figures, coming = self._columns(box)
        sections = self.scene.rows[0].progress.headlines
        for title, place in zip([tr("This week"), *(each.title for each in sections)], figures, strict=True):
            paragraph(self.root, title, 17, Box(place.x, box.y + 7, place.width, 42), SOFT_INK, "center")
        if not self.frame.portrait:
            write(self.root, tr(NEXT_HEADING), 17, Box(coming.x, box.y + 7, coming.width, 42), SOFT_INK)

    def _row(self, summary: Summary, box: Box) -> None:
        page, child = self.root, summary.child
        name, (time, *meters), coming = self._columns(box)
        size = min(66, name.height - 2)
        words = pictured(page, Portrait(child.portrait, size), name, size)
        needs = needs_of(summary)
        for need, y in zip(needs, (name.bottom - 12, name.y + 14), strict=False):
            page.add(sign(NEED_SIGNS[need], 28), (name.x + size - 10, y))
        if len(summary.label) > LONGEST_ON_A_LINE:
            paragraph(page, summary.label, 20, words)
        else:
            need_words = tr("Needs help") if summary.stuck else tr("Ready for more") if needs else ""
            titled(
                page,
                summary.label,
                words_in(summary) or need_words or tr("Age {age}", age=child.age),
                23,
                words,
            )
        minutes = summary.weeks[-1].total
        write(page, duration(minutes), 21, time, DEEP_BLUE if minutes else SOFT_INK, across=0.5)
        for section, place in zip(summary.progress.headlines, meters, strict=True):
            self._meter(section, place)
        if self.frame.portrait and summary.next:
            label, coming = coming.split_left(coming.width * 0.22)
            write(page, tr(NEXT_HEADING), 17, label.split_right(8)[0], SOFT_INK)
        for lesson, place in zip(summary.next, cells(coming, 2, gap=6), strict=False):
            words = pictured(page, lesson.picture, place, min(52, place.height - 4))
            paragraph(page, lesson.title, 18, words)

    def _meter(self, section: Section, box: Box) -> None:
        score, bar = Box.around(box.center, box.width - 4, min(box.height - 2, 56)).split_bottom(16)
        paragraph(
            self.root,
            section.score,
            18 if section.known else 15,
            score,
            INK if section.known else SOFT_INK,
            "center",
        )
        standings = sorted((mark.standing for mark in section.marks), key=list(STANDINGS).index)
        for standing, place in zip(standings, cells(bar, len(standings), gap=2), strict=True):
            self._mark(standing, place)

    def _mark(self, standing: Standing, box: Box) -> None:
        color, height = MARKS[standing]
        self.root.add(Panel(box.width, height, color, corner=2), (box.center[0], box.bottom - height / 2))

    def _legend(self, box: Box) -> None:
        for (standing, label), cell in zip(STANDINGS.items(), cells(box, len(STANDINGS)), strict=True):
            key, words = cell.split_left(32)
            for place in cells(Box.around(key.center, 22, 16), 3, gap=2):
                self._mark(standing, place)
            write(self.root, tr(label), 17, words, SOFT_INK)
