"""Visits every screen and key moment on the rig. The contact sheet and the layout test both follow it."""

from tools.harness.tour import games, home, lessons, parents
from tools.harness.tour.steps import digits_of, pass_gate

__all__ = ["WALKS", "digits_of", "pass_gate"]

WALKS = home.WALKS | games.WALKS | lessons.WALKS | parents.WALKS
