"""A waltz for music box that loops without a seam."""

from collections.abc import Iterator

import numpy as np

from tools.make.synth.instruments import RATE, Wave, arrange, in_a_room, music_box

_BEAT_SECONDS = 0.55
_BEATS_PER_BAR = 3
_CHORDS = {
    "C": "C4 G4 E4",
    "Dm": "D4 A4 F4",
    "Em": "E4 B4 G4",
    "F": "F3 C4 A4",
    "G": "G3 D4 B4",
    "Am": "A3 E4 C5",
}
# A bar is its chord and then the tune's three beats; a dash lets the last note ring.
_SCORE = """
    C  E5 G5 C6 | Em B5 -  G5 | F  A5 C6 A5 | C  G5 -  -
    Dm F5 A5 F5 | C  E5 G5 C5 | Dm D5 E5 F5 | G  D5 -  -
    C  E5 G5 C6 | Em B5 -  E6 | F  D6 C6 A5 | C  G5 -  E5
    Dm F5 A5 D6 | G  B5 G5 D5 | C  E5 -  D5 | C  C5 -  -
    Am A5 -  E6 | Em B5 -  G5 | F  A5 B5 C6 | C  G5 -  E5
    F  F5 -  C6 | C  G5 -  E5 | Dm F5 G5 A5 | G  B5 -  D6
    C  E6 D6 C6 | Em B5 -  G5 | F  A5 C6 A5 | C  G5 -  E5
    Dm F5 A5 F5 | G  D5 G5 B5 | C  C6 -  -  | G  -  G5 D5
"""
_BARS = [bar.split() for line in _SCORE.strip().splitlines() for bar in line.split("|")]


def _notes() -> Iterator[tuple[float, Wave]]:
    for number, (chord, *tune) in enumerate(_BARS):
        for beat, (low, high) in enumerate(zip(_CHORDS[chord].split(), tune, strict=True)):
            start = (number * _BEATS_PER_BAR + beat) * _BEAT_SECONDS
            accent = 1.0 if beat == 0 else 0.72
            yield start, 0.45 * accent * music_box(low)
            if high != "-":
                yield start + 0.012, accent * music_box(high)


def music() -> Wave:
    """The loop. What still rings at its end is laid under its beginning."""
    played = in_a_room(arrange(_notes()))
    loop, ringing = np.split(played, [round(len(_BARS) * _BEATS_PER_BAR * _BEAT_SECONDS * RATE)])
    loop[: len(ringing)] += ringing
    return loop
