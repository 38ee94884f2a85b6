"""Builds voices/en/recognizer from phrases.toml.

python -m tools.hearing.build                  spell the phrases; takes seconds and needs espeak-ng
python -m tools.hearing.build --train CORPUS   also train the network again; see docs/hearing.md
"""

import argparse
import json
from pathlib import Path

from kidsplay.hearing.builtin.lexicon import FORMAT, LEXICON_FILE, READER_FILE
from kidsplay.hearing.phrases import Phrasebook, load_phrasebook
from tools.hearing.halves import HALVES
from tools.hearing.sounds import ALPHABET, bare, spell, swapped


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
    from tools.hearing import child_examples, corpus, examples, train

    corpus.render(book)
    examples.prepare()
    child_examples.prepare(folder, book)
    older, younger = child_examples.load(folder, without)
    train.export(train.train(examples.load() + older, younger), target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--train", type=Path, metavar="CORPUS", help="a folder of children's sentences")
    parser.add_argument("--without", choices=HALVES, help="leave out this half of the younger children")
    parser.add_argument("--reader", type=Path, default=READER_FILE, metavar="FILE", help="save it here")
    args = parser.parse_args()
    if args.train and not (args.train / "manifest.tsv").is_file():
        parser.error(f"{args.train} has no manifest.tsv")
    book = load_phrasebook()
    lexicon = {"format": FORMAT, "alphabet": ALPHABET, "phrases": spell_phrases(book)}
    LEXICON_FILE.parent.mkdir(exist_ok=True)
    LEXICON_FILE.write_text(json.dumps(lexicon, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    if args.train:
        retrain(book, args.train, args.without, args.reader)


if __name__ == "__main__":
    main()
