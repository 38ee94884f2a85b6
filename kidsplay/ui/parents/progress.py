"""One child's progress: a heading with two tabs."""

from dataclasses import replace

from kidsplay.flow.parents.progress import SKILLS, ProgressPage
from kidsplay.formats.wording import about
from kidsplay.ui.kit.buttons import Portrait
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.parents.lately import draw_lately
from kidsplay.ui.parents.lettering import cells, pictured, titled
from kidsplay.ui.parents.page import NARROW_MARGIN, PageView
from kidsplay.ui.parents.parts import Pill, paper
from kidsplay.ui.parents.skills import draw_skills

HEADER, TAB_HEIGHT = 76, 64
TABS_WIDTH = 600


class ProgressView(PageView[ProgressPage]):
    def draw(self, room: Box) -> None:
        self.root.add(paper(room))
        summary, upright = self.scene.summary, self.frame.portrait
        header, body = room.inset(NARROW_MARGIN).split_top(HEADER + upright * (TAB_HEIGHT + 8))
        name, tabs = header.split_top(HEADER + 4) if upright else header.split_right(TABS_WIDTH)
        words = pictured(self.root, Portrait(summary.child.portrait, 68), name.split_right(GAP)[0], 72)
        titled(self.root, summary.label, about(summary), 28, words)
        buttons = *self.scene.tabs, replace(self.scene.save, picture="ui/folder")
        both, save = tabs.split_right(tabs.width * 0.39)
        for button, box in zip(buttons, [*cells(both.split_right(24)[0], 2, gap=6), save], strict=True):
            self.root.add(Pill(button, box.width, TAB_HEIGHT, size=24), box.center)
        body = body.split_top(10)[1]
        if self.scene.tab == SKILLS:
            draw_skills(self.root, summary.progress, body, upright)
        else:
            draw_lately(self.root, self.scene, body, upright)
