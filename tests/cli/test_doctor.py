import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kidsplay.cli import checks, doctor, probes
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings
from kidsplay.storage import FAMILY_FILE, open_store

ROOM = Path(__file__).parents[2] / "scripts" / "virtual-room"


def request(folder, **changes):
    defaults = {"microphone": True, "microphone_device": None, "engine": "builtin", "vosk_model": None}
    return {"data_dir": str(folder)} | defaults | changes


def examine(name, folder, **changes):
    return checks.examine(probes.CHECKS[name], checks.Checkup(**request(folder, **changes)))


@pytest.mark.linux
def test_a_sound_machine_passes_and_the_pin_stays_secret(tmp_path):
    data, file = tmp_path / "data", tmp_path / "settings.toml"
    with closing(open_store(data, pytest.fail)) as store:
        store.save_settings(Settings(pace="brisk", rule=Rule.YOUNGER | Rule.OLDER, idle_seconds=20))
    before = {each: each.read_bytes() for each in data.iterdir()}
    file.write_text('pin = "80537291"\nidle_seconds = 45')
    command = [sys.executable, "-m", "kidsplay", "doctor", "--data-dir", data, "--settings", file]
    done = subprocess.run(["xvfb-run", "-a", ROOM, *command], capture_output=True, text=True, check=False)
    verdicts = {line[9:22].strip(): line[:8].strip() for line in done.stdout.split("\n\n")[0].splitlines()}
    assert verdicts == dict.fromkeys(probes.CHECKS, "ok") | {"vosk": "off"}, done.stdout
    assert done.returncode == 0
    for line in (
        'pace = "brisk"',
        '"younger and older"',
        "idle_seconds = 45  # from the settings file",
        "pin: set",
    ):
        assert line in done.stdout
    assert "80537291" not in done.stdout + done.stderr and "pbkdf2" not in done.stdout + done.stderr
    assert {each: each.read_bytes() for each in data.iterdir()} == before


@pytest.mark.linux
def test_a_missing_display_and_speaker_are_problems(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    for name, advice in (("display", "sudo apt install"), ("speaker", "Connect one")):
        verdict, message = doctor.probe(name, request(tmp_path))
        assert verdict == "PROBLEM" and advice in message


@pytest.mark.linux
def test_a_chosen_microphone_that_is_missing_names_the_others(tmp_path):
    asked = json.dumps(request(tmp_path, microphone_device="Headset"))
    output = subprocess.check_output([ROOM, *doctor.PROBE_PROGRAM, "microphone", asked])
    verdict, message = json.loads(output)
    assert verdict == "PROBLEM" and '"Headset" is not connected' in message and '"default"' in message
    assert examine("microphone", tmp_path, microphone=False)[0] == "off"


def test_a_missing_vosk_model_matters_once_it_is_chosen(tmp_path):
    verdict, message = examine("vosk", tmp_path, engine="vosk")
    assert verdict == "PROBLEM" and "kidsplay models install" in message


def test_storage_faults_are_named_and_nothing_is_touched(tmp_path):
    assert examine("storage", tmp_path / "new")[0] == "ok"
    assert not list(tmp_path.iterdir())
    file = tmp_path / FAMILY_FILE
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 999")
    assert "newer kidsplay" in examine("storage", tmp_path)[1]
    file.write_bytes(b"nonsense" * 200)
    assert "is damaged" in examine("storage", tmp_path)[1]
    assert "cannot be written" in examine("storage", file / "below")[1]
    assert file.read_bytes() == b"nonsense" * 200


@pytest.mark.parametrize(
    ("script", "seconds", "message"),
    [("import time; time.sleep(60)", 0.2, "No answer"), ("exit(9)", 30, "crashed")],
)
def test_a_driver_that_hangs_or_crashes_is_a_finding(script, seconds, message):
    verdict, text = doctor.probe("speaker", {}, (sys.executable, "-c", script), seconds)
    assert verdict == "PROBLEM" and message in text
