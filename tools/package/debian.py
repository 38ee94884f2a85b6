"""The .deb: the app and its libraries in /opt/kidsplay, run by the system's own Python."""

import shutil
from pathlib import Path

from tools.package import contents, licenses
from tools.package.contents import DEPLOY, DIST, ICON, PROJECT, files_in, run

PLATFORMS = {"amd64": "x86_64-manylinux_2_36", "arm64": "aarch64-manylinux_2_36"}
# One package serves Debian 12 and 13, their Raspberry Pi OS, and Ubuntu 24.04 to 26.04.
PYTHON_MINORS = range(11, 15)
HOME = "opt/kidsplay"
COPIES = {
    **{f"DEBIAN/{name}": DEPLOY / "debian" / name for name in ("postinst", "prerm", "postrm", "triggers")},
    f"{HOME}/bin/kidsplay": DEPLOY / "debian/kidsplay",
    f"{HOME}/settings.toml": DEPLOY / "settings.toml",
    **{f"{HOME}/kiosk/{file.name}": file for file in (DEPLOY / "kiosk").iterdir()},
    "usr/share/applications/kidsplay.desktop": DEPLOY / "debian/kidsplay.desktop",
    "usr/share/icons/hicolor/256x256/apps/kidsplay.png": ICON,
    "usr/share/doc/kidsplay/copyright": contents.ROOT / "LICENSE",
    "usr/share/doc/kidsplay/CHANGELOG.md": contents.ROOT / "CHANGELOG.md",
    "usr/share/lintian/overrides/kidsplay": DEPLOY / "debian/lintian-overrides",
}
LINKS = {
    f"{HOME}/bin/python": "/usr/bin/python3",
    **{f"{HOME}/lib/python3.{minor}/site-packages": "../../libraries" for minor in PYTHON_MINORS},
    "usr/bin/kidsplay": f"../../{HOME}/bin/kidsplay",
    "usr/sbin/kidsplay-kiosk": f"../../{HOME}/kiosk/install",
    "usr/share/doc/kidsplay/licenses": f"../../../../{HOME}/licenses",
}


def file_for(architecture: str) -> Path:
    return DIST / f"kidsplay_{PROJECT['version']}_{architecture}.deb"


def build(architecture: str) -> Path:
    root = contents.empty_folder(f"deb-{architecture}")
    libraries = root / HOME / "libraries"
    pythons = [f"3.{minor}" for minor in PYTHON_MINORS]
    contents.gather(libraries, PLATFORMS[architecture], pythons)
    run("strip", "--strip-debug", *libraries.glob("kivy/**/*.so"))  # nine tenths of their size
    licenses.gather(libraries, root / HOME / "licenses")
    lay_out(root, architecture)
    run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z12", "--build", root, file_for(architecture))
    contents.check_size(file_for(architecture))
    return file_for(architecture)


def lay_out(root: Path, architecture: str) -> None:
    """All but the libraries."""
    for name in (*COPIES, *LINKS):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
    for name, source in COPIES.items():
        shutil.copyfile(source, root / name)
        (root / name).chmod(0o755 if source.read_bytes().startswith(b"#!") else 0o644)
    # A virtual environment keeps the system's libraries out, for child processes too.
    (root / HOME / "pyvenv.cfg").write_text("home = /usr/bin\ninclude-system-site-packages = false\n")
    control = (
        (DEPLOY / "debian/control")
        .read_text()
        .format(
            version=PROJECT["version"],
            architecture=architecture,
            kilobytes=sum(file.stat().st_size for file in files_in(root).values()) // 1024,
            oldest_python=f"3.{PYTHON_MINORS.start}",
            too_new_python=f"3.{PYTHON_MINORS.stop}",
            depends=", ".join(depends()),
        )
    )
    (root / "DEBIAN/control").write_text(control)
    for name, target in LINKS.items():
        (root / name).symlink_to(target)


def depends() -> list[str]:
    return (DEPLOY / "debian/depends").read_text().split()
