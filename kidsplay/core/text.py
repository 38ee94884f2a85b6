"""Text for adults, through a gettext catalog. What a child hears is a `Line` instead.

`tr` translates at once. A constant is made before the language is known, so `N_` only marks it for the
catalog, and whoever shows it calls `tr`.
"""

import unicodedata
from gettext import NullTranslations

_catalog = NullTranslations()
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))


def use_catalog(catalog: NullTranslations) -> None:
    global _catalog
    _catalog = catalog


def catalog_locale() -> str:
    """Such as "es_MX", for writing dates."""
    return _catalog.info().get("language", "en_US")


def tr(message: str, /, **values: object) -> str:
    translated = _catalog.gettext(message) if message else ""  # gettext keeps its header under ""
    for name, value in values.items():
        if str(value).endswith("."):  # the period of "Sam L." ends its sentence too
            translated = translated.replace(f"{{{name}}}.", f"{{{name}}}")
    return translated.format(**values) if values else translated


def N_(message: str) -> str:
    return message


def plain(name: str) -> str:
    """For sorting and comparing names: Émile is emile, and every apostrophe is the typewriter's."""
    letters = unicodedata.normalize("NFKD", name.translate(_APOSTROPHES)).casefold()
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare if bare.strip() else name  # an accent by itself, such as ¨, would leave nothing
