"""Checks names on real Kivy. A missing letter is drawn as a box, and all boxes look alike."""

import sys
from pathlib import Path

from tools.rig import rig

# Each pair differs in one letter only.
PAIRS = (
    ("Zoë", "Zoé"),
    ("Nguyễn", "Nguyện"),
    ("Даша", "Саша"),
    ("مريم", "كريم"),
    ("小明", "小红"),
    ("Remove 小明?", "Remove 小红?"),
    ("Remove 小明?", "Remote 小明?"),
    ("Li小明", "Lu小明"),
    ("[b]Sam[/b]", "[i]Sam[/i]"),
)


def main(folder):
    with rig(folder):
        from kidsplay.ui.kit.font_files import has_letters
        from kidsplay.ui.kit.fonts import ROUNDED, Label, runs

        def pixels(text):
            label = Label(text=text, font_name=ROUNDED, font_size=40)
            label.refresh()
            label.texture.bind()
            return label.texture.pixels

        assert pixels("\U0010fff0") == pixels("\U0010fff1"), "no font has these, so both are boxes"
        for one, other in PAIRS:
            assert pixels(one) != pixels(other), f"{one} is not drawn; is fonts-droid-fallback installed?"
        assert runs("D'Andre and Zoë") == [(ROUNDED, "D'Andre and Zoë")]
        (folder / "broken.ttf").write_bytes(Path(ROUNDED).read_bytes()[:300])
        assert not has_letters(str(folder / "broken.ttf"), "a")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
