"""Builds voices/en/recognizer from phrases.toml.

python -m tools.hearing.build           spell the phrases; takes seconds and needs espeak-ng
python -m tools.hearing.build --train   also train the network again; see docs/hearing.md
"""

import argparse
import json

from kidsplay.hearing.builtin.lexicon import FORMAT, LEXICON_FILE, READER_FILE
from kidsplay.hearing.phrases import Phrasebook, load_phrasebook
from tools.hearing.sounds import ALPHABET, bare, spell, swapped


def spell_phrases(book: Phrasebook) -> dict[str, str]:
    """Each phrase's spellings with spaces between: the proper one, then the ways a toddler says it."""
    listed = {phrases[0]: book.toddler_sounds[word] for word, phrases in book.phrases.items()}
    spelled = {}
    for phrase in (*book.before, *book.after, *(text for texts in book.phrases.values() for text in texts)):
        proper = spell(phrase)
        ways = [proper, swapped(proper, dict(book.toddler_swaps)), *listed.get(phrase, ())]
        spelled[phrase] = " ".join(dict.fromkeys(map(bare, ways)))
    return spelled


def retrain(book: Phrasebook) -> None:
    from tools.hearing import corpus, examples, train
    from tools.hearing.script import Script

    corpus.render(Script(book))
    examples.prepare()
    train.export(train.train(examples.load()), READER_FILE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--train", action="store_true", help="train the network again")
    args = parser.parse_args()
    book = load_phrasebook()
    lexicon = {"format": FORMAT, "alphabet": ALPHABET, "phrases": spell_phrases(book)}
    LEXICON_FILE.parent.mkdir(exist_ok=True)
    LEXICON_FILE.write_text(json.dumps(lexicon, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    if args.train:
        retrain(book)


if __name__ == "__main__":
    main()
