"""How well each engine hears real recordings, beside PocketSphinx with a grammar.

    python -m tools.benchmarks.hearing FOLDER [--readers EVEN ODD] [--vosk-model DIR]

FOLDER holds the recordings and their manifest.tsv; docs/engineering/hearing.md describes both.
The reader that ships was trained on FOLDER's children, so their figures mean something only with --readers.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np

from kidsplay.core.ear import NO_VOICEPRINTS, Heard, Sample, Voiceprints
from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.builtin.reader import READER_FILE, Reader
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.pipeline import Pipeline
from kidsplay.hearing.recognizer import Recognizer
from kidsplay.hearing.recordings import QUIET, with_quiet
from kidsplay.hearing.utterances.speech_detector import FRAME
from kidsplay.hearing.vosk.recognizer import VoskRecognizer
from tools.benchmarks.sphinx import SphinxRecognizer
from tools.benchmarks.trials import BOOK, HARDSHIPS, NUMBERS, OTHER_WORDS, TALK, Trial, read_trials, word_span
from tools.make.recognizer.halves import HALVES, half_of

AS_RECORDED = ("child command", "child number", "adult command", "adult number", "child colour")
RAISED = ("raised command", "raised number")
ENGINES = ("builtin", "vosk", "pocketsphinx")

Pipelines = Mapping[str, Pipeline]  # for each half of the speakers


@dataclass(frozen=True)
class Result:
    trial: Trial
    heard: list[str]
    seconds: float
    delay: float | None  # from the end of the word, counting the recognizer's processor time

    @property
    def hit(self) -> bool:
        return set(self.heard) == {self.trial.word}


def play(pipelines: Pipelines, trial: Trial, sound: Samples, prints: Voiceprints = NO_VOICEPRINTS) -> Result:
    pipeline = pipelines[half_of(trial.speaker)]
    pipeline.listen(trial.expected, prints, count=trial.expected == NUMBERS)
    stream = np.concatenate(list(with_quiet([sound])))
    heard: list[str] = []
    delay, clock = None, 0.0
    for start in range(0, len(stream), FRAME):
        began = time.process_time()
        events = list(pipeline.feed(stream[start : start + FRAME]))
        # A frame is worked on once it has arrived and the one before is done.
        clock = max(clock, (start + FRAME) / RATE) + time.process_time() - began
        if words := [word for event in events if isinstance(event, Heard) for word in event.words]:
            heard += words
            delay = clock - (len(QUIET) + word_span(sound)[1]) / RATE
    return Result(trial, heard, len(sound) / RATE, delay)


def share(flags: Sequence[bool]) -> str:
    return (
        f"{100 * sum(flags) / len(flags):.1f}% ({sum(flags)} of {len(flags)})" if flags else "no recordings"
    )


def accuracy(pipelines: Pipelines, trials: Sequence[Trial]) -> tuple[dict[str, str], list[Result]]:
    results = [play(pipelines, trial, trial.sound) for trial in trials]
    by_figure = defaultdict(list)
    for result in results:
        by_figure[result.trial.figure].append(result)
    words = [result for figure in AS_RECORDED for result in by_figure[figure]]
    rows = {f"Hit: {name}s": share([one.hit for one in by_figure[name]]) for name in AS_RECORDED + RAISED}
    draws = [result for result in by_figure["child command"] if result.trial.word == "draw"]
    rows["Hit: children's draw"] = share([result.hit for result in draws])
    rows["Wrong word"] = share([bool(result.heard) and not result.hit for result in words])
    for figure in OTHER_WORDS:
        rows[figure] = share([bool(result.heard) for result in by_figure[figure]])
    for figure in TALK:
        if minutes := sum(result.seconds for result in by_figure[figure]) / 60:
            false = [word for result in by_figure[figure] for word in result.heard]
            rows[figure] = f"{len(false) / minutes:.2f} ({', '.join(false) or 'none'} in {minutes:.1f} min)"
    if delays := [result.delay for result in words if result.hit and result.delay is not None]:
        rows["End of word to command, median"] = f"{1000 * median(delays):.0f} ms"
        rows["The same, nine in ten within"] = f"{1000 * np.percentile(delays, 90):.0f} ms"
    return rows, words


def losses(pipelines: Pipelines, clean: Sequence[Result]) -> dict[str, str]:
    rows = {}
    for name, spoil in HARDSHIPS.items():
        spoiled = [play(pipelines, one.trial, spoil(one.trial.sound, one.trial.chance())) for one in clean]
        lost = sum(result.hit for result in clean) - sum(result.hit for result in spoiled)
        rows[f"Loss with {name}"] = f"{100 * lost / max(1, len(clean)):.1f} points"
    return rows


def learning(pipelines: Pipelines, clean: Sequence[Result]) -> dict[str, str]:
    """Each number that a child said more than once, heard with that child's other recordings learned."""
    samples: dict[str, dict[Trial, Sample]] = defaultdict(dict)
    children = [result for result in clean if result.trial.figure == "child number"]
    for trial in (result.trial for result in children):
        pipeline = pipelines[half_of(trial.speaker)]
        pipeline.sample(str(trial.word))
        events = (event for block in with_quiet([trial.sound]) for event in pipeline.feed(block))
        if sample := next((event for event in events if isinstance(event, Sample)), None):
            samples[trial.speaker][trial] = sample
    before, after = [], []
    for result in children:
        prints = defaultdict(list)
        for other, sample in samples[result.trial.speaker].items():
            if other != result.trial:
                prints[sample.word].append(sample.features)
        if result.trial.word in prints:
            before.append(result)
            after.append(play(pipelines, result.trial, result.trial.sound, prints))
    return {
        f"{name}, {when} Learn my voice": share(flags)
        for when, results in (("before", before), ("after", after))
        for name, flags in (
            ("Hit", [result.hit for result in results]),
            ("Wrong", [bool(result.heard) and not result.hit for result in results]),
        )
    }


