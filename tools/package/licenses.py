"""Gathers the license of everything that a package bundles, and refuses what has none."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path

from tools.package.contents import DESCRIPTION, ROOT, Unbuildable, files_in, matches, run

LICENSE_NAMES = ("licen[cs]e*", "copying*", "notice*", "ofl.txt", "thirdpartynotices*")
PROGRAMS_AND_FONTS = ("*.dll", "lib*.so", "lib*.so.*", "*.ttf", "*.otf")
COMMON = Path("/usr/share/common-licenses")  # Debian's notices refer to these


def gather(libraries: Path, target: Path, *more_libraries: Path) -> None:
    """A folder for each library and for each program inside one."""
    folders = libraries, *more_libraries
    target.mkdir(parents=True)
    for name in ("LICENSE", "CREDITS.md"):
        shutil.copyfile(ROOT / name, target / name)
    for library in distributions(path=list(map(str, folders))):
        copy_license(library, target)
    copy_debians_notices(packages_covering(name for each in folders for name in files_in(each)), target)
    shutil.copytree(COMMON, target / "common")


def copy_license(library: Distribution, target: Path) -> None:
    name = re.sub(r"[_.]", "-", library.name.lower())
    folder = target / f"{name}-{library.version}"
    folder.mkdir(parents=True)
    for file in library.files or ():
        if matches(file.name.lower(), LICENSE_NAMES) and Path(file.locate()).is_file():
            # Some have many of one name. The folders that lead to them would be too deep for Windows.
            shutil.copyfile(file.locate(), folder / "-".join(file.parts[1:][-3:]))
    if note := DESCRIPTION["licenses"]["elsewhere"].get(name):
        (folder / "README.txt").write_text(f"{note}\n", encoding="utf-8")
    if not any(folder.iterdir()):
        raise Unbuildable(f"{name} brings no license. Say where it is in deploy/package.toml.")


def packages_covering(files: Iterable[str]) -> set[str]:
    packages: set[str] = set()
    for file in files:
        if matches(name := Path(file).name, PROGRAMS_AND_FONTS):
            covering = [
                each
                for pattern, each in DESCRIPTION["licenses"]["inside"].items()
                if matches(name, [pattern])
            ]
            if not covering:
                raise Unbuildable(f"No license is known for {file}. Add it to deploy/package.toml.")
            packages.update(*covering)
    return packages


def copy_debians_notices(packages: Iterable[str], target: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        root = Path(name).resolve()
        _unpack(packages := list(packages), root)
        for package in packages:
            (target / package).mkdir()
            shutil.copyfile(_notice_of(package, root), target / package / "copyright.txt")


def _notice_of(package: str, root: Path) -> Path:
    """It may be a link into another package, as many of Ubuntu's are."""
    unpacked = {package}
    while not (notice := (root / "usr/share/doc" / package / "copyright").resolve()).is_file():
        if (owner := notice.parent.name) in unpacked:
            raise Unbuildable(f"The package {package} has no notice. Name another.")
        _unpack([owner], root)
        unpacked.add(owner)
    return notice


def _unpack(packages: Sequence[str], root: Path) -> None:
    run("apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", *packages, cwd=root)
    for deb in list(root.glob("*.deb")):
        run("dpkg-deb", "--extract", deb, root)
        deb.unlink()
