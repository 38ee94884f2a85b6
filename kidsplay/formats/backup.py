"""The backup file: gzip around lines of JSON, first a heading and then one line for each child."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from kidsplay.core.documents import Json, Unreadable, readable_entries
from kidsplay.core.family import MOST_CHILDREN, Child
from kidsplay.core.files import BadFile, FileKind, OpenedFile
from kidsplay.core.limits import USUAL_AGE, checked_child
from kidsplay.core.needs import PERSONAL
from kidsplay.core.profiles import Person, group_id, id_by_content
from kidsplay.core.roster import Removal, Removals
from kidsplay.core.salvage import salvaged
from kidsplay.core.settings import Settings
from kidsplay.core.text import N_, tr
from kidsplay.core.upgrades import upgraded


class Limits(NamedTuple):
    """Of what is unpacked, in bytes."""

    a_child: int
    in_all: int


FORMAT = 2
ENDING = ".kidsplay"
MOST_BYTES = 512 << 20
BACKUP = FileKind(N_("a backup"), (ENDING,), MOST_BYTES)
LIMITS = {1: Limits(8 << 20, 256 << 20), 2: Limits(256 << 20, 1 << 30)}  # by format
_MOST_HEADING_BYTES = 32 << 20
# The settings that a backup holds. An allowlist, so that the PIN and this device's own never leave.
FAMILY_SETTINGS = ("rule", "hands_on", "teach", "pace", "captions", *PERSONAL)
NEWER = N_("A newer kidsplay wrote {path}. Update kidsplay on this device to read it.")


@dataclass(frozen=True)
class UncheckedPerson(Person):
    """Its documents are in today's form, but have not been checked."""

    unread: tuple[str, ...] = ()  # the fields of `child` that could not be read, and have placeholders


@dataclass(frozen=True)
class Backup:
    people: list[UncheckedPerson]
    settings: Json  # some of FAMILY_SETTINGS
    removals: Removals
    unread: list[str]  # the settings that are left out
    has_edits: bool  # false for format 1, whose edit histories are made up by the upgrade


class _Version(msgspec.Struct):
    """What every release's heading begins with."""

    kidsplay: Literal["backup"]
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Heading(_Version):
    children: Annotated[int, msgspec.Meta(ge=0)]
    settings: Json
    removals: Any = None


class _Line(msgspec.Struct):
    child: Any = None
    documents: msgspec.Raw = msgspec.Raw(b"{}")


def is_backup(file: OpenedFile) -> bool:
    return file.content.startswith(b"\x1f\x8b") or file.path.suffix.lower() == ENDING


def write_backup(
    people: Iterable[Person], count: int, settings: Settings, removals: Removals
) -> bytes | None:
    """None if it would be too large to be read again."""
    chosen = {name: getattr(settings, name) for name in FAMILY_SETTINGS}
    out, limits = io.BytesIO(), LIMITS[FORMAT]
    with gzip.GzipFile(fileobj=out, mode="wb", compresslevel=3, mtime=0) as packed:
        packed.write(msgspec.json.encode(_Heading("backup", FORMAT, count, chosen, dict(removals))) + b"\n")
        for person in people:
            documents = {name: msgspec.Raw(body) for name, body in sorted(person.documents.items())}
            line = msgspec.json.encode({"child": replace(person.child, id=0), "documents": documents})
            # A line break in a body can only be white space.
            written = packed.write(line.replace(b"\n", b" ") + b"\n")
            if written > limits.a_child or packed.tell() > limits.in_all:
                return None
    return out.getvalue() if out.tell() <= MOST_BYTES else None


def read_backup(file: OpenedFile) -> Backup:
    """Raises BadFile."""
    with _damage_explained(file), gzip.GzipFile(fileobj=io.BytesIO(file.content)) as packed:
        first = packed.readline(_MOST_HEADING_BYTES)
        if msgspec.json.decode(first, type=_Version).format > FORMAT:
            raise BadFile(tr(NEWER, path=file.path))
        heading = msgspec.json.decode(first, type=_Heading)
        # Unpacking alone is quick, so a file that is too large or cut short is refused before any is parsed.
        if _count_lines(packed, LIMITS[heading.format], file) != heading.children:
            raise Unreadable
        packed.seek(len(first))
        people = [_person_from(line, number) for number, line in enumerate(packed, 1)]
    if heading.format == 1:
        group = group_id(person.child.name for person in people)
        people = [_upgraded(person, group) for person in people]
    chosen = {name: value for name, value in heading.settings.items() if name in FAMILY_SETTINGS}
    settings, refused = salvaged(Settings(), chosen)
    readable = {name: getattr(settings, name) for name in chosen if name not in refused}
    return Backup(people, readable, readable_entries(heading.removals, Removal), refused, heading.format > 1)


@contextmanager
def _damage_explained(file: OpenedFile) -> Iterator[None]:
    try:
        yield
    except (Unreadable, OSError, EOFError, zlib.error, msgspec.DecodeError, ValueError, RecursionError):
        message = N_("{path} is damaged, or is not a kidsplay backup. Save or copy it again.")
        raise BadFile(tr(message, path=file.path)) from None


def _count_lines(packed: gzip.GzipFile, limits: Limits, file: OpenedFile) -> int:
    """A piece at a time, so that an endless line takes no memory."""
    lines = length = 0
    while piece := packed.readline(1 << 20):
        lines, length = lines + (length == 0), length + len(piece)
        if lines > MOST_CHILDREN or length > limits.a_child or packed.tell() > limits.in_all:
            message = N_(
                "{path} unpacks to more than a backup can hold: "
                "{children} children, {each} MiB each, {all} MiB in all."
            )
            each, all = (size >> 20 for size in limits)
            raise BadFile(tr(message, path=file.path, children=MOST_CHILDREN, each=each, all=all))
        length = 0 if piece.endswith(b"\n") else length
    return lines


def _person_from(text: bytes, number: int) -> UncheckedPerson:
    line = msgspec.json.decode(text, type=_Line)
    stand_in = Child(0, tr("Child {number}", number=number), USUAL_AGE, 0)
    # A missing name or age is as bad as a wrong one.
    values = {"name": None, "age": None, **readable_entries(line.child, Any), "id": 0}
    child, refused = salvaged(stand_in, values, checked_child)
    with suppress(msgspec.ValidationError):
        documents = msgspec.json.decode(line.documents, type=dict[str, msgspec.Raw])
        return UncheckedPerson(child, {name: bytes(body) for name, body in documents.items()}, tuple(refused))
    return UncheckedPerson(child, {}, (*refused, "documents"))


def _upgraded(person: UncheckedPerson, group: str) -> UncheckedPerson:
    return replace(person, documents=upgraded(person.child, person.documents, group, id_by_content(person)))
