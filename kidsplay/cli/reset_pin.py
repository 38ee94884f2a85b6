"""`kidsplay reset-pin`: the way back in. Whoever can run commands on the device may remove its PIN."""

import argparse
import sys
from contextlib import closing
from dataclasses import replace

from kidsplay.cli.options import add_data_dir
from kidsplay.core.pin import GUESSES, Guesses
from kidsplay.storage import FAMILY_FILE, VISITORS_FILE, open_store
from kidsplay.storage.files import is_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_dir(parser)


def run(args: argparse.Namespace) -> int:
    troubles: list[str] = []
    had_pin = False
    for name, visitors in ((FAMILY_FILE, False), (VISITORS_FILE, True)):
        if is_file(args.data_dir / name):
            with closing(open_store(args.data_dir, troubles.append, visitors)) as store:
                had_pin |= store.settings().pin_hash is not None
                store.save_settings(replace(store.settings(), pin_hash=None))
                store.save(GUESSES, Guesses())
    for trouble in troubles:
        print(f"kidsplay reset-pin: {trouble}", file=sys.stderr)
    if troubles:
        return 1
    if had_pin:
        print("The PIN is removed. Start kidsplay again, and set a new one in the parents' corner.")
    else:
        print(f"No PIN is stored in {args.data_dir}. A PIN from a settings file is changed in that file.")
    return 0
