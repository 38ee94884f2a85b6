"""Options that several subcommands share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from kidsplay import platforms
from kidsplay.core.seats import RULE_NAMES
from kidsplay.resources import languages


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data-dir",
        type=lambda text: Path(text).absolute(),  # loading a Vosk model may change the working folder
        default=platforms.current().data_dir(),
        metavar="DIR",
        help="where everything is stored (default: your user data folder)",
    )


def add_settings_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--settings", type=Path, metavar="FILE", help="a TOML file laid over the stored settings"
    )


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=list(languages()), help="what is spoken, heard and written")


def add_table(parser: argparse.ArgumentParser) -> None:
    """Who plays, by which rule, with which luck."""
    parser.add_argument(
        "--players", type=whole_number(1, 4), default=2, metavar="N", help="1 to 4 (default: 2)"
    )
    parser.add_argument("--rule", choices=RULE_NAMES, help="the rule for every child")
    parser.add_argument("--seed", type=int, metavar="N", help="the same cards, spins and questions each time")


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if lowest <= int(text) <= highest:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest}")

    return parse
