"""A backup or a class list on its way in: what it would change, the adult's answers, and the change."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache

from kidsplay.core.documents import Json
from kidsplay.core.family import MOST_CHILDREN, Child
from kidsplay.core.files import BadFile, FileKind, OpenedFile
from kidsplay.core.language import Languages
from kidsplay.core.profiles import Person
from kidsplay.core.replicas import Author, has_seen, seen_in
from kidsplay.core.roster import ROSTER, Removals, Roster
from kidsplay.core.settings import Settings
from kidsplay.core.store import Changes, Store
from kidsplay.core.text import N_, plain, tr
from kidsplay.flow.backups.documents import checked, holdings_of
from kidsplay.flow.backups.listing import listed_again, rows_of
from kidsplay.flow.backups.matching import Known, matches
from kidsplay.flow.backups.merging import Merged, merged
from kidsplay.flow.backups.outcomes import Outcome, Removed, with_portraits
from kidsplay.formats.backup import ENDING, MOST_BYTES, is_backup, read_backup
from kidsplay.formats.class_list.reading import CLASS_LIST, read_class_list
from kidsplay.speaking.pack import LanguagePack

INCOMING = FileKind(N_("a backup or a class list"), (ENDING, *CLASS_LIST.endings), MOST_BYTES)


@dataclass(frozen=True)
class _Case:
    """Records that are one child."""

    ours: tuple[int, ...]  # ids on this device
    theirs: tuple[int, ...]  # places in the file
    candidates: tuple[int, ...] = field(default=(), compare=False)

    @property
    def key(self) -> str:
        return f"file-{self.theirs[0]}" if self.theirs else f"here-{self.ours[0]}"


class Import:
    """Changes nothing until `carry_out`, and reads `store` until then. Raises BadFile."""

    def __init__(self, file: OpenedFile, store: Store, today: date, languages: Languages) -> None:
        self._store, self._author = store, Author()
        self._ours = {child.id: Known(child, store.profile(child)) for child in store.children()}
        self.is_list, self._is_report = not is_backup(file), False
        self.notes: list[str] = []
        self.settings: Json = {}
        self._removals: Removals = {}
        rows = self._read_list(file, today, languages) if self.is_list else self._read_backup(file)
        self._theirs = [person for person, _ in rows]
        self._ids = [set(person.profile.ids) for person in self._theirs]
        # A child who is here despite a known removal has been asked for, and is matched like any other.
        known, here = (
            store.load(ROSTER).removals,
            {id for each in self._ours.values() for id in each.profile.ids},
        )
        removed = (known.keys() | self._removals.keys()) - (known.keys() & here)
        self._matches = matches(list(self._ours.values()), [each for _, each in rows], self.is_list, removed)
        self._keeps: dict[str, bool] = {}  # by the case's key: whether the adult wants what was removed
        self._merges: dict[object, Merged] = {}
        self.outcomes = self._outcomes(store)

    @property
    def children(self) -> list[Child]:
        """On this device, before the import."""
        return [each.child for each in self._ours.values()]

    @property
    def changes_anything(self) -> bool:
        return self._changes(self._store, self.outcomes) != Changes()

    @property
    def removes_somebody(self) -> bool:
        return any(each.before and not each.after for each in self.outcomes)

    def answer_otherwise(self, key: str) -> None:
        """The next answer to the question of that outcome. Raises BadFile."""
        case = next(case for case in self._cases() if case.key == key)
        if case.candidates:
            choices = ((), *((id,) for id in case.candidates))
            chosen = choices[(choices.index(case.ours) + 1) % len(choices)]
            self._matches = [
                replace(each, same_as=chosen if place == case.theirs[0] else ())
                if place == case.theirs[0] or each.same_as == chosen  # who can be only one child
                else each
                for place, each in enumerate(self._matches)
            ]
        else:
            self._keeps[key] = next(each for each in self.outcomes if each.key == key).drops_something
        self.outcomes = self._outcomes(self._store)

    def undo_removals(self) -> None:
        """Whatever either side still has stays, or comes back."""
        self._keeps = {each.key: True for each in self.outcomes if not each.candidates}
        self.outcomes = self._outcomes(self._store)

    def check_room(self) -> None:
        """Raises BadFile."""
        total = len(self._ours) + sum(bool(each.after) - len(each.before) for each in self.outcomes)
        if total > MOST_CHILDREN:
            message = N_("That would make {total} children, and there is room for {most}. Remove some first.")
            raise BadFile(tr(message, total=total, most=MOST_CHILDREN))

    def carry_out(self, store: Store) -> bool:
        """Whether it reached the disk. Raises BadFile."""
        self.check_room()
        # A child may have played in another window since the preview, and that must not be lost.
        if {child.id for child in store.children()} != self._ours.keys():
            raise BadFile(tr("A child was added or removed meanwhile. Import the file again."))
        return store.put(self._changes(store, self._outcomes(store)))

    def _read_list(self, file: OpenedFile, today: date, languages: Languages) -> list[tuple[Person, Known]]:
        device = self._store.settings().language
        pack = cache(lambda code: LanguagePack(languages[code].folder))
        listed = read_class_list(
            file, today, languages, lambda name, code: bool(pack(code or device).recorded_as(name))
        )
        self.notes, self._is_report = list(listed.notes), listed.is_report
        return rows_of(listed, list(self._ours.values()), today)

    def _read_backup(self, file: OpenedFile) -> list[tuple[Person, Known]]:
        backup = read_backup(file)
        people = [checked(entry, file, self.notes) for entry in backup.people]
        self._removals = backup.removals
        if not self._ours:  # only a device that is being set up takes them, and none that was set on it
            now, unset = vars(self._store.settings()), vars(Settings())
            self.settings = {
                name: value for name, value in backup.settings.items() if now[name] == unset[name] != value
            }
            if backup.unread:
                message = N_("Settings that could not be read are left out: {names}.")
                self.notes.append(tr(message, names=", ".join(backup.unread)))
        return [(person, Known(person.child, person.profile)) for person in people]

    def _cases(self) -> list[_Case]:
        """One for each child of the file, and for each here whom it says was removed."""
        cases: list[_Case] = []
        for place, match in enumerate(self._matches):
            linked = [
                case
                for case in cases
                if set(case.ours) & set(match.same_as)
                or any(self._ids[at] & self._ids[place] for at in case.theirs)
            ]
            ours = sorted({*match.same_as, *(id for case in linked for id in case.ours)})
            theirs = sorted({place, *(at for case in linked for at in case.theirs)})
            cases = [case for case in cases if case not in linked]
            cases.append(_Case(tuple(ours), tuple(theirs), () if linked else match.candidates))
        in_the_file = {id for case in cases for id in case.ours}
        return cases + [
            _Case((id,), ())
            for id, each in self._ours.items()
            if id not in in_the_file and self._removals.keys() & set(each.profile.ids)
        ]

    def _outcomes(self, store: Store) -> list[Outcome]:
        roster, children = store.load(ROSTER), {child.id: child for child in store.children()}
        outcomes = (
            self._outcome(case, [store.person(children[id]) for id in case.ours], roster)
            for case in self._cases()
        )
        return with_portraits([each for each in outcomes if each], children, self.is_list)

    def _outcome(self, case: _Case, ours: Sequence[Person], roster: Roster) -> Outcome | None:
        theirs, keeps = [self._theirs[place] for place in case.theirs], self._keeps.get(case.key)
        ids = {id for person in (*ours, *theirs) for id in person.profile.ids}
        outcome = Outcome(
            case.key, tuple(each.child for each in ours), next(iter(theirs), None), case.candidates
        )
        if not theirs:
            return self._removed_there(outcome, ours[0], roster, keeps)
        if not ours and roster.removal_of(ids):
            outcome = replace(outcome, removal="earlier")
            if not keeps:
                return outcome
        restore = bool(keeps) and not outcome.removal
        # Merging takes seconds for a class, and the preview is worked out again after each answer.
        state = case, restore, tuple((each.child, hash(frozenset(each.documents.items()))) for each in ours)
        if state not in self._merges:
            self._merges[state] = self._merged(ours, theirs, restore)
        result = self._merges[state]
        return replace(outcome, after=result.person, merged=result, restored=restore)

    def _merged(self, ours: Sequence[Person], theirs: Sequence[Person], restore: bool) -> Merged:
        if self._is_report and ours:
            return Merged(Person(ours[0].child))
        if self.is_list and ours:
            namesakes = sum(plain(each.child.name) == plain(theirs[0].child.name) for each in self._theirs)
            return listed_again(ours[0], theirs[0], self._author, has_namesake=namesakes > 1)
        first, *others = ours or [Person(theirs[0].child)]
        return merged(first, [*others, *theirs], self._author if restore else None)

    def _removed_there(
        self, outcome: Outcome, person: Person, roster: Roster, keeps: bool | None
    ) -> Outcome | None:
        """The child goes, unless that would take along work that the other device's adult never had."""
        ids = person.profile.ids
        removal = roster.learning(self._removals).removal_of(ids)
        if removal is None or removal == roster.removal_of(ids):
            return None  # it has been answered before
        # Its adult may have taken her for a double of the namesake, with nothing of her own.
        has_namesake = any(person.child.id in each.candidates for each in self._matches)
        has_news = not has_seen(removal.seen, seen_in(person.documents.values()))
        stays = (has_news or has_namesake) if keeps is None else keeps
        where: Removed = (
            "there, but changed here" if has_news else "there, with a namesake" if has_namesake else "there"
        )
        return replace(
            outcome,
            removal=where,
            after=Person(person.child) if stays else None,
            at_stake=holdings_of(person),
        )

    def _changes(self, store: Store, outcomes: Sequence[Outcome]) -> Changes:
        removed = [child for each in outcomes if not each.after for child in each.before]
        before = store.load(ROSTER)
        roster = before.learning(self._removals).parting_with(
            id for child in removed for id in store.profile(child).ids
        )
        return Changes(
            tuple(each.after for each in outcomes if each.after and each.changes),
            {child.id: each.before[0].id for each in outcomes for child in each.before[1:]},
            tuple(child.id for child in removed),
            roster if roster != before else None,
            replace(store.settings(), **self.settings) if self.settings else None,
        )
