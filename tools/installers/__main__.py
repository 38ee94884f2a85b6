import argparse
import tempfile
import traceback
from pathlib import Path

from tools.installers import debian, kiosk, windows

CHECKS = {
    "windows": windows.check,
    "deb": debian.check_amd64,
    "arm64": debian.check_arm64,
    "kiosk": kiosk.check,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/check-installers", description="Tries what is in dist/.")
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"of {', '.join(CHECKS)}; default: all")
    names = parser.parse_args().checks or list(CHECKS)
    if not set(names) <= CHECKS.keys():
        parser.error(f"choose from {', '.join(CHECKS)}")
    failed = []
    for name in names:
        print(f"== {name}", flush=True)
        with tempfile.TemporaryDirectory(prefix="kidsplay-") as folder:
            Path(folder).chmod(0o755)  # apt downloads as a user of its own
            try:
                CHECKS[name](Path(folder))
            except Exception:
                traceback.print_exc()
                failed.append(name)
    parser.exit(bool(failed), f"Failed: {', '.join(failed)}\n" if failed else "All installers work.\n")


main()
