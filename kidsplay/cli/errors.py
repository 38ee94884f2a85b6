"""What the command line reports without a traceback, as it does a `BadFile`."""

import sys


class UsageError(Exception):
    """A wrong argument or input file. The message is one clear line; the exit status is 2."""


def warn(message: str) -> None:
    print(f"kidsplay: {message}", file=sys.stderr, flush=True)


def quoted(path: object) -> str:
    """On one line, whatever is in it, and with Windows' backslashes as they were typed."""
    return repr(str(path)).replace("\\\\", "\\")
