"""What is to be said, without its words: those are data in `voices/<language>/lines/`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Name:
    """A child's name as a parent typed it. It is shown and spoken, and never read as a template."""

    text: str
    spoken: str


@dataclass(frozen=True)
class Line:
    id: str
    slots: tuple[tuple[str, str | Name], ...] = ()
    language: str | None = None  # in place of the one in effect


def line(id: str, /, **slots: str | int | Name) -> Line:
    """The line `id`, with each slot filled by a key of the vocabulary that has the slot's name."""
    return Line(id, tuple((slot, str(key) if isinstance(key, int) else key) for slot, key in slots.items()))
