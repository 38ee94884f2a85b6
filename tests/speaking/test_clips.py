"""The committed clips, against the committed lines."""

import numpy as np
import pytest
import soundfile

from kidsplay.core.text import plain
from kidsplay.resources import VOICES
from kidsplay.speaking.clips import load_clips
from tests.fakes import clips, pack
from tools.make.narration.shelf import INDEX, Shelf
from tools.make.voices import wanted

ENGLISH = VOICES / "en"
RENDER = "run: python -m tools.make.voices"


@pytest.fixture(scope="module")
def recipes():
    return wanted(ENGLISH)


def test_every_sentence_has_a_current_clip(recipes):
    shelf = Shelf(ENGLISH)
    missing = [recipe.sentence for recipe in recipes if not shelf.is_current(recipe)]
    assert recipes
    assert not missing, RENDER


def test_no_clip_is_an_orphan(recipes):
    assert not clips().keys() - {recipe.sentence for recipe in recipes}, RENDER
    files = {file.name for file in (ENGLISH / "clips").iterdir()}
    assert files == {INDEX, *(clip.file.name for clip in clips().values())}, RENDER


def test_the_clips_leave_room_in_the_wheel():
    assert sum(clip.file.stat().st_size for clip in load_clips(ENGLISH).values()) < 30_000_000


def test_every_clip_is_as_long_as_indexed_evenly_loud_and_tightly_trimmed():
    for sentence, clip in load_clips(ENGLISH).items():
        sound, rate = soundfile.read(clip.file, dtype="float32")
        audible = np.flatnonzero(np.abs(sound) > 0.002) / rate
        assert len(sound) / rate == pytest.approx(clip.seconds, abs=0.002), sentence
        assert 10 * np.log10(np.mean(sound**2)) == pytest.approx(-18, abs=1.5), sentence
        assert np.abs(sound).max() < 1, sentence
        assert audible[0] < 0.06, sentence
        assert clip.seconds - audible[-1] < 0.08, sentence


def test_a_thousand_names_have_a_clip_and_no_spelling_has_two():
    spellings = [plain(each) for names in pack().first_names for each in names]
    assert len(set(spellings)) == len(spellings) > 1000
    assert {f"{pack().recorded_as(name)}!" for name in spellings} <= clips().keys()
    assert pack().recorded_as("Kaiden") == pack().recorded_as("caden") == "Kayden"
