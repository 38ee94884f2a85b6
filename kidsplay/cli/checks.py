"""The checks that `kidsplay doctor` and the parents' corner share. They need no window and no person.

Each uses its part as the app would, and leaves the data folder as it was.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from kidsplay import platforms
from kidsplay.core.ear import MODELS_FOLDER, EarConfig, Engine
from kidsplay.core.findings import Finding
from kidsplay.core.language import FIRST_LANGUAGE
from kidsplay.core.text import N_, tr
from kidsplay.hearing.errors import Unavailable
from kidsplay.resources import has_resource, languages
from kidsplay.storage import FAMILY_FILE, VISITORS_FILE, files, troubles
from kidsplay.storage.snapshots import fault_of

CHECK_SECONDS = 30.0
LEAST_FREE_BYTES = 50_000_000
# On Android, uninstalling erases the family's data.
REINSTALL = N_("Save a backup, and install kidsplay again.")
RESTART = N_("Restart the device. If that does not help, save a backup and install kidsplay again.")
# What a check needs to know. The PIN's hash is not among it.
SETTINGS_NEEDED = ("microphone", "microphone_device", "engine", "vosk_model", "language")


@dataclass(frozen=True)
class Checkup:
    data_dir: str
    microphone: bool
    microphone_device: str | None
    engine: Engine
    vosk_model: str | None
    language: str = FIRST_LANGUAGE
    in_the_app: bool = False  # whose process has the database open


Check = Callable[[Checkup], Finding]


def examine(check: Check, request: Checkup) -> Finding:
    try:
        return check(request)
    except Unavailable as problem:
        return Finding("PROBLEM", str(problem))
    except Exception as error:  # a broken installation can raise anything
        # Its message may quote a stored record, so only a terminal shows that.
        cause = type(error).__name__ if request.in_the_app else f"{type(error).__name__}: {error}"
        return _problem(tr("The check failed ({error}).", error=cause), tr(REINSTALL))


def no_answer(seconds: float) -> Finding:
    return _problem(tr("No answer in {seconds} seconds.", seconds=round(seconds)), tr(RESTART))


def absent_microphone(request: Checkup, connected: Sequence[str]) -> Finding | None:
    from kidsplay.hearing.microphones.capture import present_name

    if (chosen := request.microphone_device) is None or present_name(chosen, connected):
        return None
    message = N_('"{device}" is not connected. Plug it in, or choose another microphone in the settings.')
    return _problem(tr(message, device=chosen))


def narrator(request: Checkup) -> Finding:
    from kidsplay.speaking.clips import load_clips
    from kidsplay.speaking.pack import LanguagePack

    pack = LanguagePack(languages()[request.language].folder)
    clips, sentences = load_clips(pack.folder), set(pack.clip_keys())
    if missing := sum(text not in clips or not has_resource(clips[text].file) for text in sentences):
        fault = tr("{count} of {all} sentences have no clip.", count=missing, all=len(sentences))
        return _problem(fault, tr(REINSTALL))
    return Finding("ok", tr("All {count} sentences have a clip.", count=len(sentences)))


def system_voice(request: Checkup) -> Finding:
    language, text, faults = languages()[request.language], "1, 2, 3", list[str]()
    with (
        tempfile.TemporaryDirectory() as cache,
        closing(platforms.current().system_voice(language, Path(cache), faults.append)) as voice,
    ):
        voice.request(text)
        deadline = time.monotonic() + CHECK_SECONDS
        while not (voice.clip(text) or faults):
            if time.monotonic() > deadline:
                return no_answer(CHECK_SECONDS)
            time.sleep(0.05)
    return _problem(*faults) if faults else Finding("ok", tr("It can say children's names."))


def recognizer(request: Checkup) -> Finding:
    _try_engine("builtin", request)
    return Finding("ok", tr("The built-in recognizer and the speech detector load and run."))


def vosk(request: Checkup) -> Finding:
    try:
        _try_engine("vosk", request)
    except Unavailable as problem:
        if request.engine == "vosk":
            raise
        return Finding("off", f"Optional, and not chosen. {problem}")
    if request.engine != "vosk":  # and then only the doctor tries it
        return Finding("ok", "Its model loads and runs, but is not chosen.")
    return Finding("ok", tr("Its model loads and runs."))


def storage(request: Checkup) -> Finding:
    folder = Path(request.data_dir).absolute()
    try:
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
            file.write(bytes(4096))
            os.fsync(file.fileno())
    except OSError as error:
        message = N_("{folder} cannot be written ({reason}). Check that its disk is not full or read-only.")
        return _problem(tr(message, folder=folder, reason=error.strerror))
    for database in _databases(request):
        if problem := _database_problem(database, request):
            return _problem(problem)
    free = shutil.disk_usage(nearest).free
    if free < LEAST_FREE_BYTES:
        return _problem(tr("The disk that holds {folder} is nearly full. Free some space.", folder=folder))
    message = N_("{folder} can be written, with {size} GB free.")
    return Finding("ok", tr(message, folder=folder, size=round(free / 1e9, 1)))


def records(request: Checkup) -> Finding:
    from kidsplay.cli.stored_records import can_resume, document_named
    from kidsplay.storage.survey import Survey

    survey = Survey(document_named, can_resume)
    for file in _databases(request):
        if not os.access(file, os.R_OK) or fault_of(file, is_open=request.in_the_app):
            return Finding("off", tr("Not tried, since the file that holds them cannot be read."))
        survey.add(file)
    aside = [tr("Set aside earlier: {count}.", count=survey.set_aside)] * bool(survey.set_aside)
    if not survey.bad:
        sound = tr("Every stored record can be read ({count}).", count=survey.total)
        return Finding("ok", " ".join((sound, *aside)))
    kinds = "; ".join(f"{tr(title)} ({count})" for title, count in survey.bad.items())
    fault = N_("{count} of {all} stored records cannot be read: {kinds}.")
    advice = N_(
        "Each starts afresh when it is next needed, and nothing else is affected. "
        "If a child then misses something, import a backup under “Files”."
    )
    return _problem(tr(fault, count=survey.bad.total(), all=survey.total, kinds=kinds), *aside, tr(advice))


def by_name(*checks: Check) -> dict[str, Check]:
    return {check.__name__.replace("_", " "): check for check in checks}


SHARED = by_name(narrator, system_voice, recognizer, vosk, storage, records)


def _problem(*sentences: str) -> Finding:
    return Finding("PROBLEM", " ".join(sentences))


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
        models_dir=Path(request.data_dir, MODELS_FOLDER).absolute(),
    )
    faults: list[str] = []
    loaded = load_engine(config, faults.append)
    Pipeline(loaded).listen(frozenset({"draw"}))
    loaded.recognize(np.random.default_rng(0).normal(0, 0.01, RATE // 2).astype(np.float32))
    if faults:
        raise Unavailable(faults[0])


def _databases(request: Checkup) -> list[Path]:
    folder = Path(request.data_dir).absolute()
    return [folder / name for name in (FAMILY_FILE, VISITORS_FILE) if files.is_file(folder / name)]


def _database_problem(file: Path, request: Checkup) -> str | None:
    if not os.access(file, os.R_OK | os.W_OK):
        return tr("{file} cannot be written. Check its owner and permissions.", file=file)
    if (fault := fault_of(file, is_open=request.in_the_app)) and files.is_damage(fault):
        message = N_(
            "{file} is damaged. At its next start kidsplay keeps what it can read and sets the file aside."
        )
        return tr(message, file=file)
    return troubles.not_saving(file, fault) if fault else None
