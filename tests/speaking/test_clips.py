"""The committed clips, against the committed lines."""

from functools import cache

import numpy as np
import pytest
import soundfile

from kidsplay.core.lines import Name, line
from kidsplay.core.text import plain
from kidsplay.resources import VOICES
from tests.fakes import clips, every_language, pack
from tools.make.narration.shelf import INDEX, Shelf
from tools.make.voices import wanted

RENDER = "run: python -m tools.make.voices --pack voices/<language>"
pytestmark = every_language
recipes = cache(lambda language: wanted(VOICES / language))


def test_every_sentence_has_a_current_clip(language):
    shelf = Shelf(VOICES / language)
    missing = [recipe.sentence for recipe in recipes(language) if not shelf.is_current(recipe)]
    assert recipes(language)
    assert not missing, RENDER


def test_no_clip_is_an_orphan(language):
    assert not clips(language).keys() - {recipe.sentence for recipe in recipes(language)}, RENDER
    files = {file.name for file in (VOICES / language / "clips").iterdir()}
    assert files == {INDEX, *(clip.file.name for clip in clips(language).values())}, RENDER


def test_every_clip_is_as_long_as_indexed_evenly_loud_and_tightly_trimmed(language):
    for sentence, clip in clips(language).items():
        sound, rate = soundfile.read(clip.file, dtype="float32")
        audible = np.flatnonzero(np.abs(sound) > 0.002) / rate
        assert len(sound) / rate == pytest.approx(clip.seconds, abs=0.002), sentence
        assert 10 * np.log10(np.mean(sound**2)) == pytest.approx(-18, abs=1.5), sentence
        assert np.abs(sound).max() < 1, sentence
        assert audible[0] < 0.06, sentence
        assert clip.seconds - audible[-1] < 0.08, sentence


def test_every_spelling_of_a_name_leads_to_one_clip(language):
    spellings = [plain(each) for names in pack(language).first_names for each in names]
    assert len(set(spellings)) == len(spellings) > {"en": 1000}.get(language, 200)
    (wording,) = pack(language).wordings("app.player")
    for name in spellings:
        (sentence,) = pack(language).sentences(line("app.player", player=Name(name, name)), wording)
        assert sentence.spoken in clips(language)
