"""The base of every screen."""

from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Any, Generic, TypeVar

import asyncgui

from kidsplay.core.beats import Cue
from kidsplay.core.scenes import Scene
from kidsplay.core.settings import Settings
from kidsplay.ui.kit import motion
from kidsplay.ui.kit.geometry import Frame, Point
from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite

S = TypeVar("S", bound=Scene)


class Chores:
    """Background tasks, mostly animations, that nobody awaits and that their owner cancels together."""

    def __init__(self) -> None:
        self._tasks: list[asyncgui.Task] = []

    def start(self, chore: Awaitable[Any]) -> None:
        self._tasks = [task for task in self._tasks if not (task.finished or task.cancelled)]
        self._tasks.append(asyncgui.start(chore))

    def cancel(self) -> None:
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()


class View(Generic[S]):
    """Draws one kind of scene. The stage keeps a view for as long as scenes of its kind follow each other."""

    scene: S
    frame: Frame
    settings: Settings

    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self.play_sound = play_sound  # by its name in assets/sounds
        self.chores = Chores()
        self.backdrop: Sprite | None = None
        self.root = Node()

    def build(self) -> None:
        """Make the nodes under `root` show `scene`. `arrange` follows."""
        raise NotImplementedError

    def arrange(self) -> None:
        """Place the nodes within `frame`. This can happen in mid-animation, when the window turns."""
        raise NotImplementedError

    async def perform(self, cue: Cue) -> None:
        raise NotImplementedError(f"{type(self).__name__} cannot perform {cue}")

    def offered(self, commands: Collection[str]) -> None:
        """Told which buttons work now, just before the stage looks for them."""

    def on_key(self, key: str, text: str) -> bool:
        """Take a key (by Kivy's name) or typed text (with no key) before the stage does."""
        return False

    def on_drag(self, start: Point, end: Point) -> None:
        """A finger moved."""

    def set_backdrop(self, picture: str) -> None:
        if self.backdrop is None or self.backdrop.picture != picture:
            self.backdrop = Sprite(picture)

    def make_playful(self, node: Node) -> None:
        """Let scenery answer a touch."""
        node.on_press, node.scenery = partial(self.tickle, node), True

    def tickle(self, node: Node) -> None:
        self.play_sound("boing")
        self.chores.start(motion.squirm(node))
