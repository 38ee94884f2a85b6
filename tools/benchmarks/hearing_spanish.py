"""How well the built-in recognizer hears real Spanish numbers and colors.

docs/engineering/hearing.md has the method.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.hearing.audio import at_speed
from kidsplay.hearing.builtin.reader import READER_FILE, Reader
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.phrases import Phrasebook
from kidsplay.hearing.pipeline import Pipeline
from kidsplay.hearing.recordings import words_heard
from kidsplay.resources import VOICES
from kidsplay.teaching.skills import COLORS
from tools.benchmarks.hearing import share, table
from tools.benchmarks.spanish_recordings import last_words, said_alone
from tools.benchmarks.trials import COMMANDS, HARDSHIPS, RAISED, Trial
from tools.make.recognizer.course import Course, load_course

OFFERS = {"numbers": frozenset(NUMBER_WORDS), "colors": frozenset(COLORS)}
EVERY_NTH_CUT_WORD = 4
IN_A_PHRASE = "Hit, in the whole phrase"


def trials_of(course: Course) -> Iterator[Trial]:
    book, cut = course.book, list(last_words(course.sounds))
    for at, recording in enumerate([*said_alone(), *cut]):
        word = book.word_for(recording.text)
        if kind := next((kind for kind, words in OFFERS.items() if word in words), None):
            figure = f"Hit: {kind}, {recording.source}"
            yield Trial(recording.text, recording.source, figure, OFFERS[kind], word, recording.sound)
            if recording.phrase is not None:
                yield Trial(
                    recording.text, recording.source, IN_A_PHRASE, OFFERS[kind], word, recording.phrase
                )
        elif not recording.text or (at % EVERY_NTH_CUT_WORD == 0 and not _is_ours(recording.text, book)):
            for kind, words in {**OFFERS, "commands": COMMANDS}.items():
                figure = f"Other words taken as {kind}"
                yield Trial(recording.text, recording.source, figure, words, None, recording.sound)


def _is_ours(text: str, book: Phrasebook) -> bool:
    """The plural of one of our words is neither right nor wrong."""
    return any(book.word_for(text.removesuffix(ending)) for ending in ("", "s", "es"))


def measure(pipeline: Pipeline, trials: list[Trial], tell: bool) -> dict[str, str]:
    flags: dict[str, list[bool]] = defaultdict(list)
    for trial in trials:
        takes, is_lone_word = {trial.figure: trial.sound}, trial.word and trial.figure != IN_A_PHRASE
        if is_lone_word:
            takes["Hit, raised"] = at_speed(trial.sound, RAISED)
            takes |= {f"Hit, {name}": spoil(trial.sound, trial.chance()) for name, spoil in HARDSHIPS.items()}
        for figure, sound in takes.items():
            pipeline.listen(trial.expected, count=trial.expected == OFFERS["numbers"])
            heard = list(words_heard(pipeline, [sound]))
            hit = set(heard) == {trial.word}
            flags[figure].append(hit if trial.word else bool(heard))
            if is_lone_word and figure == trial.figure:
                flags["Hit, in all"].append(hit)
                flags["Wrong word"].append(bool(heard) and not hit)
            if tell and figure == trial.figure and not hit and (trial.word or heard):
                print(f"{trial.speaker}: {trial.name or 'another word'} was heard as {heard}")
    return {figure: share(flags[figure]) for figure in sorted(flags)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reader", type=Path, default=VOICES / "es" / READER_FILE, metavar="FILE")
    parser.add_argument("--mistakes", action="store_true", help="list them")
    args, course = parser.parse_args(), load_course(VOICES / "es")
    pipeline = Pipeline(BuiltinRecognizer(course.book, Reader(args.reader)))
    print(table({"builtin": measure(pipeline, list(trials_of(course)), args.mistakes)}))


if __name__ == "__main__":
    main()
