"""A child says a thing as the narrator has just said it."""

from kidsplay.core.ear import Heard
from kidsplay.core.lines import line
from kidsplay.games.care_bears.board import SYMBOLS
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.recordings import read_sound
from kidsplay.resources import VOICES
from kidsplay.speaking.clips import load_clips
from tests.fakes import every_language, pack
from tests.hearing.helpers import events_of, listening


@every_language
def test_a_symbol_is_understood_as_it_is_announced(language):
    recognizer, clips = BuiltinRecognizer(load_phrasebook(VOICES / language)), load_clips(VOICES / language)
    wording = pack(language).lines["bears.symbol"].say[0]
    for symbol in SYMBOLS:
        (sentence,) = pack(language).sentences(line("bears.symbol", symbol=symbol), wording)
        sound = read_sound(clips[sentence.spoken].file)
        assert events_of(listening(SYMBOLS, recognizer=recognizer), sound, kinds=Heard) == [Heard((symbol,))]


@every_language
def test_a_command_is_understood_as_the_narrator_teaches_it(language):
    recognizer, clips = BuiltinRecognizer(load_phrasebook(VOICES / language)), load_clips(VOICES / language)
    words = pack(language).vocabularies["command_word"]
    for word, text in words.items():
        (sound,) = (
            read_sound(clip.file) for said, clip in clips.items() if said.strip("¡!") == text.capitalize()
        )
        assert events_of(listening(words, recognizer=recognizer), sound, kinds=Heard) == [Heard((word,))]
