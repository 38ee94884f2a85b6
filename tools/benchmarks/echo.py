"""How well a child is heard over the narrator, on simulated devices in real rooms.

    python -m tools.benchmarks.echo SPEECH ROOMS

SPEECH is the folder of the hearing benchmark, and ROOMS holds impulse responses as WAV files.
docs/engineering/echo.md describes the method.
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from statistics import median

import numpy as np

from kidsplay.core.settings import Settings
from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.pipeline import Pipeline
from kidsplay.hearing.recordings import read_sound
from kidsplay.resources import ASSETS
from kidsplay.speaking.clips import load_clips
from kidsplay.speaking.narrator import PAUSE_SECONDS
from tools.benchmarks.ablations import WITHOUT
from tools.benchmarks.hearing import share, table
from tools.benchmarks.trials import BOOK, COMMANDS, EXPECTED, word_span
from tools.harness.acoustics import Device, Outcome, Playroom, Prompt, fitted
from tools.harness.suppression import Suppression
from tools.make.recognizer.children import read_manifest

NARRATOR_LEVEL = 10 ** (-18 / 20)  # of the clips
MUSIC_UNDER_SPEECH = 0.4
SLIGHT_OVERDRIVE, HEAVY_OVERDRIVE = 1.0, 2.6  # about 3% and 13% of distortion on the narrator
LIMIT = NARRATOR_LEVEL  # takes up to 6 dB off its loudest syllables
SWAY_SECONDS = 30e-6  # a centimeter of air
GREETING_SENTENCES = 5
WAIT_SECONDS = 20
CHANGE_EVERY = 6  # prompts
PULLED_BEFORE_END = 0.25, 0.6  # seconds
SUPPRESSIONS = {
    "gates": Suppression(left=1.0, attack=0.15, gate=True),
    "onsets": Suppression(left=0.3, attack=0.06),
    "lapses": Suppression(left=0.3, lapses=0.3),
    "rare-lapses": Suppression(left=0.3, lapses=0.1),
}
SILENCE = Prompt(np.zeros(0, np.float32))

sound_of = cache(read_sound)
Figures = dict[str, str]
Change = Callable[[Device], Device]


def _same(device: Device) -> Device:
    return device


@dataclass(frozen=True)
class Word:
    text: str
    expected: frozenset[str]
    path: Path

    def said(self, at: float, level: float) -> Samples:
        """It begins `at` that many seconds."""
        sound = sound_of(self.path)
        start, end = word_span(sound)
        return np.pad(sound, (int(at * RATE), 0))[start:] * np.float32(level / sound[start:end].std())


class Bench:
    def __init__(self, speech: Path, rooms: Sequence[Path], prompts: int) -> None:
        self._words = [
            Word(row["transcript"], EXPECTED[row["kind"]], speech / row["path"])
            for row in read_manifest(speech)
            if row["kind"] in EXPECTED and row["form"] != "string"
        ]
        self._rooms, self._prompts = rooms, prompts
        self._clips = load_clips(BOOK.folder)
        self._effects = sorted(path for path in (ASSETS / "sounds").glob("*.ogg") if path.stem != "music")
        self._recognizer = BuiltinRecognizer(BOOK)
        self._random = np.random.default_rng(0)

    def first_tries(self, below_db: float = 0, kind: Change = _same, may_pause: bool = True) -> Figures:
        """Each word is said over a prompt, and then in quiet."""
        over, quiet, wrong, duplex, waits = [], [], [], [], []
        for room in self._playrooms(kind):
            level = NARRATOR_LEVEL * Device.gain * 10 ** (-below_db / 20)
            for word in self._some_words():
                prompt = self._prompt(word.expected)
                at = self._random.uniform(0.4, max(0.4, len(prompt.speech) / RATE - 0.6))
                outcome = room.ask(prompt, word.expected, word.said(at, level), may_pause=may_pause)
                over.append(outcome.words == {word.text})
                wrong.append(bool(outcome.words - {word.text}))
                duplex.append(outcome.duplex)
                waits += [outcome.paused_at - at] if outcome.paused_at else []
                quiet.append(room.ask(SILENCE, word.expected, word.said(0.5, level)).words == {word.text})
        return {
            "First tries, as a share of those in quiet": _ratio(over, quiet),
            "Wrong word": share(wrong),
            "Start of a word to the pause, median": f"{1000 * median(waits):.0f} ms" if waits else "",
            "Listens over itself": share(duplex),
        }

    def quick_answers(self, kind: Change = _same) -> Figures:
        """It takes turns, and each word begins within 0.15 s of the end of the narrator's sound."""
        quick, quiet = [], []
        for room in self._playrooms(kind):
            room.ear.canceller.allowed = False
            level = NARRATOR_LEVEL * Device.gain
            for word in self._some_words():
                prompt = self._prompt(word.expected)
                at = len(prompt.speech) / RATE + room.device.lag + self._random.uniform(0, 0.15)
                quick.append(room.ask(prompt, word.expected, word.said(at, level)).words == {word.text})
                quiet.append(room.ask(SILENCE, word.expected, word.said(0.5, level)).words == {word.text})
        return {"First tries, as a share of those in quiet": _ratio(quick, quiet)}

    def alone(
        self, kind: Change = _same, change: Change | None = None, allowed: bool = True, wait: int = 0
    ) -> Figures:
        """Nobody speaks. A prompt that was paused is said again, and then cannot be paused."""
        counts, processor, samples = defaultdict(list), 0.0, 0
        for room in self._playrooms(kind):
            room.ear.canceller.allowed = allowed
            for number in range(self._prompts):
                room.wait(wait)
                prompt, changing = self._prompt(COMMANDS), None
                if change and number % CHANGE_EVERY == 1:
                    changing = self._random.uniform(0, len(prompt.speech) / RATE), change(room.device)
                outcomes: list[Outcome] = [room.ask(prompt, COMMANDS, change=changing)]
                if outcomes[0].paused_at is not None:
                    outcomes.append(room.ask(prompt, COMMANDS, may_pause=False))
                counts["Obeys itself"].append(any(outcome.words for outcome in outcomes))
                counts["Needless pauses"].append(len(outcomes) > 1)
                counts["Takes itself for a miss"].append(any(one.said and not one.words for one in outcomes))
                counts["Listens over itself"].append(outcomes[0].duplex)
            processor, samples = processor + room.processor_seconds, samples + room.samples
        figures = {name: share(flags) for name, flags in counts.items()}
        return figures | {"Processor": f"{100 * processor * RATE / samples:.1f}%"}

    def pulls(self) -> Figures:
        """Nobody speaks. Headphones are pulled out at the worst moment: just before a last word on offer."""
        ending = re.compile(rf"\b({'|'.join(COMMANDS)})\W*$", re.IGNORECASE)
        texts, obeyed = [text for text in self._clips if ending.search(text)], []
        for room in self._playrooms(_plugged_or_pulled):
            for text in self._random.choice(texts, self._prompts):
                speech = sound_of(self._clips[text].file)
                at = word_span(speech)[1] / RATE + room.device.lag - self._random.uniform(*PULLED_BEFORE_END)
                pulled = deepcopy(room, {id(room.ear.pipeline): room.ear.pipeline})
                change = at, _plugged_or_pulled(room.device)
                obeyed.append(
                    bool(pulled.ask(Prompt(speech), COMMANDS, change=change, may_pause=False).words)
                )
        return {"Obeys itself": share(obeyed)}

    def moved(self, device: Device) -> Device:
        other = self._rooms[int(self._random.integers(len(self._rooms)))]
        return replace(device, response=sound_of(other), lag=device.lag + self._random.uniform(0, 0.002))

    def _playrooms(self, kind: Change = _same) -> Iterator[Playroom]:
        """A device in each room, which has said its greeting."""
        for seed, path in enumerate(self._rooms):
            self._random = np.random.default_rng([seed, *path.name.encode()])
            lag, drift = self._random.uniform(0.06, 0.3), self._random.uniform(-60e-6, 60e-6)
            device = Device(sound_of(path), lag=lag, drift=drift, overdrive=SLIGHT_OVERDRIVE)
            room = Playroom(Pipeline(self._recognizer), kind(device), seed)
            room.ask(SILENCE)
            room.ask(self._prompt(COMMANDS, GREETING_SENTENCES))
            yield room

    def _some_words(self) -> list[Word]:
        return [self._words[at] for at in self._random.choice(len(self._words), self._prompts, replace=False)]

    def _prompt(self, words: frozenset[str], sentences: int = 2) -> Prompt:
        """One of its sentences holds a word on offer. Music plays under it, and half begin with an effect."""
        offered = re.compile(rf"\b({'|'.join(words)})\b", re.IGNORECASE)
        texts = [self._random.choice([text for text in self._clips if offered.search(text)])]
        texts += list(self._random.choice(list(self._clips), sentences - 1))
        pause, settings = int(PAUSE_SECONDS["normal"] * RATE), Settings()
        clips = [
            np.pad(sound_of(self._clips[text].file), (pause, 0)) for text in self._random.permutation(texts)
        ]
        speech = np.concatenate(clips)[pause:]
        music = sound_of(ASSETS / "sounds" / "music.ogg")
        other = music[self._random.integers(len(music) - len(speech)) :][: len(speech)]
        other = other * np.float32(settings.music_volume * MUSIC_UNDER_SPEECH)
        if self._random.random() < 0.5:
            effect = sound_of(self._effects[self._random.integers(len(self._effects))])
            other += fitted(effect, len(speech)) * settings.effects_volume
        return Prompt(speech, other)


