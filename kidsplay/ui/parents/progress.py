"""One child's progress: a heading with two tabs."""

from kidsplay.core.parents import Button
from kidsplay.core.text import tr
from kidsplay.flow.parents.progress import LATELY, SKILLS, ProgressPage
from kidsplay.flow.parents.reports import SAVE_HTML
from kidsplay.formats.wording import about
from kidsplay.ui.kit.buttons import Portrait
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.parents.lately import draw_lately
from kidsplay.ui.parents.lettering import cells, pictured, split_top, titled
from kidsplay.ui.parents.page import PageView
from kidsplay.ui.parents.parts import Pill, back_button, paper
from kidsplay.ui.parents.skills import draw_skills

MARGIN = 26
HEADER, TAB_HEIGHT = 76, 64
TABS_WIDTH = 600


class ProgressView(PageView[ProgressPage]):
    def draw(self, room: Box) -> None:
        self.root.add(paper(room))
        self.root.add(back_button(self.frame))
        summary, upright = self.scene.summary, self.frame.portrait
        header, body = split_top(room.inset(MARGIN), HEADER + upright * (TAB_HEIGHT + 8))
        name, tabs = split_top(header, HEADER + 4) if upright else header.split_right(TABS_WIDTH)
        words = pictured(self.root, Portrait(summary.child.portrait, 68), name.split_right(GAP)[0], 72)
        titled(self.root, summary.label, about(summary), 28, words)
        buttons = (
            Button(LATELY, tr("Lately"), chosen=self.scene.tab == LATELY),
            Button(SKILLS, tr("All skills"), chosen=self.scene.tab == SKILLS),
            Button(SAVE_HTML, tr("Save to print"), "ui/folder"),
        )
        both, save = tabs.split_right(tabs.width * 0.39)
        for button, box in zip(buttons, [*cells(both.split_right(24)[0], 2, gap=6), save], strict=True):
            self.root.add(Pill(button, box.width, TAB_HEIGHT, size=24), box.center)
        body = split_top(body, 10)[1]
        if self.scene.tab == SKILLS:
            draw_skills(self.root, summary.progress, body, upright)
        else:
            draw_lately(self.root, self.scene, body, upright)
