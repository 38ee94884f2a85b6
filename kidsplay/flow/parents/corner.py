"""The first page past the gate."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from kidsplay.core.parents import Button, Options, Row, Sheet, Tiles, Words
from kidsplay.core.text import N_, tr
from kidsplay.flow.host import WentHome
from kidsplay.flow.parents import (
    children,
    files,
    microphone,
    overview,
    pin,
    privacy,
    progress,
    rules,
    settings,
)
from kidsplay.flow.parents.asking import ClosePage, confirm, run_page, while_attended
from kidsplay.flow.parents.checkup import page as checkup
from kidsplay.flow.parents.gate import pass_gate
from kidsplay.flow.parents.more_time import offer_more_time
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.session import Quit, Session

UNTOUCHED_SECONDS = 120.0
DONE = N_("Done")

_TakeBack = Callable[[], None]
_Page = Callable[[Session], Awaitable[object]]
_PAGES: dict[str, tuple[str, str, _Page]] = {
    "children": (N_("Children"), "portraits/fox", children.list_children),
    "add_child": (N_("Add a child"), "ui/plus", children.add_child),
    "overview": (N_("Progress"), progress.PICTURE, overview.show_overview),
    "rules": (N_("Rules"), rules.PICTURE, rules.rules_page),
    "play": (*settings.HEADINGS["play"], partial(settings.device_page, page="play")),
    "sound": (*settings.HEADINGS["sound"], partial(settings.device_page, page="sound")),
    "microphone_page": (N_("Microphone"), "ui/ear", microphone.microphone_page),
    "access": (*settings.HEADINGS["access"], partial(settings.device_page, page="access")),
    "language": (N_("Language"), "ui/language", settings.language_page),
    "pin": (N_("PIN"), "ui/lock", pin.pin_page),
    "privacy": (N_("What is stored"), "lessons/album", privacy.stored_page),
    "files": (N_("Files"), "ui/folder", files.files_page),
}
# Visitors play as guests, and a kiosk's reset would forget a new PIN or a file's settings.
_NOT_IN_A_KIOSK = ("children", "add_child", "overview", "rules", "pin", "files")


async def visit(session: Session, take_back: _TakeBack | None = None, way_back: str = DONE) -> bool:
    """Whether the adult left by the green button, which reads `way_back`."""
    return await _past_the_gate(session, partial(_corner, take_back=take_back, way_back=way_back))


async def visit_during_rest(session: Session) -> None:
    await _past_the_gate(session, _end_the_rest)


async def welcome(session: Session) -> None:
    await _past_the_gate(session, lambda _: run_page(session.host, partial(_welcome_sheet, session)))


async def _past_the_gate(session: Session, page: _Page) -> bool:
    """Until the adult is done or has walked away. True if the page ended with a true value."""
    carry_on = False
    with suppress(WentHome):
        await pass_gate(session)
        session.welcome.end()
        carry_on = bool(await while_attended(session, page(session), UNTOUCHED_SECONDS))
    session.preferences.reload()  # a child may have come or gone, with their needs
    return carry_on


def _welcome_sheet(session: Session) -> Sheet:
    async def all_settings() -> None:
        if await _corner(session):  # its green button leaves the welcome too
            raise ClosePage

    family = tuple(Button(None, child.name, portrait_of(child)) for child in session.store.children()[:6])
    enroll = partial(children.enroll, session)
    buttons = (
        Button("add_child", tr("Add a child"), tone="plain" if family else "go", action=enroll),
        Button("corner", tr("All settings"), action=all_settings),
        Button("play", tr("Let's play"), tone="go" if family else "plain"),
    )
    why = Words(
        tr("Add each child, and the narrator calls them by name."),
        tr("They get a portrait, their own rule and lessons for their age. Nothing leaves this device."),
    )
    rows: list[Row] = [why, Tiles(family)] if family else [why]
    return Sheet(tr("Welcome to kidsplay"), "ui/icon", (*rows, *rules.switches(session), Options(buttons)))


async def _end_the_rest(session: Session) -> None:
    corner = Button("corner", tr("Parents' corner"), "ui/gear", action=partial(_corner, session))
    await offer_more_time(session, corner)


async def _corner(session: Session, take_back: _TakeBack | None = None, way_back: str = DONE) -> bool:
    return bool(await run_page(session.host, partial(_first_page, session, take_back, way_back)))


async def _take_back(session: Session, take_back: _TakeBack) -> None:
    question, proceed, keep = tr("Take back the last turn?"), tr("Take it back"), tr("No, leave it")
    consequence = Words(tr("The last child's turn is undone, and so is any computer's turn after it."))
    if await confirm(session.host, question, "ui/undo", consequence, proceed, keep):
        take_back()
        raise ClosePage


async def _quit(session: Session) -> None:
    consequence = Words(tr("kidsplay closes. Games, progress and pictures are kept."))
    if await confirm(session.host, tr("Quit kidsplay?"), "ui/cross", consequence, tr("Quit"), tr("No, stay")):
        raise Quit


async def _switch_kiosk(session: Session, classroom: bool = False) -> None:
    if session.kiosk:
        question, proceed, keep = tr("Leave the kiosk?"), tr("Leave kiosk"), tr("No, stay")
        consequence = Words(tr("kidsplay closes, and does not start again by itself."))
    else:
        question, proceed, keep = tr("Make this a kiosk?"), tr("Make a kiosk"), tr("No, leave it")
        consequence = Words(
            tr("kidsplay closes. Open it again, and it is a kiosk."),
            tr("The screen is pinned and your children play as themselves, until you press “Leave kiosk”.")
            if classroom
            else tr(
                "A kiosk pins the screen and plays with visitors, until you press “Leave kiosk” in "
                "this corner. Your children's progress is kept."
            ),
        )
    if await confirm(session.host, question, "ui/alert", consequence, proceed, keep):
        if not session.kiosk:
            session.preferences.change(kiosk_shows_children=classroom)
        if session.device.start_as_kiosk:
            session.device.start_as_kiosk(not session.kiosk)
        raise Quit


def _first_page(session: Session, take_back: _TakeBack | None, way_back: str) -> Sheet:
    pages = tuple(
        Button(command, tr(title), picture, action=partial(page, session))
        for command, (title, picture, page) in _PAGES.items()
        if not (session.public and command in _NOT_IN_A_KIOSK)
    )
    rows = [*rules.switches(session), Tiles(pages), *_device_rows(session)]
    offers = []
    if take_back:
        undo = partial(_take_back, session, take_back)
        offers.append(Button("take_back", tr("Take back the last turn"), "ui/undo", action=undo))
    if session.playtime.somebody_rests:
        wake = partial(offer_more_time, session)
        offers.append(Button("more_time", tr("More play time"), "scenery/sun", action=wake))
    if offers:
        rows.append(Options(tuple(offers)))
    carry_on = Button("carry_on", tr(way_back), "ui/play", tone="go", value=True)
    leave = Button("quit", tr("Quit"), "ui/cross", tone="danger", action=partial(_quit, session))
    if session.kiosk:
        switch = partial(_switch_kiosk, session)
        leave = Button("leave_kiosk", tr("Leave kiosk"), "ui/cross", tone="danger", action=switch)
    buttons = [carry_on, leave]
    if inspector := session.device.inspector:
        check = partial(checkup.check_device, session, inspector)
        buttons.insert(1, Button("check", tr(checkup.TITLE), action=check))
    return Sheet(tr("Parents' corner"), "ui/gear", (*rows, Options(tuple(buttons))))


def _device_rows(session: Session) -> Iterator[Row]:
    """What only some devices can do."""
    if is_full_screen := session.device.is_full_screen:

        def toggle(full_screen: bool) -> None:
            # The window is asked again, since a key may have changed it after the page was drawn.
            session.preferences.change(full_screen=not is_full_screen())

        yield from settings.rows_of("corner", replace(session.settings, full_screen=is_full_screen()), toggle)
    if session.device.start_as_kiosk and not session.kiosk:
        start = partial(_switch_kiosk, session)
        kinds = (
            Button("start_kiosk", tr("For visitors"), action=start),
            Button("start_classroom", tr("For a class"), action=partial(start, classroom=True)),
        )
        yield Options(kinds, tr("Make a kiosk"), tr("Only a class's shows the children."))
