"""What one child knows, as evidence gathered for each skill.

The evidence is a log-likelihood ratio: how much better "knows it" explains the answers than "guesses". So a
right answer among six choices weighs as much as three among two, and a miss outweighs a lucky guess.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import astuple, dataclass, field, replace
from typing import Annotated, Any, Literal

from msgspec import Meta

from kidsplay.core.documents import LAST_DAY, Document, Json
from kidsplay.core.language import FIRST_LANGUAGE
from kidsplay.core.merge_rules import (
    LONG_AGO,
    MIXED_ORIGIN,
    Counters,
    Counts,
    Edit,
    Edits,
    Element,
    LatestEach,
    MergeRule,
    incremented,
    inherited_in,
    made_in,
)
from kidsplay.core.text import N_
from kidsplay.teaching.skills import (
    AMOUNTS,
    BOARD_COLORS,
    LATER_COLORS,
    Skill,
    amount_skill,
    color_skill,
)

SLIP = 0.1  # how often a child who knows the answer misses anyway
KNOWN = 3.3  # the evidence of two right answers among six choices, or of six among two
# Whoever is asked all year is bound to have a lucky run, the sooner if she rules out what she knows.
LUCKY_CHANCE = 0.4  # so where that is to be feared, a guess is taken to be right this often
PROMISING = 1.9  # enough to try something harder
LEAST_EVIDENCE, MOST_EVIDENCE = -1.0, 5.6  # a bad start is soon made up, and one slip undoes no firm skill
MOST_UNBOUNDED = 1e5
REVIEW_DAYS = (3, 7, 14, 30)
MOST_CONFUSION = 5.0
CONFUSION_EASED = 0.5  # by each time that the two are told apart
KEPT_ANSWERS = 20  # for each skill: enough to go from the least evidence to the most, even among two

Standing = Literal["unmet", "learning", "known"]
Confusion = Annotated[float, Meta(ge=0, le=MOST_CONFUSION)]


@dataclass(frozen=True)
class SkillRecord:
    evidence: Annotated[float, Meta(ge=LEAST_EVIDENCE, le=MOST_EVIDENCE)]
    day: Annotated[int, Meta(ge=0, le=LAST_DAY)] = 0  # of the last answer that counted
    reviews: Annotated[int, Meta(ge=0)] = 0  # passed in a row
    # The evidence before clamping. It changes with every answer, so that merging sees each one.
    unbounded: Annotated[float, Meta(ge=-MOST_UNBOUNDED, le=MOST_UNBOUNDED)] = 0.0


_JUST_MET = SkillRecord(0.0)


@dataclass(frozen=True)
class Attempt:
    """An unaided first answer. Nothing else is evidence."""

    skill: Skill
    right: bool
    chance: float  # of being right by guessing
    mistaken_for: Skill | None = None
    told_from: tuple[Skill, ...] = ()  # the skills that the other choices stood for


@dataclass(frozen=True)
class Mastery:
    records: Mapping[Skill, SkillRecord] = field(default_factory=dict)
    confusions: Mapping[tuple[Skill, Skill], Confusion] = field(default_factory=dict)  # by sorted pair
    plays: Counters = field(default_factory=dict)  # lessons finished, the latest last

    def standing(self, skill: Skill) -> Standing:
        if skill not in self.records:
            return "unmet"
        return "known" if self.knows(skill) else "learning"

    def evidence(self, skill: Skill) -> float:
        return self.records.get(skill, _JUST_MET).evidence

    def knows(self, skill: Skill) -> bool:
        return self.evidence(skill) >= KNOWN

    def was_asked(self, skill: Skill) -> bool:
        """Whether any answer has told of it. One that was only shown is met, but not asked."""
        return self.records.get(skill, _JUST_MET) != _JUST_MET

    def finds_hard(self, skill: Skill) -> bool:
        """The misses outweigh the right answers, and by more than one slip.

        Earlier releases did not count how many there were, so theirs are taken for one.
        """
        record = self.records.get(skill, _JUST_MET)
        return record.evidence < 0 and not math.log(SLIP) <= record.unbounded < -LEAST_EVIDENCE

    def strength(self, skill: Skill) -> float:
        """From 0 for a new skill to 1 for a known one."""
        return min(1.0, max(0.0, self.evidence(skill) / KNOWN))

    def due(self, skill: Skill, today: int) -> bool:
        """Whether a known skill has rested long enough to be asked again."""
        if not self.knows(skill):
            return False
        record = self.records[skill]
        # A date in the future means that the clock was wrong, and must not put the review off for years.
        return not 0 <= today - record.day < REVIEW_DAYS[min(record.reviews, len(REVIEW_DAYS) - 1)]

    def need(self, skill: Skill, today: int) -> float:
        """How much a question on this skill is worth now: 0.1 if known and fresh, 1 if new, 2 at most."""
        confusion = max((weight for pair, weight in self.confusions.items() if skill in pair), default=0.0)
        practice = 0.1 if self.knows(skill) and not self.due(skill, today) else 1.0
        return practice + confusion / MOST_CONFUSION

    def confused_with(self, skill: Skill) -> tuple[Skill, ...]:
        """The skills that this one gets mixed up with, the worst first."""
        pairs = sorted((pair for pair in self.confusions if skill in pair), key=lambda p: -self.confusions[p])
        return tuple(second if first == skill else first for first, second in pairs)

    @property
    def colors(self) -> tuple[str, ...]:
        """The colors in play: the six of the board, and the rest once five of those are known."""
        known = sum(self.knows(color_skill(color)) for color in BOARD_COLORS)
        return BOARD_COLORS + LATER_COLORS if known >= len(BOARD_COLORS) - 1 else BOARD_COLORS

    @property
    def counts_to(self) -> int:
        """The most things that this child is learning to count, from 3 to 10."""
        best = max((n for n in AMOUNTS if self.evidence(amount_skill(n)) >= PROMISING), default=0)
        return min(AMOUNTS[-1], max(3, best + 2))

    @property
    def is_as_released(self) -> bool:
        """Nothing was played since 0.2.0 or before, which kept neither levels nor unbounded evidence."""
        return not any(skill.kind == "level" or record.unbounded for skill, record in self.records.items())

    def in_language(self, language: str) -> "Mastery":
        """From the stored form, to one in which the plain skills are that language's."""
        return self._renamed(Skill.in_language, language)

    def in_any_language(self) -> "Mastery":
        """From the stored form, with each word as it stands in the language in which it is best known."""
        best_last = sorted(self.records, key=lambda skill: (self.was_asked(skill), self.evidence(skill)))
        return replace(
            self,
            records={skill.plain: self.records[skill] for skill in best_last},
            confusions={
                _pair(one.plain, other.plain): weight for (one, other), weight in self.confusions.items()
            },
        )

    def stored_for(self, language: str) -> "Mastery":
        """The reverse of `in_language`."""
        return self._renamed(Skill.stored_for, language)

    def met(self, skills: Iterable[Skill]) -> "Mastery":
        """These were shown or explained, which proves nothing."""
        return replace(self, records={**dict.fromkeys(skills, _JUST_MET), **self.records})

    def after(self, attempt: Attempt, today: int) -> "Mastery":
        record = self.records.get(attempt.skill, _JUST_MET)
        chance = min(attempt.chance, 1 - SLIP)
        if attempt.right:
            if attempt.skill.kind != "level" and record.unbounded < math.log(SLIP):  # more than a slip behind
                chance = max(chance, LUCKY_CHANCE)
            change = math.log((1 - SLIP) / chance)
            reviews = record.reviews + self.due(attempt.skill, today)
        else:
            change, reviews = math.log(SLIP / (1 - chance)), 0
        records = {**self.records, attempt.skill: _moved(record, change, today, reviews)}
        return replace(self, records=records, confusions=self._confusions_after(attempt))

    def implying(self, skills: Iterable[Skill], today: int) -> "Mastery":
        """A skill above these was shown. One that the child has been missing takes two such answers."""
        records = dict(self.records)
        for skill in skills:
            if (record := records.get(skill, _JUST_MET)).evidence < KNOWN:
                records[skill] = _moved(
                    record, (KNOWN if record.evidence >= 0 else 0) - record.evidence, today
                )
        return replace(self, records=records)

    def played(self, lesson: str) -> "Mastery":
        plays = dict(incremented(self.plays, lesson))
        plays[lesson] = plays.pop(lesson)  # the latest last
        return replace(self, plays=plays)

    def _renamed(self, rename: Callable[[Skill, str], Skill], language: str) -> "Mastery":
        if language == FIRST_LANGUAGE:  # its skills are stored as they are
            return self
        records = {rename(skill, language): record for skill, record in self.records.items()}
        confusions = {
            _pair(*(rename(skill, language) for skill in pair)): weight
            for pair, weight in self.confusions.items()
        }
        return replace(self, records=records, confusions=confusions)

    def _confusions_after(self, attempt: Attempt) -> dict[tuple[Skill, Skill], float]:
        confusions = dict(self.confusions)
        if attempt.right:
            for pair in {_pair(attempt.skill, other) for other in attempt.told_from} & confusions.keys():
                confusions[pair] -= CONFUSION_EASED
        elif attempt.mistaken_for and attempt.mistaken_for != attempt.skill:
            pair = _pair(attempt.skill, attempt.mistaken_for)
            confusions[pair] = min(MOST_CONFUSION, confusions.get(pair, 0.0) + 1)
        return {pair: weight for pair, weight in confusions.items() if weight > 0}


