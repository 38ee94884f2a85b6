"""Files on Android, through the system's picker, which needs no permission."""

import mimetypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any, TypeVar, cast

import asyncgui
from android.activity import bind
from jnius import JavaException, autoclass

from kidsplay.core.files import UNREADABLE, UNWRITABLE, BadFile, FileKind, OpenedFile, explained
from kidsplay.core.text import tr
from kidsplay.flow.ports import ChooseFile
from kidsplay.platforms import OnUiThread
from kidsplay.platforms.android.documents import PickedFile

T = TypeVar("T")

REQUEST_CODE, RESULT_OK = 8, -1


class Picker:
    def __init__(self, activity: Any, on_ui_thread: OnUiThread) -> None:
        self._activity, self._on_ui_thread = activity, on_ui_thread
        self._resolver, self._intents = activity.getContentResolver(), autoclass("android.content.Intent")
        self._on_picked: Callable[[Any], None] = lambda uri: None
        bind(on_activity_result=self._on_result)

    async def save(self, name: str, content: bytes) -> str | None:
        def write(document: PickedFile) -> str:
            with _explained(UNWRITABLE, document):
                document.write(content)
            return document.path.name

        intent, extras = self._intents(self._intents.ACTION_CREATE_DOCUMENT), autoclass("android.os.Bundle")()
        # Not `putExtra`, among whose overloads pyjnius may take a string for an array of letters.
        extras.putString(self._intents.EXTRA_TITLE, name)
        intent.putExtras(extras)
        return await self._pick(intent, mimetypes.guess_type(name)[0] or "application/octet-stream", write)

    async def open(self, kind: FileKind, choose: ChooseFile) -> OpenedFile | None:
        def read(document: PickedFile) -> OpenedFile:
            with _explained(UNREADABLE, document), document.open() as stream:
                return kind.read(document.path, stream)

        return await self._pick(self._intents(self._intents.ACTION_OPEN_DOCUMENT), kind.media_type, read)

    async def _pick(self, intent: Any, media_type: str, use: Callable[[PickedFile], T]) -> T | None:
        """The file is used even if nobody waits any longer: the picker has already made it, empty."""
        done = asyncgui.Event()
        finish = self._on_ui_thread(done.fire)

        def on_picked(uri: Any) -> None:
            try:
                finish(None if uri is None else use(PickedFile(self._resolver, uri)))
            except Exception as error:
                finish(error)

        self._on_picked = on_picked
        intent.addCategory(self._intents.CATEGORY_OPENABLE)
        intent.setType(media_type)
        try:
            self._activity.startActivityForResult(intent, REQUEST_CODE)
        except JavaException:
            raise BadFile(tr("This device has no app for choosing files.")) from None
        (outcome,), _ = await done.wait()
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T | None, outcome)

    def _on_result(self, request: int, result: int, intent: Any) -> None:
        """On Android's own thread, which a slow drive must not hold up."""
        if request == REQUEST_CODE:
            uri = intent.getData() if result == RESULT_OK and intent is not None else None
            Thread(target=self._on_picked, args=(uri,), name="picker").start()


@contextmanager
def _explained(message: str, document: PickedFile) -> Iterator[None]:
    """In Java's own words, without the "JVM exception occurred" that pyjnius puts before them."""
    with explained(message, document.path):
        try:
            yield
        except JavaException as error:
            raise OSError(error.innermessage or str(error.classname).rpartition(".")[2]) from None
