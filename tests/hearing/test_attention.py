import numpy as np
import pytest

from kidsplay.core.ear import Heard, Unclear
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.utterances.attention import Attention
from kidsplay.hearing.utterances.finder import Utterance

VERDICTS = {
    "GO": Verdict("sure", ("go",)),
    "go": Verdict("likely", ("go",)),
    "one": Verdict("likely", ("one",)),
    "TWO": Verdict("sure", ("two",)),
    "RED": Verdict("sure", ("red",)),
    "double RED": Verdict("sure", ("double_red",)),
    "blah": Verdict("talk"),
    "um": Verdict("nothing"),
}
GO = Heard(("go",))


def attend(script):
    """Each piece of the script lasts 0.4 s and is followed by a short gap; "/" and "|" are longer."""
    pieces = script.split()
    attention = Attention(lambda sound: VERDICTS.get(" ".join(pieces[at] for at in sound), Verdict("miss")))
    events, now = [], 0.0
    for at, piece in enumerate([*pieces, "|"]):
        if piece in "/|":
            now += 1 if piece == "/" else 2
            events += attention.notice_quiet(now)
        else:
            events += attention.consider(Utterance(np.array([at]), now, now + 0.4, surely_speech=True))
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
    ],
)
def test_what_is_said_around_a_word_decides_whether_it_counts(script, events):
    assert attend(script) == events


def test_only_a_sure_word_is_reported_without_waiting():
    utterance = Utterance(np.zeros(1), 0, 0.4, surely_speech=True)
    assert list(Attention(lambda _: VERDICTS["GO"]).consider(utterance)) == [GO]
    assert list(Attention(lambda _: VERDICTS["go"]).consider(utterance)) == []
