"""The gate and the parents' corner. docs/parents.md describes them."""

from kidsplay.flow.parents.corner import LeaveKiosk, visit
from kidsplay.flow.parents.gate import pass_gate
from kidsplay.flow.parents.voice import voiceprints

__all__ = ["LeaveKiosk", "pass_gate", "visit", "voiceprints"]
