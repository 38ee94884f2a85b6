"""Every language's lines can stand in for the first's, and Spanish agrees with itself."""

import re

import pytest

from kidsplay.core.lines import line
from kidsplay.resources import languages
from tests.fakes import every_language, pack


def keys(lines, id, slot):
    return set(lines.lines[id].only.get(slot, lines.vocabularies[slot]))


@every_language
def test_it_has_every_line_and_every_word(language):
    first, other = pack(), pack(language)
    assert other.lines.keys() == first.lines.keys()
    assert other.names.keys() == first.names.keys()
    assert {name: set(words) for name, words in other.vocabularies.items()} == {
        name: set(words) for name, words in first.vocabularies.items()
    }
    for id, ways in first.lines.items():
        assert bool(other.lines[id].touch) == bool(ways.touch), id
        assert (other.lines[id].brief is None, other.lines[id].optional) == (
            ways.brief is None,
            ways.optional,
        ), id
        assert other.lines[id].by == ways.by, id
        for slot in first.slots_in(" ".join(first.wordings(id))):
            assert keys(other, id, slot) == keys(first, id, slot), id


@pytest.mark.parametrize(
    ("said", "text"),
    [
        (line("colors.toy_is", toy="paint", color="red"), "Esta pintura es roja."),
        (line("colors.toy_is", toy="balloon", color="red"), "Este globo es rojo."),
        (line("colors.these_are", color="blue"), "Estos son azules."),
        (line("counting.total_one", countable="apple"), "¡Una manzana!"),
        (line("counting.total", several=2, countable="fish"), "¡Dos peces!"),
        (line("app.number", number=1), "¡Uno!"),
        (line("counting.how_many", countable="cookie"), "¿Cuántas galletas hay?"),
        (line("candy.found_behind", treat="ice_cream"), "Volvemos al helado."),
        (line("stories.difference", parts="1_2"), "Si a tres le quitas dos, queda uno."),
    ],
)
def test_spanish_agrees_in_gender_and_number(said, text):
    (sentence,) = pack("es").sentences(said, pack("es").lines[said.id].say[0])
    assert sentence.text == text


def test_spanish_opens_what_it_closes_begins_with_a_capital_and_gives_the_child_no_gender():
    for sentence in {each.spoken for each in pack("es").all_sentences()}:
        assert (sentence.count("¡"), sentence.count("¿")) == (sentence.count("!"), sentence.count("?")), (
            sentence
        )
        assert sentence.lstrip("¡¿")[0].isupper(), sentence
        gendered = (
            r"\b(list|bienvenid|niñ|amig|campeón|ganador|junt|atrapad|cansad)(|[oa]s?)\b|\ba el\b|\bde el\b"
        )
        assert not re.search(gendered, sentence.lower()), sentence


@pytest.mark.parametrize(
    ("locale", "code"),
    [("es_MX.UTF-8", "es"), ("es-419", "es"), ("es:en", "es"), ("et_EE", "en"), ("C", "en"), ("", "en")],
)
def test_a_systems_locale_names_a_language(locale, code):
    assert languages().spoken_in(locale).code == code
