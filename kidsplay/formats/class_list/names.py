"""Finds what a child is called in a cell that may hold a full name, so that no last name is kept."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from kidsplay.core.text import plain
from kidsplay.formats.class_list.words import (
    FIRST_SYLLABLES,
    HONORIFICS,
    LEADING_LAST_NAMES,
    SECOND_NAMES,
    SECOND_OR_LAST_NAMES,
    SPANISH_LAST_NAMES,
    SUFFIXES,
    key_of,
)

# What a column holds. In a mixed one, each cell is judged by itself.
NameLayout = Literal["first", "first last", "last first", "mixed"]

_QUOTED = re.compile(r" [\"“\u2018']([^\W\d_][^\"”]*?)[\"”\u2019'](?= |,|$)")
_BRACKETED = re.compile(r" ?\(([^()]*)\)")
_INITIAL = re.compile(r"[^\W\d_]\.?")
_PARTICLES = ("de", "del", "la", "las", "los")
_SYLLABLE = re.compile(r"[^aeiou]{0,3}[aeiouy]{1,3}(?:ng|[hkmnptw])?")  # of a Chinese or Korean name


@dataclass(frozen=True)
class PersonalName:
    first: str
    last: str = ""
    preferred: str = ""
    is_guess: bool = False  # it is called by two words, of which one may be a last name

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


def layout_of(names: list[str]) -> NameLayout:
    """Where nearly all have two words or more, the last is a last name, even if it is Rose."""
    return "first last" if sum(" " in name for name in names) >= max(3, 0.8 * len(names)) else "mixed"


def starts_with_last_names(names: list[str], is_first_name: Callable[[str], bool]) -> bool:
    """Judged by the whole column, since Thomas and Cruz can be either."""
    signs = 0
    for first, *_, last in (name.split() for name in names if " " in name and "," not in name):
        signs += is_first_name(last) - is_first_name(first) + (key_of(first) in SPANISH_LAST_NAMES)
    return signs >= max(2, len(names) / 2)


def parsed_name(
    cell: str, layout: NameLayout, last: str, is_first_name: Callable[[str], bool]
) -> PersonalName:
    """`last` is from a column of its own, or empty. `is_first_name` knows the common first names."""
    text, nickname = _without_nickname(cell, is_first_name)
    words = text.split()
    if not words or not any(map(str.isalpha, words[0])) or key_of(words[0]) in HONORIFICS:
        return PersonalName(cell, last)
    before, comma, after = (part.strip() for part in _without_suffix(text).partition(","))
    if comma and after:  # "Okafor, Mia"
        name = PersonalName(_without_initials(after.replace(",", " ").split()), before)
    elif last and plain(before).endswith(f" {plain(last)}"):
        name = PersonalName(_without_initials(before.split()[: -len(last.split())]), last)
    else:
        name = _split(before.split(), layout, is_first_name)
        has_two_words = any(word.isalpha() for word in name.first.split()[1:])
        name = replace(name, is_guess=has_two_words and not last and not nickname)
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


def _split(words: list[str], layout: NameLayout, is_first_name: Callable[[str], bool]) -> PersonalName:
    if len(words) < 2 or not any(map(str.isalpha, "".join(words[1:]))):  # "Sam 2" is the second Sam
        return PersonalName(" ".join(words))
    if layout == "first":
        return PersonalName(_without_initials(words), words[-1] if _is_initial(words[-1]) else "")
    count = _both_last_names(words, is_first_name) if layout == "last first" else _leading_last_names(words)
    if count:
        return PersonalName(_without_initials(words[count:]), " ".join(words[:count]))
    count = 2 if _starts_with_double_name(words, layout) else 1
    rest = words[count:]
    # A middle name gives no initial: Mia Grace Okafor is Mia O.
    while len(rest) > 1 and (_is_initial(rest[0]) or _is_middle_name(rest, is_first_name)):
        rest = rest[1:]
    return PersonalName(" ".join(words[:count]), " ".join(rest))


def _is_middle_name(rest: list[str], is_first_name: Callable[[str], bool]) -> bool:
    return key_of(rest[0]) in SECOND_NAMES | SECOND_OR_LAST_NAMES or is_first_name(rest[0])


def _both_last_names(words: list[str], is_first_name: Callable[[str], bool]) -> int:
    """How many words the last names take: four in "de la Cruz Vega Ana", but one in "García Juan Pablo"."""
    ends = [at for at, word in enumerate(map(key_of, words), 1) if len(word) > 1 and word not in _PARTICLES]
    if len(ends) < 3:
        return ends[0] if len(ends) == 2 else len(words) - 1
    second = words[ends[0]]
    has_only_one = len(ends) == 3 and is_first_name(second) and key_of(second) not in SPANISH_LAST_NAMES
    return ends[0] if has_only_one else ends[1]


def _leading_last_names(words: list[str]) -> int:
    """How many of the words are last names that stand before the first name."""
    capitals = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    if capitals and len(words[0].replace(".", "")) > 2 and words[capitals].istitle():  # "OKAFOR Mia"
        return capitals
    is_leading = key_of(words[0]) in LEADING_LAST_NAMES and key_of(words[-1]) not in LEADING_LAST_NAMES
    return max(1, len(words) - 2) if is_leading else 0


def _starts_with_double_name(words: list[str], layout: NameLayout) -> bool:
    first, second = key_of(words[0]), key_of(words[1])
    if second in SECOND_NAMES or (_is_initial(words[0]) and _is_initial(words[1])):
        return True
    if layout == "first last" and len(words) == 2:
        return False
    if first in FIRST_SYLLABLES and _SYLLABLE.fullmatch(second) and not _is_initial(words[1]):
        return second not in LEADING_LAST_NAMES
    return second in SECOND_OR_LAST_NAMES
