"""What goes into the installers. Running them is too slow for here: see `scripts/check-installers`."""

import os
import subprocess
import sys
import sysconfig
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

from tools.package import contents, debian, licenses
from tools.package.contents import DESCRIPTION, ROOT, Unbuildable

SITE = Path(sysconfig.get_path("purelib"))
EVERYTHING_THAT_THE_APP_LOADS = """
import importlib, os, pkgutil, sys
os.environ.update(SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy")
import kidsplay, kidsplay.ui.window
kidsplay.ui.window.open_window(None, kiosk=False)
for module in pkgutil.walk_packages(kidsplay.__path__, "kidsplay."):
    if "android" not in module.name and "__main__" not in module.name:
        importlib.import_module(module.name)
import pyttsx3, sounddevice, soundfile, vosk
from kidsplay.ui.kit.fonts import font_for
assert "Roboto" in font_for("Мила")
"""


def test_nothing_that_the_app_loads_is_left_out(tmp_path):
    unused = {name.replace("-", "_") for name in DESCRIPTION["unused_libraries"]}
    for name, file in contents.files_in(SITE).items():
        if name.split("/")[0] not in unused and contents.is_wanted(name, {}):
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).symlink_to(file)
            # Or all would be compiled anew. Bytecode there counts only beside its source.
            compiled = (tmp_path / name).with_name("__pycache__")
            if not compiled.is_symlink() and file.with_name(compiled.name).is_dir():
                compiled.symlink_to(file.with_name(compiled.name))
    command = [sys.executable, "-S", "-c", EVERYTHING_THAT_THE_APP_LOADS]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def test_every_picture_sound_and_clip_goes_in():
    data = [f"{name}/{file}" for name in ("assets", "voices") for file in contents.files_in(ROOT / name)]
    left_out = {Path(name).suffix for name in data if not contents.is_wanted(f"kidsplay/data/{name}", {})}
    assert left_out == {".svg", ".pot", ".po"}


def test_a_program_or_font_of_unknown_license_stops_the_build():
    assert "libsdl2-dev" in licenses.packages_covering(["Kivy.libs/libSDL2-2.so.0", "kivy/clock.py"])
    for file in ("numpy.libs/libnew-12ab.so.5", "share/new.dll", "kivy/data/fonts/New.ttf"):
        with pytest.raises(Unbuildable, match=Path(file).name):
            licenses.packages_covering([file])


def test_so_does_a_library_that_brings_no_license(tmp_path):
    (info := tmp_path / "bare-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: bare\nVersion: 1\n")
    with pytest.raises(Unbuildable, match="bare brings no license"):
        licenses.copy_license(PathDistribution(info), tmp_path / "licenses")


def test_the_deb_is_one_that_dpkg_takes_and_its_command_finds_its_own_libraries(tmp_path):
    root, unpacked = tmp_path / "root", tmp_path / "un packed"
    (app := root / debian.HOME / "libraries/kidsplay").mkdir(parents=True)
    (app / "__main__.py").write_text("import sys; print(__file__, *sys.argv[1:], sep='|', end='')")
    debian.lay_out(root, "arm64")
    subprocess.run(["dpkg-deb", "--build", root, tmp_path / "a.deb"], check=True)
    subprocess.run(["dpkg-deb", "--extract", tmp_path / "a.deb", unpacked], check=True)
    depends = subprocess.check_output(["dpkg-deb", "--field", tmp_path / "a.deb", "Depends"], text=True)
    assert {"libportaudio2", "espeak-ng"} <= set(depends.strip().split(", "))
    file, argument = subprocess.check_output(
        [unpacked / "usr/bin/kidsplay", "a b"], cwd=ROOT, text=True
    ).split("|")
    assert Path(file).is_relative_to(unpacked) and argument == "a b"

    (system := tmp_path / "system").mkdir()
    (units := system / "usr/lib/systemd/system").mkdir(parents=True)
    (units / "multi-user.target").write_text("[Unit]\n")
    (units / "default.target").symlink_to("multi-user.target")
    subprocess.run([unpacked / "usr/sbin/kidsplay-kiosk", "--root", system], check=True)
    assert (system / "etc/kidsplay/settings.toml").read_text() == (ROOT / "deploy/settings.toml").read_text()


def test_a_notice_that_is_a_link_into_another_package_is_followed(tmp_path, monkeypatch):
    def unpack(packages, root):
        (docs := root / "usr/share/doc").mkdir(parents=True, exist_ok=True)
        for package in packages:
            if package == "linked-folder":
                (docs / package).symlink_to("linked-file")
                continue
            (docs / package).mkdir()
            if package == "linked-file":
                (docs / package / "copyright").symlink_to("../owner/copyright")
            elif package == "owner":
                (docs / package / "copyright").write_text("The terms")

    monkeypatch.setattr(licenses, "_unpack", unpack)
    licenses.copy_debians_notices(["linked-folder"], tmp_path)
    assert (tmp_path / "linked-folder/copyright.txt").read_text() == "The terms"
    with pytest.raises(Unbuildable, match="bare has no notice"):
        licenses.copy_debians_notices(["bare"], tmp_path)
