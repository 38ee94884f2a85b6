"""Stands in for pyjnius and for the Android classes that the app calls, with their documented values."""

import os
import threading
import time
import wave
from pathlib import Path
from types import SimpleNamespace

import numpy as np


class JavaException(Exception):
    """Worded as by pyjnius 1.7.0. Java's own message may be None."""

    def __init__(self, message, kind="java.lang.IllegalStateException"):
        super().__init__(f"JVM exception occurred: {kind}: {message}\n\tandroid.os.Parcel.readException")
        self.classname, self.innermessage = kind, message


def voice(name, language="en", country="US", network=False, features=()):
    return SimpleNamespace(
        getName=lambda: name,
        getLocale=lambda: SimpleNamespace(getLanguage=lambda: language, getCountry=lambda: country),
        isNetworkConnectionRequired=lambda: network,
        getFeatures=lambda: SimpleNamespace(contains=features.__contains__),
    )


class Device:
    """The tablet: what it has, how its owner answers, and what the app did to it."""

    def __init__(self, folder):
        self.folder = folder
        self.allowed, self.grants, self.requests = False, True, 0
        self.rates, self.recorders, self.sound = {16_000, 44_100}, [], b""
        self.voices, self.engines, self.spoken = [voice("local")], [], []
        self.init_status, self.speech_hangs = 0, False
        self.pinned, self.foreground, self.finished, self.toasts = False, True, False, []
        self.has_picker, self.intents, self.streams, self._result_listeners = True, [], [], []
        self.drive_modes = {"r", "w", "wt", "rwt"}
        self.drive_loses_writes = self.drive_fails = False
        self.ui_thread_is_busy, self._on_ui_thread, self._posted = False, False, []

    def modules(self):
        jnius = SimpleNamespace(
            autoclass=self._classes().__getitem__,
            JavaException=JavaException,
            PythonJavaClass=object,
            java_method=lambda signature: lambda method: method,
        )
        runnable = SimpleNamespace(run_on_ui_thread=lambda work: lambda: self._post(work))
        activity = SimpleNamespace(
            bind=lambda on_activity_result: self._result_listeners.append(on_activity_result)
        )
        return {
            "jnius": jnius,
            "android": SimpleNamespace(get_keyboard_height=lambda: 0),
            "android.runnable": runnable,
            "android.activity": activity,
        }

    def pick(self, file, request=None):
        """The owner picks a file, or backs out with None. Android answers on a thread of its own."""
        intent = self.intents[-1]
        if file and intent.action == Intent.ACTION_CREATE_DOCUMENT:
            file.touch()
        answer = (-1, SimpleNamespace(getData=lambda: Uri(file))) if file else (0, None)
        for listener in self._result_listeners:
            thread = threading.Thread(
                target=listener, args=(request or intent.request, *answer), name="Android"
            )
            thread.start()
            thread.join()

    def _start_picker(self, intent, request):
        if not (self.has_picker and intent.type and intent.categories == [Intent.CATEGORY_OPENABLE]):
            raise JavaException("No Activity found to handle Intent")
        intent.request = request
        self.intents.append(intent)

    def _open_stream(self, uri, mode="r"):
        assert threading.current_thread().name not in ("Android", "MainThread"), (
            "a slow drive would freeze it"
        )
        if mode not in self.drive_modes:
            raise JavaException(f"Unsupported mode: {mode}")
        access = os.O_RDONLY if mode == "r" else os.O_WRONLY | (os.O_TRUNC if "t" in mode else 0)
        try:
            return Stream(self, os.open(uri.file, access))
        except OSError as error:
            raise JavaException(f"open failed: {error.strerror}", "java.io.FileNotFoundException") from None

    def _post(self, work):
        self._posted.append(work)
        if not self.ui_thread_is_busy:
            self.catch_up()

    def catch_up(self):
        """The UI thread does what was posted to it."""
        self._on_ui_thread = True
        while self._posted:
            self._posted.pop(0)()
        self._on_ui_thread = False

    def _classes(self):
        def folder(name):
            (self.folder / name).mkdir(exist_ok=True)
            return SimpleNamespace(getAbsolutePath=lambda: str(self.folder / name))

        activity = SimpleNamespace(
            getPackageName=lambda: "org.kidsplay.kidsplay",
            getPackageCodePath=lambda: str(self.folder / "base.apk"),
            getResources=lambda: SimpleNamespace(getConfiguration=lambda: SimpleNamespace(fontScale=1.0)),
            getFilesDir=lambda: folder("private"),
            getExternalFilesDir=lambda kind: folder("shared"),
            checkSelfPermission=lambda name: 0 if self.allowed else -1,
            requestPermissions=self._request,
            startActivityForResult=self._start_picker,
            getContentResolver=lambda: SimpleNamespace(
                openInputStream=self._open_stream, openOutputStream=self._open_stream, query=Cursor
            ),
            startLockTask=lambda: self._pin(True),
            stopLockTask=lambda: self._pin(False),
            finishAndRemoveTask=self._finish,
        )
        toast = SimpleNamespace(
            LENGTH_LONG=1,
            makeText=lambda _, text, length: SimpleNamespace(show=lambda: self.toasts.append(text)),
        )
        return {
            "org.jnius.NativeInvocationHandler": object,
            "org.kivy.android.PythonActivity": SimpleNamespace(mActivity=activity),
            "org.renpy.android.Hardware": SimpleNamespace(
                getDPI=lambda: 160, metrics=SimpleNamespace(scaledDensity=1.0)
            ),
            "android.media.AudioFormat": SimpleNamespace(CHANNEL_IN_MONO=16, ENCODING_PCM_16BIT=2),
            "android.media.AudioRecord": type("AudioRecord", (AudioRecord,), {"device": self}),
            "android.media.MediaRecorder$AudioSource": SimpleNamespace(VOICE_RECOGNITION=6),
            "android.content.Intent": Intent,
            "android.os.Bundle": Bundle,
            "android.speech.tts.TextToSpeech": lambda context, listener: TextToSpeech(self, listener),
            "android.widget.Toast": toast,
            "java.io.File": Path,
            "java.lang.String": str,
            "java.util.Locale": SimpleNamespace(
                forLanguageTag=lambda tag: tag.replace("-", "_"),
                getDefault=lambda: SimpleNamespace(getLanguage=lambda: "en"),
            ),
        }

    def _request(self, permissions, code):
        assert self._on_ui_thread and permissions == ["android.permission.RECORD_AUDIO"] and code >= 0
        self.requests += 1
        threading.Timer(0.05, setattr, (self, "allowed", self.grants)).start()

    def _pin(self, on):
        assert self._on_ui_thread
        if not self.foreground:
            raise JavaException("Invalid task, not in foreground")
        self.pinned = on

    def _finish(self):
        """Android passes over this for a pinned task, and tells nobody."""
        self.finished = not self.pinned


