"""A language pack: the lines of `voices/<language>/`, turned into whole sentences.

A line has one or more wordings. A wording is cut into sentences, and each sentence is one clip, so a slot
multiplies only the sentence that it stands in. docs/engineering/voice.md describes the files.
"""

import itertools
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from kidsplay.core.lines import Line, Name
from kidsplay.core.text import plain

# {slot}, {slot.form}, or {slot:other}, which takes the form that agrees with the word in the other slot.
_SLOT = re.compile(r"\{(\w+)(?:\.(\w+)|:(\w+))?\}")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")

Word = str | dict[str, str]  # a word, or its forms by name


@dataclass(frozen=True)
class Sentence:
    text: str  # for the caption
    spoken: str  # for the voice
    character: str | None = None  # who says it, if not the narrator

    @property
    def clip_key(self) -> str:
        return f"{self.character}: {self.spoken}" if self.character else self.spoken


@dataclass(frozen=True)
class Wordings:
    say: tuple[str, ...]
    first: str | None  # the fuller wording for the first time
    touch: str | None  # in place of the others while the app cannot hear
    brief: str | None  # all that is said, if anything, once the children know it
    optional: bool  # a remark, which is left out once a game has had enough of it
    only: Mapping[str, list[str]]  # slots that take just some keys of their vocabulary
    by: str  # a character, or a slot whose key is one; empty for the narrator


class LanguagePack:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.names: dict[str, str] = _read(folder / "names.toml")["names"]
        self.vocabularies: dict[str, dict[str, Word]] = {}
        self.lines: dict[str, Wordings] = {}
        for file in sorted((folder / "lines").glob("*.toml")):
            data = _read(file)
            for name, entries in data.get("vocabulary", {}).items():
                self.vocabularies.setdefault(name, {}).update(entries)
            for name, other in data.get("alias", {}).items():
                self.vocabularies[name] = self.vocabularies.setdefault(other, {})
            for key, ways in data.get("lines", {}).items():
                self.lines[f"{file.stem}.{key}"] = _wordings(ways, data.get("only", {}))
            for character, lines in data.get("character", {}).items():
                for key, ways in lines.items():
                    self.lines[f"{file.stem}.{character}_{key}"] = _wordings(ways, {}, character)

    @cached_property
    def first_names(self) -> dict[tuple[str, ...], str]:
        """The pronunciation of each, by its spellings."""
        names = _read(self.folder / "first_names.toml")["names"]
        return {tuple(spellings.split()): sound for spellings, sound in names.items()}

    @cached_property
    def _first_spellings(self) -> dict[str, str]:
        return {plain(each): spellings[0] for spellings in self.first_names for each in spellings}

    def recorded_as(self, name: str) -> str | None:
        """The spelling under which a name has a clip."""
        return self._first_spellings.get(plain(name))

    def sentences(self, line: Line, wording: str) -> tuple[Sentence, ...]:
        by = self.lines[line.id].by
        return tuple(self._fill(part, dict(line.slots), by) for part in _SENTENCE_END.split(wording) if part)

    def wordings(self, line_id: str) -> tuple[str, ...]:
        ways = self.lines[line_id]
        return (*ways.say, *filter(None, (ways.first, ways.touch, ways.brief)))

    def slots_in(self, wording: str) -> set[str]:
        found = {each for slot, _, other in _SLOT.findall(wording) for each in (slot, other) if each}
        return found - self.names.keys()

    def clip_keys(self) -> Iterator[str]:
        """The clip key of each of `all_sentences`."""
        return (sentence.clip_key for sentence in self.all_sentences())

    def all_sentences(self) -> Iterator[Sentence]:
        """All that can be said without a child's name, with repeats."""
        for line_id, ways in self.lines.items():
            for wording in self.wordings(line_id):
                for part in _SENTENCE_END.split(wording):
                    slots = sorted(self.slots_in(part + ways.by))
                    keys = [ways.only.get(slot, self.vocabularies[slot]) for slot in slots]
                    for combination in itertools.product(*keys):
                        yield self._fill(part, dict(zip(slots, combination, strict=True)), ways.by)

    def _form(self, vocabulary: str, key: str, form: str) -> str:
        entry = self.vocabularies[vocabulary][key]
        return entry if isinstance(entry, str) else entry[form]

    def _fill(self, template: str, slots: Mapping[str, str | Name], by: str) -> Sentence:
        def fill(spoken: bool) -> str:
            def word(match: re.Match[str]) -> str:
                slot, form, other = match.groups()
                if slot in self.names:
                    return self.names[slot]
                key = slots[slot]
                if isinstance(key, Name):
                    return (self.recorded_as(key.spoken) or key.spoken) if spoken else key.text
                form = self._form(other, str(slots[other]), "agrees") if other else form
                text = _SLOT.sub(lambda name: self.names[name[1]], self._form(slot, key, form or "name"))
                opens_the_sentence = not any(map(str.isalpha, template[: match.start()]))
                return text[0].upper() + text[1:] if opens_the_sentence else text

            # One pass, so that braces in a child's name are never read as a slot.
            return _SLOT.sub(word, template)

        # Children's names have clips only in the narrator's voice.
        character = by.format_map(slots) if by and "{player}" not in template else None
        return Sentence(fill(spoken=False), fill(spoken=True), character)


def _wordings(data: Any, file_only: Mapping[str, list[str]], by: str = "") -> Wordings:
    if not isinstance(data, dict):
        data = {"say": data}
    say = data["say"]
    return Wordings(
        (say,) if isinstance(say, str) else tuple(say),
        data.get("first"),
        data.get("touch"),
        data.get("brief"),
        data.get("optional", False),
        {**file_only, **data.get("only", {})},
        data.get("by", by),
    )


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text(encoding="utf-8"))
