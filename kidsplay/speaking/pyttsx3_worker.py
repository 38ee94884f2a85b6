"""A script: speaks standard input into the file that its first argument names.

The other arguments are those of `choose_voice`. It imports little, to start fast.
"""

import faulthandler
import os
import sys
from threading import Event
from typing import Any

WORDS_A_MINUTE = 160
ORPHAN_SECONDS = 30


def choose_voice(engine: Any, tag: str, espeak_voice: str, *windows_ids: str) -> None:
    """The user's own voice if it speaks the language; otherwise one that does, at best of the same region."""
    if sys.platform not in ("win32", "darwin"):
        engine.setProperty("voice", espeak_voice)
        return
    fitting = _on_windows(engine, windows_ids) if sys.platform == "win32" else _on_macos(engine, tag[:2])
    chosen = engine.getProperty("voice")
    if fitting and chosen is not None and chosen not in fitting:
        of_the_region = [id for id in fitting if tag.lower() in id.lower().replace("_", "-")]
        engine.setProperty("voice", (of_the_region or fitting)[0])


def _on_macos(engine: Any, code: str) -> list[str]:
    voices = engine.getProperty("voices")
    return [voice.id for voice in voices if any(str(each).startswith(code) for each in voice.languages)]


def _on_windows(engine: Any, ids: tuple[str, ...]) -> list[str]:
    """Asks SAPI itself: pyttsx3's own list raises if any voice has several languages, as in "409;9"."""
    sapi = engine.proxy._driver._tts
    return [voice.Id for language in ids for voice in sapi.GetVoices(f"Language={language}")]


def main() -> None:
    # If the app dies while the engine hangs, nobody else will end this process.
    faulthandler.dump_traceback_later(ORPHAN_SECONDS, exit=True)
    import pyttsx3

    finished = Event()
    engine = pyttsx3.init()
    engine.connect("finished-utterance", lambda **_: finished.set())
    choose_voice(engine, *sys.argv[2:])
    engine.setProperty("rate", WORDS_A_MINUTE)
    engine.save_to_file(sys.stdin.buffer.read().decode(), sys.argv[1])
    engine.runAndWait()
    # Only Windows has written the file by the time that runAndWait returns.
    if sys.platform != "win32":
        finished.wait()
    # eSpeak's thread can crash an orderly exit.
    os._exit(0)


if __name__ == "__main__":
    main()
