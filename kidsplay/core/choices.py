"""Asking: buttons, keys and the recognizer's vocabulary all come from one list of choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from kidsplay.core.beats import Beats
from kidsplay.core.ear import Voiceprints
from kidsplay.core.lines import Line
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.core.pictures import Picture

QUIET_SECONDS = 7.0  # before a child is reminded or helped


@dataclass(frozen=True)
class Choice:
    command: str
    words: tuple[str, ...] = ()  # ids in phrases.toml
    picture: Picture = ""
    name: Line | None = None
    adult: bool = False  # kept out of the event log and of switch scanning
    has_button: bool = True  # without one, it is a spoken short cut to what other buttons do


HOME = Choice("home", ("home",), "ui/home")
UNSPOKEN_HOME = Choice(HOME.command, picture=HOME.picture)  # for pages that must not listen
AGAIN = Choice("again", ("again",), "ui/again")
HELP = Choice("help", ("help",), "ui/help")
STOP = Choice("stop", ("stop",), "ui/pause")
CONTROLS = (HOME, AGAIN, HELP, STOP)
MENU_CONTROLS = (HOME, AGAIN, HELP)

SKIP = Choice("skip", picture="ui/next")
PARENTS = Choice("parents", picture="ui/lock", adult=True)
EAR = Choice("ear", adult=True)


@dataclass(frozen=True)
class Count:
    """The child may count aloud, so the ear stays open from number to number."""

    last: int
    things: tuple[str, ...] = ()  # these light up as they are counted
    closing_words: tuple[str, ...] = ()  # may end it, as in "one, two, done"

    @property
    def words(self) -> tuple[str, ...]:
        return NUMBER_WORDS[: self.last]


@dataclass(frozen=True)
class Prompt:
    """A question. The buttons work from its first word, and its first choice is the main one."""

    choices: tuple[Choice, ...]
    beats: Beats = ()
    reminder: Beats = ()  # after a quiet while; with none, the prompt waits silently
    help: Beats = ()  # defaults to what "again" tells
    again: Beats = ()  # defaults to `beats`
    which: Beats = ()  # when one word fits several choices
    replies: Mapping[str, Beats] = field(default_factory=dict)  # to further controls, by command
    controls: tuple[Choice, ...] = CONTROLS
    patience: float | None = None  # quiet seconds after which the answer is SILENCE, in place of reminders
    most_repeats: int | None = None  # after which "again" is SILENCE too

    series: bool = False  # one move of several, whose next may be made before it is asked for
    count: Count | None = None  # in a series each number is a move; otherwise the last one is the answer
    second_thoughts: bool = False  # a spoken answer waits a moment, in case of "red... no, blue"
    voiceprints: Voiceprints = field(default_factory=dict, repr=False)  # of the child who is asked

    @property
    def words(self) -> frozenset[str]:
        counted = (*self.count.words, *self.count.closing_words) if self.count else ()
        return frozenset(counted).union(*(choice.words for choice in (*self.choices, *self.controls)))

    def meanings(self, word: str) -> list[Choice]:
        """Its own choices come before the controls: at the party, "again" is a new game."""
        own = [choice for choice in self.choices if word in choice.words]
        return own or [choice for choice in self.controls if word in choice.words]

    def reply_to(self, command: str) -> Beats | None:
        """None if the command is an answer."""
        again = self.again or self.beats
        return {AGAIN.command: again, HELP.command: self.help or again, **self.replies}.get(command)


By = Literal["touch", "key", "voice", "silence"]


@dataclass(frozen=True)
class Answer:
    command: str
    by: By
    aided: bool = field(default=False, compare=False)  # help came first, or the question came twice
    unsure: bool = field(default=False, compare=False)  # the ear caught only part of what was said


SILENCE = Answer("", "silence")
