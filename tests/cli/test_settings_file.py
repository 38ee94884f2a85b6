import dataclasses
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kidsplay.core.files import BadFile
from kidsplay.core.pin import pin_matches
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings
from kidsplay.formats.settings_file import READERS, read_settings_file

EXAMPLE = Path(__file__).parents[2] / "deploy" / "settings.toml"
TEXT = (
    '# Café\ngames = ["candy-land"]\nrule = "younger"\nteach = true\nvoice_volume = 0.5\nidle_seconds = 45\n'
)
MEANING = {
    "games": ("candy-land",),
    "rule": Rule.YOUNGER,
    "teach": True,
    "voice_volume": 0.5,
    "idle_seconds": 45,
}


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("settings") / "settings.toml"

    def read(content):
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_settings_file(file)

    read.folder = file.parent
    return read


def test_the_example_changes_nothing_and_shows_every_setting(read):
    assert read_settings_file(EXAMPLE) == {}
    fields = read(re.sub(r"(?m)^# (\w+ = )", r"\1", EXAMPLE.read_text(encoding="utf-8")))
    assert fields.keys() == {field.name for field in dataclasses.fields(Settings)}
    examples = ("games", "lessons", "pin_hash", "microphone_device", "vosk_model", "full_screen")
    assert Settings(**fields | dict.fromkeys(examples)) == Settings()


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "cp1252")),
        f"\ufeff{TEXT}".encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", "\r"),
        TEXT.upper(),
        TEXT.title(),
        TEXT.replace("younger", "\uff59ounger"),
        TEXT.replace("_", "-"),
        TEXT.replace("_", " ").replace("candy-land", "Candy Land"),
        TEXT.replace(" ", "\u00a0"),
        re.sub(r'"(.*)"', "\u201c\\1\u201d", TEXT),
        TEXT.replace('"younger"', "younger # gentle").replace("true", "Yes"),
        TEXT.replace('["candy-land"]', '[\n  "candy-land",\n]'),
        TEXT.replace('["candy-land"]', '"candy-land"').replace("45", '"45"'),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(read, content):
    assert read(content) == MEANING


@pytest.mark.parametrize(("typed", "pin"), [('"0123"', "0123"), ("0123", "0123"), ("4711 # ours", "4711")])
def test_the_pin_is_hashed(read, typed, pin):
    fields = read(f"PIN = {typed}")
    assert fields.keys() == {"pin_hash"}
    assert pin_matches(pin, fields["pin_hash"])


@pytest.mark.parametrize(
    "line", ['pin = "471"', 'pin = "4711', "pin: 4711", "pin 4711 = 1", "pin = 4711x", "pin = [4711]"]
)
def test_a_mistake_never_shows_the_pin(read, line):
    with pytest.raises(BadFile) as caught:
        read(line)
    assert "471" not in str(caught.value).removeprefix(str(read.folder))


def test_a_microphone_may_have_any_name(read):
    name = "Zoë\u2019s \U0001f469\u200d\U0001f467 # 2"
    assert read(f'microphone_device = "{name}"') == {"microphone_device": name}


def test_a_model_is_found_beside_the_file_and_a_matrix_may_be_pasted(read):
    assert read("vosk_model = 'models/en'\ntouch_matrix = '0 -1 1 1 0 0 0 0 1'") == {
        "vosk_model": str(read.folder / "models" / "en"),
        "touch_matrix": (0, -1, 1, 1, 0, 0),
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("volume = 1", "volume is not a setting. Did you mean voice_volume?"),
        ("idle_secnds = 5", "Did you mean idle_seconds?"),
        ('rule = "young"', "Did you mean younger?"),
        ('games = ["candyland"]', "Did you mean candy-land?"),
        ('lessons = ["colours"]', "Did you mean colors?"),
        ("voice_volume = 80", "For 80 percent, write 0.8."),
        ("voice_volume = nan", "from 0 to 1"),
        ("voice_volume = 0,5", "with a point"),
        ("idle_seconds = 90 s", "no unit"),
        ("idle_seconds = 0", "from 1 to"),
        ("idle_seconds = true", "whole number"),
        ("rotation = 45", "0, 90, 180 or 270"),
        ("teach = maybe", "true or false"),
        ("teach =", "has no value"),
        ("teach: true", "name = value"),
        ("CAPTIONS = false", "set twice"),
        ("[kiosk]", "is a heading"),
        ('games = ["candy-land"', "closing bracket"),
        ("microphone_device = USB Audio", "between two quotes"),
        ('vosk_model = "C:\\Users\\me"', "single quotes"),
        ('vosk_model = "C:\\new"', "single quotes"),
        ("touch_matrix = [1, 0]", "six numbers"),
        ("touch_matrix = [0, 0, 0, 0, 0, 0]", "out of reach"),
        ("format = 2", "newer kidsplay"),
    ],
)
def test_a_mistake_gets_its_line_and_a_fix(read, line, message):
    with pytest.raises(BadFile, match="line 2: ") as caught:
        read(f"captions = true\n{line}\nreduced_motion = true\n")
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("games = []\nlessons = []", "nothing to play"),
        ("#" * 70_000, "too large"),
        ("{\\rtf1 rule = 1}", "not plain text"),
        (b"PK\x03\x04\0\0\0\0\x08\0", "not plain text"),
        ("games = " + "[" * 5000, "too deeply nested"),
        ("idle_seconds = " + "9" * 5000, "far too long"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_an_unusable_file_is_refused(read, content, message):
    with pytest.raises(BadFile, match=message):
        read(content)


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    for path in (tmp_path / "none.toml", tmp_path):
        with pytest.raises(BadFile, match="cannot be read"):
            read_settings_file(path)


VALUES = st.text("019.,-e[]{}\"' =#\\\ntruanif:", max_size=14)
LINES = st.builds("{} = {}".format, st.sampled_from(sorted(READERS.keys() - {"pin"})), VALUES)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.binary(max_size=30) | st.lists(LINES, max_size=3).map("\n".join))
def test_anything_is_read_or_refused_in_one_line(read, content):
    try:
        Settings(**read(content))
    except BadFile as error:
        assert len(str(error).splitlines()) == 1
