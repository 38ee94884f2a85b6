import argparse
import tempfile
from pathlib import Path

from tools.android import emulator, rehearsal


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="scripts/check-android", description="Packs and plays what `scripts/build android` staged."
    )
    parser.add_argument(
        "apk", nargs="?", type=Path, metavar="APK", help="play this in the running emulator instead"
    )
    apk = parser.parse_args().apk
    if not apk and not rehearsal.STAGED.is_dir():
        parser.error("run `scripts/build android` first")
    with tempfile.TemporaryDirectory(prefix="kidsplay-") as folder:
        if apk:
            emulator.check(apk, Path(folder))
        else:
            rehearsal.check(Path(folder))


main()
