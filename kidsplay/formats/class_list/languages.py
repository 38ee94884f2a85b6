"""The installed language that a class list's cell names."""

import re

from kidsplay.core.language import Languages
from kidsplay.core.text import plain
from kidsplay.formats.class_list.words import LANGUAGE_NAMES

_REMARK = re.compile(r"\(.*?\)|\b(?:no|not|sin) \w+")  # as in "Mam (some Spanish)" and "Dari, no English"


def language_named(cell: str, languages: Languages) -> str | None:
    """The language's code. Of several, as in "Spanish/English", the first that is installed."""
    codes = {
        plain(name): code
        for code, language in languages.items()
        for name in (code, language.name, language.three_letter_tag[:3], *LANGUAGE_NAMES.get(code, ()))
    }
    for part in re.split(r"[,;/&+]", _REMARK.sub("", plain(cell[:200]))):
        for at, word in enumerate(re.findall(r"[^\W\d_]+", part)):
            # Further on, "en" is a Spanish word, and the "ES" of "ca-ES" a country.
            if word in codes and (at == 0 or len(word) > 2):
                return codes[word]
    return None
