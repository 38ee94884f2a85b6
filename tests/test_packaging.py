"""The wheel, the lock and the set-up scripts."""

import os
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def test_the_wheel_holds_all_voices_and_assets_and_stays_small(wheel):
    files = [file for name in ("voices", "assets") for file in (ROOT / name).rglob("*") if file.is_file()]
    with zipfile.ZipFile(wheel) as archive:
        assert {f"kidsplay/data/{file.relative_to(ROOT).as_posix()}" for file in files} <= set(
            archive.namelist()
        )
    assert wheel.stat().st_size < 100_000_000


def test_the_unpacked_wheel_finds_its_own_data(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    script = """
from kidsplay.resources import ASSETS, load_language
from kidsplay.speaking.clips import load_clips
print(load_clips(load_language().folder)["One!"].file, ASSETS / "sounds" / "tap.ogg", sep="\\n")
"""
    found = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).splitlines()
    assert [Path(file).is_file() and Path(file).is_relative_to(tmp_path) for file in found] == [True, True]


def test_the_lock_satisfies_the_project_and_names_no_host():
    text = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8")
    assert "://" not in text
    locked = re.findall(r"(?m)^([\w.-]+)==(\S+)", text)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    for wanted in map(Requirement, project["project"]["dependencies"] + project["dependency-groups"]["dev"]):
        versions = [version for name, version in locked if name == canonicalize_name(wanted.name)]
        assert any(version in wanted.specifier for version in versions), f"{wanted}: run scripts/lock"


@pytest.mark.parametrize("user", [0, 1000])
@pytest.mark.linux
def test_missing_packages_are_installed_or_the_command_is_printed(tmp_path, user):
    programs = {"id": f"echo {user}", "sudo": "exit 1", "apt-get": f'echo "$@" >>"{tmp_path}/calls"'}
    for name, body in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run(
        ["bash", "-euc", "source scripts/setup.sh; install_packages bash no-such-package"],
        cwd=ROOT,
        env=os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    told = (tmp_path / "calls").read_text(encoding="utf-8") if user == 0 else done.stderr
    assert told.endswith("--no-install-recommends no-such-package\n")
    assert done.returncode == (user != 0)


def test_an_intel_mac_is_locked_to_the_last_onnxruntime_that_has_a_wheel_for_it():
    lines = (ROOT / "requirements-dev.txt").read_text(encoding="utf-8").splitlines()
    locked = [Requirement(line) for line in lines if line.startswith("onnxruntime==")]
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64"}
    assert [str(each.specifier) for each in locked if each.marker.evaluate(mac)] == ["==1.23.2"]
