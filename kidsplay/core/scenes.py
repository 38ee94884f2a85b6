"""What the flow tells the stage to show. A scene is a complete, frozen description of one screen."""

from dataclasses import dataclass
from typing import Any, ClassVar

from kidsplay.core.beats import Cue
from kidsplay.core.choices import Choice
from kidsplay.core.seats import Seat


class Scene:
    screen: ClassVar[str]  # its name in the event log

    @property
    def view(self) -> str:
        """The key of the view that draws it, in `ui/views.py`."""
        return self.screen


@dataclass(frozen=True)
class Menu(Scene):
    """Big pictures to choose from. A `main` choice is the round green button."""

    title: str
    backdrop: str
    tiles: tuple[Choice, ...] = ()
    main: Choice | None = None
    chosen: frozenset[str] = frozenset()  # the tiles that wear a check mark

    @property
    def screen(self) -> str:  # type: ignore[override]
        return self.title

    @property
    def view(self) -> str:
        return "menu"


@dataclass(frozen=True)
class Start(Scene):
    """The pieces of a game, and who has taken which."""

    screen = "start"
    game: str
    pieces: tuple[str, ...]
    seats: tuple[Seat, ...]
    variants: tuple[str, ...]
    variant: str
    can_resume: bool
    waiting: tuple[int, ...] = ()  # the portraits of children who have no piece yet


@dataclass(frozen=True)
class Table(Scene):
    screen = "game"
    game: str
    seats: tuple[Seat, ...]
    state: Any

    @property
    def view(self) -> str:
        return self.game


@dataclass(frozen=True)
class Party(Scene):
    screen = "party"
    game: str
    seats: tuple[Seat, ...]
    winner: int


@dataclass(frozen=True)
class Arrive(Cue):
    """Everyone hops in to join the winner at the party."""


@dataclass(frozen=True)
class Dance(Cue):
    pass


@dataclass(frozen=True)
class Pause(Scene):
    """`seats` are those that a child may leave or come back to."""

    screen = "pause"
    game: str | None = None
    seats: tuple[Seat, ...] = ()
