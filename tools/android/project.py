"""Runs Buildozer and python-for-android as far as they go without the SDK and the NDK: up to Gradle.

Both keep much in globals and in the environment, so they get a process of their own.
"""

import compileall
import json
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

from tools.package.contents import ROOT

GRADLE_PROJECT = ".buildozer/android/platform/build-arm64-v8a_x86_64/dists/kidsplay"
RECIPES = "recipes.json"


def make_project(staged: Path, folder: Path, built: Path | None = None) -> Path:
    """`built` stands in for what the recipes would compile for x86_64."""
    from tools.installers.steps import output_of

    (folder / "build").mkdir(parents=True)
    (folder / "build/android").symlink_to(staged)
    for name in ("buildozer.spec", "pyproject.toml", "assets", "deploy"):
        (folder / name).symlink_to(ROOT / name)
    (folder / "sdk/build-tools/36.0.0").mkdir(parents=True)
    environment = os.environ | {"HOME": str(folder), "PYTHONPATH": str(ROOT), "SKIP_PREREQUISITES_CHECK": "1"}
    arguments = [built] if built else []
    output_of(sys.executable, "-m", "tools.android.project", *arguments, cwd=folder, env=environment)
    return folder / GRADLE_PROJECT


class _GradleIsNext(Exception):
    pass


def _run_buildozer(built: Path | None) -> None:
    from buildozer import Buildozer

    buildozer = Buildozer(target="android")
    target = buildozer.target
    target._p4a = lambda words, **_: _run_p4a([*words, *target.extra_p4a_args], target.android_api, built)
    target.compile_platform()
    buildozer.build_application()
    leave_only_bytecode(Path(buildozer.app_dir))  # or each file would be given a process of its own
    target.build_mode = "debug"
    with suppress(_GradleIsNext):
        target.build_package()


def _run_p4a(arguments: list[str], api: str, built: Path | None) -> None:
    from pythonforandroid import toolchain
    from pythonforandroid.bootstraps._sdl_common import SDLGradleBootstrap

    def find_the_sdk(context: Any, user_ndk_api: int, **_: object) -> None:
        context.ensure_dirs()
        context.sdk_dir, context.android_api, context.ndk_api = (
            str(Path("sdk").resolve()),
            int(api),
            user_ndk_api,
        )

    def build_recipes(order: list[str], for_pip: list[str], context: Any, *_: object, **__: object) -> None:
        recipes = {name: toolchain.Recipe.get_recipe(name, context) for name in order}
        context.hostpython, context.python_recipe = sys.executable, recipes["python3"]
        patches = [
            f"{recipe.get_recipe_dir()}/{each if isinstance(each, str) else each[0]}"
            for recipe in recipes.values()
            for each in recipe.patches
        ]
        Path(RECIPES).write_text(json.dumps({"order": order, "for_pip": for_pip, "patches": patches}))

    def bundle(_: object, arch: Any) -> None:
        (libraries := Path(f"_python_bundle__{arch.arch}/_python_bundle/site-packages")).mkdir(parents=True)
        Path("libs", arch.arch).mkdir(parents=True)
        shutil.rmtree("src/patches", ignore_errors=True)  # they are for SDL's source
        if built and arch.arch == "x86_64":
            shutil.copytree(built, libraries, dirs_exist_ok=True)
            leave_only_bytecode(libraries)

    def stop_at_gradle(_: object, hook: str) -> None:
        if hook == "before_apk_assemble":
            raise _GradleIsNext

    with (
        patch.object(sys, "argv", ["p4a", *arguments]),
        patch.object(toolchain.Context, "prepare_build_environment", find_the_sdk),
        patch.object(toolchain, "build_recipes", build_recipes),
        patch.object(SDLGradleBootstrap, "_assemble_distribution_for_arch", bundle),
        patch.object(SDLGradleBootstrap, "_copy_in_final_files"),  # from SDL's source
        patch.object(toolchain.ToolchainCL, "hook", stop_at_gradle),
    ):
        toolchain.ToolchainCL()


def leave_only_bytecode(folder: Path) -> None:
    """As python-for-android does: without docstrings or assertions."""
    compileall.compile_dir(folder, quiet=2, legacy=True, optimize=2)
    for source in list(folder.rglob("*.py")):
        source.unlink()


if __name__ == "__main__":
    _run_buildozer(Path(sys.argv[1]) if sys.argv[1:] else None)
