"""Asking an adult: pages, typed text and confirmations. The home button raises WentHome from each."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from inspect import isawaitable
from typing import Any

from kidsplay.core.beats import Beats
from kidsplay.core.choices import UNSPOKEN_HOME, Choice, Prompt
from kidsplay.core.parents import BACK, AdultPage, Button, Options, Sheet, Typing, Words
from kidsplay.core.pictures import Picture
from kidsplay.core.text import tr
from kidsplay.flow.host import Host, WentHome
from kidsplay.flow.racing import first


class ClosePage(Exception):
    """Raised by an action, to end the `run_page` that it was pressed on."""


async def choose(host: Host, page: AdultPage, beats: Beats = ()) -> Button | None:
    """The button that was pressed, or None for "back". Its action is left to the caller."""
    buttons = {button.command: button for button in page.buttons() if button.command}
    commands = [*buttons] if page.gate else [*buttons, BACK]
    choices = tuple(Choice(command, adult=True) for command in commands)
    host.show(page)
    answer = await host.ask(Prompt(choices, beats, controls=(UNSPOKEN_HOME,)))
    return buttons.get(answer.command)


async def act(button: Button) -> None:
    if button.action and isawaitable(work := button.action()):
        await work


async def pick(host: Host, page: AdultPage) -> Any:
    """Asks once. Does the pressed button's action and returns its value, or None for "back".

    For example:

        ages = tuple(Button(f"age:{age}", str(age), value=age) for age in AGES)
        age = await pick(host, Sheet(title, picture, (Options(ages),)))
    """
    if button := await choose(host, page):
        await act(button)
    return button.value if button else None


async def run_page(host: Host, build: Callable[[], AdultPage]) -> Any:
    """Like `pick`, but after an action the page is built anew and asks again.

    For example:

        def build() -> Sheet:
            add = Button("add", "Add one", action=lambda: things.append("thing"))
            return Sheet(f"{len(things)} things", picture, (Options((add,)),))

        await run_page(host, build)
    """
    try:
        while (button := await choose(host, build())) and button.action:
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
    return bool(await pick(host, sheet))


async def while_attended(host: Host, work: Awaitable[None], seconds: float) -> None:
    """Does the work, but raises WentHome once nobody has touched or said anything for that long."""

    async def watch() -> None:
        host.stir()
        await host.until_idle(lambda: seconds)
        raise WentHome

    await first(work, watch())


@contextmanager
def hushing(host: Host) -> Iterator[None]:
    """Closes the microphone afterward. For metering and sampling, which do not use `Listener.open`."""
    try:
        yield
    finally:
        host.listener.hush()
