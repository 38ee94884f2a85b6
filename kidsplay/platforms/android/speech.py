"""The system voice's engine, on TextToSpeech."""

import wave
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from jnius import JavaException, PythonJavaClass, autoclass, java_method

from kidsplay.core.language import Language
from kidsplay.core.text import N_, tr
from kidsplay.speaking.synthesizer import TIME_LIMIT_SECONDS, VoiceFailure, wait_for

if TYPE_CHECKING:
    from kidsplay.speaking.polish import Samples

SUCCESS = 0
NOT_INSTALLED = "notInstalled"


class _Callbacks(PythonJavaClass):
    """pyjnius implements only interfaces, which rules out the newer UtteranceProgressListener."""

    __javainterfaces__ = (
        "android/speech/tts/TextToSpeech$OnInitListener",
        "android/speech/tts/TextToSpeech$OnUtteranceCompletedListener",
    )

    def __init__(self) -> None:
        super().__init__()
        self.started, self.finished = Event(), Event()
        self.status: int | None = None
        self.awaited = ""

    @java_method("(I)V")  # type: ignore[untyped-decorator]
    def onInit(self, status: int) -> None:
        self.status = status
        self.started.set()

    @java_method("(Ljava/lang/String;)V")  # type: ignore[untyped-decorator]
    def onUtteranceCompleted(self, utterance: str) -> None:
        if utterance == self.awaited:
            self.finished.set()


class AndroidSpeech:
    remedy = N_("Install an offline voice for this language under Settings > Accessibility > Text-to-speech.")

    def __init__(self, activity: Any, language: Language, time_limit: float = TIME_LIMIT_SECONDS) -> None:
        self._tag = language.tag
        self._codes, self._regions = zip(
            language.tag.split("-"), language.three_letter_tag.split("-"), strict=True
        )
        self._activity, self._time_limit = activity, time_limit
        # Java holds no reference to the Python object, and a call to a collected one crashes the app.
        self._callbacks = _Callbacks()
        self._engine: Any = None

    def render(self, text: str, scratch: Path, cancelled: Event) -> tuple["Samples", int]:
        try:
            if self._engine is None:
                self._start(cancelled)
            self._synthesize(text, scratch, cancelled)
            return _read(scratch)
        except (JavaException, VoiceFailure) as error:
            self.close()
            raise (error if isinstance(error, VoiceFailure) else VoiceFailure(tr("cannot start"))) from None

    def close(self) -> None:
        engine, self._engine = self._engine, None
        if engine is not None:
            engine.shutdown()

    def _start(self, cancelled: Event) -> None:
        self._callbacks.started.clear()
        self._engine = autoclass("android.speech.tts.TextToSpeech")(self._activity, self._callbacks)
        wait_for(self._callbacks.started, cancelled, self._time_limit)
        if self._callbacks.status != SUCCESS:
            raise VoiceFailure(tr("cannot start"))
        self._engine.setOnUtteranceCompletedListener(self._callbacks)
        self._engine.setLanguage(autoclass("java.util.Locale").forLanguageTag(self._tag))
        voices = self._engine.getVoices()
        others = sorted(voices.toArray() if voices is not None else [], key=self._own_region_first)
        voice = next(filter(self._fits, [self._engine.getVoice(), *others]), None)
        if voice is None or self._engine.setVoice(voice) != SUCCESS:
            raise VoiceFailure(tr("has no voice that works offline"))

    def _synthesize(self, text: str, scratch: Path, cancelled: Event) -> None:
        self._callbacks.awaited = uuid4().hex
        self._callbacks.finished.clear()
        queued = self._engine.synthesizeToFile(
            autoclass("java.lang.String")(text),
            autoclass("android.os.Bundle")(),
            autoclass("java.io.File")(str(scratch)),
            self._callbacks.awaited,
        )
        if queued != SUCCESS:
            raise VoiceFailure(tr("cannot start"))
        wait_for(self._callbacks.finished, cancelled, self._time_limit)

    def _fits(self, voice: Any) -> bool:
        """A network voice would send children's names to its maker."""
        if voice is None or voice.isNetworkConnectionRequired():
            return False
        features = voice.getFeatures()
        missing = features is not None and features.contains(NOT_INSTALLED)
        return voice.getLocale().getLanguage() in self._codes and not missing

    def _own_region_first(self, voice: Any) -> tuple[bool, str]:
        return voice.getLocale().getCountry() not in self._regions, voice.getName()


def _read(file: Path) -> tuple["Samples", int]:
    import numpy as np

    try:
        with wave.open(str(file)) as sound:
            channels, width, rate, frames = sound.getparams()[:4]
            pcm = sound.readframes(frames)
        scaled = np.frombuffer(pcm, "<i2") / 32768 if width == 2 else np.frombuffer(pcm, np.uint8) / 128 - 1
        return np.asarray(scaled.reshape(-1, channels).mean(axis=1), np.float32), rate
    except (wave.Error, EOFError, ValueError) as error:
        raise VoiceFailure(tr("makes no sound")) from error
