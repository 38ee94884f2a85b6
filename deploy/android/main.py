"""Where python-for-android starts. With no command line, files in the app's shared folder stand in for it."""

import sys
import time

from kidsplay.cli.errors import UsageError
from kidsplay.cli.main import main
from kidsplay.cli.settings_file import read_settings_file
from kidsplay.platforms.android.tablet import Tablet

MESSAGE_SECONDS = 4


def start() -> int:
    tablet = Tablet()
    arguments = []
    shared = tablet.shared_dir()
    if shared is not None and (settings := shared / "settings.toml").is_file():
        try:
            read_settings_file(settings)
        except UsageError as error:
            tablet.announce(str(error).replace(str(settings), settings.name))
            time.sleep(MESSAGE_SECONDS)
            return 2
        arguments += ["--settings", str(settings)]
    if shared is not None and (shared / "kiosk").exists():
        arguments.append("--kiosk")
    return main(arguments)


if __name__ == "__main__":
    sys.exit(start())
