"""Brings a child's documents from releases 0.1.0 and 0.2.0 up to date, in a database and in a backup alike.

It works on the stored JSON, since the classes of that time are gone. The same record always gets the same
picture ids and origin, so that an old backup is known for what it is on a device that has been upgraded.
"""

import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from kidsplay.core.documents import Json, Unreadable, parsed
from kidsplay.core.family import Child
from kidsplay.core.merge_rules import LONG_AGO, MIXED_ORIGIN, Edit, Time
from kidsplay.core.profiles import digest
from kidsplay.core.salvage import salvaged

_WORK = ("mastery", "stickers", "history", "voice")
_SHELVES = {"picture": "pictures", "scene": "scenes"}
# For each document, its fields that an adult chose, and the names under which the time of that was kept.
_DATED: dict[str, dict[str, tuple[str, ...]]] = {
    "profile": {
        "naming": ("name", "say_as", "name_accepted"),
        **{name: (name,) for name in ("age", "rule", "coached", "portrait")},
    },
    "needs": {
        name: (name,)
        for name in (
            *("language", "color_blind", "reduced_motion", "picture_prompts"),
            *("one_switch", "scan_seconds", "scan_aloud", "play_minutes"),
        )
    },
    "trail": {"suggested": ("suggested",)},
}


class _Identity(msgspec.Struct):
    """It also held hashes of a last name, a birth date and former names, which are dropped."""

    ids: tuple[str, ...] = ()
    age_known: bool = True
    changed: dict[str, Time] = {}


def upgraded(child: Child, documents: Mapping[str, bytes], group: str, id: str) -> dict[str, bytes]:
    """`id` is for a child who has none. A document that cannot be read stays as it is."""
    identity, bodies = _Identity(), dict(documents)
    with suppress(Unreadable):
        identity, _ = salvaged(identity, parsed(bodies.pop("identity", b"{}")))
    profile = {
        "format": 1,
        "ids": identity.ids or [id],
        "naming": {"accepted": child.name_accepted, "say_as": child.say_as, "name": child.name},
        "age": child.age if identity.age_known else None,
        "rule": child.rule,
        "coached": child.coached,
        "portrait": child.portrait if "portrait" in identity.changed else None,
        "group": group,
    }
    bodies["profile"] = msgspec.json.encode(profile)
    # By `seen`, a removal on another device can tell whether its adult had this very work.
    additions: dict[str, Json] = {
        name: {"origin": _origin(identity, documents), "seen": {digest(bodies.get(name, b"")): 0}}
        for name in _WORK
    }
    additions |= {name: _ledger(fields, identity.changed) for name, fields in _DATED.items()}
    for name in additions.keys() & bodies.keys():
        with suppress(Unreadable):
            bodies[name] = msgspec.json.encode(parsed(bodies[name]) | additions[name])
    for kind, shelf in _SHELVES.items():
        places = {name: bodies.pop(name) for name in sorted(bodies) if re.fullmatch(rf"{kind}-\d+", name)}
        bodies |= _shelved(kind, shelf, places)
    return bodies


def _origin(identity: _Identity, documents: Mapping[str, bytes]) -> str:
    """Counts of different origins add up. Those of one origin are copies, of which the highest holds."""
    if len(identity.ids) > 1:
        return MIXED_ORIGIN
    if identity.ids:
        return identity.ids[0]
    # It was never exported, so only a copy of the whole folder can repeat it. That began with the same run.
    with suppress(Unreadable, LookupError, TypeError, ValueError):
        day, _, _, run = parsed(documents["history"])["played"][0]
        return f"{day}/{run}"
    return digest(b"".join(documents.get(name, b"") for name in _WORK))


def _ledger(fields: Mapping[str, tuple[str, ...]], changed: Mapping[str, int]) -> Json:
    """The authors are unknown, so each edit stands for its own."""
    times = {field: max(changed.get(name, 0) for name in names) for field, names in fields.items()}
    edits = {field: Edit(time, str(time)) for field, time in times.items() if time > 0}
    return {
        "edits": {field: {"": [edit]} for field, edit in edits.items()},
        "seen": {edit.author: edit.time for edit in edits.values()},
    }


def _shelved(kind: str, shelf: str, places: Mapping[str, bytes]) -> dict[str, bytes]:
    """Numbered places become works with ids, and a shelf that lists them."""
    found = []
    for body in places.values():
        try:
            stored = parsed(body)
            artwork = dict(stored["artwork"])
            if any(artwork.get(name) for name in ("fills", "strokes", "stickers")):  # or the place was free
                found.append((int(stored.get("order", 0)), msgspec.json.encode(artwork), body))
        except (Unreadable, LookupError, TypeError, ValueError):
            found.append((0, body, body))
    works, copies = {}, Counter[bytes]()
    for _, content, body in sorted(found):
        copies[content] += 1
        works[digest(b"%d%b" % (copies[content], content))] = body
    edits = {id: [Edit(LONG_AGO + place, MIXED_ORIGIN)] for place, id in enumerate(works)}
    listed = {"works": dict.fromkeys(works, ""), "edits": {"works": edits}, "seen": dict.fromkeys(works, 0)}
    index = msgspec.json.encode({"format": 1, **listed})
    return {shelf: index, **{f"{kind}-{id}": body for id, body in works.items()}} if works else {}
