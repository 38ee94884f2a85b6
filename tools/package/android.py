"""Stages what Buildozer puts into the APK. It builds the libraries itself, from buildozer.spec."""

import shutil
from pathlib import Path

from tools.package import contents, licenses
from tools.package.contents import DEPLOY, DESCRIPTION

# What Buildozer adds that no wheel has.
DEBIANS_NOTICES = ("libffi8", "libsqlite3-0", "libssl-dev", "python3-minimal")


def stage(libraries: Path, target: Path) -> None:
    """The app and the weights, from a folder of installed libraries."""
    for library in ("kidsplay", *DESCRIPTION["weights"]):
        contents.copy_wanted(libraries / library, target / library, within=f"{library}/")
    contents.mark_as_packages(target)
    shutil.copy(DEPLOY / "android/main.py", target)


def build() -> Path:
    # Linux's wheels stand in for Buildozer's builds: they have the same weights and the same licenses.
    libraries, target = contents.empty_folder("android-libraries"), contents.empty_folder("android")
    contents.gather(libraries, "aarch64-manylinux_2_36", ["3.14"])
    stage(libraries, target)
    licenses.gather(libraries, target / "licenses")
    licenses.copy_debians_notices(DEBIANS_NOTICES, target / "licenses")
    return target
