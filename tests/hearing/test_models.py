"""The encoder, the reader and the speech detector, each alone."""

import numpy as np
import pytest

from kidsplay.core.ear import Heard
from kidsplay.hearing.builtin import voiceprints
from kidsplay.hearing.builtin.moonshine import (
    ENCODER_FILE,
    FEATURE_SIZE,
    FOLDER_VARIABLE,
    FRAME_STEP,
    Encoder,
    encoder_path,
    last_layer,
    normalized,
)
from kidsplay.hearing.builtin.reader import READER_FILE, Reader
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.runtime.loader import open_model
from kidsplay.hearing.utterances.speech_detector import FRAME, SpeechDetector
from kidsplay.resources import VOICES
from tests.fakes import every_language
from tests.hearing.helpers import BOOK, COMMANDS, SPEECH, builtin, events_of, hiss, listening, speech
from tools.make.recognizer.course import load_course


def test_a_voiceprint_that_an_earlier_release_stored_still_serves():
    """Release 0.2.0 made this one. Families keep theirs, so it is never made again."""
    stored, sound = (SPEECH / "banana.voiceprint").read_bytes(), speech("banana")
    assert voiceprints.similarity(*voiceprints.unpack([stored, builtin().voiceprint(sound)])) > 0.98
    assert events_of(listening(COMMANDS, {"draw": [stored]}), sound, kinds=Heard) == [Heard(("draw",))]


def test_asking_for_an_inner_layer_leaves_the_encoders_own_output_as_it_is():
    sound = speech("banana")
    inputs = {"input_values": normalized(sound)[None], "attention_mask": np.ones((1, len(sound)), np.int64)}
    (own,) = open_model(encoder_path()).run(["last_hidden_state"], inputs)
    assert np.array_equal(last_layer(Encoder().features(sound)), own[0])


@pytest.mark.parametrize("frames", [112, 113, 144, 145, 150, 208])
def test_a_long_sound_loses_no_frames_between_windows(frames):
    assert len(Encoder().features(hiss(6, 0.1)[: frames * FRAME_STEP])) == frames - 2


@every_language
def test_a_reader_gives_each_frame_a_distribution_over_its_languages_phonemes(language):
    reader, phonemes = Reader(VOICES / language / READER_FILE), load_course(VOICES / language).sounds.alphabet
    for frames in (1, 700):
        log_probs = reader.read(np.ones((frames, FEATURE_SIZE), np.float32))
        assert log_probs.shape == (frames, len(phonemes))
        assert np.exp(log_probs).sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_the_speech_detector_tells_speech_from_hiss_and_forgets_both_when_reset():
    detector = SpeechDetector()

    def probabilities(sound):
        detector.reset()
        return [detector.probability(frame) for frame in sound[: 16 * FRAME].reshape(-1, FRAME)]

    spoken = probabilities(speech("banana"))
    assert np.median(spoken) > 0.9
    assert max(probabilities(hiss(1, 0.05))) < 0.2
    assert probabilities(speech("banana")) == spoken


@pytest.mark.parametrize("kept", [0, 100, 1_000_000])
def test_damaged_weights_are_explained(kept, tmp_path, monkeypatch):
    for whole in (encoder_path(), BOOK.folder / READER_FILE):
        (tmp_path / whole.name).write_bytes(whole.read_bytes()[:kept])
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(Unavailable, match=f"{ENCODER_FILE} cannot be read. Install kidsplay again"):
        Encoder()
    with pytest.raises(Unavailable, match=r"reader\.onnx cannot be read. Install kidsplay again"):
        Reader(tmp_path / "reader.onnx")


def test_another_kind_of_model_is_refused_as_a_reader():
    with pytest.raises(Unavailable, match="cannot be read"):
        Reader(encoder_path())
