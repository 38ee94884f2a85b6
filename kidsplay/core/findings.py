"""What a check of the device finds, for `kidsplay doctor` and for the parents' corner alike."""

import re
from typing import Literal, NamedTuple

from kidsplay.core.text import N_

Verdict = Literal["ok", "off", "PROBLEM"]  # "off" is switched off, or was not tried

NO_SPEAKER = N_("No speaker was found. Connect one, and choose it in the system's sound settings.")
MICROPHONE_OFF = N_("The microphone is switched off. Everything works by touch.")
_BETWEEN_SENTENCES = re.compile(r"(?<=\.)(?<!\b[A-Z]\.) (?![a-z])")  # not after an initial


class Finding(NamedTuple):
    verdict: Verdict
    message: str  # its first sentence says what was found, and a problem's others what to try

    @property
    def sentences(self) -> list[str]:
        return _BETWEEN_SENTENCES.split(self.message)


class Result(NamedTuple):
    """A finding is made fit for a report at once, since a name that it quotes may be changed afterward."""

    finding: Finding
    without_names: Finding
