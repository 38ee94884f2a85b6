"""The `kidsplay` command. With no subcommand it opens the app."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword
from typing import NoReturn

from kidsplay.cli.errors import UsageError
from kidsplay.core.files import BadFile

# Each is a module here with `add_arguments` and `run`, imported only when it is asked for.
SUBCOMMANDS = {
    "simulate": "play games with no window or sound",
    "hear": "run recordings through the recognizer",
    "models": "install the Vosk model",
    "report": "write what the children have learned",
    "export": "write a backup of the children",
    "import": "merge a backup, or add the children of a class list",
    "doctor": "check this device",
    "reset-pin": "remove a forgotten PIN",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments and arguments[0] in SUBCOMMANDS:
        name = arguments.pop(0)
        parser = _Parser(prog=f"kidsplay {name}", description=SUBCOMMANDS[name], allow_abbrev=False)
    else:
        name = "play"
        parser = _Parser(
            prog="kidsplay",
            description="Talking, listening board games and lessons for children who cannot read yet.",
            epilog="subcommands:\n" + "\n".join(f"  {each:10}{what}" for each, what in SUBCOMMANDS.items()),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
    command = import_module(f"kidsplay.cli.{name.replace('-', '_')}{'_' * iskeyword(name)}")
    command.add_arguments(parser)
    try:
        return int(command.run(parser.parse_args(arguments)))
    except (UsageError, BadFile) as error:
        print(f"{parser.prog}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
