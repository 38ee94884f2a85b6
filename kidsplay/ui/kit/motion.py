"""Animation as coroutines on Kivy's clock. Cancelling one stops it where it is."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import asyncgui
from asynckivy import sleep, sleep_freq
from kivy.clock import Clock

from kidsplay.ui.kit.geometry import Point, between
from kidsplay.ui.kit.node import Node

Easing = Callable[[float], float]


@dataclass
class Tempo:
    reduced: bool = False  # things appear where they end, without traveling
    running: int = 0  # animations under way


tempo = Tempo()


def linear(share: float) -> float:
    return share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def slowing(share: float) -> float:
    return 1 - (1 - share) ** 3


def springy(share: float) -> float:
    return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2


def fading(share: float) -> float:
    """An opacity: full until the last third."""
    return min(1.0, 3 * (1 - share))


async def animate(seconds: float, draw: Callable[[float], object], easing: Easing = smooth) -> None:
    """Call `draw` each frame with the eased share of the time gone, ending on exactly 1."""
    if tempo.reduced:
        draw(1.0)
        await sleep(seconds)
        return
    started = Clock.time()
    tempo.running += 1
    try:
        with sleep_freq() as next_frame:
            while (share := (Clock.time() - started) / seconds) < 1:
                draw(easing(share))
                await next_frame()
        draw(1.0)
    finally:
        tempo.running -= 1


async def frame_rate(seconds: float, redraw: Callable[[], object]) -> float:
    """Frames a second, at the pace of an animation, even while motion is reduced."""
    started, frames = Clock.time(), 0
    tempo.running += 1
    try:
        while (gone := Clock.time() - started) < seconds:
            redraw()
            await sleep(0)
            frames += 1
    finally:
        tempo.running -= 1
    return float(frames / gone)


async def tween(node: Node, seconds: float, easing: Easing = smooth, **goals: Any) -> None:
    """Move any of a node's numbers, or its `at`, to new values."""
    starts = {name: getattr(node, name) for name in goals}

    def draw(share: float) -> None:
        for name, goal in goals.items():
            start = starts[name]
            setattr(
                node, name, between(start, goal, share) if name == "at" else start + (goal - start) * share
            )

    await animate(seconds, draw, easing)


async def hop(node: Node, to: Point, seconds: float, height: float) -> None:
    start = node.at

    def draw(share: float) -> None:
        arc = math.sin(math.pi * share)
        node.at, node.lift = between(start, to, share), height * arc
        node.squash = 0.0 if share == 1 else 0.14 - 0.24 * arc

    await animate(seconds, draw, linear)


async def _flourish(node: Node, name: str, rest: float, seconds: float, curve: Easing) -> None:
    """A movement that ends where it began, even when it is cut short."""
    try:
        await animate(seconds, lambda share: setattr(node, name, rest + curve(share)), linear)
    finally:
        setattr(node, name, rest)


async def bounce(node: Node, amount: float = 0.16, seconds: float = 0.35) -> None:
    await _flourish(node, "swell", 1.0, seconds, lambda share: amount * math.sin(math.pi * share))


async def jump(node: Node, height: float = 30, seconds: float = 0.4) -> None:
    await _flourish(node, "lift", 0.0, seconds, lambda share: height * math.sin(math.pi * share))


async def wiggle(node: Node, degrees: float = 12, seconds: float = 0.6) -> None:
    await _flourish(node, "angle", 0.0, seconds, lambda at: degrees * (1 - at) * math.sin(4 * math.pi * at))


async def squirm(node: Node) -> None:
    await asyncgui.wait_all(wiggle(node), bounce(node))


async def dip(button: Node) -> None:
    await bounce(button, -0.12, 0.2)


async def pop_in(node: Node, seconds: float = 0.3) -> None:
    if Clock.frames_displayed:  # the app's very first screen appears whole
        await _flourish(node, "swell", 1.0, seconds, lambda share: 0.7 * (springy(share) - 1))
