import argparse
import subprocess

from tools.package import android, debian, windows
from tools.package.contents import Unbuildable


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/build", description="Makes an installer in dist/.")
    parser.add_argument("system", choices=("windows", "deb", "android"))
    parser.add_argument("--arch", choices=debian.PLATFORMS, help="for deb: only this one, not both")
    args = parser.parse_args()
    try:
        if args.system == "windows":
            print(windows.build())
        elif args.system == "deb":
            for architecture in [args.arch] if args.arch else debian.PLATFORMS:
                print(debian.build(architecture))
        else:
            print(f"Staged {android.build()}. Now run: buildozer android debug")
    except (Unbuildable, subprocess.CalledProcessError) as error:
        parser.exit(1, f"build: {error}\n")


main()
