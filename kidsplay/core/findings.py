"""What a check of the device finds, for `kidsplay doctor` and for the parents' corner alike."""

from typing import Literal, NamedTuple

from kidsplay.core.text import N_

Verdict = Literal["ok", "off", "PROBLEM"]  # "off" is switched off, or was not tried

NO_SPEAKER = N_("No speaker was found. Connect one, and choose it in the system's sound settings.")
MICROPHONE_OFF = N_("The microphone is switched off. Everything works by touch.")


class Finding(NamedTuple):
    verdict: Verdict
    message: str  # a problem's says what to try
