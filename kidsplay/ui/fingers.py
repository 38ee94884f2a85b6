"""Turns touches and keys into presses, as small hands really make them."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import asyncgui
from asynckivy import sleep

from kidsplay.core.choices import AGAIN, CONTROLS, By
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

SHORTCUTS = {key: control for control in CONTROLS for key in control.keys}
PRESSING_KEYS = ("spacebar", "enter", "numpadenter")
MOVING_KEYS = {"tab": 1, "right": 1, "down": 1, "left": -1, "up": -1}


@dataclass
class _Hold:
    """A finger's hold on a piece."""

    node: Node
    grip: Grip
    dragging: bool = False
    goal: Node | None = None
    resting: asyncgui.Task = asyncgui.dummy_task


@dataclass
class _Following:
    view: object
    follower: Follower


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
        # All by where each finger landed.
        self._positions: dict[Point, Position] = {}
        self._holds: dict[Point, _Hold] = {}
        self._landed_on: dict[Point, list[Node]] = {}  # for a finger that holds nothing
        self._followers: dict[Point, _Following] = {}
        self._held_keys: set[str] = set()

    def touch(self, point: Point) -> None:
        """Only the landing counts, so a held finger or a resting palm blocks nothing and repeats nothing."""
        (then, there), self._last_touch = self._last_touch, (self._now(), point)
        if self._now() - then < DOUBLED_SECONDS and math.dist(point, there) < DOUBLED_DISTANCE:
            return
        self._positions[point] = Position(self._stage.viewport, point, point)
        self._on_activity()
        self._stage.focus.wanted = False
        self._stage.focus.redraw()
        if node := self._touched(point):
            if node.on_land:
                self._land(node.on_land, point)
            elif node.grip:
                self._pick_up(node, node.grip, point)
            elif node.on_press and not self._is_offered(node):
                node.on_press()
            else:
                self._press_button(node, "touch")
        else:
            under = [node for node in self._stage.root.walk() if node.bounds().distance(point) <= NEAR_MISS]
            self._landed_on[point] = under

    def drag(self, start: Point, end: Point) -> None:
        if self._still_since_new_layout(start, end):
            return
        self._positions[start] = Position(self._stage.viewport, end, end)
        moved = math.dist(start, end) > LEAST_DRAG
        if moved:
            self._pick_up_late(start)
        if follower := self._follower_of(start):
            self._on_activity()
            follower.move(end)
        elif hold := self._hold_of(start):
            self._on_activity()
            if moved and not hold.dragging and not hold.resting.finished:
                hold.resting.cancel()
                hold.dragging = True
            self._carry(start, hold, end)
        elif self._stage.view:
            self._stage.view.on_drag(start, end)

    def lift(self, start: Point, end: Point) -> None:
        unmoved = self._still_since_new_layout(start, end)
        self._release(start, self._positions[start].meant if unmoved else end)

    def cancel(self) -> None:
        """As if every finger were gone: what it has drawn or stuck is kept, and a piece goes home."""
        for start in list(self._positions):
            self._release(start, None)

    @contextmanager
    def through_new_layout(self) -> Iterator[None]:
        """When the screen turns, something else lies under each finger, though the child has done nothing.

        So until it moves, a finger counts as being on what it was on. Then what it holds follows it again.
        """
        anchors = {
            start: self._anchor(start, each.meant) for start, each in self._positions.items() if each.meant
        }
        yield
        for start, anchor in anchors.items():
            if position := self._positions.get(start):  # or another finger's stroke has filled the paper
                position.meant = anchor()
                if follower := self._follower_of(start):
                    follower.jump(position.shown_in(self._stage.viewport))
                elif (hold := self._hold_of(start)) and position.meant:
                    self._carry(start, hold, position.meant)

    def key_down(self, key: str) -> None:
        if key in self._held_keys:
            return
        self._held_keys.add(key)
        self._on_activity()
        stage, focus = self._stage, self._stage.focus
        if stage.view and stage.view.on_key(key, ""):
            return
        if key in SHORTCUTS and SHORTCUTS[key] in stage.choices:
            self._press_button(stage.button(SHORTCUTS[key].command), "key")
        elif key in MOVING_KEYS:
            was_showing, focus.wanted = focus.visible, True
            focus.move(MOVING_KEYS[key] if was_showing else 0)
        elif key in PRESSING_KEYS and focus.has_choices:
            focus.wanted = True
            if (
                not focus.enter_row()
                and focus.choice
                and (button := stage.buttons().get(focus.choice.command))
            ):
                self._press_button(button, "key")

    def key_up(self, key: str) -> None:
        self._held_keys.discard(key)

    def release_keys(self) -> None:
        """A window that loses the focus is never told that its keys came up."""
        self._held_keys.clear()

    def type(self, text: str) -> None:
        if self._stage.view:
            self._stage.view.on_key("", text)

    def _anchor(self, start: Point, point: Point) -> Anchor:
        if hold := self._hold_of(start):
            goal = (hold.grip.place_at(point) or hold.goal) if hold.dragging else hold.node
            return anchor_to_button(self._stage, goal)
        return anchor_to_paper(self._stage, point)

    def _still_since_new_layout(self, start: Point, point: Point) -> bool:
        position = self._positions.get(start)
        return position is not None and position.is_still_after_layout(
            self._stage.viewport, point, LEAST_DRAG
        )

    def _carry(self, start: Point, hold: _Hold, point: Point) -> None:
        if hold.dragging and (goal := hold.grip.carry(point)) is not hold.goal:
            hold.resting.cancel()
            hold.goal, hold.resting = goal, asyncgui.start(self._rest(start, goal, RESTING_SECONDS))

    def _release(self, start: Point, end: Point | None) -> None:
        """With no `end`, the finger has chosen no place."""
        self._positions.pop(start, None)
        self._end_following(start, end)
        hold = self._hold_of(start)
        self._holds.pop(start, None)
        self._landed_on.pop(start, None)
        if hold is None:
            return
        hold.resting.cancel()
        if end is None:
            hold.grip.cancel()
            return
        button = hold.grip.let_go(end) if hold.dragging else hold.node
        if button is None:
            self._stage.sounds.effect("slide")
        elif button.command and not hold.resting.finished:
            self._stage.chores.start(self._put_down(hold, button))

    def _land(self, on_land: Callable[[Point], Follower | None], point: Point) -> None:
        self._end_following(point, None)  # of a finger whose lifting was never reported
        view = self._stage.view
        if follower := on_land(point):
            self._followers[point] = _Following(view, follower)

    def _follower_of(self, start: Point) -> Follower | None:
        self._followers = {at: each for at, each in self._followers.items() if each.view is self._stage.view}
        return self._followers[start].follower if start in self._followers else None

    def _end_following(self, start: Point, end: Point | None) -> None:
        if follower := self._follower_of(start):
            del self._followers[start]
            follower.lift(end) if end else follower.cancel()

    def _pick_up(self, node: Node, grip: Grip, point: Point) -> None:
        """The newest finger has it, so a hand that rests on a piece does not pin it down."""
        self._holds = {start: hold for start, hold in self._holds.items() if hold.node is not node}
        hold = self._holds[point] = _Hold(node, grip)
        if node.command != AGAIN.command and self._is_offered(node):
            hold.resting = asyncgui.start(self._rest(point, node, HELD_TAP_SECONDS))
        self._stage.sounds.effect("pop")
        self._stage.chores.start(motion.bounce(node))

    def _pick_up_late(self, start: Point) -> None:
        """An eager child takes hold of the pawn while the card is still being told."""
        held = [hold.node for each in self._holds if (hold := self._hold_of(each))]
        for node in self._landed_on.get(start, ()):
            if node.grip and node not in held:
                del self._landed_on[start]
                self._pick_up(node, node.grip, start)
                return

    def _hold_of(self, start: Point) -> _Hold | None:
        """None also once the piece has been taken from the finger, as by a tap on its goal."""
        hold = self._holds.get(start)
        return hold if hold and hold.node.grip is hold.grip else None

    async def _rest(self, start: Point, goal: Node | None, seconds: float) -> None:
        await sleep(seconds)
        if goal and goal.command and self._hold_of(start):
            self._press_button(goal, "touch")

    async def _put_down(self, hold: _Hold, button: Node) -> None:
        """A quick child's next piece arrives while the last is still in the air."""
        give_up = self._now() + hold.dragging * LANDING_SECONDS
        while not self._is_offered(button) and self._now() < give_up and hold.node.grip is hold.grip:
            await sleep(0)
        if button.command and hold.node.grip is hold.grip:
            self._press_button(button, "touch")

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

    def _press_button(self, node: Node, by: By) -> None:
        assert node.command is not None
        self._stage.sounds.effect("tap")
        self._stage.chores.start(motion.dip(node))
        self._press(node.command, by)
