"""Text for adults, through a gettext catalog. What a child hears is a `Line` instead.

`tr` translates at once. A constant is made before the language is known, so `N_` only marks it for the
catalog, and whoever shows it calls `tr`.
"""

from gettext import NullTranslations

_catalog = NullTranslations()


def use_catalog(catalog: NullTranslations) -> None:
    global _catalog
    _catalog = catalog


def tr(message: str, /, **values: object) -> str:
    translated = _catalog.gettext(message) if message else ""  # gettext keeps its header under ""
    return translated.format(**values) if values else translated


def N_(message: str) -> str:
    return message