def load(engine: str, args: argparse.Namespace, half: str) -> Recognizer:
    if engine == "pocketsphinx":
        return SphinxRecognizer()
    if engine == "vosk":
        return VoskRecognizer(args.vosk_model, BOOK, print)
    reader = Reader(args.readers[HALVES.index(half)] if args.readers else BOOK.folder / READER_FILE)
    return BuiltinRecognizer(BOOK, reader)


def measure(engine: str, args: argparse.Namespace, trials: Sequence[Trial]) -> dict[str, str]:
    pipelines = {half: Pipeline(load(engine, args, half)) for half in HALVES}
    rows, words = accuracy(pipelines, trials)
    if not args.quick:
        rows |= losses(pipelines, words)
        if engine == "builtin":
            rows |= learning(pipelines, words)
    return rows


def table(columns: Mapping[str, Mapping[str, str]]) -> str:
    names = dict.fromkeys(name for rows in columns.values() for name in rows)
    lines = [["Figure", *columns], ["---"] * (1 + len(columns))]
    lines += [[name, *(rows.get(name, "") for rows in columns.values())] for name in names]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--speakers", choices=HALVES, help="only this half")
    parser.add_argument(
        "--readers", type=Path, nargs=2, metavar=("EVEN", "ODD"), help="readers trained without each half"
    )
    parser.add_argument("--engine", choices=ENGINES, action="append", help="only this one; may be repeated")
    parser.add_argument("--vosk-model", type=Path, metavar="DIR", help="measure Vosk too, with this model")
    parser.add_argument("--quick", action="store_true", help="only the recordings as they are")
    args = parser.parse_args()
    if not (args.folder / "manifest.tsv").is_file():
        parser.error(f"{args.folder} has no manifest.tsv")
    trials = list(read_trials(args.folder, lambda speaker: args.speakers in (None, half_of(speaker))))
    engines = args.engine or [engine for engine in ENGINES if engine != "vosk" or args.vosk_model]
    try:
        print(table({engine: measure(engine, args, trials) for engine in engines}))
    except Unavailable as problem:
        parser.error(str(problem))


if __name__ == "__main__":
    main()
