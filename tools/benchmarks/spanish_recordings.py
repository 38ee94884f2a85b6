"""Real Spanish speech out of Debian's packages, for measuring only. It needs apt-get, dpkg and ffmpeg."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path

from kidsplay.hearing.audio import RATE, Samples
from kidsplay.hearing.grammar.templates import normalize
from kidsplay.hearing.recordings import read_sound
from tools.make.recognizer.children import Sentence, align, teach
from tools.make.recognizer.sounds import Sounds

FOLDER = user_cache_path("kidsplay") / "spanish-recordings"
PACKAGES = (
    "tuxpaint-stamps-default",
    "asterisk-core-sounds-es-g722",
    "asterisk-prompt-es-co",
    "ktuberling-data",
)
TELEPHONES = {"Asterisk, Mexico": "es_MX_f_Allison/**/*.g722", "Asterisk, Colombia": "es/**/*.gsm"}
# The aligner's model is English. These are its nearest sounds.
ARPABET = dict(
    zip("aeioupbtdkgʧfsxmnɲlrʝ", "AA EH IY OW UW P B T D K G CH F S HH M N N L D Y".split(), strict=True)  # noqa: SIM905
)


@dataclass(frozen=True)
class Recording:
    source: str
    text: str  # a numeral, a word, or "" for one that is none of ours
    sound: Samples
    phrase: Samples | None = None  # all that it was cut from


def _unpacked() -> Path:
    for package in PACKAGES:
        if not any(FOLDER.glob(f"{package}_*.deb")):
            FOLDER.mkdir(parents=True, exist_ok=True)
            subprocess.run(["apt-get", "download", package], cwd=FOLDER, check=True)
            subprocess.run(["dpkg", "-x", next(FOLDER.glob(f"{package}_*.deb")), FOLDER], check=True)
    return FOLDER / "usr/share"


def _decoded(file: Path) -> Samples:
    command = ["ffmpeg", "-v", "error", "-i", str(file), "-ac", "1", "-ar", str(RATE), "-f", "f32le", "-"]
    return np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, np.float32)


def said_alone() -> Iterator[Recording]:
    """Numbers to twenty; and as other words, the days, the months and the parts of a face."""
    share = _unpacked()
    for file in sorted(share.glob("tuxpaint/stamps/symbols/math/[1-9]_es.ogg")):
        yield Recording("Tux Paint", file.name[0], read_sound(file))
    for source, pattern in TELEPHONES.items():
        for file in sorted((share / "asterisk/sounds").glob(pattern)):
            if file.parent.name == "digits" and file.stem in map(str, range(1, 21)):
                yield Recording(source, file.stem, _decoded(file))
            elif file.stem.startswith(("day-", "mon-")) or file.parent.name == "phonetic":
                yield Recording(source, "", _decoded(file))
    for file in sorted(share.glob("ktuberling/sounds/es/*.wav")):
        yield Recording("KTuberling", "", read_sound(file))


def last_words(sounds: Sounds) -> Iterator[Recording]:
    """The last word of each stamp's short name, such as "roja" of "una manzana roja"."""
    heard = set()
    for file in sorted(_unpacked().glob("tuxpaint/stamps/**/*_desc_es.ogg")):
        described = file.with_name(file.name.replace("_desc_es.ogg", ".txt"))
        lines = described.read_text("utf-8").splitlines() if described.exists() else []
        words = normalize(next((line[8:] for line in lines if line.startswith("es.utf8=")), "")).split()
        if 0 < len(words) <= 4 and all(map(str.isalpha, words)) and file.read_bytes() not in heard:
            heard.add(file.read_bytes())
            known = [teach(" ".join(ARPABET[each] for each in sounds.spell(word))) for word in words]
            sound = read_sound(file)
            if (found := align(sound, " ".join(known))) and found[-1].stands_alone:
                last = len(found) - 1
                yield Recording(
                    "Tux Paint", words[-1], Sentence("", file, found).cut(sound, last, last), sound
                )
