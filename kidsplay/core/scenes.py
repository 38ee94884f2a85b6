"""What the flow tells the stage to show. A scene is a complete, frozen description of one screen."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from kidsplay.core.beats import Cue
from kidsplay.core.choices import AGAIN, HELP, HOME, Choice, Control
from kidsplay.core.seats import Seat


class Scene:
    controls: tuple[Control, ...] = (HOME, AGAIN, HELP)  # the host adds the pause button where it works
    is_play = True  # it counts as play time, and belongs to those who have signed in
    listens = True  # or else the microphone is let go

    @property
    def screen(self) -> str:
        """Its name in the event log."""
        raise NotImplementedError

    @property
    def positions(self) -> tuple[int, ...]:
        """Of the game in play, for the event log."""
        return ()

    @property
    def view(self) -> str:
        """The key of the view that draws it, in `ui/views.py`."""
        return self.screen

    @property
    def page_key(self) -> Hashable:
        """Differs once other buttons lie under the finger, so that a doubled tap is kept off them."""
        return self.screen, self.view


@dataclass(frozen=True)
class Note:
    """A card for the adult, which can be pressed."""

    command: str
    title: str
    text: str


@dataclass(frozen=True)
class Regular:
    """A child who is expected back, thinking of something from last time."""

    command: str
    portrait: int
    label: str
    memory: str | None  # a picture


@dataclass(frozen=True)
class Menu(Scene):
    """Big pictures to choose from. A `main` choice is the round green button or, if it has a name, a tile."""

    view = "menu"
    title: str
    backdrop: str
    tiles: tuple[Choice, ...] = ()
    main: Choice | None = None
    chosen: frozenset[str] = frozenset()  # the tiles that wear a check mark
    labels: Mapping[str, str] = field(default_factory=dict)  # by command, for the adult
    owners: tuple[int | None, ...] = ()  # the portraits on the main tile; None is a guest
    sleepers: tuple[int | None, ...] = ()  # portraits that wear the moon: on their tiles, or else in the sky
    controls: tuple[Control, ...] = Scene.controls
    note: Note | None = None
    aside: Choice | None = None  # in the place of the home button, for a screen that has none
    regulars: tuple[Regular, ...] = ()

    @property
    def screen(self) -> str:
        return self.title


@dataclass(frozen=True)
class IdleScreen(Menu):
    """Nobody is playing: the rest after the time limit, or a kiosk between visitors."""

    is_play = False
    controls: tuple[Control, ...] = ()
    listens: bool = False


@dataclass(frozen=True)
class Whose(Menu):
    """A piece, above the portraits of those who may have touched it."""

    view = "whose"
    game: str = ""
    piece: str = ""


@dataclass(frozen=True)
class Start(Scene):
    """The pieces of a game, and who has taken which."""

    screen = "start"
    game: str
    go: Choice
    pieces: tuple[Choice, ...]  # each one's command is its piece
    seats: tuple[Seat, ...]
    labels: Mapping[str, str]  # by piece, for the adult
    options: tuple[Choice, ...]
    variant: str  # the option that wears a check mark
    lid: Choice | None  # while the options are closed, it stands in their place
    picking: bool  # somebody has no piece yet
    animal: Choice | None  # hers, unless she is a guest
    who: Choice | None
    faces: tuple[int | None, ...]  # on that button
    action: Choice | None  # the cards or the spinner
    resume: Choice | None
    as_guest: Choice | None  # the same for a guest, in place of the children who were expected

    @property
    def page_key(self) -> Hashable:
        return self.screen, self.lid, self.picking


@dataclass(frozen=True)
class Table(Scene):
    screen = "game"
    game: str
    action: Choice  # the main button's
    seats: tuple[Seat, ...]
    state: Any  # while a step is told, the state before it
    positions: tuple[int, ...] = ()  # as they are saved

    @property
    def view(self) -> str:
        return self.game


@dataclass(frozen=True)
class Pause(Scene):
    """`seats` are those that a child may leave or come back to."""

    screen = "pause"
    carry_on: Choice
    game: str | None = None
    seats: tuple[Seat, ...] = ()
    positions: tuple[int, ...] = ()


@dataclass(frozen=True)
class Leaving(Scene):
    """A touch anywhere is `stay`. The button of `wave` appears when it is first offered."""

    screen = "leaving"
    controls = (HOME,)
    game: str
    seat: Seat
    stay: Choice
    wave: Choice


@dataclass(frozen=True)
class WalkAway(Cue):
    """The child's portrait hops off, and the robot comes to their piece."""
