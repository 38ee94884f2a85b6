"""Asking an adult: pages, typed text and confirmations. The home button raises WentHome from each."""

from collections.abc import Awaitable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from kidsplay.core.beats import Beats
from kidsplay.core.choices import UNSPOKEN_HOME, Choice, Prompt
from kidsplay.core.parents import BACK, OK, Button, Options, Sheet, Typing, Words
from kidsplay.core.pictures import Picture
from kidsplay.core.text import tr
from kidsplay.flow.host import Host, WentHome
from kidsplay.flow.racing import first

T = TypeVar("T")


async def choose(host: Host, sheet: Sheet, beats: Beats = ()) -> str | None:
    """The command that was pressed, or None for "back"."""
    host.show(sheet)
    return await pressed(host, [*sheet.commands(), *([] if sheet.gate else [BACK])], beats)


async def pick(host: Host, sheet: Sheet, meanings: Mapping[Button, T]) -> T | None:
    """What the button that was pressed stands for, or None for "back"."""
    command = await choose(host, sheet)
    return next((meaning for button, meaning in meanings.items() if button.command == command), None)


async def typed(host: Host, scene: Typing, beats: Beats = ()) -> str | None:
    """The text, or None for "back"."""
    host.show(scene)
    return scene.entry.text if await pressed(host, [OK] if scene.gate else [OK, BACK], beats) else None


async def confirm(
    host: Host, question: str, picture: Picture, consequence: Words, action: str, keep: str = ""
) -> bool:
    """For what cannot be undone or lowers a guard. Its button comes last on its page.

    The question stands at the top and "keep" comes first, so that a second tap or Enter destroys nothing.
    """
    buttons = (
        Button("keep", keep or tr("No, keep it all"), tone="go"),
        Button("confirm", action, tone="danger"),
    )
    sheet = Sheet(question, picture, (consequence, Options(buttons)), at_top=True)
    return await choose(host, sheet) == "confirm"


async def while_attended(host: Host, work: Awaitable[None], seconds: float) -> None:
    """Raises WentHome once nobody has been there for that long."""

    async def watch() -> None:
        host.stir()
        await host.until_idle(lambda: seconds)
        raise WentHome

    await first(work, watch())


@contextmanager
def hushing(host: Host) -> Iterator[None]:
    """For the ear's other ways of opening, which `Listener.open` does not cover."""
    try:
        yield
    finally:
        host.listener.hush()


async def pressed(host: Host, commands: Iterable[str], beats: Beats = ()) -> str | None:
    """One of the commands of the scene on show, or None for "back"."""
    choices = tuple(Choice(command, adult=True) for command in commands)
    answer = await host.ask(Prompt(choices, beats, controls=(UNSPOKEN_HOME,)))
    return None if answer.command == BACK else answer.command