class Stream:
    """Like a pipe's, a read gives less than was asked for."""

    def __init__(self, device, descriptor):
        self._device, self._descriptor = device, descriptor
        device.streams.append(self)

    def read(self, block, offset, size):
        content = os.read(self._descriptor, min(size, 1000))
        block[offset : offset + len(content)] = content
        return len(content) or -1

    def write(self, block, offset, size):
        if self._device.drive_fails:
            raise JavaException(None, "java.io.IOException")
        if not self._device.drive_loses_writes:
            os.write(self._descriptor, block[offset : offset + size])

    def close(self):
        os.close(self._descriptor)
        self._device.streams.remove(self)


class Bundle(dict):
    putString = dict.__setitem__


class Intent:
    ACTION_CREATE_DOCUMENT = "android.intent.action.CREATE_DOCUMENT"
    ACTION_OPEN_DOCUMENT = "android.intent.action.OPEN_DOCUMENT"
    CATEGORY_OPENABLE = "android.intent.category.OPENABLE"
    EXTRA_TITLE = "android.intent.extra.TITLE"

    def __init__(self, action):
        self.action, self.type, self.categories, self.extras = action, None, [], {}
        self.addCategory, self.putExtras = self.categories.append, self.extras.update

    def setType(self, media_type):
        self.type = media_type


class Uri:
    """It tells nothing of the file's name or place."""

    def __init__(self, file):
        self.file = file

    def getLastPathSegment(self):
        return "msf:1042"


class Cursor:
    def __init__(self, uri, columns, selection, arguments, order):
        self._columns, self._row = [{"_display_name": uri.file.name}[column] for column in columns], None

    def moveToFirst(self):
        self._row = self._columns
        return True

    def getString(self, column):
        return self._row[column]

    def close(self):
        self._row = None


class AudioRecord:
    STATE_INITIALIZED, RECORDSTATE_RECORDING = 1, 3

    @classmethod
    def getMinBufferSize(cls, rate, channels, encoding):
        return 1280 if rate in cls.device.rates else -2

    def __init__(self, source, rate, channels, encoding, size):
        assert (source, channels, encoding) == (6, 16, 2) and size >= 1280
        self.rate, self.recording, self.released, self.dead = rate, False, False, False
        self.device.recorders.append(self)

    def getState(self):
        return int(self.device.allowed)

    def startRecording(self):
        self.recording = True

    def getRecordingState(self):
        return 3 if self.recording else 1

    def read(self, block, offset, size):
        assert not self.released
        time.sleep(size / 2 / self.rate)
        block[offset : offset + size] = self.device.sound[:size].ljust(size, b"\0")
        self.device.sound = self.device.sound[size:]
        return -6 if self.dead else size

    def stop(self):
        if self.released:
            raise JavaException("stop() called on an uninitialized AudioRecord.")
        self.recording = False

    def release(self):
        self.released = True


class TextToSpeech:
    def __init__(self, device, listener):
        self._device, self._voice, self.running = device, None, True
        device.engines.append(self)
        threading.Timer(0.01, listener.onInit, (device.init_status,)).start()

    def setOnUtteranceCompletedListener(self, listener):
        self._listener = listener

    def setLanguage(self, locale):
        self._voice = next(iter(self._device.voices), None)

    def getVoices(self):
        return SimpleNamespace(toArray=lambda: list(self._device.voices))

    def getVoice(self):
        return self._voice

    def setVoice(self, chosen):
        self._voice = chosen
        return 0

    def synthesizeToFile(self, text, parameters, file, utterance):
        self._device.spoken.append((text, self._voice.getName()))

        def finish():
            with wave.open(str(file), "wb") as sound:
                sound.setparams((1, 2, 24_000, 0, "NONE", ""))
                sound.writeframes(np.pad(10_000 * np.sin(np.arange(12_000) * 0.1), 6000).astype("<i2"))
            self._listener.onUtteranceCompleted(utterance)

        if not self._device.speech_hangs:
            threading.Timer(0.01, finish).start()
        return 0

    def shutdown(self):
        self.running = False
