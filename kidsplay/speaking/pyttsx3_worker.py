"""A script: speaks standard input into the file that its argument names. It imports little, to start fast."""

import faulthandler
import os
import sys
from threading import Event
from typing import Any

WORDS_A_MINUTE = 160
ORPHAN_SECONDS = 30
WINDOWS_ENGLISH = ("409", "809", "1009", "c09", "1809", "4009")  # US, UK, Canada, Australia, Ireland, India


def choose_english(engine: Any) -> None:
    if sys.platform not in ("win32", "darwin"):
        engine.setProperty("voice", "en-us+f3")
        return
    english = _english_on_windows(engine) if sys.platform == "win32" else _english_on_macos(engine)
    chosen = engine.getProperty("voice")
    if english and chosen is not None and chosen not in english:
        american = [id for id in english if "en-us" in id.lower().replace("_", "-")]
        engine.setProperty("voice", (american or english)[0])


def _english_on_macos(engine: Any) -> list[str]:
    voices = engine.getProperty("voices")
    return [voice.id for voice in voices if any(str(each).startswith("en") for each in voice.languages)]


def _english_on_windows(engine: Any) -> list[str]:
    """Asks SAPI itself: pyttsx3's own list raises if any voice has several languages, as in "409;9"."""
    sapi = engine.proxy._driver._tts
    return [voice.Id for language in WINDOWS_ENGLISH for voice in sapi.GetVoices(f"Language={language}")]


def main() -> None:
    # If the app dies while the engine hangs, nobody else will end this process.
    faulthandler.dump_traceback_later(ORPHAN_SECONDS, exit=True)
    import pyttsx3

    finished = Event()
    engine = pyttsx3.init()
    engine.connect("finished-utterance", lambda **_: finished.set())
    choose_english(engine)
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
