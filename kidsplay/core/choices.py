"""Asking: buttons, keys and the recognizer's vocabulary all come from one list of choices."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal

from kidsplay.core.beats import Beats, Cue, beat
from kidsplay.core.lines import Line, line
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.core.pictures import Picture
from kidsplay.core.player import Player

QUIET_SECONDS = 7.0  # before a child is reminded or helped


@dataclass(frozen=True)
class Choice:
    command: str
    words: tuple[str, ...] = ()  # ids in phrases.toml
    picture: Picture = ""
    name: Line | None = None
    adult: bool = False  # so it may be small, and is kept out of the event log and of switch scanning
    scanned: bool = True  # False for a child's button that is no answer, which the ring passes over
    has_button: bool = True  # without one, it is a spoken short cut to what other buttons do
    fleeting: bool = False  # its button may be gone for a while, as a thing is when its story is retold
    # Misheard, it would leave a game or be a miss. So over the narrator, it must be said again.
    needs_quiet: bool = False
    repeatable: bool = False  # "pop, pop, pop" is three commands, and no chant


@dataclass(frozen=True, kw_only=True)
class Control(Choice):
    """A command that works on every screen, from a button on the rail."""

    color: str
    keys: tuple[str, ...]
    interrupts: bool = False  # it also works while something is told


HOME = Control(
    "home", ("home",), "ui/home", color="orange", keys=("escape", "home"), interrupts=True, needs_quiet=True
)
AGAIN = Control("again", ("again",), "ui/again", color="blue", keys=("a",))
HELP = Control("help", ("help",), "ui/help", color="purple", keys=("h",))
STOP = Control("stop", ("stop",), "ui/pause", color="pink", keys=("p",), interrupts=True)
CONTROLS = (HOME, AGAIN, HELP, STOP)  # in their order on the rail
WHAT = Choice(AGAIN.command, ("what",), has_button=False)  # for a prompt whose own choice is called "again"
UNSPOKEN_HOME = replace(HOME, words=())  # for pages that must not listen

SKIP = Choice("skip", picture="ui/next")
PARENTS = Choice("parents", picture="ui/lock", adult=True)
EAR = Choice("ear", scanned=False)
# A child who says it is pointing, which the app cannot see.
THIS_ONE = Choice("this_one", ("this_one",), has_button=False)
SHOW_ME = {THIS_ONE: (beat(line("app.show_me")),)}


class Help(IntEnum):
    """The ladder of help. Each miss, silence or call for help leads one step up."""

    NONE = 0
    AGAIN = 1  # say it again
    EXPLAIN = 2  # fade the other choices, point and explain
    TOGETHER = 3  # do it together, which cannot fail

    @property
    def next(self) -> "Help":
        return Help(min(self + 1, Help.TOGETHER))


@dataclass(frozen=True)
class Count:
    """The child may count aloud, so the ear stays open from number to number."""

    last: int
    things: tuple[str, ...] = ()  # these light up as they are counted
    closing_words: tuple[str, ...] = ()  # may end it, as in "one, two, done"
    marks: tuple[Cue | None, ...] = ()  # in place of the lights, one for each number, such as a hop

    @property
    def words(self) -> tuple[str, ...]:
        return NUMBER_WORDS[: self.last]


@dataclass(frozen=True)
class Prompt:
    """A question. The buttons work from its first word, and its first choice is the main one."""

    choices: tuple[Choice, ...]
    # What is told: at first; after a quiet while, up to three times; for "help"; and for "again".
    beats: Beats = ()
    reminder: Beats = ()  # with none, the prompt waits silently
    help: Beats = ()  # defaults to what "again" tells
    again: Beats = ()  # defaults to `beats`
    which: Beats = ()  # a choice of two: when one word fits several, or speech is unclear a second time
    # Further things that the child may ask for, such as "whose turn is it?", each with its reply.
    asides: Mapping[Choice, Beats] = field(default_factory=dict)
    # Who is asked: it is put in their language, and their learned voice helps the ear. Others may answer too.
    # None is the only player, or else the whole table.
    to: Player | None = None

    patience: float | None = None  # quiet seconds after which the answer is SILENCE, in place of reminders
    most_repeats: int | None = None  # after which "again" is SILENCE too
    help_is_an_answer: bool = False  # for an asker who has steps of help

    # Prompts with the same `series` ask for the moves of one task. A quick child may make the next before it
    # is asked for, until a command that `ends_series`.
    series: object = None
    ends_series: tuple[str, ...] = ()
    count: Count | None = None  # in a series each number is a move; otherwise the last one is the answer
    second_thoughts: bool = False  # a spoken answer waits a moment, in case of "red... no, blue"
    right: str = ""  # a question's answer, which second thoughts could not make better
    opens_turn: bool = False  # its words may be chanted all through the turn
    sample: str = ""  # a word to learn: whatever is said next is the answer, and has its features

    controls: tuple[Control, ...] = ()  # the screen's, which the host fills in

    @property
    def buttons(self) -> tuple[Choice, ...]:
        """What a child can choose among by touch."""
        return tuple(choice for choice in self.choices if choice.has_button and not choice.adult)

    @property
    def offered(self) -> tuple[Choice, ...]:
        return (*self.choices, *self.controls, *self.asides)

    @property
    def words(self) -> frozenset[str]:
        counted = (*self.count.words, *self.count.closing_words) if self.count else ()
        return frozenset(counted).union(*(choice.words for choice in self.offered))

    def meanings(self, word: str) -> list[Choice]:
        """Its own choices come before the controls: at the party, "again" is a new game."""
        own = [choice for choice in self.choices if word in choice.words]
        return own or [choice for choice in self.offered if word in choice.words]

    def doubts(self, answer: "Answer") -> bool:
        costly = (choice.command for choice in self.offered if choice.needs_quiet)
        return answer.over_narrator and answer.command in costly

    @property
    def once_more(self) -> Beats:
        return self.again or self.beats

    def reply_to(self, answer: "Answer") -> Beats | None:
        """None if it answers the prompt. A step of help has a cost, so a stray "help" only repeats."""
        command = answer.command
        if command == HELP.command and self.help_is_an_answer:
            if not answer.over_narrator:
                return None
            command = AGAIN.command
        replies = {AGAIN: self.once_more, HELP: self.help or self.once_more, **self.asides}
        return next((reply for choice, reply in replies.items() if choice.command == command), None)

    def chosen(self, answer: "Answer") -> Choice:
        """For a prompt that waits for as long as it takes."""
        return next(choice for choice in self.choices if choice.command == answer.command)


By = Literal["touch", "key", "voice", "silence"]


@dataclass(frozen=True)
class Answer:
    command: str
    by: By
    aided: bool = field(default=False, compare=False)  # help came first, or the question came twice
    unsure: bool = field(default=False, compare=False)  # the ear caught only part of what was said
    over_narrator: bool = field(default=False, compare=False)
    features: bytes = field(default=b"", compare=False, repr=False)  # of a sample

    @property
    def needs_help(self) -> bool:
        """The child fell silent, or asked for it."""
        return self.command in (SILENCE.command, HELP.command)


SILENCE = Answer("", "silence")
