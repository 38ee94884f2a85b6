"""Which cues each view performs, read from its `perform`. Importing a view would open Kivy's window."""

import ast
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import kidsplay


@cache
def cues_on(view):
    """The classes of cue that can be performed while this view, by its key in `VIEWS`, is on show."""
    views = next(node.value for node in _source("kidsplay.ui.views") if isinstance(node, ast.Assign))
    module, _, name = ast.literal_eval(views)[view].partition(":")
    return (*_cues_of("kidsplay.ui.stage", "Stage"), *_cues_of(f"kidsplay.ui.{module}", name))


@cache
def _source(module):
    file = Path(kidsplay.__file__).parents[1].joinpath(*module.split(".")).with_suffix(".py")
    return ast.parse(file.read_text(encoding="utf-8")).body


def _cues_of(module, name):
    """Each `case Cue()` and `isinstance(cue, Cue)`, and those of the base if the rest are left to it."""
    body = _source(module)
    homes = {
        each.name: node.module for node in body if isinstance(node, ast.ImportFrom) for each in node.names
    }
    (view,) = (node for node in body if isinstance(node, ast.ClassDef) and node.name == name)
    perform = next((node for node in view.body if getattr(node, "name", "") == "perform"), None)
    for node in ast.walk(perform) if perform else ():
        match node:
            case ast.MatchClass(cls=cue) | ast.Call(ast.Name("isinstance"), [ast.Name("cue"), cue]):
                path = ast.unparse(cue)
                yield resolve_name(f"{homes[path.partition('.')[0]]}.{path}")
    if perform is None or "super().perform" in ast.unparse(perform):
        base = ast.unparse(view.bases[0]).partition("[")[0]
        yield from _cues_of(homes.get(base, module), base)