def _ratio(hits: Sequence[bool], in_quiet: Sequence[bool]) -> str:
    return f"{100 * sum(hits) / max(1, sum(in_quiet)):.0f}% ({sum(hits)} to {sum(in_quiet)}, of {len(hits)})"


def _cheap(device: Device) -> Device:
    return replace(device, overdrive=HEAVY_OVERDRIVE, limit=LIMIT)


def _nudged(device: Device) -> Device:
    """Something near it adds a reflection, 8 dB below the rest of the echo."""
    return replace(device, response=device.response + 0.4 * np.roll(device.response, 37))


def _other_volume(device: Device) -> Device:
    return replace(device, gain=1.0 if device.gain < 1 else 0.25)


def _plugged_or_pulled(device: Device) -> Device:
    return replace(device, gain=0.0 if device.gain else 0.5)


CASES: dict[str, Callable[[Bench], Figures]] = {
    "level": Bench.first_tries,
    "below": lambda bench: bench.first_tries(below_db=10),
    "telling": lambda bench: bench.first_tries(may_pause=False),
    "cheap": lambda bench: bench.first_tries(kind=_cheap),
    "quick": Bench.quick_answers,
    "quick-cheap": lambda bench: bench.quick_answers(_cheap),
    "still": Bench.alone,
    "waits": lambda bench: bench.alone(wait=WAIT_SECONDS),
    "moved": lambda bench: bench.alone(change=bench.moved),
    "nudged": lambda bench: bench.alone(change=_nudged),
    "distorts": lambda bench: bench.alone(partial(replace, overdrive=HEAVY_OVERDRIVE)),
    "lags": lambda bench: bench.alone(partial(replace, lag=0.5)),
    "limits": lambda bench: bench.alone(partial(replace, limit=LIMIT)),
    "held": lambda bench: bench.alone(partial(replace, sway=SWAY_SECONDS)),
    "volume": lambda bench: bench.alone(change=_other_volume),
    "headphones": lambda bench: bench.alone(_plugged_or_pulled, change=_plugged_or_pulled),
    "pulls": Bench.pulls,
    "headset": lambda bench: bench.first_tries(kind=_plugged_or_pulled),
    **{
        name: partial(Bench.alone, kind=partial(replace, suppression=one))
        for name, one in SUPPRESSIONS.items()
    },
    "suppressed": lambda bench: bench.first_tries(kind=partial(replace, suppression=Suppression(left=0.1))),
    "turns": lambda bench: bench.alone(partial(replace, lag=0.5), allowed=False),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("speech", type=Path)
    parser.add_argument("rooms", type=Path)
    parser.add_argument("--case", choices=CASES, action="append", help="only this one; may be repeated")
    parser.add_argument("--prompts", type=int, default=12, help="for each room and case")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth room, for tuning")
    parser.add_argument("--without", choices=WITHOUT, help="switch off this part of the canceller")
    args = parser.parse_args()
    rooms = sorted(args.rooms.glob("*.wav"))[:: args.every]
    if not rooms or not (args.speech / "manifest.tsv").is_file():
        parser.error("SPEECH must hold a manifest.tsv, and ROOMS some WAV files")
    bench = Bench(args.speech, rooms, args.prompts)
    with WITHOUT.get(args.without, nullcontext()):
        print(table({case: CASES[case](bench) for case in args.case or CASES}))


if __name__ == "__main__":
    main()
