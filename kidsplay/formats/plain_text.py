"""Text as editors and spreadsheets save it."""

import re

from charset_normalizer import from_bytes

# A few short lines are too little to tell more apart. UTF-16 and UTF-32 count only with a byte order mark,
# since without one almost any bytes are valid UTF-16.
ENCODINGS = ["utf_8", "cp1252", "utf_16", "utf_32"]
_SPACES = re.compile("[\u00a0\u2007\u2009\u202f\u3000]")
_INVISIBLE = re.compile("[\u200b\ufeff\x1a]")


def text_of(content: bytes) -> str | None:
    """With plain spaces and line ends. None if it is not text."""
    decoded = from_bytes(content, cp_isolation=ENCODINGS, threshold=1).best()
    text = str(decoded)
    if decoded is None or "\0" in text or text.startswith("{\\rtf"):
        return None
    return re.sub(r"\r{0,2}\n|\r", "\n", with_plain_spaces(text))


def with_plain_spaces(text: str) -> str:
    return _INVISIBLE.sub("", _SPACES.sub(" ", text))
