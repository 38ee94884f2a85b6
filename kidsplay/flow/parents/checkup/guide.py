"""What every step of the check has: its page, the findings so far, and a way to skip or leave."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from kidsplay.core.beats import Beats
from kidsplay.core.findings import Finding, Result
from kidsplay.core.parents import Button, Callout, Options, Row, Sheet
from kidsplay.core.text import tr
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.ports import Inspector
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session
from kidsplay.formats.check_report import Secrets

POLL_SECONDS = 0.05


class Left(Exception):
    """The adult pressed "back"."""


@dataclass
class Guide:
    session: Session
    inspector: Inspector
    title: str = ""  # of the step under way
    picture: str = ""

    def sheet(self, *rows: Row) -> Sheet:
        return Sheet(self.title, self.picture, rows)

    def callout(self, label: str, *points: str, badge: str = "") -> Callout:
        return Callout(label, "\n".join(points), self.picture, badge)

    def result(self, name: str) -> Result:
        return self.session.check_results.get(name, Result(skipped(), skipped()))

    def passed(self, name: str) -> bool:
        return self.result(name).finding.verdict == "ok"

    def note(self, name: str, finding: Finding) -> None:
        self.session.check_results[name] = Result(finding, self._secrets().taken_from(finding))

    async def ask(self, *rows: Row, beats: Beats = ()) -> Button:
        if button := await choose(self.session.host, self.sheet(*rows), beats):
            return button
        raise Left

    async def measure(self, work: Callable[[], Awaitable[Finding]], *rows: Row) -> Finding:
        """With the music off, while the rows are on show. It starts anew if the app was out of sight."""
        host = self.session.host

        async def hidden_since(times: int) -> Finding | None:
            await self.until(lambda: host.times_hidden != times)
            return None

        async def in_sight() -> Finding:
            while True:
                await self.until(lambda: host.prompting and not host.hidden)
                self.session.stage.set_mood("listening")
                before = host.times_hidden
                finding = await first(work(), hidden_since(before))
                if finding and host.times_hidden == before:
                    return finding

        async def offer_to_skip() -> Finding:
            await self.ask(*rows, _skip())
            return skipped()

        try:
            return await first(offer_to_skip(), in_sight())
        finally:
            self.session.stage.caption("")

    def update(self, *rows: Row) -> None:
        """Within `measure`."""
        self.session.host.show(self.sheet(*rows, _skip()))

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self.session.clock.sleep(POLL_SECONDS)

    def _secrets(self) -> Secrets:
        session, inspector = self.session, self.inspector
        children = [name for child in session.store.children() for name in (child.name, child.say_as)]
        texts = {session.settings.microphone_device or "": "microphone"}
        if model := session.preferences.device.vosk_model:
            texts[str(Path(model))] = "model"
        return Secrets(texts, inspector.folders(), [*children, *inspector.account_names()])


def skipped() -> Finding:
    return Finding("off", tr("Skipped."))


def _skip() -> Options:
    return Options((Button("skip", tr("Skip"), "ui/next"),))
