"""buildozer.spec as Buildozer reads it, and the versions that python-for-android builds."""

import os
from importlib import import_module

from buildozer.specparser import SpecParser

from tools.package.contents import ROOT

# Or importing python-for-android would offer to install compilers.
os.environ["SKIP_PREREQUISITES_CHECK"] = "1"

SPEC = SpecParser()
SPEC.read(ROOT / "buildozer.spec", "utf-8")
PACKAGE = f"{SPEC['app']['package.domain']}.{SPEC['app']['package.name']}"


def as_built(*recipes: str) -> list[str]:
    """As requirements for pip."""
    versions = (import_module(f"pythonforandroid.recipes.{name}").recipe.version for name in recipes)
    return [f"{name}=={version.removeprefix('v')}" for name, version in zip(recipes, versions, strict=True)]


def onnx_runtime() -> str:
    """As a requirement for pip."""
    return f"onnxruntime=={SPEC['app']['android.gradle_dependencies'].rpartition(':')[2]}"
