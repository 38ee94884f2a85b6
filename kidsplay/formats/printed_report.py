"""Children's progress as a page to print: a sheet for each child. A name is only ever text."""

import json
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from kidsplay.core.family import animal_of
from kidsplay.core.language import Language
from kidsplay.core.text import tr
from kidsplay.formats import wording
from kidsplay.resources import ASSETS
from kidsplay.teaching import progress
from kidsplay.teaching.groups import plan_for
from kidsplay.teaching.summary import Summary

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


class _Art:
    """Holds each picture once, however many sheets show it."""

    def __init__(self) -> None:
        self.used: dict[str, str] = {}  # in Base64, by id

    def use(self, name: str) -> str:
        """Embeds the picture, and returns the id by which a sheet refers to it."""
        id = name.replace("/", "-")
        if id not in self.used:
            with suppress(OSError):  # the words stand without it
                self.used[id] = b64encode((ASSETS / "pictures" / f"{name}.png").read_bytes()).decode()
        return id


def as_html(summaries: Sequence[Summary], today: date, language: Language) -> str:
    """It stands alone: no script, and nothing to fetch. Several children get an overview first."""
    return _TEMPLATES.get_template("report.html").render(
        summaries=summaries,
        plan=plan_for(summaries),
        today=today,
        language=language,
        art=_Art(),
        palette=json.loads((ASSETS / "palette.json").read_bytes()),
        animal_of=animal_of,
        progress=progress,
        wording=wording,
        tr=tr,
    )
