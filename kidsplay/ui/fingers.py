"""Turns touches into presses, as small hands really make them."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import asyncgui
from asynckivy import sleep

from kidsplay.core.choices import AGAIN, By
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Point
from kidsplay.ui.kit.node import Follower, Grip, Node
from kidsplay.ui.positions import Anchor, Position, anchor_to_button, anchor_to_paper
from kidsplay.ui.stage import Stage

NEAR_MISS = 28  # half a centimeter
LEAST_DRAG = 20  # a finger that only rests still trembles
HELD_TAP_SECONDS = 0.6  # on an answer that could be dragged, and is not
RESTING_SECONDS = 3.0  # a small child brings a piece to its place, and forgets to let go
LANDING_SECONDS = 0.8
DOUBLED_SECONDS, DOUBLED_DISTANCE = 0.08, 20


@dataclass
class _Hold:
    """A finger's hold on a piece."""

    node: Node
    grip: Grip
    dragging: bool = False
    goal: Node | None = None
    resting: asyncgui.Task = asyncgui.dummy_task

    @property
    def is_live(self) -> bool:
        """False once the piece has been taken from the finger, as by a tap on its goal."""
        return self.node.grip is self.grip


@dataclass
class _Finger:
    position: Position
    hold: _Hold | None = None
    landed_on: Sequence[Node] = ()  # if none of them took it
    follower: Follower | None = None
    view: object = None  # the follower's

    @property
    def live_hold(self) -> _Hold | None:
        return self.hold if self.hold and self.hold.is_live else None


