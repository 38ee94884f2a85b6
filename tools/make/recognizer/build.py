"""Builds voices/en/recognizer from phrases.toml.

python -m tools.make.recognizer.build                  spell the phrases; takes seconds and needs espeak-ng
python -m tools.make.recognizer.build --train CORPUS   also train the network again; see docs/hearing.md
"""

import argparse
import json
from pathlib import Path

from kidsplay.hearing.builtin.lexicon import FORMAT, LEXICON_FILE, READER_FILE
from kidsplay.hearing.phrases import Phrasebook, load_phrasebook
from kidsplay.resources import load_language
from tools.make.recognizer.halves import HALVES
from tools.make.recognizer.sounds import ALPHABET, bare, spell, swapped


def spell_phrases(book: Phrasebook) -> dict[str, str]:
    """Each phrase's spellings with spaces between: the proper one, then the ways a toddler says it."""
    listed = {phrases[0]: book.toddler_sounds[word] for word, phrases in book.phrases.items()}
    spelled = {}
    for phrase in (*book.asides, *(text for texts in book.phrases.values() for text in texts)):
        proper = spell(phrase)
        ways = [proper, swapped(proper, dict(book.toddler_swaps)), *listed.get(phrase, ())]
        spelled[phrase] = " ".join(dict.fromkeys(map(bare, ways)))
    return spelled


def retrain(book: Phrasebook, folder: Path, without: str | None, target: Path) -> None:
    from tools.make.recognizer import child_examples, corpus, examples, train

    corpus.render(book)
    examples.prepare()
    child_examples.prepare(folder, book)
    older, younger = child_examples.load(folder, without)
    train.export(train.train(examples.load() + older, younger), target)


def main() -> None:
    book = load_phrasebook(load_language().folder)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--train", type=Path, metavar="CORPUS", help="a folder of children's sentences")
    parser.add_argument("--without", choices=HALVES, help="leave out this half of the younger children")
    parser.add_argument(
        "--reader", type=Path, default=book.folder / READER_FILE, metavar="FILE", help="save it here"
    )
    args = parser.parse_args()
    if args.train and not (args.train / "manifest.tsv").is_file():
        parser.error(f"{args.train} has no manifest.tsv")
    lexicon = {"format": FORMAT, "alphabet": ALPHABET, "phrases": spell_phrases(book)}
    file = book.folder / LEXICON_FILE
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(lexicon, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    if args.train:
        retrain(book, args.train, args.without, args.reader)


if __name__ == "__main__":
    main()
