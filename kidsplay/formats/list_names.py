"""Finds what a child is called in a cell that may hold a full name, so that no last name is kept."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from kidsplay.core.text import plain
from kidsplay.formats.list_words import (
    HONORIFICS,
    LEADING_LAST_NAMES,
    SECOND_NAMES,
    SECOND_OR_LAST_NAMES,
    SUFFIXES,
    key_of,
)

# What a column holds. In a mixed one, each cell is judged by itself.
Layout = Literal["first", "first last", "last first", "mixed"]

_QUOTED = re.compile(r" [\"“\u2018']([^\W\d_][^\"”]*?)[\"”\u2019'](?= |,|$)")
_BRACKETED = re.compile(r" ?\(([^()]*)\)")
_INITIAL = re.compile(r"[^\W\d_]\.?")
_SYLLABLE = re.compile(r"[^aeiou]{0,3}[aeiouy]{1,3}(?:ng|[hkmnptw])?")  # of a Chinese or Korean name


@dataclass(frozen=True)
class PersonalName:
    first: str
    last: str = ""
    preferred: str = ""

    @property
    def called(self) -> str:
        return self.preferred or self.first

    @property
    def initial(self) -> str:
        """As in "B.", or empty."""
        return next((f"{letter.upper()}." for letter in self.last if letter.isalpha()), "")

    def spellings(self) -> list[str]:
        """Each way that an adult may have typed it."""
        endings = ("", self.initial, self.initial.rstrip("."), self.last)
        return [f"{start} {ending}".strip() for start in (self.called, self.first) for ending in endings]


def layout_of(cells: list[str]) -> Layout:
    """Where nearly all have two words or more, the last is a last name, even if it is Rose."""
    names = [cell for cell in cells if cell]
    return "first last" if sum(" " in name for name in names) >= max(3, 0.8 * len(names)) else "mixed"


def parsed_name(cell: str, layout: Layout, last: str, is_first_name: Callable[[str], bool]) -> PersonalName:
    """`last` is from a column of its own, or empty. `is_first_name` knows the common first names."""
    text, nickname = _without_nickname(cell, is_first_name)
    words = text.split()
    if not words or not any(map(str.isalpha, words[0])) or key_of(words[0]) in HONORIFICS:
        return PersonalName(cell, last)
    unsuffixed = _without_suffix(text)
    before, comma, after = (part.strip() for part in unsuffixed.partition(","))
    if comma and after:  # "Okafor, Mia"
        name = PersonalName(_without_initials(after.replace(",", " ").split()), before)
    elif last and plain(before).endswith(f" {plain(last)}"):
        name = PersonalName(_without_initials(before.split()[: -len(last.split())]), last)
    else:
        has_suffix = unsuffixed != text  # which only a full name takes
        layout = "first last" if has_suffix and layout == "mixed" else layout
        name = _split(before.split(), layout, is_first_name)
    return replace(name, last=_without_suffix(last) or name.last, preferred=nickname)


def _without_nickname(cell: str, is_first_name: Callable[[str], bool]) -> tuple[str, str]:
    """William "Billy" Ross and William (Billy) Ross have one. Mia (new) has a remark, which is dropped."""
    if quoted := _QUOTED.search(cell):
        return _QUOTED.sub("", cell), quoted[1]
    bracketed = _BRACKETED.search(cell)
    if not bracketed:
        return cell, ""
    word, is_inside = bracketed[1], bracketed.end() < len(cell)
    is_nickname = word.isalpha() and word.istitle() and (is_inside or is_first_name(word))
    return _BRACKETED.sub("", cell).strip(), word if is_nickname else ""


def _without_suffix(text: str) -> str:
    return re.sub(r"(?:, ?| )([^ ,]+)", lambda word: "" if key_of(word[1]) in SUFFIXES else word[0], text)


def _without_initials(words: list[str]) -> str:
    """The "J." of "Mia J." is a middle name's. Those of "T. J." are the name."""
    if words and _INITIAL.fullmatch(words[0]):
        return " ".join(words)
    return " ".join(word for word in words if not _is_initial(word))


def _is_initial(word: str) -> bool:
    return bool(_INITIAL.fullmatch(word)) and word.upper() != word.lower() and word not in ("y", "e")


def _split(words: list[str], layout: Layout, is_first_name: Callable[[str], bool]) -> PersonalName:
    if len(words) < 2 or not any(map(str.isalpha, "".join(words[1:]))):  # "Sam 2" is the second Sam
        return PersonalName(" ".join(words))
    if layout == "first":
        return PersonalName(_without_initials(words), words[-1] if _is_initial(words[-1]) else "")
    if count := _leading_last_names(words, layout):
        return PersonalName(" ".join(words[count:]), " ".join(words[:count]))
    count = 2 if _starts_with_double_name(words, layout, is_first_name) else 1
    rest = words[count:]
    # A middle name gives no initial: Mia Grace Okafor is Mia O.
    while len(rest) > 1 and (_is_initial(rest[0]) or _is_middle_name(rest, is_first_name)):
        rest = rest[1:]
    return PersonalName(" ".join(words[:count]), " ".join(rest))


def _is_middle_name(rest: list[str], is_first_name: Callable[[str], bool]) -> bool:
    return key_of(rest[0]) in SECOND_NAMES | SECOND_OR_LAST_NAMES or is_first_name(rest[0])


def _leading_last_names(words: list[str], layout: Layout) -> int:
    """How many of the words are last names that stand before the first name."""
    if layout == "last first":
        # "García López Sofía" has two, so only what is surely a first name is kept.
        is_double = len(words) > 3 and key_of(words[-1]) in SECOND_NAMES | SECOND_OR_LAST_NAMES
        is_double = is_double and words[-3].istitle() and key_of(words[-3]) not in ("de", "del", "la")
        return len(words) - (2 if is_double else 1)
    capitals = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    if capitals and len(words[0].replace(".", "")) > 2 and words[capitals].istitle():  # "OKAFOR Mia"
        return capitals
    is_leading = key_of(words[0]) in LEADING_LAST_NAMES and key_of(words[-1]) not in LEADING_LAST_NAMES
    return max(1, len(words) - 2) if is_leading else 0


def _starts_with_double_name(words: list[str], layout: Layout, is_first_name: Callable[[str], bool]) -> bool:
    first, second = key_of(words[0]), key_of(words[1])
    if second in SECOND_NAMES or (_is_initial(words[0]) and _is_initial(words[1])):
        return True
    if layout == "first last" and len(words) == 2:
        return False
    is_two_syllables = all(map(_SYLLABLE.fullmatch, (first, second))) and not _is_initial(words[1])
    is_particle = words[1].islower() and not words[0].islower()  # "Bo de Vries"
    return second in SECOND_OR_LAST_NAMES or (
        is_two_syllables and not is_particle and not is_first_name(words[0])
    )