class Fingers:
    def __init__(
        self,
        stage: Stage,
        press: Callable[[str, By], None],
        on_activity: Callable[[], None],
        now: Callable[[], float],
    ) -> None:
        self._stage, self._press, self._on_activity, self._now = stage, press, on_activity, now
        self._last_touch: tuple[float, Point] = (-math.inf, (0, 0))
        self._down: dict[Point, _Finger] = {}  # by where each landed

    def touch(self, point: Point) -> None:
        """Only the landing counts, so a held finger or a resting palm blocks nothing and repeats nothing."""
        (then, there), self._last_touch = self._last_touch, (self._now(), point)
        if self._now() - then < DOUBLED_SECONDS and math.dist(point, there) < DOUBLED_DISTANCE:
            return
        self._release(point, None)  # a finger whose lifting was never reported
        finger = self._down[point] = _Finger(Position(self._stage.viewport, point, point))
        self._on_activity()
        self._stage.focus.wanted = False
        self._stage.focus.redraw()
        if (node := self._touched(point)) is None:
            everything = self._stage.root.walk()
            finger.landed_on = [each for each in everything if each.bounds().distance(point) <= NEAR_MISS]
        elif node.on_land:
            finger.view, finger.follower = self._stage.view, node.on_land(point)
        elif node.grip:
            self._pick_up(finger, node, node.grip)
        elif node.on_press and not self._is_offered(node):
            node.on_press()
        else:
            self._press_button(node)

    def drag(self, start: Point, end: Point) -> None:
        position = Position(self._stage.viewport, end, end)
        finger = self._down.setdefault(start, _Finger(position))
        if self._is_still_since_new_layout(finger, end):
            return
        finger.position, moved = position, math.dist(start, end) > LEAST_DRAG
        if moved:
            self._pick_up_late(finger)
        if follower := self._follower_of(finger):
            self._on_activity()
            follower.move(end)
        elif hold := finger.live_hold:
            self._on_activity()
            if moved and not hold.dragging and not hold.resting.finished:
                hold.resting.cancel()
                hold.dragging = True
            self._carry(finger, hold, end)
        elif self._stage.view:
            self._stage.view.on_drag(start, end)

    def lift(self, start: Point, end: Point) -> None:
        if finger := self._down.get(start):
            unmoved = self._is_still_since_new_layout(finger, end)
            self._release(start, finger.position.meant if unmoved else end)

    def cancel(self) -> None:
        """As if every finger were gone: what it has drawn or stuck is kept, and a piece goes home."""
        for start in list(self._down):
            self._release(start, None)

    @contextmanager
    def through_new_layout(self) -> Iterator[None]:
        """When the screen turns, something else lies under each finger, though the child has done nothing.

        So until it moves, a finger counts as being on what it was on. Then what it holds follows it again.
        """
        anchors = {
            start: self._anchor(finger, meant)
            for start, finger in self._down.items()
            if (meant := finger.position.meant)
        }
        yield
        for start, anchor in anchors.items():
            if finger := self._down.get(start):  # or another finger's stroke has filled the paper
                meant = finger.position.meant = anchor()
                if follower := self._follower_of(finger):
                    follower.jump(finger.position.shown_in(self._stage.viewport))
                elif (hold := finger.live_hold) and meant:
                    self._carry(finger, hold, meant)

    def _anchor(self, finger: _Finger, point: Point) -> Anchor:
        if hold := finger.live_hold:
            goal = (hold.grip.place_at(point) or hold.goal) if hold.dragging else hold.node
            return anchor_to_button(self._stage, goal)
        return anchor_to_paper(self._stage, point)

    def _is_still_since_new_layout(self, finger: _Finger, point: Point) -> bool:
        return finger.position.is_still_after_layout(self._stage.viewport, point, LEAST_DRAG)

    def _follower_of(self, finger: _Finger) -> Follower | None:
        return finger.follower if finger.view is self._stage.view else None

    def _carry(self, finger: _Finger, hold: _Hold, point: Point) -> None:
        if hold.dragging and (goal := hold.grip.carry(point)) is not hold.goal:
            hold.resting.cancel()
            hold.goal, hold.resting = goal, asyncgui.start(self._rest(finger, goal, RESTING_SECONDS))

    def _release(self, start: Point, end: Point | None) -> None:
        """With no `end`, the finger has chosen no place."""
        if (finger := self._down.pop(start, None)) is None:
            return
        if follower := self._follower_of(finger):
            follower.lift(end) if end else follower.cancel()
        elif hold := finger.live_hold:
            self._let_go(hold, end)

    def _let_go(self, hold: _Hold, end: Point | None) -> None:
        hold.resting.cancel()
        if end is None:
            hold.grip.cancel()
        elif (button := hold.grip.let_go(end) if hold.dragging else hold.node) is None:
            self._stage.sounds.effect("slide")
        elif button.command and not hold.resting.finished:
            self._stage.chores.start(self._put_down(hold, button))

    def _pick_up(self, finger: _Finger, node: Node, grip: Grip) -> None:
        """The newest finger has it, so a hand that rests on a piece does not pin it down."""
        for other in self._down.values():
            if other.hold and other.hold.node is node:
                other.hold = None
        finger.hold, finger.landed_on = _Hold(node, grip), ()
        if node.command != AGAIN.command and self._is_offered(node):
            finger.hold.resting = asyncgui.start(self._rest(finger, node, HELD_TAP_SECONDS))
        self._stage.sounds.effect("pop")
        self._stage.chores.start(motion.bounce(node))

    def _pick_up_late(self, finger: _Finger) -> None:
        """An eager child takes hold of the pawn while the card is still being told."""
        held = [hold.node for each in self._down.values() if (hold := each.live_hold)]
        for node in finger.landed_on:
            if node.grip and node not in held:
                self._pick_up(finger, node, node.grip)
                return

    async def _rest(self, finger: _Finger, goal: Node | None, seconds: float) -> None:
        await sleep(seconds)
        if goal and goal.command and finger.live_hold:
            self._press_button(goal)

    async def _put_down(self, hold: _Hold, button: Node) -> None:
        """A quick child's next piece arrives while the last is still in the air."""
        give_up = self._now() + hold.dragging * LANDING_SECONDS
        while not self._is_offered(button) and self._now() < give_up and hold.is_live:
            await sleep(0)
        if button.command and hold.is_live:
            self._press_button(button)

    def _is_offered(self, node: Node) -> bool:
        return any(choice.command == node.command for choice in self._stage.choices)

    def _touched(self, point: Point) -> Node | None:
        """A working button under the finger; or else the nearest near miss; or else scenery."""
        near = [
            (distance, node)
            for node in reversed(list(self._stage.root.walk()))
            if (node.command or node.on_press or node.grip or node.on_land)
            and (distance := node.bounds().distance(point)) <= NEAR_MISS
        ]
        under = [node for distance, node in near if distance == 0]
        if buttons := [node for node in under if not node.scenery]:
            working = [node for node in buttons if self._is_offered(node)]
            always = [node for node in buttons if node.on_press or node.grip or node.on_land]
            covering = [node for node in under[:1] if self._is_offered(node)]  # a button that is out of sight
            return next(iter(working + always + covering), None)
        misses = [(distance, node) for distance, node in near if self._is_offered(node) or node.grip]
        return min(misses, key=lambda miss: miss[0])[1] if misses else next(iter(under), None)

    def _press_button(self, node: Node) -> None:
        assert node.command is not None
        self._stage.show_press(node)
        self._press(node.command, "touch")
