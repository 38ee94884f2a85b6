"""Ways to switch off one part of the echo canceller, to see what it is worth."""

from contextlib import AbstractContextManager
from math import inf
from unittest.mock import patch

from kidsplay.hearing.echo.residual import CAUSES, Cause


def _with(name: str, value: object) -> AbstractContextManager[object]:
    return patch(f"kidsplay.hearing.echo.{name}", value)


def _nothing(*_: object) -> int:
    return 0


WITHOUT: dict[str, AbstractContextManager[object]] = {
    "drift": _with("drift.ClockDrift.correct", _nothing),
    "mistiming": _with("drift.ClockDrift.mistimed", _nothing),
    **{cause: patch.dict(CAUSES, {cause: Cause(0, 0, 0)}) for cause in CAUSES},
    "rise": _with("double_talk.RISE", 0),
    "pace": _with("canceller.PACE_IN_A_WORD", 1),
    "gate": _with("mask.GATE_DEPTH", 0),
    "wiener": _with("mask.LEAST_GAIN", 1),
    "look-ahead": _with("mask.LOOK_AHEAD", 0),
    "path-change": _with("path_change.RELATED", inf),
    "likeness": _with("likeness.Likeness.is_ours", _nothing),
    "lapses": _with("margin.Margin.note_own_voice", _nothing),
    "steadiness": _with("margin.STEADY", 0),
    "margin": _with("margin.GOOD_DB", -inf),
}
