"""How well whole phrases are heard, in wordings and voices that nothing was built or tuned on.

    python -m tools.benchmarks.phrases [--language es] [--wordings FILE] [--mistakes]

It needs flite, and what rendering the narrator needs. docs/engineering/hearing.md has the method.
"""

import argparse
import subprocess
import tomllib
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import soundfile
from platformdirs import user_cache_path

from kidsplay.core.language import FIRST_LANGUAGE
from kidsplay.hearing.audio import at_speed
from kidsplay.hearing.builtin.reader import READER_FILE, Reader
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.pipeline import Pipeline
from kidsplay.hearing.recordings import read_sound, words_heard
from kidsplay.resources import VOICES
from kidsplay.teaching.skills import COLORS
from tools.benchmarks.hearing import share, table
from tools.benchmarks.trials import COMMANDS, HARDSHIPS, NUMBERS, Trial
from tools.make import kokoro

WORDINGS = Path(__file__).parent / "wordings"
CACHE = user_cache_path("kidsplay") / "phrases"
FLITE_VOICES = ("slt", "rms", "awb")
# The others are Kokoro's, and have 0 breaths in training.toml.
UNTRAINED_VOICES = {"en": (*FLITE_VOICES, "af_sarah"), "es": ("if_sara", "im_nicola", "af_sarah")}
RAISED = 1.25  # every other wording is played this fast, for a child's pitch

ALWAYS = frozenset({"again", "help", "stop", "home"})
OFFERS = {
    "numbers": NUMBERS | ALWAYS | {"this_one"},
    "colors": ALWAYS.union(COLORS, {"this_one"}),
    "commands": COMMANDS | {"my_turn", "this_one"},
}


_kokoro = cache(kokoro.Kokoro)


def _rendered(text: str, voice: str, language: str) -> Path:
    path = CACHE / f"{language}-{voice}-{zlib.crc32(text.encode())}.wav"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        if voice in FLITE_VOICES:
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", path], check=True)
        else:
            sounds = kokoro.phonemes(
                text.replace("¡", "").replace("¿", ""), kokoro.accent_of(VOICES / language)
            )
            soundfile.write(path, _kokoro().say_phonemes(sounds, voice), kokoro.RATE)
    return path


def trials_of(wordings: Path, language: str) -> Iterator[Trial]:
    """Talk is tried with each offer."""
    for kind, said in tomllib.loads(wordings.read_text(encoding="utf-8")).items():
        for at, (text, word) in enumerate(said.items()):
            for turn, voice in enumerate(UNTRAINED_VOICES[language], at):
                sound = at_speed(read_sound(_rendered(text, voice, language)), RAISED if turn % 2 else 1)
                for offer in OFFERS if kind == "talk" else [kind]:
                    figure = f"Hit: {offer}" if word else f"Talk taken as {offer}"
                    yield Trial(text, voice, figure, OFFERS[offer], word or None, sound)


def measure(
    pipeline: Pipeline, trials: list[Trial], hardships: bool, tell: Callable[[str], None]
) -> dict[str, str]:
    flags: dict[str, list[bool]] = defaultdict(list)

    def last_heard(trial: Trial, hardship: str | None = None) -> str | None:
        """The last word is the answer, as in "one, two, three"."""
        sound = HARDSHIPS[hardship](trial.sound, trial.chance()) if hardship else trial.sound
        pipeline.listen(trial.expected, count=trial.expected >= NUMBERS)
        return next(reversed(words_heard(pipeline, [sound])), None)

    for trial in trials:
        heard = last_heard(trial)
        flags[trial.figure].append(heard == trial.word if trial.word else heard is not None)
        if heard != trial.word:
            tell(f"{trial.speaker}: {trial.name!r} was heard as {heard}")
        if trial.word:
            flags["Hit, in all"].append(heard == trial.word)
            flags["Wrong word"].append(heard not in (trial.word, None))
            for name in HARDSHIPS if hardships else ():
                flags[f"Hit, {name}"].append(last_heard(trial, name) == trial.word)
    return {figure: share(flags[figure]) for figure in sorted(flags)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--language", choices=list(UNTRAINED_VOICES), default=FIRST_LANGUAGE)
    parser.add_argument("--wordings", type=Path, metavar="FILE", help="others than those in wordings/")
    parser.add_argument("--reader", type=Path, metavar="FILE")
    parser.add_argument("--quick", action="store_true", help="without noise and echo")
    parser.add_argument("--mistakes", action="store_true", help="list them")
    args = parser.parse_args()
    book = load_phrasebook(VOICES / args.language)
    pipeline = Pipeline(BuiltinRecognizer(book, Reader(args.reader or book.folder / READER_FILE)))
    trials = list(trials_of(args.wordings or WORDINGS / f"{args.language}.toml", args.language))
    tell = print if args.mistakes else lambda _: None
    print(table({"builtin": measure(pipeline, trials, not args.quick, tell)}))


if __name__ == "__main__":
    main()
