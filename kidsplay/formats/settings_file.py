"""The settings file that an adult writes by hand. deploy/settings.toml is the commented example."""

import difflib
import math
import os.path
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, cast

from msgspec.inspect import BoolType, DataclassType, FloatType, IntType, LiteralType, Type, type_info

from kidsplay.core.files import BadFile, FileKind, OpenedFile
from kidsplay.core.pin import PIN_LENGTHS, hash_pin
from kidsplay.core.seats import RULE_NAMES
from kidsplay.core.settings import Settings
from kidsplay.core.text import N_, plain, tr
from kidsplay.formats.typed_toml import key_of, read_typed_toml
from kidsplay.resources import languages

FORMAT = 1
# Notepad adds the second ending, and Windows hides it.
SETTINGS_FILE = FileKind(N_("a settings file"), (".toml", ".toml.txt"), most_bytes=64 * 1024)
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_OTHER_NAMES = {
    "volume": "voice_volume",
    "mic": "microphone",
    "password": "pin",
    "calibration": "touch_matrix",
}

Reader = Callable[[Any], Any]


class _Mistake(Exception):
    """The message finishes a sentence that starts with the setting's name."""


def read_settings_file(path: Path) -> dict[str, Any]:
    return settings_set_by(SETTINGS_FILE.open(path), over=Settings())


def settings_set_by(file: OpenedFile, over: Settings) -> dict[str, Any]:
    """The fields of `Settings` that the file sets. Raises BadFile."""
    path = file.path
    data, lines = read_typed_toml(file)
    numbered = reversed(list(enumerate(lines, 1)))
    line_numbers = {
        key_of(line) or line.partition("#")[0].strip("[] \t"): number for number, line in numbered
    }
    fields: dict[str, Any] = {}
    # The format comes first: a newer file's unknown settings are no typing mistakes.
    for key in sorted(data, key=lambda key: key != "format"):
        name = _normalized(key).replace("-", "_")
        try:
            if name in fields:
                raise _Mistake(tr("is set twice. Keep one of the two lines."))
            fields[name] = _read(name, data[key])
        except _Mistake as mistake:
            place = ", " + tr("line {number}", number=line_numbers[key]) if key in line_numbers else ""
            # A stray PIN can end up on the left of an equals sign too.
            raise BadFile(f"{path}{place}: {re.sub(r'[0-9]', '*', _quotable(key))} {mistake}") from None
    if fields.get("games", over.games) == () and fields.get("lessons", over.lessons) == ():
        raise BadFile(
            tr("{path}: games and lessons are both empty, so there is nothing to play. Name one.", path=path)
        )
    fields.pop("format", None)
    if "pin" in fields:
        fields["pin_hash"] = hash_pin(fields.pop("pin"))
    if fields.get("vosk_model"):
        # Path.expanduser raises on a "~name" that is nobody's.
        model = os.path.expanduser(fields["vosk_model"])  # noqa: PTH111
        fields["vosk_model"] = str(path.absolute().parent / model)
    return fields


def _read(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        raise _Mistake(tr("is a heading, and this file has none. Write each setting as name = value."))
    if name not in READERS:
        raise _Mistake(
            tr("is not a setting. {hint}", hint=_suggestion(_OTHER_NAMES.get(name, name), READERS))
        )
    return READERS[name](value)


def _normalized(value: Any) -> str:
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", str(value)).strip().lower())


def _quotable(value: Any) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in str(value))
    return text if len(text) <= 40 else f"{text[:37]}..."


def _suggestion(word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word[:40], list(known), n=1, cutoff=0.55)
    if close:
        return tr("Did you mean {word}?", word=close[0])
    return tr("Choose from {words}.", words=", ".join(known))


def _must_be(wanted: str, value: Any) -> str:
    return tr('must be {wanted}, not "{value}".', wanted=wanted, value=_quotable(value))


def _choice(options: Mapping[str, Any] | tuple[str, ...]) -> Reader:
    def read(value: Any) -> Any:
        word = _normalized(value) if isinstance(value, str) else str(value)
        if word not in options:
            raise _Mistake(
                tr('cannot be "{value}". {hint}', value=_quotable(value), hint=_suggestion(word, options))
            )
        return options[word] if isinstance(options, Mapping) else word

    return read


def _flag(value: Any) -> bool:
    word = str(value).strip().lower()
    if word not in _YES + _NO:
        raise _Mistake(_must_be(tr("true or false"), value))
    return word in _YES


