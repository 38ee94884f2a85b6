"""Chooses and loads the recognizer that a configuration asks for."""

from collections.abc import Callable
from dataclasses import replace

from kidsplay.core.ear import EarConfig
from kidsplay.core.text import tr
from kidsplay.hearing.builtin.moonshine import Encoder
from kidsplay.hearing.builtin.recognizer import BuiltinRecognizer
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.phrases import load_phrasebook
from kidsplay.hearing.recognizer import Recognizer
from kidsplay.hearing.vosk.models import installed_model
from kidsplay.hearing.vosk.recognizer import VoskRecognizer


def load_engine(
    config: EarConfig, trouble: Callable[[str], None], encoder: Callable[[], Encoder] = Encoder
) -> Recognizer:
    """Exactly the engine that is asked for. Raises `Unavailable`."""
    book = load_phrasebook(config.language.folder)
    if config.engine == "vosk":
        folder = config.vosk_model or installed_model(config.models_dir, config.language.code)
        return VoskRecognizer(folder, book, trouble)
    return BuiltinRecognizer(book, encoder=encoder())


def load_with_fallback(
    config: EarConfig, trouble: Callable[[str], None], encoder: Callable[[], Encoder] = Encoder
) -> Recognizer:
    """The engine that is asked for or, after saying why not, the built-in one. Raises `Unavailable`."""
    try:
        return load_engine(config, trouble, encoder)
    except Unavailable as problem:
        if config.engine == "builtin":
            raise
        trouble(tr("{problem} The built-in recognizer is listening instead.", problem=problem))
        return load_engine(replace(config, engine="builtin"), trouble, encoder)
