"""Every screen fits every window, even when it turns in mid-turn."""

from itertools import combinations, product

import pytest

from kidsplay.core.choices import CONTROLS, Choice
from kidsplay.core.text import tr
from kidsplay.games.candy_land import cues
from kidsplay.hearing.microphones.sound_card import WILL_NOT_START
from kidsplay.resources import languages
from tests.fake_stage import shadow
from tests.fakes import every_language, pack
from tools.harness.rig import rig
from tools.harness.tour import WALKS

# In units, 1024x600 lies between 800x480 and 1920x1080, and 2560x1600 is 1280x800.
SHAPES = ((800, 480), (1024, 768), (1920, 1080), (800, 1280), (1280, 800))
SIZES = ((1024, 600), (2560, 1600), *SHAPES)
TARGET, MAIN_TARGET, WRIST = 112, 200, 60
MAIN = ("draw", "spin", "go", "yes")


def check_buttons(app, where):
    width, height = app.stage.viewport.width, app.stage.viewport.height
    scale = min(max(width, height) / 1280, min(width, height) / 800)
    places = app.stage.places(app.stage.choices)
    for choice in app.stage.choices:
        x, y, w, h = places[choice.command]
        assert 0 <= x <= x + w <= width, (where, choice.command)
        assert 0 <= y <= y + h <= height - (0 if choice.adult else WRIST * scale), (where, choice.command)
        least = 60 if choice.adult else MAIN_TARGET if choice.command in MAIN else TARGET
        assert min(w, h) >= least * scale - 1, (where, choice.command)
    for (one, (x1, y1, w1, h1)), (other, (x2, y2, w2, h2)) in combinations(places.items(), 2):
        overlap = min(min(x1 + w1, x2 + w2) - max(x1, x2), min(y1 + h1, y2 + h2) - max(y1, y2))
        assert overlap <= 1, (where, one, other)


def check_texts(app, where):
    whole = app.stage.viewport.frame.whole
    for node in app.stage.root.walk():
        if type(node).__name__ == "Text" and len(node.text) > 2:  # a numeral may scroll away with its space
            box = node.bounds()
            assert whole.distance((box.x, box.y)) == whole.distance((box.right, box.bottom)) == 0, (
                where,
                node.text,
            )
            assert (
                not node.text.endswith("…") or node.text == tr("Say it like this…") or "Maria" in node.text
            ), (where, node.text)


def words_in(app):
    """But for the caption, whose longest in each language have their own test."""
    texts = (node for node in app.stage.root.walk() if type(node).__name__ == "Text")
    said = [event["text"] for event in app.log.events if event["event"] == "say"][-1:]
    return {node.text for node in texts if any(map(str.isalpha, node.text)) and node.text not in said}


@pytest.mark.parametrize("name", WALKS)
def test_no_button_or_text_overlaps_leaves_the_window_or_is_too_small(tmp_path, name):
    """A walk that shows words is taken in every language."""
    for language in languages():
        words = set()
        with rig(tmp_path / language, "--seed", "1", "--language", language, *WALKS[name].arguments) as app:
            shadow(app.stage)
            for moment in WALKS[name].moments(app):
                words |= words_in(app)
                for size in SHAPES:
                    app.stage.resize(*size)
                    check_buttons(app, f"{moment} at {size} in {language}")
                    check_texts(app, f"{moment} at {size} in {language}")
        if not words:
            break


def test_the_coachs_spaces_are_full_size_buttons_all_along_the_road(tmp_path):

    with rig(tmp_path, "--game", "candy-land") as app:
        app.prompt()
        for first in range(1, 131):
            spaces = tuple(range(first, first + 4))
            app.stage.chores.start(app.stage.perform(cues.LookAt(spaces)))
            app.wait(0.5, step=0.5)
            app.stage.offer([*CONTROLS, *(Choice(cues.space_command(space)) for space in spaces)])
            check_buttons(app, spaces)


@every_language
@pytest.mark.parametrize("size", SIZES)
def test_a_long_notice_and_a_caption_cover_neither_the_view_nor_each_other(tmp_path, size, language):
    with rig(tmp_path, "--language", language) as app:
        app.stage.resize(*size)
        app.stage.notice(tr(WILL_NOT_START))
        app.stage.caption(pack(language).lines["app.play_again_help"].say[0])
        caption, notice = (
            node.bounds() for node in app.stage.root.walk() if type(node).__module__.endswith("bubbles")
        )
        assert min(caption.y, notice.y) >= app.stage.viewport.frame.content.bottom - 1
        assert caption.right <= notice.x or caption.bottom <= notice.y + 1


@every_language
def test_the_longest_captions_fit_under_the_view(tmp_path, language):
    wordings = [wording for line in pack(language).lines for wording in pack(language).wordings(line)]
    with rig(tmp_path, "--language", language) as app:
        for size, wording in product(SIZES, sorted(wordings, key=len)[-3:]):
            app.stage.resize(*size)
            app.stage.caption(wording)
            (caption,) = (node for node in app.stage.root.walk() if type(node).__name__ == "Bubble")
            assert caption.bounds().y >= app.stage.viewport.frame.content.bottom - 1, (size, wording)
