"""`kidsplay [options]`: reads the arguments, then opens the app."""

import argparse
import gc
import os
import re
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, TextIO

from kidsplay.cli.errors import UsageError
from kidsplay.cli.options import add_data_dir, add_language, add_settings_file, add_table
from kidsplay.core.ear import ENGINES
from kidsplay.core.seats import RULE_NAMES
from kidsplay.core.settings import shown_on
from kidsplay.flow.session import Activity
from kidsplay.games import GAMES

SMALLEST_SIDE, LARGEST_SIDE = 240, 8192


class _LessonIds:
    """Loads the lessons only if one is named, or help is asked for."""

    def __iter__(self) -> Iterator[str]:
        from kidsplay.teaching.catalog import LESSONS

        return iter(LESSONS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    opening = parser.add_mutually_exclusive_group()
    opening.add_argument("--game", choices=GAMES, help="skip the menus and start this game")
    opening.add_argument("--lesson", choices=_LessonIds(), metavar="NAME", help="start one of: %(choices)s")
    add_table(parser)
    parser.add_argument("--teach", action="store_true", help="switch the coach on for every child")
    parser.add_argument("--hands-on", action="store_true", help="the children move their own pieces")
    add_language(parser)
    add_data_dir(parser)
    add_settings_file(parser)
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, such as 1280x800")
    parser.add_argument("--kiosk", action="store_true", help="locked full screen, for visitors")
    parser.add_argument("--no-mic", action="store_true", help="never open the microphone")
    parser.add_argument("--engine", choices=ENGINES, help="the speech recognizer")
    parser.add_argument("--vosk-model", type=Path, metavar="DIR", help="listen with this Vosk model")
    parser.add_argument("--voice", choices=shown_on("sound")["voice"].buttons, help="who speaks")
    parser.add_argument("--log", type=Path, metavar="FILE", help="append events, one JSON object a line")
    parser.add_argument("--version", action="store_true", help="print the version")


def run(args: argparse.Namespace) -> int:
    if args.version:
        from importlib.metadata import version  # slow to import

        print(f"kidsplay {version('kidsplay')}")
        return 0
    overrides = overrides_from(args)
    if os.path.lexists(args.data_dir) and not os.path.isdir(args.data_dir):  # noqa: PTH112 - these never raise
        raise UsageError(f"--data-dir {args.data_dir} is not a folder")
    with ExitStack() as cleanup:
        log = cleanup.enter_context(_open_log(args.log)) if args.log else None
        gc.disable()  # until the app has loaded, which makes many objects and little garbage
        cleanup.callback(gc.enable)
        from kidsplay.cli.wiring import open_app  # loads Kivy, which a wrong argument should not wait for

        return open_app(args, overrides, opening_from(args), log)


def opening_from(args: argparse.Namespace) -> Activity | None:
    if not (args.game or args.lesson):
        return None
    from kidsplay.flow.activities import new_game, new_lesson

    return new_game(args.game, args.players, args.hands_on) if args.game else new_lesson(args.lesson)


def overrides_from(args: argparse.Namespace) -> dict[str, Any]:
    """The settings file, with the flags laid over it."""
    overrides: dict[str, Any] = {}
    if args.settings:
        from kidsplay.formats.settings_file import read_settings_file

        overrides = read_settings_file(args.settings)
    flags = {
        "language": args.language,
        "rule": RULE_NAMES.get(args.rule),
        "teach": args.teach or None,
        "hands_on": args.hands_on or None,
        "microphone": False if args.no_mic else None,
        "engine": args.engine or ("vosk" if args.vosk_model else None),
        "vosk_model": args.vosk_model and str(args.vosk_model),
        "voice": args.voice,
        "full_screen": False if args.size else None,
    }
    return overrides | {name: value for name, value in flags.items() if value is not None}


def _open_log(path: Path) -> TextIO:
    try:
        return path.open("a", encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write the log {path}: {error.strerror}") from error


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX](\d{1,5})", text.strip())
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x800, with sides from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        )
    return int(match[1]), int(match[2])
