"""Writes voices/adults.pot, the gettext template of all that adults read in the app and its reports."""

from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from kidsplay.core.family import ANIMALS
from kidsplay.flow.parents.gate import DIGIT_WORDS
from kidsplay.flow.parents.microphone import TRIAL_WORDS
from kidsplay.resources import VOICES
from kidsplay.teaching.skills import COLORS

TEMPLATE = VOICES / "adults.pot"
IDS_SHOWN_AS_WORDS = (*ANIMALS, *DIGIT_WORDS, *TRIAL_WORDS, *COLORS)


def messages() -> list[str]:
    found = extract_from_dir(VOICES.parent / "kidsplay", keywords={"tr": None, "N_": None})
    return list(dict.fromkeys([*(str(message) for _, _, message, *_ in found), *IDS_SHOWN_AS_WORDS]))


def template() -> bytes:
    catalog, out = Catalog(), BytesIO()
    for message in sorted(messages()):
        catalog.add(message)
    write_po(out, catalog, width=110, omit_header=True)
    return out.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
