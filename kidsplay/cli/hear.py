"""`kidsplay hear`: what the ear would make of some recordings."""

import argparse
import json
import sys
from pathlib import Path

from kidsplay.cli.errors import UsageError, quoted, warn
from kidsplay.cli.options import add_data_dir, add_language
from kidsplay.core.ear import ENGINES, MODELS_FOLDER, EarConfig
from kidsplay.core.language import Language
from kidsplay.core.numbers import NUMBER_WORDS
from kidsplay.resources import languages


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--expect", required=True, metavar="WORD,WORD,...", help="the words to listen for")
    parser.add_argument("--engine", choices=ENGINES, help="the recognizer (default: builtin)")
    parser.add_argument("--vosk-model", type=Path, metavar="DIR", help="a Vosk model to use")
    add_language(parser)
    add_data_dir(parser)
    parser.add_argument("files", nargs="+", metavar="FILE", help="WAV or FLAC recordings")


def run(args: argparse.Namespace) -> int:
    """The status is 2 if a file could not be read. The others are heard all the same."""
    from kidsplay.hearing.engines import load_with_fallback
    from kidsplay.hearing.errors import Unavailable
    from kidsplay.hearing.pipeline import Pipeline
    from kidsplay.hearing.recordings import read_blocks, words_heard

    language = languages()[args.language]
    spellings = _spellings(args.expect, language)
    config = EarConfig(
        language=language,
        engine=args.engine or ("vosk" if args.vosk_model else "builtin"),
        vosk_model=args.vosk_model,
        models_dir=args.data_dir / MODELS_FOLDER,
    )
    status = 0
    try:
        pipeline = Pipeline(load_with_fallback(config, warn))
        for file in args.files:
            pipeline.listen(frozenset(spellings), count=len(spellings.keys() & NUMBER_WORDS) > 1)
            try:
                heard = [spellings[word] for word in words_heard(pipeline, read_blocks(Path(file)))]
            except OSError as error:
                reason = error.strerror or error
                print(f"kidsplay hear: cannot read {quoted(file)}: {reason}", file=sys.stderr)
                status = 2
            else:
                print(json.dumps({"file": file, "heard": heard}), flush=True)
    except Unavailable as problem:
        warn(str(problem))
        return 1
    return status


def _spellings(expect: str, language: Language) -> dict[str, str]:
    """Each expected word, and how the user spelled it."""
    from kidsplay.hearing.phrases import load_phrasebook

    book = load_phrasebook(language.folder)
    spellings: dict[str, str] = {}
    for spelling in filter(None, map(str.strip, expect.split(","))):
        if (word := book.word_for(spelling)) is None:
            raise UsageError(
                f"--expect: {spelling!r} is not one of the app's words. To add it, put it in "
                f"voices/{language.code}/phrases.toml of a clone and run '{book.build_command}'"
            )
        spellings.setdefault(word, spelling)
    if not spellings:
        raise UsageError("--expect needs at least one word, as in --expect draw,go")
    return spellings
