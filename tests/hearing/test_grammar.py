"""The templates, the search and what a sentence means, on words that are already text."""

from functools import cache

import numpy as np
import pytest

from kidsplay.core.lines import line
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.hearing.grammar.search import Search
from kidsplay.hearing.grammar.sentences import Candidate, Place
from kidsplay.hearing.grammar.templates import Part, Template, expand, normalize, parse_template
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.vosk.transcript import TranscriptReader
from kidsplay.resources import VOICES
from kidsplay.teaching.things import COUNTABLES, THINGS_BY_COLOR
from tests.fakes import every_language, pack
from tests.hearing.helpers import COLORS, COMMANDS

OFFERS = {
    "number": frozenset({*NUMBER_WORDS, "help", "again", "this_one"}),
    "count": frozenset({*NUMBER_WORDS, "done"}),
    "color": COLORS | {"help", "again"},
    "card": frozenset({"red", "single_red", "double_red", "blue"}),
    "command": COMMANDS | {"my_turn", "home"},
}
MEANT = {
    "en number": """three ducks=three; I think there are four=four; that one is two=two; is it five=five;
        one two three cookies=one two three; three red apples=three; two, no, three=three; yes, three=three;
        I see six zebrafish=six; this one=this_one; this one, four=four; I don't know=help; what=again;
        is it this one=this_one; the big one=this_one; that one=this_one; the red one=this_one;
        it's the blue one=this_one; the last one=this_one; one red one=one; the red one, three=three;
        just one=one; it isn't three=talk;
        um=; I think=; ducks=talk; not three=talk; we leave in five minutes=talk""",
    "en count": "the red one=; the big one=; that one=; another one=; one=one",
    "en color": """the red one=red; the fire truck is red=red; I want the blue balloon please=blue;
        it's not red, it's blue=blue; blue, not red=blue; it's not red=talk; red blue=talk; that one=;
        where are my blue socks=talk""",
    "en command": """my turn=my_turn; I want to spin=spin; can I pick a card=draw; go go go=go; go home=home;
        can you help me=help; no=no; no, stop=stop; yes please=yes; I don't want to draw=talk;
        don't stop=talk; I need to go to the bathroom=talk""",
    "es number": """tres patos=three; creo que son cuatro=four; es un ocho=eight; un pato=one; no sé=help;
        dos corazones=two; qué=again; ese=this_one; este, dos=two; no son tres=talk;
        dos, no, son tres=three; no, cuatro=four; tengo un cinco=five; un ocho=eight;
        un dos tres=one two three; una roja=one; uno rojo=one; dos manzanas rojas=two; el rojo=talk""",
    "es color": """la fresa es roja=red; el globo azul=blue; no es rojo, es azul=blue; no es verde=talk;
        rojo, no, es azul=blue; no me gusta el rojo=talk""",
    "es command": """me toca=my_turn; quiero girar=spin; no quiero=no; no quiero girar=talk; sí, gira=spin;
        no me toca=talk; no voy a girar=talk; no vamos a casa=talk; no, alto=stop""",
    "en card": "two red squares=double_red; two red ones=double_red; the red one=red",
}


@cache
def reader(language, offer):
    return TranscriptReader(OFFERS[offer], load_phrasebook(VOICES / language), lambda phrase: True)


def meant(language, offer, text):
    meaning = reader(language, offer).meaning(normalize(text).split())
    return "talk" if meaning is None else " ".join(meaning)


@pytest.mark.parametrize("asked", MEANT)
def test_a_sentence_means_the_answer_in_it(asked):
    expected = dict(case.strip().split("=") for case in MEANT[asked].split(";"))
    assert {text: meant(*asked.split(), text) for text in expected} == expected


@every_language
def test_whatever_a_lesson_counts_or_colors_may_be_named_with_the_answer(language):
    def said(wording, **slots):
        return pack(language).sentences(line("lesson.yes", **slots), wording)[0].text

    for thing in COUNTABLES:
        assert (
            meant(language, "number", said("{number} {countable.many}", number="3", countable=thing))
            == "three"
        )
    for color in COLORS:
        for thing in THINGS_BY_COLOR[color]:
            wording = {"en": "{thing.a} is {color}", "es": "{thing} {thing.is}"}[language]
            assert meant(language, "color", said(wording, thing=thing, color=color)) == color


def test_a_template_has_choices_optional_parts_and_slots():
    template = parse_template("[I see] (a|the) big {color} [one|{thing}]", "color", {"thing": ["Fire-truck"]})
    assert template == Template(
        (Part(("i see",), True), Part(("a", "the"), False), Part(("big",), False)),
        (Part(("one", "fire truck"), True),),
    )
    assert expand("[I] (want|need) {it}", {"it": ["one"]}) == [
        "want one",
        "need one",
        "i want one",
        "i need one",
    ]


def found(sentences, symbols):
    """Each phrase is spelled by its digits."""
    places = [
        tuple(Place((Candidate(text.strip("?"), 0),), optional="?" in text) for text in sentence.split())
        for sentence in sentences
    ]
    search = Search(places, lambda phrase: [(tuple(map(int, phrase)), 0)])
    pieces = search.best(np.log(np.eye(5)[list(map(int, symbols))] * 0.995 + 0.001))
    return [(one.candidate.phrase, one.frames.start, one.frames.stop, round(one.score)) for one in pieces]


def test_sentences_follow_one_another_with_or_without_gaps():
    assert found(["3", "12", "4", "21"], "0112300102044") == [
        ("12", 1, 4, 0),
        ("3", 4, 7, 0),
        ("12", 7, 11, 0),
        ("4", 11, 13, 0),
    ]


def test_one_long_phrase_beats_its_parts():
    assert found(["1", "23", "123"], "10230") == [("123", 0, 5, 0)]


def test_only_an_optional_place_is_skipped():
    assert found(["1 2? 3 4?"], "103") == [("1", 0, 2, 0), ("3", 2, 3, 0)]
    assert found(["1 2 3"], "103") == [("1", 0, 1, 0), ("2", 1, 2, -7), ("3", 2, 3, 0)]


def test_a_symbol_that_is_spelled_twice_needs_a_blank_between():
    assert found(["11"], "101") == [("11", 0, 3, 0)]
    assert found(["11"], "111") == [("11", 0, 3, -7)]
