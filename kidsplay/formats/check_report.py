"""The text that "Check this device" saves for a bug report. It may be made public, so it names nobody."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from kidsplay.core.findings import Finding
from kidsplay.core.settings import Settings

# None of them is free text.
SETTINGS_TOLD = (
    "language",
    "voice",
    "voice_volume",
    "microphone",
    "tap_to_talk",
    "engine",
    "listen_over_narrator",
    "reduced_motion",
    "rotation",
)
# A path may hold spaces, so it is taken to run to its last separator, and on to the end of that word.
_PATH = re.compile(r"""(?<![\w>])(?:[A-Za-z]:|~)?[/\\](?:.*[/\\])?[^\s'"]*[^\s'".,:;)]""")
_WORD = re.compile(r"[^\W\d_]{2,}")
# All that a message may be quoting from a driver or a device. A path can swallow an opening mark.
_QUOTED = re.compile(r"""(?:[("]|(?<!\w)'|<path>).*[)"']""")


@dataclass(frozen=True)
class Secrets:
    """What a finding's message may quote."""

    texts: Mapping[str, str]  # such as a microphone's name, each with the word that stands for it
    folders: Mapping[str, str]  # likewise. What lies in them is named by the app, and stays.
    names: Sequence[str]  # of people and accounts

    def hidden_in(self, message: str) -> str:
        for text in sorted(filter(None, self.texts), key=len, reverse=True):
            message = re.sub(rf"(?<!\w){re.escape(text)}(?!\w)", f"<{self.texts[text]}>", message)
        for folder in sorted(self.folders, key=len, reverse=True):
            # A folder called "data" is a word too, unless a separator follows.
            end = r"(?![\w-])" if re.search(r".[/\\]|[/\\].", folder) else r"(?=[/\\])"
            message = re.sub(rf"(?<![\w/\\>]){re.escape(folder)}{end}", f"<{self.folders[folder]}>", message)
        return _PATH.sub("<path>", message)

    def without_names(self, message: str) -> str:
        ours = {"kidsplay", *self.texts.values(), *self.folders.values()}  # Android's home is called "data"
        hidden = {word.casefold() for name in self.names for word in _words(name)} - ours
        composed = unicodedata.normalize("NFC", message)
        quoted = range(*quote.span()) if (quote := _QUOTED.search(composed)) else range(0)

        def told(word: re.Match[str]) -> str:
            # A gap in our own prose would give away a child called Will, or one called De la Cruz.
            stands_alone = re.fullmatch(r" \w+[ ,.]", composed[max(word.start() - 1, 0) : word.end() + 1])
            is_prose = stands_alone and word[0].islower() and word.start() not in quoted
            return "<name>" if word[0].casefold() in hidden and not is_prose else word[0]

        return _WORD.sub(told, composed)

    def taken_from(self, finding: Finding) -> Finding:
        told = self.hidden_in(" ".join(finding.message.splitlines()))
        # Only a problem quotes others.
        return Finding(finding.verdict, self.without_names(told) if finding.verdict == "PROBLEM" else told)


def as_text(findings: Mapping[str, Finding], system: Iterable[str], settings: Settings, day: date) -> str:
    """Of findings whose secrets have been taken out."""
    lines = [f"Check of a device, {day}", *system, ""]
    lines += [f"{verdict:<8} {name:<13} {message}" for name, (verdict, message) in findings.items()]
    lines += ["", *(f"{name} = {json.dumps(getattr(settings, name))}" for name in SETTINGS_TOLD), ""]
    return "\n".join(lines)


def _words(name: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", name))
