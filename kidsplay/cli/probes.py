"""The doctor's checks. Each uses the device as the app would, and leaves the data folder as it was."""

import json
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from kidsplay.core.ear import EarConfig, Engine
from kidsplay.core.language import FIRST_LANGUAGE
from kidsplay.hearing.errors import Unavailable
from kidsplay.resources import has_resource, languages

if TYPE_CHECKING:
    from kidsplay.hearing.audio import Samples

LISTEN_SECONDS, LONGEST_LISTEN_SECONDS = 1.0, 5.0
LEAST_FREE_BYTES = 50_000_000
REINSTALL = "Install kidsplay again."

Finding = tuple[str, str]  # "ok", "off" or "PROBLEM", and a message


@dataclass(frozen=True)
class Checkup:
    data_dir: str
    microphone: bool
    microphone_device: str | None
    engine: Engine
    vosk_model: str | None
    language: str = FIRST_LANGUAGE


def display(_: Checkup) -> Finding:
    from kidsplay.ui.window import NoDisplay, open_window

    try:
        open_window((320, 200), kiosk=False)
    except NoDisplay:
        return "PROBLEM", (
            "No window can be opened. Run this from the desktop, with the graphics driver installed. "
            "On Debian, Ubuntu or Raspberry Pi OS: sudo apt install libgl1 libegl1"
        )
    from kivy.graphics.opengl import GL_RENDERER, glGetString

    return "ok", f"A window opens, drawn by {glGetString(GL_RENDERER).decode(errors='replace')}."


def speaker(_: Checkup) -> Finding:
    from kidsplay.ui.sounds import Sounds
    from kidsplay.ui.speaker import Speaker

    found = Speaker()
    if found.mixer is None:
        return "PROBLEM", "None was found. Connect one, and choose it in the system's sound settings."
    Sounds(found).effect("chime")
    time.sleep(0.8)
    return "ok", "A chime was played. If you heard none, check the volume and the system's chosen output."


def microphone(request: Checkup) -> Finding:
    if not request.microphone:
        return "off", "Switched off in the settings."
    import numpy as np

    from kidsplay.hearing.audio import decibels
    from kidsplay.hearing.microphones.sound_card import SoundCard

    card, chosen = SoundCard(), request.microphone_device
    names = card.scan()
    known = f"Microphones: {', '.join(json.dumps(name, ensure_ascii=False) for name in names) or 'none'}."
    if chosen is not None and chosen not in names:
        return "PROBLEM", f'"{chosen}" is not connected. Plug it in, or change microphone_device. {known}'
    blocks: list[Samples] = []
    with closing(card.open(chosen, blocks.append)):
        deadline = time.monotonic() + LONGEST_LISTEN_SECONDS
        time.sleep(LISTEN_SECONDS)
        while not blocks and time.monotonic() < deadline:
            time.sleep(0.1)
    if not blocks:
        return "PROBLEM", f"It opens but sends nothing. Check its cable or battery. {known}"
    sound = np.concatenate(blocks)
    if not sound.any():
        # No fault for certain: some microphones gate a quiet room.
        return (
            "ok",
            f"It records, but only silence. If you spoke, check its mute and privacy settings. {known}",
        )
    return "ok", f"It records, at {decibels(sound):.0f} dB. {known}"


def narrator(request: Checkup) -> Finding:
    from kidsplay.speaking.clips import load_clips
    from kidsplay.speaking.pack import LanguagePack

    pack = LanguagePack(languages()[request.language].folder)
    clips, sentences = load_clips(pack.folder), set(pack.every_sentence())
    missing = [text for text in sentences if text not in clips or not has_resource(clips[text].file)]
    if missing:
        return "PROBLEM", f"{len(missing)} of {len(sentences)} sentences have no clip. {REINSTALL}"
    return "ok", f"All {len(sentences)} sentences have a clip."


