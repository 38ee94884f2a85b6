"""Reads TOML as people type and save it. A message never quotes a line, which may hold a PIN."""

import re
import tomllib
from typing import Any

from kidsplay.core.files import BadFile, OpenedFile
from kidsplay.core.text import tr
from kidsplay.formats.plain_text import text_of

_ASSIGNMENT = re.compile(r"\s*(?P<key>[A-Za-z][\w -]*?)\s*=\s*(?P<value>.*?)\s*")
_BARE_WORD = re.compile(r"(?P<word>[A-Za-z][\w-]*|0\d+)(?P<comment>\s*(#.*)?)")
# A word processor curls quotes. One inside a word, as in "Sam's headset", is an apostrophe and stays.
_CURLED_DOUBLE = re.compile("[\u201c\u201d\u201e]")
_CURLED_SINGLE = re.compile(r"(?<!\w)[\u2018\u2019]|[\u2018\u2019](?!\w)")


def read_typed_toml(file: OpenedFile) -> tuple[dict[str, Any], list[str]]:
    """The data, and the lines that it came from."""
    path = file.path
    if (text := text_of(file.content)) is None:
        raise BadFile(tr("{path} is not plain text. Save it as plain text, in UTF-8.", path=path))
    lines = [_tidy(line) for line in text.split("\n")]
    try:
        return tomllib.loads("\n".join(lines)), lines
    except tomllib.TOMLDecodeError as error:
        raise BadFile(f"{path}, {_explain(str(error), lines)}") from None
    except (RecursionError, ValueError):
        raise BadFile(
            tr("{path} has a value far too long or too deeply nested for any setting.", path=path)
        ) from None


def key_of(line: str) -> str | None:
    match = _ASSIGNMENT.fullmatch(line)
    return match["key"] if match else None


def _tidy(line: str) -> str:
    """Mend what has only one possible meaning."""
    line = _CURLED_SINGLE.sub("'", _CURLED_DOUBLE.sub('"', line))
    match = _ASSIGNMENT.fullmatch(line)
    if match is None:
        return line
    key, value = re.sub(r"[ -]+", "_", match["key"].lower()), match["value"]
    if bare := _BARE_WORD.fullmatch(value):
        value = f'"{bare["word"]}"{bare["comment"]}'
    return f"{key} = {value}"


def _explain(problem: str, lines: list[str]) -> str:
    place = re.search(r"at line (\d+)", problem)
    number = int(place[1]) if place else len(lines)
    # An unclosed list or string is noticed only on a later line, or at the end.
    if "nclosed array" in problem or not place:
        starts = [n for n, line in enumerate(lines[:number], 1) if key_of(line)]
        unclosed = [n for n in starts if lines[n - 1].count("[") > lines[n - 1].count("]")]
        number = (unclosed or starts or [number])[-1]
    line = lines[number - 1]
    key = key_of(line)
    value = line.partition("=")[2].strip()
    if "overwrite" in problem:
        fix = tr("is set twice. Keep one of the two lines")
    elif key is None:
        fix = tr("write a setting as name = value, and start a comment with #")
    elif not value or value.startswith("#"):
        fix = tr("has no value. Give it one, or remove the line")
    elif "\\" in value:
        fix = tr("has a backslash. Put a Windows path in single quotes, as in 'C:\\models'")
    elif value.startswith("["):
        fix = tr('needs a list with commas and a closing bracket, as in ["one", "two"] or [1, 0.5]')
    elif re.match(r"\d*,\d|\.\d", value):
        fix = tr("needs a number written like 90 or 0.5, with a point and no comma")
    elif value[0].isdigit():
        fix = tr("needs just a number, with no unit")
    else:
        fix = tr('needs its text between two quotes, "like this", with nothing after them')
    return tr("line {number}", number=number) + f": {key + ' ' if key else ''}{fix}."
