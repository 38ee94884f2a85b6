"""`kidsplay doctor`: checks each device, says how to mend what fails, and prints the settings in effect."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from io import TextIOWrapper
from typing import Any

from kidsplay.cli.checks import CHECK_SECONDS, RESTART, SETTINGS_NEEDED, no_answer
from kidsplay.cli.options import add_data_dir, add_language, add_settings_file
from kidsplay.cli.probes import CHECKS
from kidsplay.core.findings import Finding
from kidsplay.core.seats import RULE_NAMES
from kidsplay.core.settings import Settings

PROBE_PROGRAM = (sys.executable, "-P", "-m", "kidsplay.cli.probes")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings_file(parser)
    add_language(parser)
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    """The status is 1 if anything needs mending."""
    from kidsplay.formats.settings_file import read_settings_file
    from kidsplay.storage import FAMILY_FILE
    from kidsplay.storage.snapshots import settings_in

    overrides = read_settings_file(args.settings) if args.settings else {}
    # An unreadable file is the storage probe's to report.
    settings = replace(settings_in(args.data_dir / FAMILY_FILE, lambda _: None), **overrides)
    settings = replace(settings, language=args.language or settings.language)
    request = {"data_dir": str(args.data_dir)} | {name: getattr(settings, name) for name in SETTINGS_NEEDED}
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a device's name may hold letters that the console lacks
    problems = 0
    for name in CHECKS:
        verdict, message = probe(name, request)
        problems += verdict == "PROBLEM"
        print(f"{verdict:<8} {name:<13} {message}", flush=True)
    print("\nSettings in effect:")
    for line in describe(settings, overrides):
        print(f"  {line}")
    print(f"\nProblems to mend: {problems}" if problems else "\nEverything works.")
    return int(problems > 0)


def probe(
    name: str,
    request: Mapping[str, Any],
    program: Sequence[str] = PROBE_PROGRAM,
    seconds: float = CHECK_SECONDS,
) -> Finding:
    """In a process of its own, because the drivers that most need a doctor are those that hang or crash."""
    try:
        done = subprocess.run(
            [*program, name, json.dumps(request)], capture_output=True, timeout=seconds, check=False
        )
        verdict, message = json.loads(done.stdout.splitlines()[-1])
    except subprocess.TimeoutExpired:
        return no_answer(seconds)
    except (IndexError, TypeError, ValueError):
        return Finding("PROBLEM", f"The check crashed (exit status {done.returncode}). {RESTART}")
    return Finding(verdict, message)


def describe(settings: Settings, overrides: Mapping[str, Any]) -> Iterator[str]:
    for name, value in asdict(settings).items():
        if name == "pin_hash":
            line = f"pin: {'set' if value else 'not set'}"
        elif name == "rule":
            names = [word for word, rule in RULE_NAMES.items() if rule and rule in value]
            line = f'rule = "{" and ".join(names) or "classic"}"'
        elif value is None:
            line = f"{name}: {'all' if name in ('games', 'lessons') else 'the default'}"
        else:
            line = f"{name} = {json.dumps(value, ensure_ascii=False)}"
        yield f"{line}  # from the settings file" if name in overrides else line
