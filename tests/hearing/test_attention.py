import numpy as np
import pytest

from kidsplay.core.ear import Heard, Unclear
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.utterances.attention import Attention
from kidsplay.hearing.utterances.finder import Utterance
from tests.hearing.helpers import BOOK

VERDICTS = {
    "GO": Verdict("sure", ("go",)),
    "go": Verdict("likely", ("go",)),
    "one": Verdict("likely", ("one",)),
    "TWO": Verdict("sure", ("two",)),
    "RED": Verdict("sure", ("red",)),
    "double RED": Verdict("sure", ("double_red",)),
    "blah": Verdict("talk"),
    "um": Verdict("aside"),
    "mm": Verdict("nothing"),
    "two": Verdict("likely", ("two",)),
    "five": Verdict("likely", ("five",)),
    "twee": Verdict("miss", guess="three"),
    "doh": Verdict("miss", guess="go"),
    "TWO,TWO": Verdict("sure", ("two", "two")),
    "blue": Verdict("likely", ("blue",)),
    "GO home": Verdict("sure", ("home",)),
    "GO GO": Verdict("sure", ("go",)),
}
GO, ONE, TWO, THREE, FIVE = (Heard((word,)) for word in ("go", "one", "two", "three", "five"))


def considered(attention, utterance):
    return list(attention.act(utterance, attention.judge(utterance)))


def attend(script, words=(), count=False):
    """Each piece of the script lasts 0.4 s and is followed by a short gap; "/" and "|" are longer."""
    pieces = script.split()

    def recognize(sound):
        return VERDICTS.get(" ".join(pieces[at] for at in sound), Verdict("miss"))

    attention = Attention(recognize, BOOK, frozenset(words), count)
    events, now = [], 0.0
    for at, piece in enumerate([*pieces, "|"]):
        if piece in "/|":
            now += 1 if piece == "/" else 2
            events += attention.notice_quiet(now)
        else:
            events += considered(attention, Utterance(np.array([at]), now, now + 0.4, surely_speech=True))
            events += attention.notice_quiet(now + 0.65)
            now += 0.7
    return events


@pytest.mark.parametrize(
    ("script", "events"),
    [
        ("go", [GO]),
        ("GO GO GO", [GO]),
        ("go go go", [GO]),
        ("GO | GO", [GO, GO]),
        ("um go", [GO]),
        ("one TWO", [Heard(("one",)), Heard(("two",))]),
        ("double RED", [Heard(("double_red",))]),
        ("mm go", [GO]),
        ("TWO,TWO", [TWO]),
        ("RED um blue", [Heard(("red",)), Heard(("blue",))]),
        ("eh", [Unclear()]),
        ("eh GO", [GO]),
        ("GO eh", [GO]),
        ("go blah", []),
        ("eh blah", []),
        ("eh go", []),
        ("blah GO", []),
        ("blah | go", [GO]),
        ("blah / GO", [GO]),
        ("blah / go", []),
        ("doh go", [GO]),
        ("doh doh go", [GO]),
        ("doh doh doh", []),
        ("blah go GO", [GO]),
        ("blah go go go", [GO]),
        ("blah GO blah GO", []),
    ],
)
def test_what_is_said_around_a_word_decides_whether_it_counts(script, events):
    assert attend(script) == events


def test_only_a_sure_word_is_reported_without_waiting():
    utterance = Utterance(np.zeros(1), 0, 0.4, surely_speech=True)
    assert considered(Attention(lambda _: VERDICTS["GO"], BOOK), utterance) == [GO]
    assert considered(Attention(lambda _: VERDICTS["go"], BOOK), utterance) == []


@pytest.mark.parametrize(
    ("script", "events"),
    [
        ("GO", [GO]),
        ("GO home", [Heard(("home",))]),
        ("GO GO GO", [GO]),
        ("GO eh", [GO]),
        ("GO blah", [GO]),
        ("GO RED", [GO, Heard(("red",))]),
    ],
)
def test_a_word_that_may_begin_another_waits_for_the_rest(script, events):
    assert attend(script, words={"go", "home", "red"}) == events


@pytest.mark.parametrize(
    ("script", "events"),
    [
        ("one two two", [ONE, TWO, TWO]),
        ("TWO,TWO", [Heard(("two", "two"))]),
        ("one / two / twee", [ONE, TWO, THREE]),
        ("one twee", [ONE, Unclear()]),
        ("twee", [Unclear()]),
        ("one eh five", [ONE, Unclear(), FIVE]),
        ("one blah five", [ONE, Unclear(), FIVE]),
        ("one mm", [ONE, Unclear()]),
        ("one um two", [ONE, TWO]),
        ("one five", [ONE, Unclear()]),
        ("TWO um five", [TWO, FIVE]),
        ("eh two", [TWO]),
        ("one GO", [ONE, GO]),
        ("blah two", []),
        ("blah one two twee", [Heard(("one", "two")), THREE]),
        ("blah one blah two", []),
        ("one | | blah", [ONE]),
    ],
)
def test_every_piece_of_a_count_is_accounted_for(script, events):
    assert attend(script, count=True) == events
