"""How a lesson is written: a round is a generator that yields directions and is sent the child's answers."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeVar

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import QUIET_SECONDS, SILENCE, Answer, Choice, Count, Help, Prompt
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import roll, shuffled
from kidsplay.teaching.desk import Land, NotThat, Pose, Sign, Spotlight
from kidsplay.teaching.mastery import Mastery
from kidsplay.teaching.questions import Question
from kidsplay.teaching.skills import Skill, level_skill, task_skill

T = TypeVar("T")
Subject = Literal["colors", "counting"]
Recent = tuple[Skill | None, ...]  # a lesson's skills so far, the latest last; None for a question on none

# How long a silent child is waited for: at first, after a reminder, and once the hand leads.
PATIENCE, AFTER_A_REMINDER = QUIET_SECONDS, 5.0
BEFORE_LEADING, WHILE_LEADING = 3.0, 0.4  # for its first move, and for those after


@dataclass(frozen=True, kw_only=True)
class DeskQuestion(Question):
    """A lesson's question, which must have a picture form."""

    sign: Sign

    def pictured(self) -> "DeskQuestion":
        """With all that is otherwise only said: that it is asked again, and that a choice was wrong."""

        def refusal(choice: str) -> Beats:
            said = self.missed.get(choice) or (beat(line("lesson.look_again")),)
            # With no words to it, a jump would look like a yes.
            still = (replace(each, cue=None) if each.cue == Spotlight((choice,)) else each for each in said)
            return beat(cue=NotThat(choice)), *still

        return replace(
            self,
            again=(beat(cue=Pose(self.sign)), *(self.again or self.ask)),
            missed={**self.missed, **{choice: refusal(choice) for choice in self.others}},
        )


@dataclass(frozen=True)
class Offer:
    """One move of a longer task. Its prompt must have a patience, so that silence is an answer."""

    prompt: Prompt
    expected: str  # what a child who knows would do
    sign: Sign


@dataclass(frozen=True)
class Observation:
    """Skills that were met, and how a task of several moves went."""

    met: tuple[Skill, ...] = ()
    right: bool | None = None  # None if the child was helped
    chance: float = 0.5  # of being right by guessing
    shows: tuple[Skill | None, ...] = ()  # what being right shows


Direction = Beats | DeskQuestion | Offer | Observation
Script = Generator[Direction, Answer, None]


@dataclass(frozen=True)
class Round:
    """All that a lesson may know when it makes up a round."""

    mastery: Mastery
    today: int
    seed: int
    task: Skill | None  # the lesson's own skill, unless the level is too easy to show it
    recent: Recent = ()
    demonstration: bool = False
    muted: bool = False  # what is asked for must be shown as well
    marks: bool = False  # each color wears its shape, for a color-blind child
    target: Skill | None = None  # the one to ask about, in a review or a riddle

    def any_of(self, options: Sequence[T], occasion: object) -> T:
        """`occasion` names the choice, so that two choices in one round are independent."""
        return options[roll(self.seed, occasion, len(options))]

    def shuffled(self, options: Iterable[T], occasion: object) -> tuple[T, ...]:
        return shuffled(options, self.seed, occasion)

    def neediest(self, options: Sequence[T], skill: Callable[[T], Skill]) -> T:
        """A random choice, weighted by `Mastery.need`.

        It never gives the last skill again, nor the one that it is mixed up with: a child who was drilled on
        her one hard pair would miss half of all questions.
        """
        if targets := [option for option in options if skill(option) == self.target]:
            return targets[0]
        last = [each for each in self.recent[-1:] if each]
        last += [rival for each in last for rival in self.mastery.confused_with(each)[:1]]
        fresh = [option for option in options if skill(option) not in last] or options
        weights = [round(100 * self.mastery.need(skill(option), self.today)) for option in fresh]
        ticket = roll(self.seed, "target", sum(weights))
        for option, weight in zip(fresh, weights, strict=True):
            if (ticket := ticket - weight) < 0:
                return option
        raise AssertionError("the ticket is below the sum of the weights")


@dataclass(frozen=True)
class Level:
    """One step of a lesson."""

    id: str  # stored in children's records
    age: int  # at which most children take this step
    play: Callable[[Round], Script]
    teaches: tuple[Skill, ...] = ()  # the colors or numbers that a child who is past it should know
    beyond: bool = False  # it asks more than the lesson's task, so a miss says nothing against that


