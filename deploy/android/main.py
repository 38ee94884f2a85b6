"""Where python-for-android starts. With no command line, files in the app's shared folder stand in for it."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from kidsplay.cli.main import main
from kidsplay.core.files import BadFile
from kidsplay.hearing.runtime.locations import LIBRARY_VARIABLE
from kidsplay.platforms.android.tablet import Tablet
from kidsplay.resources import APK_VARIABLE

MESSAGE_SECONDS = 4


def start() -> int:
    # Gradle packs it among the app's own libraries, where the loader finds it by name.
    os.environ[LIBRARY_VARIABLE] = "libonnxruntime.so"
    tablet = Tablet()
    os.environ[APK_VARIABLE] = tablet.apk()
    reset_the_pin_if_asked(tablet.shared_dir())
    arguments = []
    if (settings := tablet.shared_dir() / "settings.toml").is_file():
        from kidsplay.formats.settings_file import read_settings_file  # slow to import

        try:
            read_settings_file(settings)
        except BadFile as error:
            tablet.announce(str(error).replace(str(settings), settings.name))
            time.sleep(MESSAGE_SECONDS)
            return 2
        arguments += ["--settings", str(settings)]
    if tablet.kiosk_mark().exists():
        arguments.append("--kiosk")
    if (tablet.shared_dir() / "log").exists():
        arguments += ["--log", str(tablet.shared_dir() / "events.jsonl")]
    return main(arguments)


def reset_the_pin_if_asked(shared: Path) -> None:
    """Over USB, a folder is all that some computers can make. A file will do too, whatever its ending."""
    for mark in list(shared.glob("*")):
        if mark.name.lower().partition(".")[0] == "reset-pin":
            # A mark that cannot be removed does not count, or it would take every new PIN too.
            with suppress(OSError):
                if mark.is_dir():
                    mark.rmdir()
                else:
                    mark.unlink()
                main(["reset-pin"])


if __name__ == "__main__":
    sys.exit(start())
