"""Writes voices/adults.pot, the gettext template of all that adults read in the app and its reports.

Each language's adults.po then gains the new messages, untranslated, and is compiled.
"""

from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from kidsplay.core.family import ANIMALS
from kidsplay.flow.parents.gate import DIGIT_WORDS
from kidsplay.flow.parents.microphone import TRIAL_WORDS
from kidsplay.resources import VOICES, load_language
from kidsplay.teaching.skills import COLORS

TEMPLATE = VOICES / "adults.pot"
IDS_SHOWN_AS_WORDS = (*ANIMALS, *DIGIT_WORDS, *TRIAL_WORDS, *COLORS)


def messages() -> list[str]:
    sources = [("**.py", "python"), ("**.html", "jinja2")]
    found = extract_from_dir(VOICES.parent / "kidsplay", sources, keywords={"tr": None, "N_": None})
    return list(dict.fromkeys([*(str(message) for _, _, message, *_ in found), *IDS_SHOWN_AS_WORDS]))


def template() -> bytes:
    catalog, out = Catalog(), BytesIO()
    for message in sorted(messages()):
        catalog.add(message)
    write_po(out, catalog, width=110, omit_header=True)
    return out.getvalue()


def updated(file: Path) -> Catalog:
    """The file's translations of today's messages."""
    with file.open("rb") as opened:
        old = read_po(opened)
    catalog = Catalog(load_language(file.parents[1].name).tag.replace("-", "_"), charset="utf-8")
    for message in sorted(messages()):
        catalog.add(message, known.string if (known := old.get(message)) else "")
    return catalog


def written(catalog: Catalog) -> tuple[bytes, bytes]:
    """As .po and as .mo, with no date of today, so that both change only with the text."""
    source, compiled = BytesIO(), BytesIO()
    write_po(source, catalog, width=110, omit_header=True)
    catalog.creation_date = catalog.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    write_mo(compiled, catalog)
    return source.getvalue(), compiled.getvalue()


def main() -> None:
    TEMPLATE.write_bytes(template())
    for file in VOICES.glob("*/LC_MESSAGES/adults.po"):
        catalog = updated(file)
        source, compiled = written(catalog)
        file.write_bytes(source)
        file.with_suffix(".mo").write_bytes(compiled)
        for message in catalog:
            if message.id and not message.string:
                print(f"{file.parents[1].name}: not translated: {message.id}")


if __name__ == "__main__":
    main()