def system_voice(request: Checkup) -> Finding:
    from threading import Event

    from kidsplay.speaking.polish import polish
    from kidsplay.speaking.synthesizer import Pyttsx3, VoiceFailure

    engine = Pyttsx3(languages()[request.language])
    with tempfile.TemporaryDirectory() as folder:
        try:
            polish(*engine.render("1, 2, 3", Path(folder, "test.wav"), Event()))
        except (VoiceFailure, ValueError) as failure:
            fault = failure if isinstance(failure, VoiceFailure) else "makes no sound"
            return "PROBLEM", f"It {fault}, so children's names are not spoken. {engine.remedy}"
    return "ok", "It can say children's names."


def recognizer(request: Checkup) -> Finding:
    _try_engine("builtin", request)
    return "ok", "The built-in recognizer and the speech detector load and run."


def vosk(request: Checkup) -> Finding:
    try:
        _try_engine("vosk", request)
    except Unavailable as problem:
        if request.engine == "vosk":
            raise
        return "off", f"Optional, and not chosen. {problem}"
    return "ok", f"Its model loads and runs{'' if request.engine == 'vosk' else ', but is not chosen'}."


def _try_engine(engine: Engine, request: Checkup) -> None:
    import numpy as np

    from kidsplay.hearing.audio import RATE
    from kidsplay.hearing.engines import load_engine
    from kidsplay.hearing.pipeline import Pipeline

    model = Path(request.vosk_model) if request.vosk_model else None
    config = EarConfig(
        language=languages()[request.language],
        engine=engine,
        vosk_model=model,
        models_dir=Path(request.data_dir, "models"),
    )
    troubles: list[str] = []
    loaded = load_engine(config, troubles.append)
    Pipeline(loaded).listen(frozenset({"draw"}))
    loaded.recognize(np.random.default_rng(0).normal(0, 0.01, RATE // 2).astype(np.float32))
    if troubles:
        raise Unavailable(troubles[0])


def storage(request: Checkup) -> Finding:
    from kidsplay.storage import FAMILY_FILE, VISITORS_FILE, files

    folder = Path(request.data_dir).absolute()
    try:
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
    except OSError as error:
        return "PROBLEM", f"{folder} cannot be written ({error.strerror}). Choose another with --data-dir."
    for name in (FAMILY_FILE, VISITORS_FILE):
        if files.is_file(folder / name) and (problem := _database_problem(folder / name)):
            return "PROBLEM", problem
    free = shutil.disk_usage(nearest).free
    if free < LEAST_FREE_BYTES:
        return "PROBLEM", f"The disk that holds {folder} is nearly full. Free some space."
    return "ok", f"{folder} can be written, with {free / 1e9:.1f} GB free."


def _database_problem(file: Path) -> str | None:
    from kidsplay.storage import files, troubles
    from kidsplay.storage.snapshots import fault_of

    if not os.access(file, os.R_OK | os.W_OK):
        return f"{file} cannot be written. Check its owner and permissions."
    if (fault := fault_of(file)) and files.is_damage(fault):
        return (
            f"{file} is damaged. At its next start kidsplay keeps what it can read and sets the file aside."
        )
    return troubles.not_saving(file, fault) if fault else None


CHECKS: dict[str, Callable[[Checkup], Finding]] = {
    check.__name__.replace("_", " "): check
    for check in (display, speaker, microphone, narrator, system_voice, recognizer, vosk, storage)
}


def examine(name: str, request: Checkup) -> Finding:
    try:
        return CHECKS[name](request)
    except Unavailable as problem:
        return "PROBLEM", str(problem)
    except Exception as error:  # a broken installation can raise anything
        return "PROBLEM", f"The check failed ({type(error).__name__}: {error}). {REINSTALL}"


if __name__ == "__main__":
    print(f"\n{json.dumps(examine(sys.argv[1], Checkup(**json.loads(sys.argv[2]))))}", flush=True)
    # Audio drivers can hang as they shut down.
    os._exit(0)
