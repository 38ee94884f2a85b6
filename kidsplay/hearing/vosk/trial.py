"""Tries a Vosk model in a process of its own, because a damaged one can crash whatever uses it."""

import subprocess
import sys
from pathlib import Path

TIMEOUT_SECONDS = 300
NO_LIBRARY = 3
PROGRAM = f"""
import sys
try:
    import vosk
except Exception:
    sys.exit({NO_LIBRARY})
decoder = vosk.KaldiRecognizer(vosk.Model("."), 16000, '["go", "[unk]"]')
decoder.AcceptWaveform(bytes(16000))
decoder.FinalResult()
"""


def is_damaged(folder: Path) -> bool:
    """False without the Vosk library, since then it cannot be known."""
    try:
        trial = subprocess.run(
            [sys.executable, "-P", "-c", PROGRAM],
            cwd=folder,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except subprocess.TimeoutExpired:
        return True
    return trial.returncode not in (0, NO_LIBRARY)
