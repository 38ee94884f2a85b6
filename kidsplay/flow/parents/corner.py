"""The first page past the gate."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from kidsplay.core.family import alphabetical, labels
from kidsplay.core.parents import Button, Options, Row, Sheet, Switch, Tiles, Words
from kidsplay.core.seats import Rule
from kidsplay.core.text import N_, tr
from kidsplay.flow.host import WentHome
from kidsplay.flow.parents import children, files, microphone, privacy, progress, settings
from kidsplay.flow.parents.asking import choose, confirm, while_attended
from kidsplay.flow.parents.gate import pass_gate
from kidsplay.flow.session import Quit, Session

UNTOUCHED_SECONDS = 120.0
MORE_MINUTES = 5
NAMES_LISTED = 4
DONE = N_("Done")

_Page = Callable[[Session], Awaitable[None]]
_PAGES: dict[str, tuple[str, str, _Page]] = {
    "children": (N_("Children"), "portraits/fox", children.list_children),
    "add_child": (N_("Add a child"), "ui/plus", children.add_child),
    "overview": (N_("Progress"), progress.PICTURE, progress.show_overview),
    "play": (N_("Rules and time"), "candy/card-double_red", settings.play_page),
    "sound": (N_("Voice and sound"), "stickers/drum", settings.sound_page),
    "microphone_page": (N_("Microphone"), "ui/ear", microphone.microphone_page),
    "access": (N_("Easier to use"), "ui/hand", settings.access_page),
    "language": (N_("Language"), "ui/language", settings.language_page),
    "pin": (N_("PIN"), "ui/lock", privacy.pin_page),
    "privacy": (N_("What is stored"), "lessons/album", privacy.stored_page),
    "files": (N_("Files"), "ui/folder", files.files_page),
}
# Visitors play as guests, and a kiosk's reset would forget a new PIN or a file's settings.
_NOT_IN_A_KIOSK = ("children", "add_child", "overview", "pin", "files")


class _CarryOn(Exception):
    """The corner's green button was pressed."""


async def visit(session: Session, take_back: Callable[[], None] | None = None, way_back: str = DONE) -> bool:
    """Whether the adult left by the green button, which reads `way_back`."""
    return await _past_the_gate(session, partial(_corner, take_back=take_back, way_back=way_back))


async def visit_during_rest(session: Session) -> None:
    await _past_the_gate(session, _end_the_rest)


async def welcome(session: Session) -> None:
    await _past_the_gate(session, _first_steps)


async def _past_the_gate(session: Session, page: _Page) -> bool:
    """Until the adult is done or has walked away. True if they left by the corner's green button."""
    carry_on = False
    try:
        await pass_gate(session)
        session.welcome.end()
        await while_attended(session.host, page(session), UNTOUCHED_SECONDS)
    except (WentHome, _CarryOn) as leaving:
        carry_on = isinstance(leaving, _CarryOn)
    session.preferences.reload()  # a child may have come or gone, with their needs
    return carry_on


async def _first_steps(session: Session) -> None:
    while True:
        family = tuple(children.tile_of(child, child.name, None) for child in session.store.children()[:6])
        buttons = (
            Button("add_child", tr("Add a child"), tone="plain" if family else "go"),
            Button("corner", tr("All settings")),
            Button("play", tr("Let's play"), tone="go" if family else "plain"),
        )
        why = Words(
            tr("Add each child, and the narrator calls them by name."),
            tr("They get a portrait, their own rule and lessons for their age. Nothing leaves this device."),
        )
        rows: tuple[Row, ...] = (
            why,
            *([Tiles(family)] if family else []),
            _younger_switch(session),
            Options(buttons),
        )
        command = await choose(session.host, Sheet(tr("Welcome to kidsplay"), "ui/icon", rows))
        if command == "younger":
            session.preferences.change(rule=session.settings.rule ^ Rule.YOUNGER)
        elif command == "add_child":
            await children.enroll(session)
        elif command == "corner":
            await _corner(session)
        else:
            return


async def _end_the_rest(session: Session, with_corner: bool = True) -> None:
    tiles = (
        Button("keep_resting", tr("Go on resting"), "bears/bear-moon-blink"),
        Button("more_minutes", tr("{number} more minutes", number=MORE_MINUTES), "ui/plus"),
        Button("start_over", tr("The full time again"), "ui/replay"),
        *([Button("corner", tr("Parents' corner"), "ui/gear")] if with_corner else []),
    )
    command = await choose(session.host, Sheet(tr("Play time is over"), "ui/lock", (Tiles(tiles),)))
    if command == "more_minutes":
        session.playtime.allow(MORE_MINUTES)
    elif command == "start_over":
        session.playtime.start_over()
    elif command == "corner":
        await _corner(session)


