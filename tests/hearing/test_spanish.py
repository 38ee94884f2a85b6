"""The real recognizer on a synthetic voice that it was not built from."""

from functools import cache

import pytest

from kidsplay.core.ear import Heard
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.resources import VOICES
from tests.hearing.helpers import COLORS, COMMANDS, events_of, listening, speech

NUMBERS = frozenset(NUMBER_WORDS)
PAINTS = COLORS | {"pink", "brown", "black", "white", "gray", "double_red"}
SAID = {
    COMMANDS: """carta=draw gira=spin vamos=go ayuda=help alto=stop si=yes no=no
        quiero_girar=spin no_se=help que=again que_dijiste=again zapato= mama= frase_con_vamos=""",
    PAINTS: """rojo=red dojo=red es_rojo=red anaranjado=orange naranja=orange amarillo=yellow
        verde=green azul=blue morado=purple violeta=purple cafe=brown marron=brown
        dos_rojos=double_red rojo_no_azul=blue el_globo_azul=blue zapato=""",
    NUMBERS: """uno=one dos=two tres=three tes=three cuatro=four cinco=five seis=six siete=seven ocho=eight
        nueve=nine diez=ten once=eleven quince=fifteen dieciseis=sixteen veinte=twenty
        uno_dos_tres=one,two,three tres_patos=three creo_que_son_cuatro=four mama= rojo= que=""",
}
recognizer = cache(lambda: BuiltinRecognizer(load_phrasebook(VOICES / "es")))


@pytest.mark.parametrize(
    ("words", "recording", "meant"),
    [
        pytest.param(words, *case.split("="), id=case)
        for words, cases in SAID.items()
        for case in cases.split()
    ],
)
def test_a_word_is_heard_as_meant_and_other_speech_is_not(words, recording, meant):
    events = events_of(listening(words, recognizer=recognizer()), speech(f"es/{recording}"), kinds=Heard)
    assert ",".join(word for event in events for word in event.words) == meant


def test_a_word_is_found_with_or_without_its_accent():
    assert [recognizer().book.word_for(text) for text in ("Café", "cafe", "marron", "16")] == [
        *["brown"] * 3,
        "sixteen",
    ]
