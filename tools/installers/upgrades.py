"""What upgrading, removing and purging the .deb do to a family, and to a kiosk that an adult has changed."""

from pathlib import Path

from tools.installers.debian import SOUND, bootstrap, inside, install_deb
from tools.installers.steps import DATA_DIR, expect, output_of
from tools.installers.upgraded_family import Family
from tools.package import debian

CHANGES = {
    "etc/kidsplay/settings.toml": 'pin = "2580"\n',
    "etc/kidsplay/xorg.conf": "# For a screen on its side\n",
    "etc/systemd/logind.conf.d/kidsplay.conf": "[Login]\n",
}


def check(folder: Path, earlier: Path | None = None) -> None:
    """With no earlier package, the new one is installed over itself, which runs the same scripts."""
    root = folder / "root"
    packages = ",".join(("systemd", *SOUND))
    bootstrap(root, "bookworm", "--variant=apt", f"--include={packages}", "--dpkgopt=force-unsafe-io")
    upgrade_and_purge(root, earlier or debian.file_for("amd64"), debian.file_for("amd64"))


def upgrade_and_purge(root: Path, earlier: Path, later: Path) -> None:
    def run(*command: str) -> str:
        return output_of(*inside(root), *command)

    def changes_are_kept(*names: str) -> bool:
        return all((root / name).read_text() == CHANGES[name] for name in names)

    install_deb(root, earlier)
    run("kidsplay-kiosk", "--no-app")
    for name, text in CHANGES.items():
        (root / name).write_text(text)
    run("systemctl", "disable", "kidsplay")
    run("systemctl", "set-default", "graphical.target")
    family = Family(root)
    before = family.play_before_the_upgrade()

    said = install_deb(root, later)
    expect("an upgrade keeps an adult's changes", changes_are_kept(*CHANGES))
    expect("it names the files that it did not renew", said.count("was changed, so it is kept") == 2)
    expect("a disabled kiosk stays disabled", not list(root.glob("etc/systemd/system/*.wants/kidsplay*")))
    expect("the computer still boots to its desktop", "graphical" in run("systemctl", "get-default"))
    family.go_on_from(before)
    data = family.file.read_bytes()

    run("apt-get", "remove", "--yes", "kidsplay")
    expect("removing keeps the settings", changes_are_kept("etc/kidsplay/settings.toml"))
    said = run("apt-get", "purge", "--yes", "kidsplay")
    left = [*root.glob("etc/**/*kidsplay*"), *root.glob("opt/*")]
    expect(f"a purge removes the settings and the PIN {left or ''}", not left)
    expect("it keeps the children's data", family.file.read_bytes() == data)
    expect("and says where", DATA_DIR in said)
