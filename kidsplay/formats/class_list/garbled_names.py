"""Notices a name that was saved in an encoding that is not read, such as "JosŽ" for Mac Roman's José."""

import re
from itertools import pairwise

_LETTER = r"[^\W\d_]"
_SYMBOL = "[€\u201aƒ„…†‡\u02c6‰\u2039•\u02dc™\u203a¡¢£¤¥¦§¨©¬®¯°±²³µ¶\u00b8¹¼½¾¿\u00d7÷]"
_SIGNS = re.compile(
    "|".join(
        (
            # A letter that was lost on saving.
            rf"\ufffd|\?{_LETTER}|\?\?",
            # Windows-1252 has symbols where most other encodings have letters.
            f"{_LETTER}{_SYMBOL}|{_SYMBOL}{_LETTER}",
            # Cyrillic, Greek, Hebrew and Arabic become nothing but accented letters.
            "[À-ÿ]{4}",
            # Mac Roman's ñ and ó become dashes, its ë and í quotation marks, and its ú a ligature.
            rf"{_LETTER}[\u2013\u2014](?:[a-z]|$)|[a-z]\u2018(?![aeiouA-Z])",
            rf"(?:{_LETTER}[b-df-hj-np-tv-xz]|qu|\b[MV])\u2019(?:[a-z]|$)",
            r"\b[A-Z]\u2019[ao]\b|[a-z]a\u2019(?:as|n)\b|œ[ls]",
            # Its é becomes a capital, as in CŽsar.
            "[A-Z]Ž[a-z]",
            # The á of MS-DOS becomes a space, and its Ó a small letter.
            r"[a-z] [ns]\b|\bà[a-z]",
            # Its Á, Í, Ó and Ú become small letters, and its apostrophe a capital.
            r"\b[çêîò][a-zñ\u2013]|\b[A-Z]Õ[A-Z][a-z]",
        )
    )
)
_PREFIX = re.compile(r"\b(?:Ma?c|D[ae]|L[ae])(?=[ÁÉÍÓÚ][a-z])")  # McÁdam and DeÁngelo are names


def is_garbled(name: str) -> bool:
    has_stray_capital = any(
        before.islower() and letter.isupper() and not letter.isascii()
        for before, letter in pairwise(_PREFIX.sub("", name))
    )
    return has_stray_capital or bool(_SIGNS.search(name))
