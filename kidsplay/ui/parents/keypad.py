"""The number pad of the gate and the PIN."""

from functools import partial

from kidsplay.core.parents import DONE_KEY, Button
from kidsplay.ui.kit.geometry import GAP, Box
from kidsplay.ui.kit.sprites import Text, one_line
from kidsplay.ui.parents.entering import ERASE, FIELD_HEIGHT, TypingView
from kidsplay.ui.parents.lettering import cells
from kidsplay.ui.parents.page import MARGIN
from kidsplay.ui.parents.parts import SOFT_INK, TONES, paper, sign

PAD_WIDTH, PAD_HEIGHT, PAD_HEIGHT_IN_PORTRAIT = 420, 500, 440
WORDS_A_LINE = 3
NOTE_HEIGHT = 90


class KeypadView(TypingView):
    def draw(self, room: Box) -> None:
        if self.frame.portrait:
            page = Box.around(room.center, room.width, min(room.height, 1060))
            words, pad = page.inset(MARGIN).split_bottom(PAD_HEIGHT_IN_PORTRAIT)
        else:
            page = Box.around(room.center, min(room.width, 1080), 600)
            words, pad = page.inset(MARGIN).split_right(PAD_WIDTH + MARGIN)
        self.root.add(paper(page))
        self._draw_words(words)
        self._draw_pad(Box.around(pad.center, PAD_WIDTH, min(PAD_HEIGHT, pad.height)))

    def _draw_words(self, box: Box) -> None:
        scene, add = self.scene, self.root.add
        add(sign("ui/lock", 84), box.at(0.5, 0.1))
        add(one_line(scene.title, 44, box.width), box.at(0.5, 0.25))
        note = Text(scene.note, 26, SOFT_INK, wrap=box.width - 40)
        # The longer the note, the further down the field goes.
        grown = max(0, note.height - NOTE_HEIGHT) / box.height
        add(note, box.at(0.5, (0.35 if scene.challenge else 0.4) + grown / 2))
        for start in range(0, len(scene.challenge), WORDS_A_LINE):
            words = "   ".join(scene.challenge[start : start + WORDS_A_LINE])
            add(
                one_line(words, 50, box.width, TONES["chosen"]),
                box.at(0.5, 0.48 + start / WORDS_A_LINE * 0.125),
            )
        down = 0.78 if scene.challenge else 0.62 + grown
        self.add_field(Box.around(box.at(0.5, down), 440, FIELD_HEIGHT))
        add(one_line(scene.problem, 26, box.width, TONES["danger"]), box.at(0.5, down + 0.14))

    def _draw_pad(self, box: Box) -> None:
        *places, erase, zero, done = cells(box.inset(GAP / 2), 3, 4, GAP)
        for digit, place in zip("123456789", places, strict=True):
            self.add_key(self.root, Button(None, digit), place, partial(self.type, digit), 48)
        self.add_key(self.root, ERASE, erase, self.erase, 48)
        self.add_key(self.root, Button(None, "0"), zero, partial(self.type, "0"), 48)
        self.add_key(self.root, DONE_KEY, done, None, 48)