@dataclass(frozen=True)
class Topic:
    """Anything that `--lesson` can name."""

    id: str
    title: str  # for adults


@dataclass(frozen=True, kw_only=True)
class Lesson(Topic):
    does: str  # for a parent: what the child does in it
    subject: Subject
    word: str  # in phrases.toml: what its picture on the map shows
    land: Land
    age: int  # for which it is meant. Its levels for younger children only prepare for its task.
    opening: Line
    levels: tuple[Level, ...]  # the easiest first
    quiz: Callable[[Round], Script] | None = None  # one question about `Round.target`, in another lesson
    prerequisite: str = ""  # a lesson's id
    instructions: Line | None = None  # said once, after the demonstration

    @property
    def usual_start(self) -> Level:
        return next(level for level in self.levels if level.age >= self.age)

    @property
    def rungs(self) -> tuple["Rung", ...]:
        return tuple(Rung(self, level) for level in self.levels)

    def skill_at(self, level: Level) -> Skill:
        return level_skill(self.id, level.id)

    def task_at(self, level: Level) -> Skill | None:
        return task_skill(self.id) if level.age >= self.age and not level.beyond else None


class Rung(NamedTuple):
    """A level, with its lesson."""

    lesson: Lesson
    level: Level

    @property
    def skill(self) -> Skill:
        return self.lesson.skill_at(self.level)

    @property
    def is_early(self) -> bool:
        """The lesson's usual start, or below it."""
        return self.lesson.levels.index(self.level) <= self.lesson.levels.index(self.lesson.usual_start)


def demonstrate(script: Script, pictured: bool = False) -> tuple[Beats, Recent]:
    """A round as the narrator plays it, with the hand making each move; and the skills that it shows."""
    beats: Beats = ()
    skills: Recent = ()
    held: Sign | None = None

    def holding(sign: Sign | None) -> Beats:
        nonlocal held
        changed, held = sign != held, sign
        return (beat(cue=Pose(sign, watching=True)),) if pictured and changed else ()

    direction = advance(script, None)
    while direction is not None:
        answer = SILENCE
        match direction:
            case DeskQuestion():
                beats += (*holding(direction.sign), *direction.ask, beat(cue=PointAt(direction.right)))
                beats += (*direction.praise, *holding(None))
                skills += (direction.skill,)
            case Offer(_, expected, sign):
                beats += (*holding(sign), beat(cue=PointAt(expected)))
                answer = Answer(expected, "touch")
            case Observation():
                skills += direction.met
            case _:
                beats += direction
        direction = advance(script, answer)
    return (*beats, *holding(None)), skills


def advance(script: Script, answer: Answer | None) -> Direction | None:
    """The next direction, or None at the end. The first has no answer before it."""
    try:
        return next(script) if answer is None else script.send(answer)
    except StopIteration:
        return None


class Helper:
    """Waits for the moves of one task. It reminds a child who is stuck, then leads until they join in."""

    def __init__(self, sign: Sign, leading: bool = False, count: Count | None = None) -> None:
        self.sign, self.count = sign, count
        self.helped, self._help = leading, Help.TOGETHER if leading else Help.NONE
        self._wait = BEFORE_LEADING

    def move(
        self, choices: Sequence[Choice], expected: str, reminder: Line, opening: Beats = ()
    ) -> Generator[Direction, Answer, Answer]:
        """The child's move. If they make none, it is the expected one, by "silence"."""
        remind = (beat(reminder, cue=PointAt(expected)),)

        def offer(beats: Beats, patience: float) -> Offer:
            prompt = Prompt(tuple(choices), beats, again=opening or remind, patience=patience)
            return Offer(replace(prompt, count=self.count, help_is_an_answer=True), expected, self.sign)

        while self._help < Help.TOGETHER:
            asked = offer(remind, AFTER_A_REMINDER) if self._help else offer(opening, PATIENCE)
            if not (answer := (yield asked)).needs_help:
                self._help = Help.NONE
                return answer
            # Its reminder points at the move, so it is two steps of help in one.
            self.helped, self._help = True, max(self._help.next, Help.EXPLAIN)
            if self._help == Help.TOGETHER:
                yield (beat(line("lesson.together")),)
        answer = yield offer((beat(cue=PointAt(expected)),), self._wait)
        self._help, self._wait = Help.TOGETHER if answer.needs_help else Help.NONE, WHILE_LEADING
        return Answer(expected, "silence") if answer.needs_help else answer
