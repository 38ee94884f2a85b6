"""Renders the narrator's new and changed sentences, and deletes the clips that no line uses."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol

from platformdirs import user_cache_path

from kidsplay.core.lines import Name, line
from kidsplay.resources import VOICES
from kidsplay.speaking.pack import LanguagePack
from tools.make.narration.recipes import Pronunciations, Recipe
from tools.make.narration.shelf import Shelf, Take


def wanted(folder: Path) -> list[Recipe]:
    pronunciations, pack = Pronunciations(folder), LanguagePack(folder)
    recipes = {each.clip_key: pronunciations.recipe(each) for each in pack.all_sentences()}
    for spellings, sound in pack.first_names.items():
        called = line("app.player", player=Name(spellings[0], spellings[0]))
        (sentence,) = pack.sentences(called, pack.lines[called.id].say[0])
        text = sentence.spoken
        recipes.setdefault(text, Recipe(pronunciations.narrator, text, text, text, f"{sound}!", spellings))
    return list(recipes.values())


class Recorder(Protocol):
    def record(self, recipe: Recipe) -> Take: ...
    def retake(self, recipe: Recipe, first: bytes) -> Take: ...


def update(shelf: Shelf, recipes: Sequence[Recipe], studio: Callable[[], Recorder], again: bool) -> None:
    """Every sentence gets a clip before any gets a second try. The studio is opened only if needed."""
    deleted = shelf.keep_only({recipe.sentence for recipe in recipes})
    stale = [recipe for recipe in recipes if not shelf.is_current(recipe)]
    for number, recipe in enumerate(stale, 1):
        shelf.put(recipe, studio().record(recipe))
        print(f"{number}/{len(stale)} {recipe.sentence}", flush=True)
    doubtful = [recipe for recipe in recipes if recipe.sentence in shelf.doubtful()]
    due = [recipe for recipe in doubtful if again or shelf.awaits_retake(recipe.sentence)]
    # Short ones first: a name, number or color said alone has no context to save it.
    due.sort(key=lambda recipe: len(recipe.sentence))
    for number, recipe in enumerate(due, 1):
        shelf.put(recipe, studio().retake(recipe, shelf.ogg(recipe.sentence)), retaken=True)
        print(f"{number}/{len(due)} again: {recipe.sentence}", flush=True)
    for sentence, heard in shelf.doubtful().items():
        print(f'Doubtful: "{sentence}" was heard as "{heard}" ({shelf.entries[sentence]["file"]})')
    print(
        f"{len(recipes)} clips: {len(stale)} rendered, {deleted} deleted, {len(shelf.doubtful())} doubtful."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make.voices", description=__doc__)
    parser.add_argument("--pack", type=Path, default=VOICES / "en", help="the language's folder")
    parser.add_argument("--again", action="store_true", help="try the doubtful clips once more")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    try:
        from filelock import FileLock, Timeout

        from tools.make.narration.studio import Studio
    except ImportError as error:
        sys.exit(f"{error}. Install the tools with: python -m pip install --group voices")

    @cache
    def studio() -> Studio:
        return Studio(args.pack, args.threads)

    locks = user_cache_path("kidsplay", ensure_exists=True)
    try:
        with FileLock(locks / f"render-{args.pack.name}.lock", blocking=False):
            try:
                recipes = wanted(args.pack)
            except (OSError, ValueError, LookupError, TypeError) as error:
                sys.exit(f"The lines of {args.pack} cannot be read, so nothing was changed: {error!r}")
            update(Shelf(args.pack), recipes, studio, args.again)
    except Timeout:
        sys.exit("Another render is running. Try again when it has finished.")
    except KeyboardInterrupt:
        sys.exit("Interrupted. The finished clips are kept; run it again for the rest.")


if __name__ == "__main__":
    main()