async def _corner(
    session: Session, take_back: Callable[[], None] | None = None, way_back: str = DONE
) -> None:
    while command := await choose(session.host, _first_page(session, take_back is not None, way_back)):
        if command == "carry_on":
            raise _CarryOn
        if command == "younger":
            session.preferences.change(rule=session.settings.rule ^ Rule.YOUNGER)
        elif command == "take_back" and take_back:
            if await _confirm_taking_back(session):
                take_back()
                return
        elif command == "full_screen" and session.device.is_full_screen:
            session.preferences.change(full_screen=not session.device.is_full_screen())
        elif command == "more_time":
            await _end_the_rest(session, with_corner=False)
        elif command == "quit":
            await _quit(session)
        elif command in ("start_kiosk", "start_classroom", "leave_kiosk"):
            await _switch_kiosk(session, classroom=command == "start_classroom")
        else:
            *_, open_page = _PAGES[command]
            await open_page(session)


async def _confirm_taking_back(session: Session) -> bool:
    question, action, keep = tr("Take back the last turn?"), tr("Take it back"), tr("No, leave it")
    consequence = Words(tr("The last child's turn is undone, and so is any computer's turn after it."))
    return await confirm(session.host, question, "ui/undo", consequence, action, keep)


async def _quit(session: Session) -> None:
    consequence = Words(tr("kidsplay closes. Games, progress and pictures are kept."))
    if await confirm(session.host, tr("Quit kidsplay?"), "ui/cross", consequence, tr("Quit"), tr("No, stay")):
        raise Quit


async def _switch_kiosk(session: Session, classroom: bool) -> None:
    if session.kiosk:
        question, action, keep = tr("Leave the kiosk?"), tr("Leave kiosk"), tr("No, stay")
        consequence = Words(tr("kidsplay closes, and does not start again by itself."))
    else:
        question, action, keep = tr("Make this a kiosk?"), tr("Make a kiosk"), tr("No, leave it")
        consequence = Words(
            tr("kidsplay closes. Open it again, and it is a kiosk."),
            tr("The screen is pinned and your children play as themselves, until you press “Leave kiosk”.")
            if classroom
            else tr(
                "A kiosk pins the screen and plays with visitors, until you press “Leave kiosk” in "
                "this corner. Your children's progress is kept."
            ),
        )
    if await confirm(session.host, question, "ui/alert", consequence, action, keep):
        if not session.kiosk:
            session.preferences.change(kiosk_shows_children=classroom)
        if session.device.start_as_kiosk:
            session.device.start_as_kiosk(not session.kiosk)
        raise Quit


def _younger_switch(session: Session) -> Switch:
    everyone = alphabetical(session.store.children())
    written = labels(everyone)
    own = [written[child.id] for child in everyone if child.rule is not None and not child.grown_up]
    names, more = ", ".join(own[:NAMES_LISTED]), len(own) - NAMES_LISTED
    if more > 0:
        names = tr("{names} and {number} more", names=names, number=more)
    note = " ".join(
        [tr(children.YOUNGER_RULE), *([tr("With their own rule: {names}.", names=names)] if own else [])]
    )
    return Switch(
        "younger", tr("Younger-player rule for everyone"), note, Rule.YOUNGER in session.settings.rule
    )


def _first_page(session: Session, can_take_back: bool, way_back: str) -> Sheet:
    pages = (Button(command, tr(title), picture) for command, (title, picture, _) in _PAGES.items())
    rows: list[Row] = [
        _younger_switch(session),
        Tiles(tuple(page for page in pages if not (session.public and page.command in _NOT_IN_A_KIOSK))),
    ]
    if is_full_screen := session.device.is_full_screen:
        rows += settings.rows_of("corner", replace(session.settings, full_screen=is_full_screen()))[0]
    if session.device.start_as_kiosk and not session.kiosk:
        kinds = Button("start_kiosk", tr("For visitors")), Button("start_classroom", tr("For a class"))
        rows.append(Options(kinds, tr("Make a kiosk"), tr("Only a class's shows the children.")))
    actions = []
    if can_take_back:
        actions.append(Button("take_back", tr("Take back the last turn"), "ui/undo"))
    if session.playtime.somebody_rests:
        actions.append(Button("more_time", tr("More play time"), "scenery/sun"))
    if actions:
        rows.append(Options(tuple(actions)))
    command, text = ("leave_kiosk", tr("Leave kiosk")) if session.kiosk else ("quit", tr("Quit"))
    carry_on = Button("carry_on", tr(way_back), "ui/play", tone="go")
    rows.append(Options((carry_on, Button(command, text, "ui/cross", tone="danger"))))
    return Sheet(tr("Parents' corner"), "ui/gear", tuple(rows))
