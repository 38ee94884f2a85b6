"""A computer under QEMU with the kiosk installed: its disk, its touchscreen, its keys and its plug."""

import json
import os
import shutil
import socket
import subprocess
from collections.abc import Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any, Self

from PIL import Image

from tools.harness.drive import Event
from tools.installers.debian import bootstrap, inside, install_deb
from tools.installers.steps import PATIENCE_SECONDS, eventually, output_of
from tools.package import debian

SIZE = 1024, 600  # not the size that the app opens at by itself
LOG = "/var/lib/kidsplay/events.jsonl"
SYSTEM = "systemd-sysv,udev,dbus,kmod,linux-image-amd64,python3-evdev"
# Emulated, the first pictures alone take a minute to draw.
SLOWER_AND_LOGGED = f"[Service]\nTimeoutStartSec=600\nWatchdogSec=120\nExecStart=\n{{start}} --log {LOG}"
GUEST_UNIT = "[Service]\nExecStart=python3 /guest.py\n[Install]\nWantedBy=multi-user.target"
# What the check adds to an installed kiosk.
ADDITIONS = {
    "etc/systemd/system/kidsplay.service.d/check.conf": SLOWER_AND_LOGGED,
    "etc/systemd/system/guest.service": GUEST_UNIT,
    # A script cannot read the gate's words off the screen, so they are fixed as one to six.
    "opt/kidsplay/libraries/gate.pth": "import random; random.SystemRandom.sample = lambda *_: range(1, 7)",
}


def make_disk(folder: Path, settings: str, *kiosk_options: str) -> None:
    """By the steps that docs/engineering/kiosk.md gives."""
    root = folder / "root"
    bootstrap(root, "bookworm", "--variant=apt", f"--include={SYSTEM}", "--dpkgopt=force-unsafe-io")
    install_deb(root, debian.file_for("amd64"))
    output_of(*inside(root), "kidsplay-kiosk", *kiosk_options)
    (root / "etc/kidsplay/settings.toml").write_text(settings)
    unit = (root / "etc/systemd/system/kidsplay.service").read_text().splitlines()
    for name, text in ADDITIONS.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(
            text.format(start=next(line for line in unit if line.startswith("ExecStart="))) + "\n"
        )
    shutil.copy(Path(__file__).with_name("guest.py"), root)
    output_of("systemctl", "--root", root, "enable", "guest.service")
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(root / name, folder)
    output_of("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk.img", "4G")
    shutil.rmtree(root)


class Machine:
    """Of two sound cards, only "Intel" reaches the room. Leaving the `with` pulls the plug."""

    def __init__(self, folder: Path, room: Mapping[str, str]) -> None:
        self._folder, self._environment = folder, os.environ | room

    def __enter__(self) -> Self:
        command = f"""qemu-system-x86_64 -accel tcg,thread=multi -machine q35 -cpu Nehalem -smp 2 -m 2G
            -nic none -display none -kernel vmlinuz -initrd initrd.img
            -drive file=disk.img,format=raw,if=virtio
            -vga none -device VGA,xres={SIZE[0]},yres={SIZE[1]}
            -audiodev none,id=nowhere -device ES1370,audiodev=nowhere
            -audiodev alsa,id=room -device intel-hda -device hda-micro,audiodev=room
            -serial file:console.log -serial unix:guest.sock,server=on
            -monitor unix:monitor.sock,server=on,wait=off""".split()
        # The card that leads nowhere is number 0, and so the default.
        kernel = "root=/dev/vda rw console=ttyS0 snd_hda_intel.index=1"
        (self._folder / "guest.sock").unlink(missing_ok=True)
        self.process = subprocess.Popen(
            [*command, "-append", kernel], cwd=self._folder, env=self._environment, stderr=subprocess.DEVNULL
        )
        try:
            self._socket = socket.socket(socket.AF_UNIX)
            eventually(
                "the power is on", lambda: self._socket.connect_ex(str(self._folder / "guest.sock")) == 0, 30
            )
            self._socket.settimeout(PATIENCE_SECONDS)
            self._guest = self._socket.makefile("rw")
            eventually("it boots", lambda: self._guest.readline().strip().endswith('"ready"'))
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self._socket.close()

    def run(self, command: str) -> str:
        return self._ask(run=command)

    def events(self, *kinds: str) -> list[Event]:
        # A power cut can leave a line cut short, or padded with zeros.
        lines = (
            line for line in self._ask(read=LOG).splitlines() if line.startswith("{") and line.endswith("}")
        )
        return [event for event in map(json.loads, lines) if event["event"] in kinds]

    def prompts(self) -> list[Event]:
        """Those since the last command."""
        events = reversed(self.events("prompt", "command"))
        return list(takewhile(lambda event: event["event"] == "prompt", events))[::-1]

    def forget_events(self) -> None:
        self.run(f"truncate --no-create --size 0 {LOG}")

    def finger(self, finger: int, at: tuple[float, float] | None) -> None:
        """Down at these pixels, or up."""
        self._ask(finger=finger, at=at and (at[0] / SIZE[0], at[1] / SIZE[1]))

    def keys(self, *keys: str) -> None:
        for key in keys:
            self._monitor(f"sendkey {key} 20")

    def screenshot(self, file: Path) -> Image.Image:
        self._monitor("screendump screen.ppm")
        picture = Image.open(self._folder / "screen.ppm").convert("RGB")
        picture.save(file)
        return picture

    def _ask(self, **request: Any) -> str:
        print(json.dumps(request), file=self._guest, flush=True)
        return str(json.loads(self._guest.readline()))

    def _monitor(self, command: str) -> None:
        with socket.socket(socket.AF_UNIX) as monitor:
            monitor.connect(str(self._folder / "monitor.sock"))
            monitor.sendall(f"{command}\n".encode())
            answer = b""
            while answer.count(b"(qemu)") < 2:
                answer += monitor.recv(4096)
