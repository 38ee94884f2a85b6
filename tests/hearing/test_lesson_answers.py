"""Zero, and what a child answers the coach, through the real recognizer as a question listens."""

import pytest

from kidsplay.core.ear import Heard
from kidsplay.hearing.pipeline import Pipeline
from tests.hearing.helpers import COLORS, NUMBERS, builtin, events_of, speech
from tests.hearing.test_spanish import recognizer as spanish

SAID = """
    zero=zero none=zero all_gone=zero none_left=zero one=one nine=nine no=
    three_hops=three four_more=four two_stars_left=two i_want_to_go= i_got_blue=blue
    es/cero=zero es/ninguno=zero es/nada=zero es/uno=one es/cinco=five
    es/tres_saltos=three es/me_faltan_cuatro=four es/roja=red
"""


@pytest.mark.parametrize(("recording", "meant"), [case.split("=") for case in SAID.split()])
def test_an_answer_is_heard_as_meant(recording, meant):
    pipeline = Pipeline(spanish() if recording.startswith("es/") else builtin())
    words = COLORS if meant in COLORS else {"zero", *NUMBERS}
    pipeline.listen(frozenset({*words, "help", "again"}), count=meant not in COLORS)
    events = events_of(pipeline, speech(recording), kinds=Heard)
    assert ",".join(word for event in events for word in event.words) == meant
