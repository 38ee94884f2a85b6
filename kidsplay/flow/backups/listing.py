"""What a class list's rows do: each becomes a child, or brings one up to date."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from kidsplay.core.documents import Unreadable
from kidsplay.core.family import Child
from kidsplay.core.limits import USUAL_AGE
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.profiles import PROFILE, Listing, Naming, Person, Profile, digest, group_id, new_id
from kidsplay.core.replicas import Author, Replica
from kidsplay.core.text import N_, plain
from kidsplay.flow.backups.matching import FEWEST_IN_A_CLASS, Known
from kidsplay.flow.backups.merging import Merged
from kidsplay.formats.class_list.ages import age_on
from kidsplay.formats.class_list.reading import ClassList, Pupil


def rows_of(class_list: ClassList, ours: Sequence[Known], today: date) -> list[tuple[Person, Known]]:
    """Each as a new child, and as it is matched: by the ids of the child who came from this row before."""
    pupils = class_list.pupils
    people = _as_new(pupils, today)
    listed = {id for person in people for id in person.profile.ids}
    here = {id for old in ours for id in old.profile.ids}
    rows, unclaimed = [], [old for old in ours if listed.isdisjoint(old.profile.ids)]
    for pupil, person in zip(pupils, people, strict=True):
        profile = person.profile
        earlier = (
            old
            for old in unclaimed
            if _came_from(old.profile, pupil, profile.group)
            or (class_list.is_report and (old.child.name, old.child.age) == (pupil.name, pupil.age))
        )
        if here.isdisjoint(profile.ids) and (old := next(earlier, None)):
            unclaimed.remove(old)
            profile = replace(profile, ids=old.profile.ids)
        rows.append((person, Known(person.child, profile, frozenset(map(plain, pupil.other_names)))))
    return rows


def listed_again(ours: Person, row: Person, author: Author, has_namesake: bool) -> Merged:
    """What an adult has changed here stays, until the list changes it too."""
    replica = Replica.decode(PROFILE, ours.documents[PROFILE.name])
    profile, listed = replica.value, row.profile
    was, now = profile.listing, listed.listing
    assert now
    profile = replace(profile, group=listed.group)
    # Another device may know the child only by this row. But there, namesakes may be the other way round.
    if not has_namesake and replica.value.group != listed.group:
        profile = replace(profile, ids=tuple(sorted({*profile.ids, *listed.ids})))
    if was and was.name != now.name and ours.child.name == was.name:
        profile = replace(profile, naming=listed.naming)
    if now.age and (was.age != now.age if was else not replica.edits.get("age")):
        profile = replace(profile, age=now.age)
    if not was or replace(was, day=now.day) != now:
        profile = replace(profile, listing=now)
    documents = {PROFILE.name: replica.edited(profile, author).encode()} if profile != replica.value else {}
    gains = []
    if now.language and not (was and was.language == now.language):
        needs = Replica(NEEDS, Needs())
        with suppress(Unreadable):
            needs = Replica.decode(NEEDS, ours.documents.get(NEEDS.name))
        if needs.value.language != now.language:
            documents[NEEDS.name] = needs.edited(replace(needs.value, language=now.language), author).encode()
            gains.append(N_("language"))
    return Merged(Person(profile.applied_to(ours.child), documents), gains=gains)


def _as_new(pupils: Sequence[Pupil], today: date) -> list[Person]:
    """A class gets the same ids on every device, so that a removal holds even before their first merge."""
    people, blocks = {}, Counter[str]()
    for heading in dict.fromkeys(pupil.group for pupil in pupils):
        block = sorted((each for each in enumerate(pupils) if each[1].group == heading), key=_in_any_order)
        group = group_id(pupil.name for _, pupil in block)
        blocks[group] += 1  # two blocks may have the very same names
        for number, (row, pupil) in enumerate(block):
            id = (
                digest(f"{group} {blocks[group]} {number}".encode())
                if len(block) >= FEWEST_IN_A_CLASS
                else new_id()
            )
            people[row] = _person(pupil, id, group, today)
    return [people[row] for row in range(len(pupils))]


def _in_any_order(row: tuple[int, Pupil]) -> tuple[object, ...]:
    """The same however the list is sorted, and on whatever day it is read."""
    _, pupil = row
    return plain(pupil.name), pupil.born or date.min, pupil.age or 0, pupil.language or ""


def _person(pupil: Pupil, id: str, group: str, today: date) -> Person:
    child = Child(0, pupil.name, pupil.age or USUAL_AGE, 0, pupil.say_as, pupil.name_accepted, coached=True)
    listing = Listing(pupil.name, pupil.age, today.toordinal(), pupil.language)
    profile = Profile((id,), Naming.of(child), pupil.age, coached=child.coached, group=group, listing=listing)
    needs = {NEEDS.name: NEEDS.encode(Needs(language=pupil.language))} if pupil.language else {}
    return Person(child, {PROFILE.name: PROFILE.encode(profile), **needs})


def _came_from(profile: Profile, pupil: Pupil, group: str) -> bool:
    """The age is counted to the day of that import, so a birthday or a wrong clock makes no difference."""
    if not (listing := profile.listing) or (profile.group, listing.name) != (group, pupil.name):
        return False
    return listing.age in (pupil.age, pupil.born and age_on(date.fromordinal(listing.day), pupil.born))
