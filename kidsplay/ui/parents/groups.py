"""Small groups of children, each on a card with its lesson and something to do at a table."""

from kidsplay.core.parents import Button
from kidsplay.core.text import tr
from kidsplay.flow.parents.overview import GROUPS_A_PAGE, GroupCard, GroupsPage
from kidsplay.formats.wording import NEEDS
from kidsplay.teaching.summary import Summary
from kidsplay.ui.kit.buttons import Portrait
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.kit.sprites import Panel
from kidsplay.ui.parents.class_page import ClassView
from kidsplay.ui.parents.lately import why_empty
from kidsplay.ui.parents.lettering import cells, paragraph, pictured, write
from kidsplay.ui.parents.parts import NEED_TINTS, SOFT_INK, Pill, Slab

CARD_GAP = 6
BUTTON_WIDTH, BUTTON_HEIGHT = 176, 62
MEMBER_WIDTH, MEMBERS_WIDTH = 118, 480  # beside the words
MEMBERS_HEIGHT = 70  # below them, when upright
FEWEST_PLACES = 4  # so that a child by herself gets no wider a tile
LONGEST_ON_A_LINE = 10  # of a name's letters


class GroupsView(ClassView[GroupsPage]):
    def draw(self, room: Box) -> None:
        scene = self.scene
        note, body = self.surround(room, room.height).split_top(64 if self.frame.portrait else 44)
        paragraph(self.root, scene.note, 19, note.split_top(14)[1].split_bottom(2)[0], SOFT_INK, "center")
        if not scene.cards:
            why_empty(self.root, "scenery/sun", tr(NEEDS[scene.need].if_nobody), body)
        for card, box in zip(scene.cards, cells(body, 1, GROUPS_A_PAGE, CARD_GAP), strict=False):
            self.root.add(Panel(box.width, box.height, NEED_TINTS[scene.need], corner=24), box.center)
            self._card(card, box.inset(10, 6))

    def _card(self, card: GroupCard, box: Box) -> None:
        page, step = self.root, card.group.step
        across = max(len(each.children) for each in self.scene.cards)
        if self.frame.portrait:
            across = max(across, FEWEST_PLACES)
            rest, members = box.split_bottom(MEMBERS_HEIGHT)
            words, button = rest.split_bottom(8)[0].split_right(BUTTON_WIDTH)
        else:
            rest, button = box.split_right(BUTTON_WIDTH)
            words, members = rest.split_right(GAP)[0].split_right(min(across * MEMBER_WIDTH, MEMBERS_WIDTH))
        name, activity = pictured(page, step.picture, words.split_right(GAP)[0], 68).split_top(28)
        write(page, step.name, 22, name)
        paragraph(page, step.activity, 18, activity, SOFT_INK)
        places = cells(members, across, gap=CARD_GAP)
        for member, opening, place in zip(card.group.members, card.children, places, strict=False):
            self._member(member, opening, place)
        if card.suggest:
            page.add(Pill(card.suggest, BUTTON_WIDTH, BUTTON_HEIGHT, size=23), button.center)

    def _member(self, member: Summary, opening: Button, box: Box) -> None:
        tile = self.root.add(Slab(box.width, box.height, corner=20), box.center).pressable(opening.command)
        tile.ring_margins = 5, 3, 3  # its name reaches nearly to the edge
        inner = Box(box.x + 7, box.y + 5, box.width - 14, box.height - 15)
        is_wide = box.width > 1.8 * box.height
        size = min(52, inner.height * (0.7 if is_wide else 0.55))
        face = Portrait(member.child.portrait, size)
        if is_wide:
            name = pictured(self.root, face, inner, size)
        else:
            above, name = inner.split_top(size)
            self.root.add(face, above.center)
        if len(member.label) > LONGEST_ON_A_LINE and " " in member.label:
            paragraph(self.root, member.label, 16, name, align="left" if is_wide else "center")
        else:
            write(self.root, member.label, 20, name, across=0 if is_wide else 0.5)
