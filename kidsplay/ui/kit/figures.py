"""Characters that blink and pull faces."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from asynckivy import sleep

from kidsplay.ui.kit.node import Node
from kidsplay.ui.kit.sprites import Sprite


class Figure(Sprite):
    """A character whose pictures are `name`, `name-blink` and one for each expression."""

    def __init__(self, name: str, width: float) -> None:
        super().__init__(name, width)
        self.name, self._expression = name, ""

    def feel(self, expression: str = "") -> None:
        """An expression is "cheer" or "oops"; none is calm."""
        self._expression = expression
        self.change(f"{self.name}-{expression}" if expression else self.name)

    @contextmanager
    def cheering(self) -> Iterator[None]:
        self.feel("cheer")
        try:
            yield
        finally:
            self.feel()

    async def blink(self) -> None:
        if not self._expression:
            self.change(f"{self.name}-blink")
            try:
                await sleep(0.14)
            finally:
                self.feel(self._expression)


def figures_in(nodes: Iterable[Node]) -> list[Figure]:
    return [node for node in nodes if isinstance(node, Figure)]
