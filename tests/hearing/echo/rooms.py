"""Synthetic rooms, and a device in one that has said its greeting."""

from copy import deepcopy
from functools import cache

import numpy as np

from kidsplay.hearing.audio import RATE
from kidsplay.hearing.pipeline import Pipeline
from tests.hearing.helpers import builtin, hiss, narration, quiet
from tools.harness.acoustics import Device, Playroom, Prompt

GREETING = (
    "Let's go looking for colors!",
    "Up they go, just like stairs!",
    "There are no stickers here yet.",
)


def response(seed=0, ringing=0.35):
    """A direct sound, and as much again that dies away by 60 dB in that many seconds."""
    tail = hiss(ringing, 1, seed) * 10 ** (-3 * np.arange(int(ringing * RATE)) / RATE / ringing)
    tail /= np.linalg.norm(tail)
    tail[0] = 1
    return tail.astype(np.float32)


def device(seed=0, ringing=0.35, **traits):
    return Device(response(seed, ringing), **{"drift": 50e-6, "overdrive": 1.0} | traits)


@cache
def _pipeline():
    return Pipeline(builtin())


@cache
def _greeted(**traits):
    room = Playroom(_pipeline(), device(**traits))
    room.ask(Prompt(np.concatenate([quiet(0.3), narration(*GREETING)])))
    return room


def greeted(**traits):
    return deepcopy(_greeted(**traits), {id(_pipeline()): Pipeline(builtin())})
