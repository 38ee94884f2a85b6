"""Renders the missing recordings of tests/speech, in a voice that the recognizer is not built from.

Run: python -m tools.make.recognizer.record_tests
"""

# Phonetic symbols look like Latin letters on purpose.
# ruff: noqa: RUF001

from pathlib import Path

import numpy as np
import soundfile

from kidsplay.core.text import plain
from kidsplay.hearing.audio import RATE, Resampler
from kidsplay.resources import VOICES
from tools.make import kokoro

FOLDER = Path(__file__).parents[3] / "tests" / "speech"
VOICE = "af_sarah"
WORDS = """
    draw spin go again help stop yes no done start banana lessons colors counting
    red orange yellow green blue purple one two three four five six seven eight nine ten
    heart flower moon clover sun cupcake rainbow gumdrop lollipop peanut zero none
"""
TEXTS = {word: f"{word}!" for word in WORDS.split()} | {
    "play_again": "Play again!",
    "double_red": "Two reds.",
    "draw_a_card": "Draw a card.",
    "draw_draw_draw": "Draw, draw, draw!",
    "um_draw_please": "Um, draw please.",
    "its_red": "It's red!",
    "one_two_three": "One, two, three.",
    "sentence_with_go": "We have to go to the store after lunch.",
    "candy_land": "Candy Land!",
    "care_bears": "Care Bears!",
    "two_players": "Two players!",
    "go_home": "Go home!",
    "my_turn": "My turn!",
    "whose_turn": "Whose turn is it?",
    "is_it_my_turn": "Is it my turn?",
    "where_am_i": "Where am I?",
    "no_blue": "No, blue!",
    "red_no_blue": "Red, no, blue!",
    "two_no_three": "Two, no, three!",
    "home": "Home!",
    "ice_cream": "Ice cream!",
    "three_ducks": "Three ducks!",
    "i_think_there_are_four": "I think there are four.",
    "one_two_three_cookies": "One, two, three cookies.",
    "i_can_see_six_of_those": "I can see six of those.",
    "the_red_one": "The red one!",
    "is_the_frog_green": "Is the frog green?",
    "its_not_red": "It's not red.",
    "i_want_to_spin": "I want to spin!",
    "i_dont_want_to_draw": "I don't want to draw.",
    "i_dont_know": "I don't know.",
    "what": "What?",
    "huh": "Huh!",
    "this_one": "This one!",
    "all_gone": "All gone!",
    "three_hops": "Three hops!",
    "four_more": "Four more!",
    "two_stars_left": "Two stars left.",
    "i_want_to_go": "I want to go.",
    "none_left": "None left.",
    "i_got_blue": "I got blue!",
    "count_to_twenty": "One two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty.",
}
TODDLER = {"dwaw": "dwˈɔ!", "pin": "pˈɪn!", "wed": "wˈɛd!", "lellow": "lˈɛlO!", "fwee": "fwˈi!"}


SPANISH_WORDS = """
    carta gira vamos ayuda alto sí no rojo anaranjado naranja amarillo verde azul morado violeta café marrón
    dojo tes uno dos tres cuatro cinco seis siete ocho nueve diez once quince dieciséis veinte zapato mamá
    cero ninguno nada roja
"""
SPANISH = {word: f"{word}!" for word in SPANISH_WORDS.split()} | {
    "dos rojos": "Dos rojos.",
    "es rojo": "Es rojo!",
    "uno dos tres": "Uno, dos, tres.",
    "rojo no azul": "Rojo, no, azul!",
    "tres patos": "Tres patos!",
    "creo que son cuatro": "Creo que son cuatro.",
    "el globo azul": "El globo azul.",
    "tres saltos": "Tres saltos!",
    "me faltan cuatro": "Me faltan cuatro.",
    "quiero girar": "Quiero girar!",
    "no se": "No sé.",
    "que": "Qué?",
    "que dijiste": "Qué dijiste?",
    "frase con vamos": "Después de comer vamos a la tienda con tu abuela.",
}


def main() -> None:
    english = {name: kokoro.phonemes(text) for name, text in TEXTS.items()} | TODDLER
    accent = kokoro.accent_of(VOICES / "es")
    spanish = {
        f"es/{plain(name).replace(' ', '_')}": kokoro.phonemes(text, accent) for name, text in SPANISH.items()
    }
    voice = kokoro.Kokoro()
    for name, sounds in (english | spanish).items():
        path = FOLDER / f"{name}.flac"
        if not path.exists():
            sound = Resampler(kokoro.RATE).convert(voice.say_phonemes(sounds, VOICE))
            loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 200)
            path.parent.mkdir(exist_ok=True)
            soundfile.write(path, sound[max(0, loud[0] - RATE // 50) : loud[-1] + RATE // 50], RATE)


if __name__ == "__main__":
    main()