class _Answers(MergeRule):
    """Merges a skill's records by replaying the latest answers of all devices in order. Each is an edit."""

    def edited(self, before: Element, value: Any, edit: Edit) -> Element:
        old, new = before.value or _JUST_MET, value or _JUST_MET
        change = round(new.unbounded - old.unbounded, 3)
        if _clamped(old.evidence + change) != new.evidence:  # several answers at once, across a bound
            change = round(new.evidence - old.evidence, 3)
        edit = edit._replace(
            amount=change, base=old.evidence, unbounded_base=round(new.unbounded - change, 3)
        )
        answered = Element(new, (*before.edits, edit) if change else before.edits)
        return self.merged(answered, answered)

    def merged(self, one: Element, other: Element) -> Element:
        inherited = inherited_in((*one.edits, *other.edits), lambda edit: edit)
        edits = (*inherited, *made_in((*one.edits, *other.edits)))[-KEPT_ANSWERS:]
        overlap = any(edit.time < 0 and edit.author == MIXED_ORIGIN for edit in edits)
        evidence = edits[0].base if edits else 0.0  # which stands for the answers that are no longer kept
        for edit in edits:
            evidence = _clamped(edit.amount if overlap and edit.time < 0 else evidence + edit.amount)
        records = [(element.edits[-1:], element.value) for element in (one, other) if element.value]
        _, latest = max(records, key=lambda each: (each[0], astuple(each[1])[1:]), default=((), _JUST_MET))
        if made := made_in(edits):
            unbounded = round(made[0].unbounded_base + sum(edit.amount for edit in made), 3)
            latest = replace(latest, unbounded=min(MOST_UNBOUNDED, max(-MOST_UNBOUNDED, unbounded)))
        return Element(replace(latest, evidence=evidence), edits)

    def inherited(self, value: Any, place: int, origin: str) -> Edits:
        return (Edit(LONG_AGO + value.day, origin, value.evidence),) if value.evidence else ()


