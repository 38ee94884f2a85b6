"""A child picks her piece by repeating the name that the narrator has just said."""

from kidsplay.core.ear import Heard
from kidsplay.games import GAMES
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.recordings import read_sound
from kidsplay.resources import VOICES
from kidsplay.speaking.clips import load_clips
from tests.fakes import every_language
from tests.hearing.helpers import events_of, listening


@every_language
def test_each_piece_is_heard_as_the_narrator_says_it(language):
    book, clips = load_phrasebook(VOICES / language), load_clips(VOICES / language)
    recognizer, called = BuiltinRecognizer(book), {key.strip("¡!").lower(): key for key in clips}
    pieces = {piece for game in GAMES.values() for piece in game.pieces}
    heard = {}
    for piece in pieces:
        name = next(called[phrase] for phrase in book.phrases[piece] if phrase in called)
        events = events_of(
            listening(pieces, recognizer=recognizer), read_sound(clips[name].file), kinds=Heard
        )
        heard[piece] = [word for event in events for word in event.words]
    assert heard == {piece: [piece] for piece in pieces}
