"""A backup or a class list on its way in: what it would change, the adult's answers, and the change."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from kidsplay.core.family import MOST_CHILDREN, Child, animal_of, labels
from kidsplay.core.files import BadFile, FileKind, OpenedFile
from kidsplay.core.identity import Person, look_of
from kidsplay.core.settings import Settings
from kidsplay.core.store import Store
from kidsplay.core.text import N_, plain, tr
from kidsplay.flow.backups.matching import Match, matches
from kidsplay.flow.backups.merging import TRAVELING, Merged, merged
from kidsplay.formats.backup import ENDING, MOST_BYTES, is_backup, read_backup
from kidsplay.formats.class_list import CLASS_LIST, read_class_list

INCOMING = FileKind(N_("a backup or a class list"), (ENDING, *CLASS_LIST.endings), MOST_BYTES)
MOST_NAMED = 10


@dataclass(frozen=True)
class Line:
    """What becomes of one child in the file."""

    place: int  # in the file
    who: str
    what: str
    guessed: bool  # the adult can change it
    new: bool
    changes: bool


class Import:
    """Changes nothing until `carry_out`. Raises BadFile."""

    def __init__(
        self, file: OpenedFile, store: Store, today: date, is_recorded: Callable[[str], bool]
    ) -> None:
        self._is_list = not is_backup(file)
        if self._is_list:
            listed = read_class_list(file, today, is_recorded)
            self._theirs, self._notes, settings = listed.people, list(listed.notes), {}
        else:
            backup = read_backup(file, TRAVELING)
            self._theirs, self._notes, settings = backup.people, [], backup.settings
        self._ours = {person.child.id: person for person in store.people()}
        self._labels = labels([person.child for person in self._ours.values()])
        # Only a device that is being set up takes them, and only those that nobody has set on it.
        now, unset = store.settings(), Settings()
        self._settings = {
            name: value
            for name, value in settings.items()
            if not self._ours and getattr(now, name) == getattr(unset, name) != value
        }
        self._matches = matches(list(self._ours.values()), self._theirs, self._is_list)
        self._merges: dict[tuple[int, int], Merged] = {}
        # Doubts first. The order stays as it is while the adult answers.
        order = {
            line.place: (not line.guessed, not line.new, not line.changes, plain(line.who))
            for line in self._lines()
        }
        self._order = sorted(order, key=order.__getitem__)

    @property
    def lines(self) -> list[Line]:
        lines = self._lines()
        return [lines[place] for place in self._order]

    @property
    def notes(self) -> list[str]:
        taken = tr("This device has no children yet, so it takes the backup's rules and settings too.")
        notes = [*self._notes, *([taken] if self._settings else [])]
        unsaid = [each.child.name for each in self._newcomers().values() if not each.child.name_accepted]
        if unsaid and self._is_list:
            message = N_("Not called by name until you tap “Hear the name” on their page: {names}.")
            notes.append(tr(message, names=", ".join(unsaid[:MOST_NAMED]) + "…" * (len(unsaid) > MOST_NAMED)))
        return notes

    @property
    def summary(self) -> str:
        lines = self._lines()
        new, changing = sum(line.new for line in lines), sum(line.changes for line in lines)
        message = N_("New: {new}. Updated: {updated}. Unchanged: {same}.")
        return tr(message, new=new, updated=changing - new, same=len(lines) - changing)

    @property
    def changes_anything(self) -> bool:
        return bool(self._settings) or any(
            match.same_as is None or _differs(self._merge(place, match.same_as), self._ours[match.same_as])
            for place, match in enumerate(self._matches)
        )

    def guess_again(self, place: int) -> None:
        """The next of the children whom this one may be, or else nobody. Each can be only one child."""
        match = self._matches[place]
        choices = (None, *match.candidates)
        chosen = choices[(choices.index(match.same_as) + 1) % len(choices)]
        self._matches = [
            replace(each, same_as=None) if each.same_as == chosen else each for each in self._matches
        ]
        self._matches[place] = replace(match, same_as=chosen)

    def check_room(self) -> None:
        """Raises BadFile."""
        if (total := len(self._ours) + sum(match.same_as is None for match in self._matches)) > MOST_CHILDREN:
            message = N_("That would make {total} children, and there is room for {most}. Remove some first.")
            raise BadFile(tr(message, total=total, most=MOST_CHILDREN))

    def carry_out(self, store: Store) -> bool:
        """Whether it reached the disk. Raises BadFile."""
        self.check_room()
        # A child may have played in another window since the preview, and that must not be written over.
        previewed, ours = self._ours, {person.child.id: person for person in store.people()}
        if ours.keys() != previewed.keys():
            raise BadFile(tr("A child was added or removed meanwhile. Import the file again."))
        writing: dict[int, Person] = {}
        for place, match in enumerate(self._matches):
            if (id := match.same_as) is None:
                continue
            result = self._merge(place, id) if ours[id] == previewed[id] else self._merged(ours[id], place)
            if _differs(result, ours[id]):
                for document in result.unreadable:
                    store.load(document, id)  # keeps a copy aside
                person, earlier = result.person, writing[id].documents if id in writing else {}
                writing[id] = replace(person, documents={**earlier, **person.documents})
                ours[id] = replace(person, documents={**ours[id].documents, **person.documents})
        settings = replace(store.settings(), **self._settings)
        return store.put([*writing.values(), *self._newcomers().values()], settings)

    def _merge(self, place: int, id: int) -> Merged:
        if (place, id) not in self._merges:
            self._merges[place, id] = self._merged(self._ours[id], place)
        return self._merges[place, id]

    def _merged(self, ours: Person, place: int) -> Merged:
        theirs = self._theirs[place]
        if self._is_list:
            return Merged(_listed_again(ours, theirs))
        # The other device may have made one of two children who are kept apart here.
        others = {
            id for each in self._ours.values() if each.child.id != ours.child.id for id in each.identity.ids
        }
        ids = tuple(id for id in theirs.identity.ids if id not in others)
        return merged(ours, replace(theirs, identity=replace(theirs.identity, ids=ids)))

    def _newcomers(self) -> dict[int, Person]:
        """By their places in the file. Each keeps their portrait, unless somebody here has it."""
        new = {
            place: self._theirs[place] for place, match in enumerate(self._matches) if match.same_as is None
        }
        taken, portraits = {person.child.portrait for person in self._ours.values()}, {}
        for place, person in new.items():
            if not self._is_list and person.child.portrait not in taken:
                portraits[place] = person.child.portrait
                taken.add(person.child.portrait)
        free = (portrait for portrait in range(MOST_CHILDREN) if portrait not in taken)
        # By name, so that a list gives the same animals on each tablet, however it is sorted.
        by_name = sorted(new, key=lambda place: (plain(new[place].child.name), new[place].child.age))
        portraits |= {place: next(free, 0) for place in by_name if place not in portraits}
        return {
            place: replace(each, child=replace(each.child, portrait=portraits[place]))
            for place, each in new.items()
        }

    def _lines(self) -> list[Line]:
        newcomers, lines = self._newcomers(), []
        for place, (person, match) in enumerate(zip(self._theirs, self._matches, strict=True)):
            if match.same_as is None:
                what, changes = self._as_new(newcomers[place].child, match), True
            else:
                what, changes = self._as_known(place, match.same_as, match)
            who = (
                f"{person.child.name}, {_age(person.child)}"
                if person.identity.age_known
                else person.child.name
            )
            if match.candidates and not self._is_list:
                who += f" ({tr(animal_of(person.child.portrait))})"
            lines.append(Line(place, who, what, bool(match.candidates), match.same_as is None, changes))
        return lines

    def _as_new(self, child: Child, match: Match) -> str:
        what = tr("New, as the {animal}.", animal=tr(animal_of(child.portrait)))
        if match.candidates:
            others = " / ".join(map(self._described, match.candidates[:3]))
            what += " " + tr("Kept apart from {others}, who may be the same child.", others=others)
        return what

    def _as_known(self, place: int, id: int, match: Match) -> tuple[str, bool]:
        result, before = self._merge(place, id), self._ours[id].child
        after = result.person.child
        news = [tr(gain) for gain in result.gains]
        if after.name != before.name:
            news.append(tr("the name {new} in place of {old}", new=after.name, old=before.name))
        elif (after.say_as, after.name_accepted) != (before.say_as, before.name_accepted):
            news.append(tr("how the name is said"))
        if after.age != before.age:
            news.append(_age(after))
        if (after.rule, after.coached) != (before.rule, before.coached):
            news.append(tr("rule or coach"))
        sentences = [tr("Taken to be {child}, going by the name.", child=self._described(id))] * bool(
            match.candidates
        )
        sentences.append(tr("Gets: {news}.", news=", ".join(news)) if news else tr("Nothing new."))
        if not self._is_list and (theirs := self._theirs[place].child.portrait) != before.portrait:
            here, there = (tr(animal_of(each)) for each in (before.portrait, theirs))
            sentences.append(tr("Stays the {here} here, but is the {there} there.", here=here, there=there))
        if result.no_room:
            sentences.append(
                tr("Pictures left out, since the shelf is full: {number}.", number=result.no_room)
            )
        return " ".join(sentences), bool(news)

    def _described(self, id: int) -> str:
        return tr("this device's {name}, {age}", name=self._labels[id], age=_age(self._ours[id].child))


def _age(child: Child) -> str:
    return tr("a grown-up") if child.grown_up else tr("age {age}", age=child.age)


def _differs(result: Merged, ours: Person) -> bool:
    return result.person != replace(ours, documents={})


def _listed_again(ours: Person, row: Person) -> Person:
    """A list may bring a birthday, but undoes nothing that an adult has changed here."""
    child, identity = ours.child, ours.identity
    if row.identity.age_known and look_of(row.child) not in identity.former:
        age = max(row.child.age, child.age) if identity.age_known else row.child.age
        if age != child.age:
            child = replace(child, age=age)
            identity = identity.after_editing(ours.child, child)
        elif age != row.child.age:  # so that the adult is not asked about this row again
            identity = replace(identity, former=tuple(sorted({*identity.former, look_of(row.child)})))
    return Person(child, identity.merged(replace(row.identity, former=())))
