"""deploy/kiosk/install, into a scratch root. `scripts/check-installers kiosk` boots the result."""

import configparser
import hashlib
import shlex
import shutil
import subprocess
from argparse import ArgumentParser
from pathlib import Path

import pytest

from kidsplay.cli import play

INSTALL = Path(__file__).parents[1] / "deploy" / "kiosk" / "install"


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "a root"
    units = root / "usr/lib/systemd/system"
    units.mkdir(parents=True)
    (root / "etc").mkdir()
    for target in ("multi-user", "graphical", "sysinit"):
        (units / f"{target}.target").write_text("[Unit]\n")
    (units / "default.target").symlink_to("graphical.target")
    install(root)
    return root


def install(root, *options, program=INSTALL):
    return subprocess.check_output([program, "--no-app", "--root", root, *options], text=True)


def boots_to(root):
    return subprocess.check_output(["systemctl", "--root", root, "get-default"], text=True).strip()


def test_it_starts_at_boot_as_its_own_user(root):
    assert (root / "etc/systemd/system/multi-user.target.wants/kidsplay.service").is_symlink()
    assert boots_to(root) == "multi-user.target"
    assert "kidsplay:" in (root / "etc/passwd").read_text()
    assert (root / "etc/kidsplay/settings.toml").stat().st_mode & 0o007 == 0


def test_systemd_accepts_the_units(root, tmp_path):
    # systemd-analyze splits its paths at spaces.
    plain = root.rename(tmp_path / "plain")
    for program in ("opt/kidsplay/bin/kidsplay", "usr/bin/Xorg", "bin/sh"):
        (plain / program).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy("/bin/true", plain / program)
    for unit in Path("/lib/systemd/system").glob("systemd-journald*@.*"):
        shutil.copy(unit, plain / "usr/lib/systemd/system")
    units = ["kidsplay.service", "kidsplay-display.service"]
    command = ["systemd-analyze", "verify", "--man=no", "--recursive-errors=no", f"--root={plain}", *units]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_the_unit_runs_a_real_command_line_and_never_gives_up(root):
    unit = configparser.ConfigParser()
    unit.read(root / "etc/systemd/system/kidsplay.service")
    parser = ArgumentParser()
    play.add_arguments(parser)
    args = parser.parse_args(shlex.split(unit["Service"]["ExecStart"])[1:])
    assert args.kiosk and (root / args.settings.relative_to("/")).is_file()
    assert (unit["Service"]["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("always", "0")
    assert (root / f"etc/systemd/journald@{unit['Service']['LogNamespace']}.conf").is_file()


def test_updating_and_removing_keep_the_settings(root):
    settings = root / "etc/kidsplay/settings.toml"
    settings.write_text('pin = "4711"')
    install(root)
    for _ in range(2):
        install(root, "--remove")
    assert settings.read_text() == 'pin = "4711"'
    assert boots_to(root) == "graphical.target"
    left = [
        path for path in root.rglob("*") if "kidsplay" in str(path.relative_to(root)) and not path.is_dir()
    ]
    assert left == [settings]


def test_removing_keeps_what_an_adult_has_since_chosen_to_boot_to(root):
    (root / "usr/lib/systemd/system/signage.target").write_text("[Unit]\n")
    subprocess.run(["systemctl", "--quiet", "--root", root, "set-default", "signage.target"], check=True)
    install(root, "--remove")
    assert boots_to(root) == "signage.target"


def test_an_update_renews_only_what_nobody_changed_and_leaves_a_disabled_kiosk_disabled(root, tmp_path):
    newer = shutil.copytree(INSTALL.parent, tmp_path / "newer/kiosk")
    for name in ("xorg.conf", "logind.conf", "kidsplay.service"):
        (newer / name).write_text("# newer")
    edited, deleted = root / "etc/kidsplay/xorg.conf", root / "etc/systemd/logind.conf.d/kidsplay.conf"
    edited.write_text("# mine")
    deleted.unlink()
    for command in (["disable", "kidsplay"], ["set-default", "graphical.target"]):
        subprocess.run(["systemctl", "--root", root, *command], check=True)

    said = install(root, "--update", program=newer / "install")
    assert (root / "etc/systemd/system/kidsplay.service").read_text() == "# newer"
    assert edited.read_text() == "# mine" and str(edited) in said and not deleted.exists()
    assert not list(root.glob("etc/systemd/system/*.wants/*")) and boots_to(root) == "graphical.target"


def test_installing_again_and_removing_lose_no_change(root):
    (root / "etc/kidsplay/xorg.conf").write_text("# mine")
    install(root)
    assert "xorg.conf.saved" in install(root, "--remove")
    assert (root / "etc/kidsplay/xorg.conf.saved").read_text() == "# mine"


def test_the_next_release_will_know_these_files_for_unchanged():
    files = (file for file in INSTALL.parent.iterdir() if file.suffix)
    lines = {f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}" for file in files}
    assert lines - set(INSTALL.with_name("versions").read_text().splitlines()) == set()


def test_a_sound_card_is_chosen_by_name_and_kept_through_an_update(root):
    install(root, "--sound-card", "Headphones")
    install(root)
    unit = configparser.ConfigParser()
    unit.read(root / "etc/systemd/system/kidsplay.service")
    assert (
        root / unit["Service"]["EnvironmentFile"].removeprefix("-/")
    ).read_text() == "ALSA_CARD=Headphones\n"


@pytest.mark.parametrize(
    "options",
    [
        ["--wrong"],
        ["--root"],
        ["--root", "no such folder"],
        ["--sound-card", "1"],
        ["--update", "--sound-card", "Intel"],
    ],
)
def test_a_wrong_argument_gets_one_line(tmp_path, options):
    command = [INSTALL, "--no-app", "--root", tmp_path, *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert not list(tmp_path.iterdir())
