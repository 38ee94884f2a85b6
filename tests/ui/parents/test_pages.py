"""Walks every adult's page on real Kivy with real touches, and checks each at several window sizes.

To look at them: python -m tests.ui.parents.test_pages NEW_DATA_DIR SCREENSHOT_DIR [LANGUAGE]
"""

import itertools
import sys
from functools import cache
from pathlib import Path

import platformdirs

from kidsplay.core.ear import Heard, Level, Sample
from kidsplay.core.text import tr
from kidsplay.ui.kit.geometry import Box
from tests.fake_stage import shadow
from tests.fakes import every_language
from tools.harness.pasts import give_a_past
from tools.harness.rig import rig
from tools.harness.tour import digits_of
from tools.make.adult_text import messages

# In units there are only these shapes: 2560x1600 and 1280x800 lay out alike.
SIZES = ((800, 480), (1024, 768), (800, 1280), (1280, 800))
NAMES = ("Zoë", "D'Andre", "小明", "Sam", "Sam", "[b]{0}", "W" * 30, "Nguyễn", "Даша", "مريم", "Li 小明")
SMALLEST = 60
LEADING = 0.3  # of a text's size: the blank above and below its letters, together
messages_once = cache(messages)


class Tour:
    def __init__(self, app, screenshots):
        self.app, self.stage, self.fingers, self.screenshots = app, app.stage, app.fingers, screenshots
        self.pages, self.ours = 0, [tr(message) for message in messages_once()]

    @property
    def scene(self):
        return self.stage.view.scene

    def texts(self):
        return [node for node in self.stage.view.root.walk() if getattr(node, "text", "").strip()]

    def press(self, *commands):
        self.app.tap(*commands)
        self.app.prompt()

    def keys(self, *faces):
        for face in faces:
            self.app.wait(0.1)
            self.fingers.touch(
                [text for text in self.texts() if text.text == face][-1].parent.bounds().center
            )

    def look(self, name):
        self.pages += 1
        for size in SIZES:
            self.stage.resize(*size)
            self.check_layout(f"{name} at {size}")
            self.check_ring(f"{name} at {size}")
            if self.screenshots:
                file = self.screenshots / f"{size[0]}x{size[1]}-{self.pages:02}-{name}.png"
                self.app.picture().save(file, compress_level=1)

    def check_layout(self, where):
        whole = self.stage.viewport.frame.whole
        buttons = [node.bounds() for node in self.stage.root.walk() if node.command or node.on_press]
        texts = [text.bounds() for text in self.texts()]
        for box in buttons + texts:
            assert whole.distance((box.x, box.y)) == whole.distance((box.right, box.bottom)) == 0, where
        # Only what a user typed may be cut short.
        ours = self.ours
        cut = [text.text[:-1] for text in self.texts() if text.text.endswith("…") and text.text not in ours]
        assert not [start for start in cut if any(each.startswith(start) for each in ours)], where
        assert all(min(box.width, box.height) >= SMALLEST for box in buttons), where
        for one, other in (*itertools.combinations(buttons, 2), *itertools.combinations(texts, 2)):
            across = min(one.right, other.right) - max(one.x, other.x)
            down = min(one.bottom, other.bottom) - max(one.y, other.y)
            assert min(across, down) < 1, f"{where}: {one} overlaps {other}"

    def check_ring(self, where):
        """On every button in turn, its line stays off all letters. A text's box is taller than they are."""
        from kidsplay.ui.focus import HALF_LINE

        focus, lettered = self.stage.focus, []
        for text in self.texts():
            box = text.bounds()
            letters = Box.around(
                box.center, box.width, box.height - LEADING * text.size * box.width / text.width
            )
            lettered.append((text.text, letters))
        focus.wanted = True
        for _ in self.stage.choices if self.stage.choices and self.stage.choices[0].adult else ():
            focus.move(1)
            (x, y), corner = focus.at, focus.corner
            core = focus.bounds().inset(corner)
            for text, box in lettered:
                nearest = Box.around(box.center, box.width + core.width, box.height + core.height).distance(
                    (x, y)
                )
                if nearest < corner + HALF_LINE:
                    farthest = max(
                        core.distance(box.at(across, down)) for across in (0, 1) for down in (0, 1)
                    )
                    assert farthest <= corner - HALF_LINE, (
                        f"{where}: the ring on {focus.choice.command} cuts {text!r}"
                    )
        focus.wanted = False
        focus.redraw()

    def check_this_device(self):
        app = self.app
        app.ear.plug(True)
        self.press("check")
        self.look("check")
        self.press("start")
        pad = next(node for node in self.stage.root.walk() if node.on_land).bounds()
        for across in (0.3, 0.6):
            self.fingers.touch(pad.at(across, 0.6))
        self.look("check-touch")
        self.press("next")
        self.look("check-too-few-fingers")
        self.press("go_on")
        self.look("check-speaker")
        self.press("heard")
        app.wait(0.2)
        app.ear.make_noise(0.7)
        app.wait(0.1)
        self.look("check-microphone")
        app.wait_until(lambda: app.ear.words)
        app.say("red")
        self.look("check-words")
        self.press("skip")
        self.look("check-echo")
        self.press("skip")
        self.look("check-drawing")
        # The rig draws ten frames a second.
        app.wait_until(lambda: "go_on" in (choice.command for choice in self.stage.choices))
        assert ": 10)" in self.scene.rows[0].label
        self.look("check-too-slow")
        self.press("back")
        self.look("check-summary")
        self.press("done")

    def files(self):
        self.press("files")
        self.look("files")
        self.press("take_settings")
        self.look("no-files")
        self.press("back", "save:html")
        self.look("saved")
        for name in ("settings", "Class 2b", "W" * 200, "kiosk", "设置", "hall"):
            (platformdirs.user_documents_path() / f"{name}.toml").write_text("volume = 80")
        self.press("done", "take_settings")
        self.look("choose-file")
        self.press("file:0")
        self.look("mistake")
        (platformdirs.user_documents_path() / "class.csv").write_text(
            "Zoë,4\nDasha,5\nSam\nLi\nAna\n", "utf-8"
        )
        self.press("done", "take_children", "file:0")
        self.look("import")
        self.press("keep", "back")

    def progress(self):
        store, today = self.app.session.store, self.app.session.clock.today()
        self.press("overview")
        for row in self.scene.rows:
            give_a_past(store, row.child, today)
        for child in store.children()[:20]:
            give_a_past(store, child, today)
        self.press("back", "overview", "tab:together", "suggest:0")
        self.look("groups")
        self.press("tab:all", "find")
        self.look("find")
        self.press("page:0")
        self.look("overview")
        assert {"[b]{0}", "D'Andre"} <= {text.text for text in self.texts()}
        self.press(f"child:{self.scene.rows[0].child.id}", "week:0", "more_news")
        self.look("lately")
        self.press("tab:skills")
        self.look("skills")
        self.press("back", "back")

    def walk(self):
        store, listener = self.app.session.store, self.app.session.listener
        self.press("parents")
        self.keys("1")
        self.press("ok")
        self.keys(*digits_of(self.scene))
        self.look("gate")
        self.press("ok", "younger")
        self.look("corner")
        self.press("younger", "children")
        self.look("nobody")
        self.press("add_child")
        self.keys("Z", "o", "éñ")
        self.look("accents")
        self.keys("ë")
        self.look("keyboard")
        self.press("ok")
        self.look("age")
        self.press("age:3")
        self.look("how-it-sounds")
        self.press("accept")
        self.look("suggestion")
        self.press("use_younger")
        self.look("child")
        assert store.child(1).name == "Zoë"
        for page in ("say_name", "progress", "portrait", "learn_voice", "language"):
            self.press(page)
            self.look(page)
            self.press("back")

        self.press("rename")
        for key, text in [("backspace", "")] * 3 + [("", "小明"), ("spacebar", " "), ("a", "a"), ("", "a")]:
            if key:
                self.app.press_keys(key)
            if text:
                self.app.keys.type(text)
        self.press("ok", "decline", "remove")
        assert store.child(1).name == "小明 a", "a real keyboard types, and a held key repeats nothing"
        self.look("remove")
        for name in (*NAMES, *(f"Ünal {number}" for number in range(288))):
            store.add_child(name, 4)
        self.press("keep", "back")
        self.look("children")
        assert {"[b]{0}", "D'Andre"} <= {text.text for text in self.texts()}
        self.press("previous")
        self.look("last-children")
        self.press("add_child")
        self.look("full")
        self.press("back", "back")

        for page in ("play", "sound", "access", "pin", "privacy", "microphone_page", "language"):
            self.press(page)
            self.look(page)
            self.press("back")
        self.check_this_device()
        self.files()
        self.progress()
        self.press("pin", "set_pin")
        self.keys("1", "2")
        self.look("new-pin")
        assert not any("1 2" in text.text for text in self.texts())
        self.press("back", "back", "microphone_page", "device")
        self.look("devices")
        self.press("back", "try")
        listener.receive(Heard(("red",)))
        self.app.wait(0.1)
        listener.receive(Level(0.6))
        self.look("try")
        self.press("back", "back", "children", "child:3", "learn_voice")
        self.app.tap("round:words")
        self.app.wait(1)
        self.look("copycat-hello")
        self.app.wait_until(lambda: self.scene.word == 0)
        while self.scene.stars < 2:
            listener.receive(Sample("draw", b"features"))
            self.app.wait(0.5)
        self.look("copycat")


def take_tour(data_dir, screenshots=None, language="en"):
    with rig(Path(data_dir), "--language", language) as app:
        app.ear.microphones = lambda: [
            f"USB PnP Sound Device: Audio (hw:{n},0), front panel" for n in range(5)
        ]
        shadow(app.stage)
        Tour(app, screenshots and Path(screenshots)).walk()


@every_language
def test_every_page_works_by_touch_and_fits_every_window(tmp_path, language):
    take_tour(tmp_path, language=language)


if __name__ == "__main__":
    platformdirs.user_documents_path = platformdirs.user_downloads_path = lambda: Path(
        sys.argv[1], "Documents"
    )
    take_tour(*sys.argv[1:])