def _moved(record: SkillRecord, change: float, today: int, reviews: int = 0) -> SkillRecord:
    change = round(change, 3)
    return SkillRecord(
        _clamped(record.evidence + change), today, reviews, round(record.unbounded + change, 3)
    )


def _clamped(evidence: float) -> float:
    return round(min(MOST_EVIDENCE, max(LEAST_EVIDENCE, evidence)), 3)


def _pair(one: Skill, other: Skill) -> tuple[Skill, Skill]:
    return min(one, other), max(one, other)


def _unfold(stored: Json) -> Json:
    return {
        "records": {Skill.parse(skill): record for skill, record in stored["skills"].items()},
        "confusions": {_pair(*map(Skill.parse, pair)): weight for *pair, weight in stored["confusions"]},
        "plays": dict(stored["plays"]),
    }


def _fold(fields: Json) -> Json:
    return {
        "skills": {str(skill): record for skill, record in fields["records"].items()},
        "confusions": [[*map(str, pair), weight] for pair, weight in fields["confusions"].items()],
        "plays": list(fields["plays"].items()),
    }


MASTERY = Document(
    "mastery",
    N_("A child's progress"),
    Mastery,
    unfold=_unfold,
    fold=_fold,
    merge_rules={"records": _Answers(), "confusions": LatestEach(), "plays": Counts(latest_last=True)},
)
