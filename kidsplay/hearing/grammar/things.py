"""The names of all that the games and lessons show, taken from the narrator's vocabularies."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from kidsplay.hearing.grammar.templates import normalize


def names_of_things(folder: Path, table: Mapping[str, Any]) -> list[str]:
    """In the singular and the plural, with no article. `table` is `things` of the folder's `phrases.toml`."""
    lead = re.compile(f"^(?:(?:{'|'.join(table['without'])}) )+")
    names = [lead.sub("", normalize(name)) for name in _named_in(folder, table["vocabularies"])]
    names += table["others"]
    plurals = [_plural(name, table["plural_endings"]) for name in names]
    return list(dict.fromkeys(names + plurals))


def _named_in(folder: Path, wanted: Sequence[str]) -> Iterator[str]:
    files = [tomllib.loads(file.read_text(encoding="utf-8")) for file in sorted(folder.glob("lines/*.toml"))]
    for source in wanted:
        vocabulary, _, form = source.partition(".")
        for file in files:
            for entry in file.get("vocabulary", {}).get(vocabulary, {}).values():
                if name := entry if isinstance(entry, str) else entry.get(form or "name"):
                    yield name


def _plural(name: str, endings: Mapping[str, str]) -> str:
    """By the first ending that fits. Small children say "leafs" and "fishes" too."""
    ending = next(ending for ending in endings if name.endswith(ending))
    return name.removesuffix(ending) + endings[ending]
