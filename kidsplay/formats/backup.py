"""The backup file: gzip around lines of JSON, first a heading and then one line for each child."""

import gzip
import io
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

import msgspec

from kidsplay.core.documents import Document, Json, Unreadable
from kidsplay.core.family import MOST_CHILDREN, Child
from kidsplay.core.files import BadFile, OpenedFile
from kidsplay.core.identity import IDENTITY, Person
from kidsplay.core.limits import checked_child
from kidsplay.core.needs import PERSONAL
from kidsplay.core.settings import Settings
from kidsplay.core.store import Refused
from kidsplay.core.text import tr

FORMAT = 1
ENDING = ".kidsplay"
MOST_BYTES = 128 << 20
MOST_UNPACKED = 256 << 20
MOST_A_CHILD = 8 << 20  # full shelves and a fully learned voice take about 5 MB
_MOST_A_HEADING = 64 << 10
# How the family plays. Listing what may leave keeps the PIN in, and all that is about this device.
FAMILY_SETTINGS = ("rule", "hands_on", "teach", "pace", "captions", *PERSONAL)

Kinds = Mapping[str, Document[Any]]  # the documents that a backup may hold, by name


@dataclass(frozen=True)
class Backup:
    people: Sequence[Person]
    settings: Json  # some of FAMILY_SETTINGS


class _Version(msgspec.Struct):
    """What every release's heading begins with."""

    kidsplay: Literal["backup"]
    format: Annotated[int, msgspec.Meta(ge=1)]


class _Heading(_Version):
    children: Annotated[int, msgspec.Meta(ge=0)]
    settings: Json


class _Line(msgspec.Struct):
    child: Child
    documents: dict[str, msgspec.Raw]


class _Format(msgspec.Struct):
    format: int


class _Newer(Exception):
    pass


class _TooLarge(Exception):
    pass


def is_backup(file: OpenedFile) -> bool:
    return file.content.startswith(b"\x1f\x8b") or file.path.suffix.lower() == ENDING


def write_backup(people: Sequence[Person], settings: Settings) -> bytes | None:
    """None if it would be too large to be read again."""
    chosen = {name: getattr(settings, name) for name in FAMILY_SETTINGS}
    out = io.BytesIO()
    with gzip.GzipFile(fileobj=out, mode="wb", compresslevel=3, mtime=0) as packed:
        packed.write(msgspec.json.encode(_Heading("backup", FORMAT, len(people), chosen)) + b"\n")
        for person in people:
            bodies = {**person.documents, IDENTITY.name: IDENTITY.encode(person.identity)}
            documents = {name: msgspec.Raw(body) for name, body in sorted(bodies.items())}
            line = msgspec.json.encode(_Line(replace(person.child, id=0), documents)) + b"\n"
            if packed.write(line) > MOST_A_CHILD or packed.tell() > MOST_UNPACKED:
                return None
    return out.getvalue() if out.tell() <= MOST_BYTES else None


def read_backup(file: OpenedFile, kinds: Kinds) -> Backup:
    """Every document is checked. Raises BadFile."""
    try:
        lines = _lines(file.content)
        first = next(lines, b"")
        if msgspec.json.decode(first, type=_Version).format > FORMAT:
            raise _Newer
        heading = msgspec.json.decode(first, type=_Heading)
        # Unpacking alone is quick, so a file that is too large or cut short is refused before any is parsed.
        if sum(1 for _ in lines) != heading.children:
            raise Unreadable
        lines = _lines(file.content)
        next(lines)
        people = [_person(line, {**kinds, IDENTITY.name: IDENTITY}) for line in lines]
        ids = [id for person in people for id in person.identity.ids]
        if len(set(ids)) < len(ids) or not all(person.identity.ids for person in people):
            raise Unreadable
        chosen = {name: value for name, value in heading.settings.items() if name in FAMILY_SETTINGS}
        settings = msgspec.convert(chosen, Settings)
        return Backup(people, {name: getattr(settings, name) for name in chosen})
    except _Newer:
        message = tr(
            "A newer kidsplay wrote {path}. Update kidsplay on this device to read it.", path=file.path
        )
    except _TooLarge:
        message = tr(
            "{path} unpacks to more than a backup can hold: "
            "{children} children, {each} MiB each, {all} MiB in all.",
            path=file.path,
            children=MOST_CHILDREN,
            each=MOST_A_CHILD >> 20,
            all=MOST_UNPACKED >> 20,
        )
    except (
        Unreadable,
        Refused,
        OSError,
        EOFError,
        zlib.error,
        msgspec.DecodeError,
        ValueError,
        RecursionError,
    ):
        message = tr("{path} is damaged, or is not a kidsplay backup. Save or copy it again.", path=file.path)
    raise BadFile(message)


def _lines(content: bytes) -> Iterator[bytes]:
    with gzip.GzipFile(fileobj=io.BytesIO(content)) as packed:
        yield packed.readline(_MOST_A_HEADING)
        for count, line in enumerate(iter(lambda: packed.readline(MOST_A_CHILD + 1), b""), 1):
            if count > MOST_CHILDREN or len(line) > MOST_A_CHILD or packed.tell() > MOST_UNPACKED:
                raise _TooLarge
            yield line


def _person(text: bytes, kinds: Kinds) -> Person:
    line = msgspec.json.decode(text, type=_Line)
    bodies = {name: bytes(body) for name, body in line.documents.items()}
    for name, body in bodies.items():
        if name not in kinds or msgspec.json.decode(body, type=_Format).format > kinds[name].format:
            raise _Newer
        kinds[name].decode(body)
    identity = IDENTITY.decode(bodies.pop(IDENTITY.name, None))
    return Person(checked_child(replace(line.child, id=0)), identity, bodies)
