"""What every step of the check has: its page, the findings so far, and a way to skip or leave."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from kidsplay.core.beats import Beats
from kidsplay.core.findings import Finding
from kidsplay.core.parents import Button, Options, Row, Sheet
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.ports import Inspector
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

POLL_SECONDS = 0.05
SKIPPED = N_("Skipped.")


class Left(Exception):
    """The adult pressed "back"."""


@dataclass
class Guide:
    session: Session
    inspector: Inspector
    findings: dict[str, Finding] = field(default_factory=dict)  # by the check's name
    title: str = ""  # of the step under way
    picture: str = ""

    def sheet(self, *rows: Row) -> Sheet:
        return Sheet(self.title, self.picture, rows)

    def passed(self, name: str) -> bool:
        return name in self.findings and self.findings[name].verdict == "ok"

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

        async def skipped() -> Finding:
            await self.ask(*rows, _skip())
            return Finding("off", tr(SKIPPED))

        try:
            return await first(skipped(), in_sight())
        finally:
            self.session.stage.caption("")

    def update(self, *rows: Row) -> None:
        """Within `measure`."""
        self.session.host.show(self.sheet(*rows, _skip()))

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self.session.clock.sleep(POLL_SECONDS)


def _skip() -> Options:
    return Options((Button("skip", tr("Skip"), "ui/next"),))
