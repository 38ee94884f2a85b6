"""Where python-for-android starts. With no command line, files in the app's shared folder stand in for it."""

import os
import sys
import time

from kidsplay.cli.main import main
from kidsplay.core.files import BadFile
from kidsplay.hearing.runtime.locations import LIBRARY_VARIABLE
from kidsplay.platforms.android.tablet import Tablet

MESSAGE_SECONDS = 4


def start() -> int:
    # Gradle packs it among the app's own libraries, where the loader finds it by name.
    os.environ[LIBRARY_VARIABLE] = "libonnxruntime.so"
    tablet = Tablet()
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
    return main(arguments)


if __name__ == "__main__":
    sys.exit(start())
