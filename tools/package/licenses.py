"""Gathers the license of everything that a package bundles, and refuses what has none."""

import io
import re
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from tools.package.contents import DESCRIPTION, ROOT, Unbuildable, files_in, matches, run

LICENSE_NAMES = ("licen[cs]e*", "copying*", "notice*", "ofl.txt", "thirdpartynotices*")
PROGRAMS_AND_FONTS = ("*.dll", "lib*.so", "lib*.so.*", "*.ttf", "*.otf")
COMMON = Path("/usr/share/common-licenses")  # Debian's notices refer to these


def gather(libraries: Path, target: Path) -> None:
    """A folder for each library and for each program inside one."""
    target.mkdir(parents=True)
    for name in ("LICENSE", "CREDITS.md"):
        shutil.copyfile(ROOT / name, target / name)
    for library in distributions(path=[str(libraries)]):
        copy_license(library, target)
    copy_debians_notices(packages_covering(files_in(libraries)), target)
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
        run("apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", *packages, cwd=Path(name))
        for deb in Path(name).iterdir():
            package = deb.name.partition("_")[0]
            with tarfile.open(
                fileobj=io.BytesIO(subprocess.check_output(["dpkg-deb", "--fsys-tarfile", deb]))
            ) as tar:
                notice = f"./usr/share/doc/{package}/copyright"
                if notice not in tar.getnames() or not (content := tar.extractfile(notice)):
                    raise Unbuildable(f"The package {package} has no notice of its own. Name another.")
                (target / package).mkdir()
                (target / package / "copyright.txt").write_bytes(content.read())
