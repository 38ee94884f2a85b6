"""The .deb in a Debian that has nothing else: on amd64 in a chroot, and on arm64 under qemu."""

import shlex
from pathlib import Path

from tools.harness.drive import Driver
from tools.harness.room import virtual_room
from tools.installers.steps import expect, output_of, play_a_turn_by_touch_and_one_by_voice
from tools.package import debian
from tools.package.contents import ROOT

# These stand in for a desktop's sound server, which the virtual room replaces.
SOUND = ("libasound2-plugins", "libpulse0")
CPU = "processor: 0\nFeatures: fp asimd\nCPU implementer: 0x41\nCPU architecture: 8\nCPU part: 0xd08\n\n"


def bootstrap(root: Path, release: str, *options: str) -> None:
    output_of("unshare", "--mount", "mmdebstrap", "--quiet", *options, release, root)


def inside(root: Path) -> tuple[str, ...]:
    """A command's prefix. It shares /tmp, where the screen and the room are."""
    mounts = 'for each in dev proc sys tmp; do mount --rbind "/$each" "$0/$each"; done; exec chroot "$0" "$@"'
    path = "PATH=/usr/sbin:/usr/bin", "DEBIAN_FRONTEND=noninteractive", "LC_ALL=C.UTF-8"
    return "unshare", "--mount", "sh", "-ec", mounts, str(root), "env", *path


def install_deb(root: Path, deb: Path) -> str:
    """What the installation said."""
    (root / "kidsplay.deb").write_bytes(deb.read_bytes())
    output_of(*inside(root), "apt-get", "update")
    options = "--yes", "--reinstall", "--no-install-recommends"
    said = output_of(*inside(root), "apt-get", "install", *options, "/kidsplay.deb")
    (root / "kidsplay.deb").unlink()
    return said


def check_lintian(_: Path) -> None:
    built = list(filter(Path.exists, map(debian.file_for, debian.PLATFORMS)))
    expect("a package has been built", built)
    for deb in built:
        expect(f"lintian passes {deb.name}", output_of("lintian", "--fail-on=error,warning", deb) == "")


def check_amd64(folder: Path) -> None:
    for release in ("bookworm", "trixie"):
        root = folder / release
        bootstrap(root, release, "--variant=apt", f"--include={','.join(SOUND)}", "--dpkgopt=force-unsafe-io")
        install_deb(root, debian.file_for("amd64"))
        python = output_of(*inside(root), "/opt/kidsplay/bin/python", "--version").strip()
        expect(f"it installs on {release}, with {python} and no pip", not list(root.glob("usr/bin/pip*")))
        entry = root / "usr/share/applications/kidsplay.desktop"
        expect("the menu entry is valid", output_of("desktop-file-validate", entry) == "")
        expect("it has its icon", list(root.glob("usr/share/icons/hicolor/*/apps/kidsplay.png")))
        expect("it carries licenses", list(root.glob("usr/share/doc/kidsplay/licenses/kivy-2*/LICENSE*")))
        with virtual_room() as room:
            app = Driver(
                folder / f"play-{release}",
                environment=room.environment,
                wrapper=inside(root),
                program=["kidsplay"],
            )
            with app:
                play_a_turn_by_touch_and_one_by_voice(app, room, release)
                doctor = output_of(*inside(root), "kidsplay", "doctor", env=app.environment)
        expect("the doctor finds that everything works", "Everything works" in doctor)
        (folder / "draw.flac").write_bytes((ROOT / "tests/speech/draw.flac").read_bytes())
        heard = output_of(*inside(root), "kidsplay", "hear", "--expect=draw,go", folder / "draw.flac")
        expect("`hear` understands a recording", '["draw"]' in heard)
        output_of(*inside(root), "apt-get", "remove", "--yes", "kidsplay")
        left = [*root.glob("opt/*"), *root.glob("usr/*bin/kidsplay*"), *root.glob("usr/share/**/kidsplay*")]
        expect("removing leaves nothing of the program", not left)


def check_arm64(folder: Path) -> None:
    """Unpacked, not installed: running its scripts would mean teaching this machine's kernel about ARM."""
    root = folder / "root"
    needed = ",".join(("python3", *debian.depends(), *SOUND))
    bootstrap(root, "bookworm", "--variant=extract", "--architectures=arm64", f"--include={needed}")
    output_of("dpkg-deb", "--extract", debian.file_for("arm64"), root)
    (root / "proc").mkdir(exist_ok=True)
    (root / "proc/cpuinfo").write_text(CPU)  # libraries choose their instructions by it
    # In place of the link to Python, so that child processes are emulated too.
    python = root / debian.HOME / "bin/python"
    emulated = "qemu-aarch64-static", "-cpu", "cortex-a72", "-L", root, "-0", python, root / "usr/bin/python3"
    python.unlink()
    python.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, emulated))} "$@"\n')
    python.chmod(0o755)
    (root / debian.HOME / "pyvenv.cfg").write_text(
        f"home = {root}/usr/bin\ninclude-system-site-packages = false\n"
    )
    machine = output_of(python, "-c", "import platform, vosk; print(platform.machine())")
    expect("it is ARM code, and Vosk loads", machine.strip() == "aarch64")
    with virtual_room() as room:
        program = [str(root / "usr/bin/kidsplay")]
        with Driver(folder / "play", size=(800, 480), environment=room.environment, program=program) as app:
            play_a_turn_by_touch_and_one_by_voice(app, room, "arm64")
