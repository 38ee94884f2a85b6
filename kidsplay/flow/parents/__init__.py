"""The gate and the parents' corner. docs/guide/parents.md describes them."""

from kidsplay.flow.parents.corner import visit, visit_during_rest, welcome
from kidsplay.flow.parents.gate import pass_gate

__all__ = ["pass_gate", "visit", "visit_during_rest", "welcome"]
