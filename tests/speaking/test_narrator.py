import re
from itertools import pairwise
from pathlib import Path

import asyncgui
import pytest

from kidsplay.core.lines import Name, line
from kidsplay.core.settings import Settings
from kidsplay.speaking.clips import Clip
from kidsplay.speaking.narrator import SYSTEM_VOICE_WAIT_SECONDS, Narrator, Voice
from kidsplay.speaking.pack import LanguagePack
from tests.fakes import FakeClock, FakeSpeaker, FakeSystemVoice, every_language, pack

MAX = line("app.player", player="chef")


class Booth:
    def __init__(self, voice="narrator", lines=None, clips=None):
        self.clock, self.speaker, self.system_voice, self.said = (
            FakeClock(),
            FakeSpeaker(),
            FakeSystemVoice(),
            [],
        )
        clips = clips or {"Max!": Clip(Path("max.ogg"), 0.5)}
        self.narrator = Narrator(
            lambda code: Voice(lines or pack(), clips, self.system_voice),
            self.speaker,
            self.clock.sleep,
            self.said.append,
        )
        self.narrator.apply(Settings(voice=voice))

    def say(self, *lines):
        task = asyncgui.start(self.narrator.say(lines))
        assert self.clock.run_until(lambda: task.finished, 1000)


def test_the_full_wording_comes_first_and_none_twice_running():
    booth = Booth()
    booth.say(*[line("candy.licorice")] * 20)
    assert [index for index, text in enumerate(booth.said) if "Your feet" in text] == [0]
    assert all(one != other for one, other in pairwise(booth.said))


def booth_with(tmp_path, ways):
    (tmp_path / "lines").mkdir()
    (tmp_path / "names.toml").write_text("[names]")
    (tmp_path / "lines" / "app.toml").write_text(f"[lines]\nit = {ways}")
    return Booth(lines=LanguagePack(tmp_path))


@pytest.mark.parametrize(
    ("ways", "newcomer", "old_hand"),
    [
        ('["A", "B", "C"]', "ABCABCAB", "CABCABCA"),
        ('{ first = "F", say = ["A", "B"], brief = "x" }', "FABABAxx", "Bxxxxxxx"),
        ('{ say = ["A", "B"], brief = "" }', "ABABAB", "A"),
        ('{ say = ["A", "B"], optional = true }', "ABABAB", "ABABAB"),
    ],
)
def test_wordings_take_turns_and_a_game_has_only_so_many(tmp_path, ways, newcomer, old_hand):
    booth = booth_with(tmp_path, ways)
    for familiar in (False, True):
        booth.narrator.start_over()
        with booth.narrator.one_game(familiar):
            booth.say(*[line("app.it")] * 8)
    assert "".join(booth.said) == newcomer + old_hand


def test_an_old_hand_still_gets_the_full_wording_of_what_is_new(tmp_path):
    booth = booth_with(tmp_path, '{ first = "F", say = "A" }')
    with booth.narrator.one_game(familiar=True):
        booth.say(*[line("app.it")] * 2)
    assert booth.said == ["F", "A"]


@pytest.mark.parametrize(
    ("voice", "played"), [("narrator", ["max.ogg", "system.wav"]), ("system", ["system.wav"] * 2)]
)
def test_the_system_voice_says_what_has_no_clip_or_everything(voice, played):
    booth = Booth(voice)
    booth.system_voice.clip = lambda text: Clip(Path("system.wav"), 1)
    booth.say(MAX, line("app.player", player="crown"))
    assert [file.name for file in booth.speaker.played] == played


def test_a_hung_system_voice_is_not_waited_for():
    booth = Booth("system")
    booth.system_voice.pending = lambda text: True
    booth.say(MAX)
    assert booth.speaker.played == [Path("max.ogg")]
    assert booth.clock.time == pytest.approx(SYSTEM_VOICE_WAIT_SECONDS + 0.5)


@pytest.mark.parametrize(
    "name", ["Zoëlla", "D'Arcy", "小明", "[b]{0}", "{color}", "Dr. X", "\\1", "de la Cruz"]
)
def test_a_name_stays_text(name):
    booth = Booth()
    booth.say(line("app.player", player=Name(name, name)))
    assert booth.said == booth.system_voice.requested == [f"{name}!"]


@every_language
def test_a_childs_name_always_stands_alone_in_its_sentence(language):
    wordings = [wording for line_id in pack(language).lines for wording in pack(language).wordings(line_id)]
    sentences = (each for wording in wordings for each in re.split(r"(?<=[.!?]) ", wording))
    named = {each.strip("¡!") for each in sentences if "{player}" in each or "{other}" in each}
    assert named == {"{player}", "{other}"}


def test_the_trademarks_stand_in_one_place():
    root = pack().folder.parents[1]
    files = [
        *root.glob("kidsplay/**/*.py"),
        *root.glob("voices/en/lines/*.toml"),
        pack().folder / "phrases.toml",
    ]
    found = [
        (file.name, name)
        for file in files
        for name in pack().names.values()
        if name in file.read_text("utf-8")
    ]
    assert found == []
