"""python-for-android's own recipe for Kivy, less the libraries that it would fetch with pip.

In release 2026.5.9 that step damages its own pip when it runs for a second processor, and fails on
charset-normalizer's Android wheel. `scripts/build android` stages the pure libraries instead, as locked.
"""

from pathlib import Path

from pythonforandroid.recipes import kivy


class KivyWithoutPip(kivy.KivyRecipe):
    python_depends = ()

    def get_recipe_dir(self) -> str:
        """Where the patches are."""
        return str(Path(kivy.__file__).parent)


recipe = KivyWithoutPip()
