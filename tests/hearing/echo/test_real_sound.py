import subprocess
import sys

import pytest

from tests.hearing.helpers import ROOT


@pytest.mark.linux
def test_a_word_is_heard_over_the_real_mixer_before_and_after_the_speaker_is_lost(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "pulseaudio")
    program = [sys.executable, "-m", "tests.hearing.echo.over_the_speaker"]
    command = [ROOT / "scripts" / "virtual-room", "--echo", *program]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=400).splitlines() == [
        "Over the narrator: help",
        "Duplex(on=False)",
        "Over the narrator: again",
    ]
