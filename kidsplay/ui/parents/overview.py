"""All children's progress at a glance, a row for each."""

from dataclasses import replace

from kidsplay.core.text import tr
from kidsplay.flow.parents.progress import CHILDREN_A_PAGE, PICTURE, Overview
from kidsplay.formats.wording import NEXT_HEADING, duration, words_in
from kidsplay.teaching.progress import Section
from kidsplay.teaching.summary import Summary
from kidsplay.ui.kit.buttons import Portrait
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.kit.palette import COLORS, DEEP_BLUE, paled
from kidsplay.ui.kit.sprites import Panel
from kidsplay.ui.parents.lettering import cells, paragraph, pictured, split_left, split_top, titled, write
from kidsplay.ui.parents.page import NARROW_MARGIN, PageView
from kidsplay.ui.parents.parts import SOFT_INK, TAN, Pill, Slab, paper

BAR, TITLES = 64, 56
ROW_GAP, TALLEST_ROW = 5, 100
LONGEST_ON_A_LINE = 18  # a longer name takes the age's line too


class OverviewView(PageView[Overview]):
    def draw(self, room: Box) -> None:
        scene = self.scene
        # Every page of a class is as long as the first, so that the arrows stay under the finger.
        count = CHILDREN_A_PAGE if scene.paging else len(scene.rows)
        around = 2 * (NARROW_MARGIN + BAR) + TITLES + GAP
        tallest = TALLEST_ROW * (1.35 if self.frame.portrait else 1)
        room = Box.around(room.center, room.width, min(room.height, around + count * tallest))
        self.root.add(paper(room))
        header, rest = split_top(room.inset(NARROW_MARGIN), BAR)
        titles, rest = split_top(rest, TITLES)
        rows, footer = rest.split_bottom(BAR)
        self._header(header)
        self._titles(titles)
        places = cells(rows.split_bottom(GAP)[0], 1, count, ROW_GAP)
        for summary, button, box in zip(scene.rows, scene.children, places, strict=False):
            self.root.add(Slab(box.width, box.height, corner=24), box.center).pressable(button.command)
            self._row(summary, box)
        for button, box in zip(scene.saves, cells(footer, 2, gap=GAP), strict=True):
            self.root.add(Pill(replace(button, picture="ui/folder"), box.width, BAR, size=24), box.center)

    def _header(self, box: Box) -> None:
        scene = self.scene
        title, paging = box.split_right(360 if scene.paging else 0)
        words = pictured(self.root, PICTURE, title.split_right(GAP)[0], 60)
        hint = tr("Tap a child to see more.")
        titled(self.root, tr("What each child knows"), hint, 28, words)
        if scene.paging:
            previous, rest = split_left(paging, 88)
            find, onward = rest.split_right(88)
            for button, place in zip(scene.paging, (previous, find, onward), strict=True):
                self.root.add(Pill(button, place.width - 4, BAR, size=24), place.center)

    def _columns(self, row: Box) -> tuple[Box, list[Box], Box]:
        """The name; the time and each section; what is next, which gets a line of its own when upright."""
        row = Box(row.x + 10, row.y + 3, row.width - 24, row.height - 12)
        if self.frame.portrait:
            row, coming = row.split_bottom(row.height * 0.42)
        else:
            row, coming = row.split_right(row.width * 0.34)
        name, figures = split_left(row, row.width * 0.38)
        return (
            name,
            cells(figures, 1 + len(self.scene.rows[0].progress.headlines), gap=8),
            split_left(coming, GAP)[1],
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
        if len(summary.label) > LONGEST_ON_A_LINE:
            paragraph(page, summary.label, 20, words)
        else:
            titled(page, summary.label, words_in(summary) or tr("Age {age}", age=child.age), 23, words)
        minutes = summary.weeks[-1].total
        write(page, duration(minutes), 21, time, DEEP_BLUE if minutes else SOFT_INK, across=0.5)
        for section, place in zip(summary.progress.headlines, meters, strict=True):
            self._meter(section, place)
        if self.frame.portrait and summary.next:
            label, coming = split_left(coming, coming.width * 0.22)
            write(page, tr(NEXT_HEADING), 17, label.split_right(8)[0], SOFT_INK)
        for lesson, place in zip(summary.next, cells(coming, 2, gap=6), strict=False):
            words = pictured(page, lesson.picture, place, min(52, place.height - 4))
            paragraph(page, lesson.title, 18, words)

    def _meter(self, section: Section, box: Box) -> None:
        score, bar = Box.around(box.center, box.width - 12, 40).split_bottom(12)
        write(self.root, section.score, 18, score, across=0.5)
        self.root.add(Panel(bar.width, bar.height, paled(TAN, 0.5), corner=6), bar.center)
        if section.known:
            filled = split_left(bar, bar.width * section.known / len(section.marks))[0]
            self.root.add(Panel(filled.width, bar.height, COLORS["green"], corner=6), filled.center)
