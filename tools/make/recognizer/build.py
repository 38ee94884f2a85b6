"""Builds a language's recognizer folder from its phrases.toml and training.toml.

python -m tools.make.recognizer.build                  spell the phrases; takes seconds and needs espeak-ng
python -m tools.make.recognizer.build --train CORPUS   also retrain; see docs/engineering/training.md
"""

import argparse
import json
from pathlib import Path

from kidsplay.core.language import FIRST_LANGUAGE
from kidsplay.hearing.builtin.lexicon import FORMAT, LEXICON_FILE
from kidsplay.hearing.builtin.reader import READER_FILE
from kidsplay.resources import languages
from tools.make.recognizer.course import Course, load_course
from tools.make.recognizer.halves import HALVES


def spellings_of(phrase: str, course: Course) -> str:
    """With spaces between: the proper one, then the ways a toddler says it."""
    book, sounds = course.book, course.sounds
    proper = course.spelled.get(phrase) or sounds.spell(phrase)
    listed = next((book.toddler_sounds[word] for word, said in book.phrases.items() if said[0] == phrase), ())
    ways = [proper, sounds.swapped(proper, book.toddler_swaps), *listed]
    return " ".join(dict.fromkeys(map(sounds.bare, ways)))


def retrain(course: Course, folder: Path, without: str | None, target: Path) -> None:
    from tools.make.recognizer import child_examples, corpus, examples, onnx_file, train

    corpus.render(course)
    examples.prepare(course)
    child_examples.prepare(folder)
    older, younger = child_examples.load(folder, course, without)
    onnx_file.export(train.train(course, examples.load(course) + older, younger), target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--language", choices=list(languages()), default=FIRST_LANGUAGE)
    parser.add_argument("--train", type=Path, metavar="CORPUS", help="a folder of children's sentences")
    parser.add_argument("--without", choices=HALVES, help="leave out this half of the younger children")
    parser.add_argument(
        "--reader", type=Path, metavar="FILE", help="save it here, not in the language's folder"
    )
    args = parser.parse_args()
    if args.train and not (args.train / "manifest.tsv").is_file():
        parser.error(f"{args.train} has no manifest.tsv")
    folder = languages()[args.language].folder
    course = load_course(folder)
    lexicon = {
        "format": FORMAT,
        "alphabet": course.sounds.alphabet,
        "credit": course.credit,
        "huh": course.huh,
        "phrases": {phrase: spellings_of(phrase, course) for phrase in course.book.every_phrase},
    }
    file = folder / LEXICON_FILE
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(lexicon, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    if args.train:
        retrain(course, args.train, args.without, args.reader or folder / READER_FILE)


if __name__ == "__main__":
    main()
