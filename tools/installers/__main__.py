import argparse
import tempfile
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tools.installers import debian, kiosk, upgrades, wayland, windows, wine_tests

CHECKS: dict[str, Callable[[Path], None]] = {
    "windows": windows.check,
    "wine-tests": wine_tests.check,
    "lintian": debian.check_lintian,
    "deb": debian.check_amd64,
    "upgrade": upgrades.check,
    "wayland": wayland.check,
    "arm64": debian.check_arm64,
    "kiosk": kiosk.check,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/check-installers", description="Tries what is in dist/.")
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"of {', '.join(CHECKS)}; default: all")
    parser.add_argument("--earlier", type=Path, metavar="DEB", help="for upgrade: the package to start from")
    args = parser.parse_args()
    names = args.checks or list(CHECKS)
    checks = CHECKS | {"upgrade": partial(upgrades.check, earlier=args.earlier)}
    if not set(names) <= CHECKS.keys():
        parser.error(f"choose from {', '.join(CHECKS)}")
    failed = []
    for name in names:
        print(f"== {name}", flush=True)
        with tempfile.TemporaryDirectory(prefix="kidsplay-") as folder:
            Path(folder).chmod(0o755)  # apt downloads as a user of its own
            try:
                checks[name](Path(folder))
            except Exception:
                traceback.print_exc()
                failed.append(name)
    parser.exit(bool(failed), f"Failed: {', '.join(failed)}\n" if failed else "All installers work.\n")


main()