def _number(value: Any) -> float:
    """NaN for what is no number, so that every range refuses it."""
    try:
        return math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _ranged(kind: FloatType | IntType) -> Reader:
    def read(value: Any) -> float:
        number, whole = _number(value), isinstance(kind, IntType)
        assert kind.ge is not None and kind.le is not None
        if not kind.ge <= number <= kind.le or (whole and not number.is_integer()):
            wanted = (
                N_("a whole number from {least:g} to {most:g}")
                if whole
                else N_("a number from {least:g} to {most:g}")
            )
            message = _must_be(tr(wanted, least=kind.ge, most=kind.le), value)
            if kind.le == 1 < number <= 100:
                message += " " + tr(
                    "For {percent:g} percent, write {share:g}.", percent=number, share=number / 100
                )
            raise _Mistake(message)
        return int(number) if whole else number

    return read


def _one_number_of(numbers: Sequence[Any]) -> Reader:
    def read(value: Any) -> int:
        if _number(value) not in numbers:
            *others, last = map(str, numbers)
            raise _Mistake(_must_be(tr("{others} or {last}", others=", ".join(others), last=last), value))
        return int(_number(value))

    return read


def _text(value: Any) -> str | None:
    if not isinstance(value, str):
        raise _Mistake(tr("must be text between quotes."))
    if any(letter < " " for letter in value):
        raise _Mistake(
            tr("has a backslash that changes the next letter. Put it in single quotes: 'C:\\new'.")
        )
    return value.strip() or None


def _pin(value: Any) -> str:
    digits = str(value).strip()
    if not (digits.isascii() and digits.isdigit() and len(digits) in PIN_LENGTHS):
        raise _Mistake(
            tr(
                "must be {least} to {most} digits, between quotes.",
                least=PIN_LENGTHS[0],
                most=PIN_LENGTHS[-1],
            )
        )
    return digits


def _format(value: Any) -> int:
    if _number(value) != FORMAT:
        raise _Mistake(tr("must be {format}. A higher one is for a newer kidsplay.", format=FORMAT))
    return FORMAT


def _items(value: Any, separator: str) -> list[Any]:
    if isinstance(value, str):
        return [item for item in re.split(separator, value) if item.strip()]
    if not isinstance(value, list):
        raise _Mistake(tr("must be a list between [ and ]."))
    return value


def _some_of(known: Iterable[str], value: Any) -> tuple[str, ...]:
    read = _choice({_normalized(id): id for id in known})
    return tuple(dict.fromkeys(read(item) for item in _items(value, ",")))


def _games(value: Any) -> tuple[str, ...]:
    from kidsplay.games import GAMES

    return _some_of(GAMES, value)


def _lessons(value: Any) -> tuple[str, ...]:
    from kidsplay.teaching.catalog import LESSONS

    return _some_of(LESSONS, value)


def _matrix(value: Any) -> tuple[float, ...]:
    numbers = tuple(_number(item) for item in _items(value, r",?\s+"))
    if numbers[6:] == (0, 0, 1):  # xinput prints the third row too
        numbers = numbers[:6]
    if len(numbers) != 6 or not all(abs(number) <= 100 for number in numbers):
        raise _Mistake(tr("must be six numbers, such as [1, 0, 0, 0, 1, 0]."))
    try:
        return Settings(touch_matrix=cast(Any, numbers)).touch_matrix
    except ValueError as error:
        raise _Mistake(tr(str(error))) from None


def _reader_for(kind: Type) -> Reader:
    match kind:
        case BoolType():
            return _flag
        case FloatType() | IntType():
            return _ranged(kind)
        case LiteralType(values):
            return _choice(cast(Any, values)) if isinstance(values[0], str) else _one_number_of(values)
        case _:
            return _text


# Each setting is read by its type, except those that people write differently from how they are kept.
READERS: dict[str, Reader] = {
    "format": _format,
    **{each.name: _reader_for(each.type) for each in cast(DataclassType, type_info(Settings)).fields},
    "full_screen": _flag,
    "language": _choice(
        {
            _normalized(name): code
            for code, each in languages().items()
            for name in (code, each.name, plain(each.name), each.tag)
        }
    ),
    "games": _games,
    "lessons": _lessons,
    "rule": _choice(RULE_NAMES),
    "touch_matrix": _matrix,
    "pin": _pin,
}
del READERS["pin_hash"]
