"""The scenes of the gate and the parents' corner. Their words are read by an adult, never spoken."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from kidsplay.core.beats import Cue
from kidsplay.core.choices import UNSPOKEN_HOME
from kidsplay.core.limits import showable
from kidsplay.core.pictures import Picture
from kidsplay.core.scenes import Scene

BACK = "back"
OK = "ok"

Tone = Literal["plain", "go", "danger"]
Action = Callable[[], object]  # a plain function or a coroutine function


@dataclass(frozen=True)
class Button:
    """It carries its meaning: an `action` to do, or a `value` to answer with.

    For example:

        Button("age:4", tr("Age {age}", age=4), value=4)
        Button("rename", tr("Rename"), action=partial(rename, session, child))
    """

    command: str | None  # names it for the stage and the event log; with None it cannot be pressed
    text: str
    picture: Picture = ""
    chosen: bool = False
    tone: Tone = "plain"
    badge: Picture = ""  # on a tile's corner
    value: Any = field(default=None, compare=False, repr=False)
    action: Action | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Switch:
    command: str
    label: str
    note: str
    on: bool
    action: Action = field(compare=False, repr=False)


@dataclass(frozen=True)
class Options:
    """Buttons in a line, beside a label if there is one."""

    buttons: tuple[Button, ...]
    label: str = ""
    note: str = ""


@dataclass(frozen=True)
class Tiles:
    """Pictures with captions, which share the room that the other rows leave."""

    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class LargePicture:
    """One picture, as large as the other rows allow."""

    picture: Picture


@dataclass(frozen=True)
class Words:
    label: str
    note: str = ""


@dataclass(frozen=True)
class Callout(Words):
    """Words on a card, beside a large picture. Each line of the note is a point of its own."""

    picture: Picture = ""
    badge: Picture = ""  # on the picture's corner


@dataclass(frozen=True)
class Meter:
    """The microphone's level."""

    label: str
    note: str


@dataclass(eq=False)
class TouchPad:
    """Shows every finger that is on it. The view counts them directly, as it fills a `Typed`."""

    wanted: int
    most: int = 0  # at once


@dataclass(frozen=True)
class Carousel:
    """Pictures that keep moving."""


Filling = Tiles | LargePicture | TouchPad | Carousel  # takes the room that the other rows leave
Row = Switch | Options | Words | Meter | Filling


@dataclass(frozen=True)
class ShowLevel(Cue):
    value: float


class AdultPage(Scene):
    controls = (UNSPOKEN_HOME,)
    is_play = False
    gate: bool = False  # a page of the gate has no back button

    @property
    def screen(self) -> str:
        return "gate" if self.gate else "parents"

    def buttons(self) -> Iterable[Button]:
        """All but back and home, in the order in which the keys reach them."""
        raise NotImplementedError


@dataclass(frozen=True)
class Sheet(AdultPage):
    """A page of the corner: a title and some rows."""

    view = "sheet"
    title: str
    picture: Picture
    rows: tuple[Row, ...]
    gate: bool = False
    at_top: bool = False  # of the screen, in place of its middle

    @property
    def page_key(self) -> Hashable:
        return self.title, *(button.command for button in self.buttons())

    def buttons(self) -> Iterator[Button]:
        for row in self.rows:
            if isinstance(row, Switch):
                yield Button(row.command, row.label, action=row.action)
            elif isinstance(row, Options | Tiles):
                yield from (button for button in row.buttons if button.command)


@dataclass(eq=False)
class Typed:
    """Text being typed. The view fills it directly, so keys are neither logged nor slowed as commands are."""

    longest: int
    digits: bool = False
    secret: bool = False
    text: str = field(default="", repr=False)

    def type(self, text: str) -> bool:
        """False if any of it was refused."""
        allowed = [each for each in text if (each in "0123456789" if self.digits else showable(each))]
        before, self.text = self.text, (self.text + "".join(allowed))[: self.longest]
        return self.text == before + text

    def erase(self) -> None:
        self.text = self.text[:-1]


DONE_KEY = Button(OK, "", "ui/check", tone="go")


@dataclass(frozen=True)
class Typing(AdultPage):
    title: str
    note: str
    entry: Typed
    challenge: tuple[str, ...] = field(default=(), repr=False)  # the gate's digits, as words
    problem: str = ""  # with what was typed before
    gate: bool = False

    def buttons(self) -> Iterator[Button]:
        yield DONE_KEY

    @property
    def page_key(self) -> Hashable:
        return self.entry

    @property
    def view(self) -> str:
        return "keypad" if self.entry.digits else "keyboard"


@dataclass(frozen=True)
class Copycat(Scene):
    """The game that learns a voice: a word's picture, and a star for each time that it was said."""

    screen = "copycat"
    controls = (UNSPOKEN_HOME,)
    is_play = False
    portrait: int
    pictures: tuple[Picture, ...]  # one for each word of the round
    word: int | None  # its place in `pictures`; None before the first and after the last
    stars: int
    stars_wanted: int


@dataclass(frozen=True)
class Cheer(Cue):
    """The newest star pops; with no word on show, confetti flies."""
