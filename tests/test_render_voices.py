"""The renderer's bookkeeping, with a stand-in for Kokoro and Whisper."""

import pytest

from kidsplay.core.lines import line
from kidsplay.speaking.clips import load_clips
from kidsplay.speaking.pack import LanguagePack
from tests.speaking.test_narrator import Booth
from tools.make.narration.likeness import likeness
from tools.make.narration.shelf import Shelf, Take, file_name
from tools.make.voices import update, wanted

NARRATOR = 'narrator = { voice = "any", compression = 0.5 }\n'


class FakeStudio:
    def __init__(self, mishears=(), interrupt_at=None):
        self.calls, self._mishears, self._interrupt_at = [], mishears, interrupt_at

    def record(self, recipe):
        if recipe.sentence == self._interrupt_at:
            raise KeyboardInterrupt
        self.calls.append(recipe.respelled)
        return Take(recipe.respelled.encode(), 0.5, "mumble" if recipe.sentence in self._mishears else None)

    def retake(self, recipe, first):
        self.calls.append(f"again {first.decode()}")
        return Take(first, 0.5, "mutter")


def render(folder, text, again=False, **behavior):
    (folder / "lines").mkdir(exist_ok=True)
    (folder / "names.toml").write_text("[names]")
    if not (folder / "pronunciations.toml").exists():
        (folder / "pronunciations.toml").write_text(NARRATOR)
    (folder / "first_names.toml").write_text("[names]")
    (folder / "lines" / "app.toml").write_text(f'[lines]\nline = "{text}"')
    studio = FakeStudio(**behavior)
    update(Shelf(folder), wanted(folder), lambda: studio, again)
    return studio.calls


def test_only_what_changed_is_rendered_and_orphans_go(tmp_path):
    assert render(tmp_path, "Hello! Go. Hello!") == ["Hello!", "Go."]
    assert render(tmp_path, "Hello! Stop.") == ["Stop."]
    clips = load_clips(tmp_path)
    assert {text: clip.file.read_text(encoding="utf-8") for text, clip in clips.items()} == {
        "Hello!": "Hello!",
        "Stop.": "Stop.",
    }
    assert len(list((tmp_path / "clips").iterdir())) == 3


def test_a_new_pronunciation_or_a_lost_file_renders_again(tmp_path):
    render(tmp_path, "Hi, Josie! Go. Stop.")
    (tmp_path / "pronunciations.toml").write_text(NARRATOR + '[respell]\njosie = "Jozy"')
    load_clips(tmp_path)["Go."].file.unlink()
    assert render(tmp_path, "Hi, Josie! Go. Stop.") == ["Hi, Jozy!", "Go."]


CAST = """
[vocabulary.friend]
owl = "Owl"
mouse = "Mouse"
[vocabulary.player]
fox = "Fox"
[lines]
plain = "Go."
cheer = { by = "{friend}", say = "{player}! Go." }
"""


def test_a_characters_sentence_has_a_clip_of_its_own_but_a_childs_name_is_the_narrators(tmp_path):
    render(tmp_path, "Go.")
    (tmp_path / "lines" / "app.toml").write_text(CAST)

    def cast(pitch):
        characters = f'[characters]\nowl.voice = "low"\nmouse = {{ voice = "high", pitch = {pitch} }}'
        (tmp_path / "pronunciations.toml").write_text(NARRATOR + characters)
        studio = FakeStudio()
        update(Shelf(tmp_path), wanted(tmp_path), lambda: studio, again=False)
        return studio.calls

    assert cast(1.1) == ["Fox!", "Go.", "Go."]
    assert load_clips(tmp_path).keys() == {"Go.", "Fox!", "owl: Go.", "mouse: Go."}
    assert cast(1.2) == ["Go."]
    pack, clips = LanguagePack(tmp_path), load_clips(tmp_path)
    booth = Booth(lines=pack, clips=clips)
    booth.say(line("app.cheer", friend="mouse", player="fox"))
    assert booth.said == ["Fox! Go."]
    assert booth.speaker.played == [clips["Fox!"].file, clips["mouse: Go."].file]


def test_an_interrupted_render_carries_on(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        render(tmp_path, "One. Two. Three.", mishears={"One."}, interrupt_at="Three.")
    assert render(tmp_path, "One. Two. Three.") == ["Three.", "again One."]


def test_a_doubtful_clip_is_retaken_once_and_reported(tmp_path, capsys):
    assert render(tmp_path, "Six! Go.", mishears={"Six!"}) == ["Six!", "Go.", "again Six!"]
    assert 'Doubtful: "Six!" was heard as "mutter"' in capsys.readouterr().out
    assert render(tmp_path, "Six! Go.") == []
    assert render(tmp_path, "Six! Go.", again=True) == ["again Six!"]


def test_file_names_are_readable_and_distinct_where_case_is_ignored():
    names = {file_name(text).lower() for text in ("It's Zoë!", "It's Zoë.", "it's Zoë!")}
    assert len(names) == 3
    assert all(name.startswith("its-zoe-") for name in names)


@pytest.mark.parametrize(
    ("sentence", "heard", "same"),
    [
        ("Two!", "2.", True),
        ("Two!", "too", True),
        ("Eleven!", "11", True),
        ("A gumdrop!", "a gum drop", True),
        ("Red!", "Read.", True),
        ("Go home.", "Go home. Go home. Go home. Go", True),
        ("Six!", "sex", False),
        ("Fifteen!", "50", False),
        ("Go home.", "Go", False),
        ("Go!", "", False),
    ],
)
@pytest.mark.linux
def test_a_transcript_is_judged_by_its_sound(sentence, heard, same):
    assert (likeness(sentence, heard, {"red": ["read"]}) == 1) is same
