"""Renders the narrator's new and changed sentences, and deletes the clips that no line uses."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

from kidsplay.resources import VOICES
from kidsplay.speaking.pack import LanguagePack
from tools.narration.recipes import Pronunciations, Recipe
from tools.narration.shelf import Shelf, Take


def wanted(folder: Path) -> list[Recipe]:
    pronunciations = Pronunciations(folder)
    return [pronunciations.recipe(text) for text in dict.fromkeys(LanguagePack(folder).every_sentence())]


def update(shelf: Shelf, recipes: Sequence[Recipe], record: Callable[[Recipe], Take], again: bool) -> None:
    doubtful = shelf.doubtful() if again else {}
    stale = [each for each in recipes if not shelf.is_current(each) or each.sentence in doubtful]
    deleted = shelf.keep_only({recipe.sentence for recipe in recipes})
    for number, recipe in enumerate(stale, 1):
        shelf.put(recipe, record(recipe))
        print(f"{number}/{len(stale)} {recipe.sentence}", flush=True)
    for sentence, heard in shelf.doubtful().items():
        print(f'Doubtful: "{sentence}" was heard as "{heard}" ({shelf.entries[sentence]["file"]})')
    print(
        f"{len(recipes)} clips: {len(stale)} rendered, {deleted} deleted, {len(shelf.doubtful())} doubtful."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.render_voices", description=__doc__)
    parser.add_argument("--pack", type=Path, default=VOICES / "en", help="the language's folder")
    parser.add_argument("--again", action="store_true", help="render the doubtful clips again too")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    try:
        from filelock import FileLock, Timeout

        from tools.narration.studio import Studio
    except ImportError as error:
        sys.exit(f"{error}. Install the tools with: python -m pip install --group voices")

    @cache
    def studio() -> Studio:
        return Studio(Pronunciations(args.pack).sounds_like, args.threads)

    locks = user_cache_path("kidsplay", ensure_exists=True)
    try:
        with FileLock(locks / "render-voices.lock", blocking=False):
            try:
                recipes = wanted(args.pack)
            except (OSError, ValueError, LookupError, TypeError) as error:
                sys.exit(f"The lines of {args.pack} cannot be read, so nothing was changed: {error!r}")
            update(Shelf(args.pack), recipes, lambda recipe: studio().record(recipe), args.again)
    except Timeout:
        sys.exit("Another render is running. Try again when it has finished.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. The finished clips are kept; run it again for the rest.")


if __name__ == "__main__":
    main()
