"""Asking an adult: pages, typed text and confirmations. The home button raises WentHome from each."""

from collections.abc import Awaitable, Callable
from inspect import isawaitable
from typing import Any, TypeVar

from kidsplay.core.beats import Beats
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.parents import BACK, AdultPage, Button, Options, Sheet, Typing, Words
from kidsplay.core.pictures import Picture
from kidsplay.core.text import tr
from kidsplay.flow.host import Host, WentHome
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

T = TypeVar("T")


class ClosePage(Exception):
    """Raised by an action, to end the `run_page` that it was pressed on."""


async def choose(host: Host, page: AdultPage, beats: Beats = ()) -> Button | None:
    """The button that was pressed, or None for "back". Its action is left to the caller."""
    buttons = {button.command: button for button in page.buttons() if button.command}
    commands = [*buttons] if page.gate else [*buttons, BACK]
    choices = tuple(Choice(command, adult=True) for command in commands)
    host.show(page)
    answer = await host.ask(Prompt(choices, beats))
    return buttons.get(answer.command)


async def act(button: Button) -> None:
    if button.action and isawaitable(work := button.action()):
        await work


async def run_page(host: Host, page: AdultPage | Callable[[], AdultPage]) -> Any:
    """Does each pressed button's action. One with no action ends it with its value, and "back" with None.

    A page that its actions change is given as a function, which builds it anew after each:

        def build() -> Sheet:
            add = Button("add", "Add one", action=lambda: things.append("thing"))
            keep = Button("keep", "Keep them", value=things)
            return Sheet(f"{len(things)} things", picture, (Options((add, keep)),))

        kept = await run_page(host, build)
    """
    try:
        while (button := await choose(host, page() if callable(page) else page)) and button.action:
            await act(button)
    except ClosePage:
        return None
    return button.value if button else None


async def typed(host: Host, scene: Typing, beats: Beats = ()) -> str | None:
    """The text, or None for "back"."""
    return scene.entry.text if await choose(host, scene, beats) else None


async def confirm(
    host: Host, question: str, picture: Picture, consequence: Words, proceed: str, keep: str = ""
) -> bool:
    """For what cannot be undone or lowers a guard. Its button comes last on its page.

    The question stands at the top and "keep" comes first, so that a second tap or Enter destroys nothing.
    """
    buttons = (
        Button("keep", keep or tr("No, keep it all"), tone="go"),
        Button("confirm", proceed, tone="danger", value=True),
    )
    sheet = Sheet(question, picture, (consequence, Options(buttons)), at_top=True)
    return bool(await run_page(host, sheet))


async def while_attended(session: Session, work: Awaitable[T], seconds: float) -> T:
    """Does the work, but raises WentHome once nobody has touched or said anything for that long."""

    async def watch() -> T:
        session.presence.stir()
        await session.presence.until_idle(lambda: seconds)
        raise WentHome

    return await first(work, watch())
