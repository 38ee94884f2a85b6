"""An import in words, for the adult who decides on it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal, get_args

from kidsplay.core.family import GROWN_UP, Child, animal_of, labels
from kidsplay.core.language import Languages
from kidsplay.core.needs import NEEDS
from kidsplay.core.profiles import PROFILE, Naming
from kidsplay.core.seats import RULE_TITLES
from kidsplay.core.settings import Page, shown_on
from kidsplay.core.text import N_, plain, tr
from kidsplay.flow.backups.importing import Import
from kidsplay.flow.backups.merging import Conflict, Merged
from kidsplay.flow.backups.outcomes import Outcome
from kidsplay.teaching.catalog import BY_ID

MOST_NAMED = 10

Kind = Literal["removed", "new", "updated", "same", "absent"]

_WHY_STILL_HERE = {
    "there": N_("Was removed on another device, but stays here."),
    "there, but changed here": N_(
        "Was removed on another device, but stays here, since there is newer work here."
    ),
    "there, with a namesake": N_(
        "Was removed on another device, but stays here, since its namesake may be this child."
    ),
}


@dataclass(frozen=True)
class PreviewRow:
    key: str
    who: str
    what: str
    kind: Kind
    is_question: bool  # the adult can change it


class Preview:
    def __init__(self, plan: Import, languages: Languages) -> None:
        self._plan, self._languages = plan, languages
        self._children, self._labels = {child.id: child for child in plan.children}, labels(plan.children)
        # Questions first. The order stays as it is while the adult answers.
        rows = sorted(
            map(self._row, plan.outcomes),
            key=lambda row: (not row.is_question, get_args(Kind).index(row.kind), plain(row.who)),
        )
        self._order = {row.key: place for place, row in enumerate(rows)}

    @property
    def rows(self) -> list[PreviewRow]:
        return sorted(map(self._row, self._plan.outcomes), key=lambda row: self._order.get(row.key, 0))

    @property
    def notes(self) -> list[str]:
        plan, notes = self._plan, list(dict.fromkeys(self._plan.notes))
        if plan.settings:
            notes.append(
                tr("This device has no children yet, so it takes the backup's rules and settings too.")
            )
        newcomers = (each.after.child for each in plan.outcomes if each.after and not each.before)
        if plan.is_list and (unsaid := [child.name for child in newcomers if not child.name_accepted]):
            message = N_("Not called by name until you tap “Hear the name” on their page: {names}.")
            notes.append(tr(message, names=", ".join(unsaid[:MOST_NAMED]) + "…" * (len(unsaid) > MOST_NAMED)))
        return notes

    @property
    def summary(self) -> str:
        kinds = Counter(row.kind for row in self.rows)
        message = N_("New: {new}. Updated: {updated}. Unchanged: {same}.")
        counts = tr(message, new=kinds["new"], updated=kinds["updated"], same=kinds["same"])
        removed = tr("Removed: {number}.", number=kinds["removed"])
        return f"{counts} {removed}" if kinds["removed"] else counts

    def _row(self, outcome: Outcome) -> PreviewRow:
        kind: Kind
        if outcome.removal:
            sentence, kind = _as_removed(outcome)
            sentences = [sentence]
        elif outcome.before:
            sentences, kind = self._as_known(outcome)
        else:
            sentences, kind = self._as_new(outcome), "new"
        return PreviewRow(outcome.key, self._who(outcome), " ".join(sentences), kind, outcome.is_question)

    def _who(self, outcome: Outcome) -> str:
        """As this device knows the child. While that is the question, as the file does."""
        if outcome.before and not outcome.candidates:
            return f"{self._labels[outcome.before[0].id]}, {_age(outcome.before[0].age)}"
        person = outcome.in_the_file
        assert person
        return f"{person.child.name}, {_age(person.child.age)}" if person.profile.age else person.child.name

    def _as_new(self, outcome: Outcome) -> list[str]:
        assert outcome.after
        sentences = [tr("New, as the {animal}.", animal=tr(animal_of(outcome.after.child.portrait)))]
        if language := NEEDS.decode(outcome.after.documents.get(NEEDS.name)).language:
            sentences.append(f"{self._choice('language', language)}.")
        if outcome.candidates:
            others = " / ".join(self._described(self._children[id]) for id in outcome.candidates[:3])
            sentences.append(tr("Kept apart from {others}, who may be the same child.", others=others))
        return sentences

    def _as_known(self, outcome: Outcome) -> tuple[list[str], Kind]:
        assert outcome.after and outcome.merged and outcome.in_the_file
        merged, before, after = outcome.merged, outcome.before[0], outcome.after.child
        sentences = []
        if outcome.candidates:
            sentences.append(tr("Is the same child as {child}.", child=self._described(before)))
        if joined := outcome.before[1:]:
            others = " / ".join(map(self._described, outcome.before))
            sentences.append(
                tr("Another device has joined {others}, so they become one child.", others=others)
            )
        news = [*map(tr, merged.gains), *_changes_to(before, after)]
        conflicts = list(filter(None, map(self._conflict, merged.conflicts)))
        if news or not (merged.removed or joined or conflicts):
            sentences.append(tr("Gets: {news}.", news=", ".join(news)) if news else tr("Nothing new."))
        sentences += conflicts
        if merged.removed:
            sentences.append(_removed(merged, outcome.restored))
        here, there = (animal_of(each.portrait) for each in (after, outcome.in_the_file.child))
        if here != there and not self._plan.is_list and PROFILE.name in outcome.after.documents:
            message = N_("Stays the {here} here, but is the {there} there.")
            sentences.append(tr(message, here=tr(here), there=tr(there)))
        loses = merged.loses and not outcome.restored
        return sentences, "updated" if news or joined or loses else "same"

    def _conflict(self, conflict: Conflict) -> str:
        if conflict.field == "naming" and all(conflict[1:]) and conflict.here.name != conflict.there.name:
            conflict = Conflict("name", *(each.name for each in conflict[1:]))
        here, there, kept = (self._choice(conflict.field, value) for value in conflict[1:])
        message = N_(
            "Changed on both devices: “{here}” here, and “{there}” there. Every device will use “{kept}”."
        )
        return tr(message, here=here, there=there, kept=kept) if here != there else ""

    def _choice(self, field: str, value: Any) -> str:
        """Empty for what no adult chooses."""
        shown = {name: row for page in get_args(Page) for name, row in shown_on(page).items()}
        on_or_off = tr("On") if value else tr("Off")
        match field:
            case "name":
                return str(value)
            case "naming":
                return _naming(value)
            case "age":
                return _age(value)
            case "portrait":
                return tr(animal_of(value or 0))
            case "rule":
                label, text = tr("Rule"), tr(RULE_TITLES[value])
            case "coached":
                label, text = tr("Coach"), on_or_off
            case "suggested":
                label, text = tr("Suggested lesson"), tr(BY_ID[value].title) if value in BY_ID else tr("None")
            case "language":
                label, text = tr("Language"), self._languages[value].name if value else tr("The device's")
            case _ if row := shown.get(field):
                text = tr(row.buttons.get(value, str(value))) if row.buttons else on_or_off
                label, text = tr(row.label), tr("The device's") if value is None else text
            case _:
                return ""
        return f"{label}: {text}"

    def _described(self, child: Child) -> str:
        return tr("this device's {name}, {age}", name=self._labels[child.id], age=_age(child.age))


def _as_removed(outcome: Outcome) -> tuple[str, Kind]:
    if outcome.removal == "earlier" and outcome.after:
        return tr("Was removed, and comes back."), "new"
    if outcome.removal == "earlier":
        return tr("Was removed, and stays gone."), "absent"
    if outcome.after:
        return tr(_WHY_STILL_HERE[str(outcome.removal)]), "same"
    lessons, pictures = outcome.at_stake
    message = N_(
        "Was removed on another device, and will be erased from this one. "
        "Lessons: {lessons}. Pictures: {pictures}."
    )
    return tr(message, lessons=lessons, pictures=pictures), "removed"


def _changes_to(before: Child, after: Child) -> list[str]:
    changes = []
    if after.name != before.name:
        changes.append(tr("the name {new} in place of {old}", new=after.name, old=before.name))
    elif Naming.of(after) != Naming.of(before):
        changes.append(tr("how the name is said"))
    if after.age != before.age:
        changes.append(tr("{new} in place of {old}", new=_age(after.age), old=_age(before.age)))
    if after.portrait != before.portrait:
        changes.append(tr("the portrait of the {animal}", animal=tr(animal_of(after.portrait))))
    if (after.rule, after.coached) != (before.rule, before.coached):
        changes.append(tr("rule or coach"))
    return changes


def _removed(merged: Merged, restored: bool) -> str:
    things = ", ".join(f"{tr(label)} ({count})" for label, count in merged.removed.items())
    if restored:
        return tr("Removed on one device, but kept as you ask: {things}.", things=things)
    if merged.loses:
        return tr("Removed on another device, and will be erased from this one: {things}.", things=things)
    return tr("Removed here, and not brought back: {things}.", things=things)


def _naming(naming: Naming | None) -> str:
    if naming is None or not naming.accepted:
        return tr("{name}, called by the pawn's name", name=naming.name) if naming else ""
    return (
        tr("{name}, said as {say_as}", name=naming.name, say_as=naming.say_as)
        if naming.say_as
        else naming.name
    )


def _age(age: int | None) -> str:
    return tr("a grown-up") if age == GROWN_UP else tr("age {age}", age=age)
