"""Asking: buttons, keys and the recognizer's vocabulary all come from one list of choices."""

from dataclasses import dataclass
from typing import Literal

from kidsplay.core.beats import Beats
from kidsplay.core.lines import Line

QUIET_SECONDS = 7.0  # before a child is reminded or helped
SCAN_SECONDS = 2.0  # with one switch, how long the ring stays on each choice


@dataclass(frozen=True)
class Choice:
    command: str
    words: tuple[str, ...] = ()  # ids in phrases.toml
    picture: str = ""
    name: Line | None = None
    adult: bool = False  # kept out of the event log and of switch scanning


HOME = Choice("home", picture="ui/home")
AGAIN = Choice("again", ("again",), "ui/again")
HELP = Choice("help", ("help",), "ui/help")
STOP = Choice("stop", ("stop",), "ui/pause")
CONTROLS = (HOME, AGAIN, HELP, STOP)
MENU_CONTROLS = (HOME, AGAIN, HELP)

PARENTS = Choice("parents", picture="ui/lock", adult=True)
EAR = Choice("ear", picture="ui/ear", adult=True)


@dataclass(frozen=True)
class Prompt:
    """A question. The buttons work from its first word, and its first choice is the main one."""

    choices: tuple[Choice, ...]
    beats: Beats = ()
    reminder: Beats = ()  # after a quiet while; with none, the prompt waits silently
    help: Beats = ()  # defaults to what "again" tells
    again: Beats = ()  # defaults to `beats`
    which: Beats = ()  # when one word fits several choices
    lead_words: tuple[str, ...] = ()  # may come before the answer in the same breath, as in counting up to it
    then_words: tuple[str, ...] = ()  # may follow it
    controls: tuple[Choice, ...] = CONTROLS
    patience: float | None = None  # quiet seconds after which the answer is SILENCE, in place of reminders


By = Literal["touch", "key", "voice", "silence"]


@dataclass(frozen=True)
class Answer:
    command: str
    by: By
    more: tuple[str, ...] = ()  # further words said in the same breath, as in "six, seven"


SILENCE = Answer("", "silence")
