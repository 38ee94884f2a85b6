"""Stages what Buildozer puts into the APK. It builds the compiled libraries itself, from buildozer.spec."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from tools.package import contents, licenses
from tools.package.contents import DEPLOY, DESCRIPTION, ROOT, matches, run

ANDROID = DESCRIPTION["android"]
DATA = "kidsplay/data/"
# The last for which the recipes' versions all have wheels.
STAND_INS_PYTHON = "3.13"


def stage(libraries: Sequence[Path], target: Path) -> None:
    """From folders of installed libraries, `app` to be unpacked on the tablet and `assets` to stay packed."""
    for name, source in staged_files(libraries):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target / name)
    contents.mark_as_packages(target / "app")


def staged_files(libraries: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    yield "app/main.py", DEPLOY / "android/main.py"
    for wanted in ANDROID["libraries"]:
        library = next(iter(distributions(name=wanted, path=list(map(str, libraries)))))
        for name, source in _files_of(library):
            if matches(name, ANDROID["left_packed"]):
                yield f"assets/{name.removeprefix(DATA)}", source
            else:
                yield f"app/{name}", source


def _files_of(library: Distribution) -> Iterator[tuple[str, Path]]:
    codes = ["root", *(file.parent.name for file in ROOT.glob("voices/*/language.toml"))]
    locales = [f"babel/locale-data/{code}[._]*" for code in codes]
    for file in library.files or ():
        name, source = file.as_posix(), Path(str(file.locate()))
        unused = matches(name, ANDROID["unused_files"]) and not matches(name, locales)
        if contents.is_wanted(name, DESCRIPTION["weights"]) and not unused and source.is_file():
            yield name, source


def install_stand_ins(requirements: Sequence[str], target: Path, python: str = STAND_INS_PYTHON) -> None:
    """Linux's wheels of what Buildozer builds or fetches: the same code, under the same licenses."""
    options = "--no-deps", "--only-binary=:all:", f"--python-version={python}", f"--target={target}"
    run(sys.executable, "-m", "uv", "--quiet", "pip", "install", *options, *requirements)


def build() -> Path:
    from tools.package import spec  # which the other systems' builds have no tools for

    libraries, target = contents.empty_folder("android-libraries"), contents.empty_folder("android")
    contents.gather(libraries, "aarch64-manylinux_2_36", ["3.14"])
    stage([libraries], target)
    built, notices = contents.empty_folder("android-stand-ins"), target / "assets/licenses"
    install_stand_ins([*spec.as_built("kivy", "msgspec", "numpy", "pyjnius"), spec.onnx_runtime()], built)
    licenses.gather(target / "app", notices, built)
    licenses.copy_license(distribution("python-for-android"), notices)
    licenses.copy_debians_notices(ANDROID["debians_notices"], notices)
    return target
