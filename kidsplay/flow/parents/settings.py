"""The pages of plain settings, made from their declarations in `core/settings.py`."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from kidsplay.core.beats import Beats, beat
from kidsplay.core.family import Child
from kidsplay.core.lines import line
from kidsplay.core.needs import PERSONAL
from kidsplay.core.parents import Button, Options, Row, Sheet, Switch, Words
from kidsplay.core.settings import Page, Settings, shown_on
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.asking import act, choose, run_page
from kidsplay.flow.parents.names import portrait_of, sheet_about
from kidsplay.flow.session import Session

HEADINGS: dict[Page, tuple[str, str]] = {  # each page's title and picture
    "play": (N_("Play and time"), "scenery/sun"),
    "sound": (N_("Voice and sound"), "stickers/drum"),
    "access": (N_("Easier to use"), "ui/hand"),
}
_ON_OWN_PAGES = ("play_minutes", "language")
_ONLY_WITH_A_SWITCH = ("scan_seconds", "scan_aloud")

Change = Callable[..., None]  # stores the settings that it is given as keywords


def rows_of(page: Page, settings: Settings, change: Change, has_terminal: bool = True) -> list[Row]:
    rows: list[Row] = []
    for name, shown in shown_on(page).items():
        if name in _ONLY_WITH_A_SWITCH and not settings.one_switch:
            continue
        # A choice that is already made stays, so that it can be undone.
        if shown.needs_terminal and not has_terminal and getattr(settings, name) == getattr(Settings(), name):
            continue
        now, label, note = getattr(settings, name), tr(shown.label), tr(shown.note)
        if shown.buttons is None:
            rows.append(Switch(name, label, note, now, partial(change, **{name: not now})))
        else:
            texts = {value: tr(text) for value, text in shown.buttons.items()}
            rows.append(Options(_buttons_for(name, texts, now, change), label, note))
    return rows


def _buttons_for(name: str, texts: Mapping[Any, str], now: object, change: Change) -> tuple[Button, ...]:
    """One for each value of a setting."""
    return tuple(
        Button(f"{name}:{value}", text, chosen=value == now, action=partial(change, **{name: value}))
        for value, text in texts.items()
    )


async def needs_page(session: Session, child: Child) -> None:
    """The same rows as the device's. Whatever is set here is the child's own from then on."""
    player = session.players.of(child)
    change = partial(session.players.change_needs, player)

    def sheet() -> Sheet:
        needs = player.needs
        rows = rows_of("access", needs.over(session.preferences.device), change)
        rows = [row for row in rows if not isinstance(row, Switch) or row.command in PERSONAL]
        own = [name for name in PERSONAL if name not in _ON_OWN_PAGES and getattr(needs, name) is not None]
        if own:
            reset = partial(change, **dict.fromkeys(own))
            follow = Button("as_the_device", tr("Follow the device's settings again"), action=reset)
            rows.append(Options((follow,)))
        return Sheet(tr("Easier for {name}", name=child.name), portrait_of(child), tuple(rows))

    await run_page(session.host, sheet)


async def language_page(session: Session, child: Child | None = None) -> None:
    """A child's, or the device's."""
    await run_page(session.host, partial(_language_sheet, session, child))


def _language_sheet(session: Session, child: Child | None) -> Sheet:
    preferences = session.preferences
    names: dict[str | None, str] = {code: language.name for code, language in session.languages.items()}
    if child:
        player = session.players.of(child)
        now, change = player.needs.language, partial(session.players.change_needs, player)
        buttons = _buttons_for("language", {None: tr("The device's"), **names}, now, change)
        note = tr("This child is spoken to and heard in it. Color and number words are learned anew in each.")
    else:
        buttons = _buttons_for("language", names, preferences.device.language, preferences.change)
        note = tr(
            "For these pages, for guests, and for every child who has none of their own. "
            "What a child knows of color and number words is kept for each language."
        )
    rows = Words(tr("Which language?"), note), Options(buttons)
    return Sheet(child.name if child else tr("Language"), "ui/language", rows)


async def time_page(session: Session, child: Child) -> None:
    limits: dict[int | None, str] = {None: tr("Shared")}
    limits |= {value: tr(text) for value, text in (shown_on("play")["play_minutes"].buttons or {}).items()}
    note = tr("In minutes a day. “Shared” is the device's limit, under Play and time.")

    def sheet() -> Sheet:
        player = session.players.of(child)
        change = partial(session.players.change_needs, player)
        buttons = _buttons_for("play_minutes", limits, player.needs.play_minutes, change)
        heading = Words(tr("Play-time limit"), note)
        return sheet_about(child, heading, Options(buttons[:2]), Options(buttons[2:]))

    await run_page(session.host, sheet)


async def device_page(session: Session, page: Page) -> None:
    """After a change to how the narrator sounds, it says a sample."""
    title, picture = HEADINGS[page]
    audible = {name for name, shown in shown_on(page).items() if shown.audible}
    sample: Beats = ()

    def change(**changes: Any) -> None:
        nonlocal sample
        session.preferences.change(**changes)
        sample = (beat(line("parents.sample")),) if audible & changes.keys() else ()

    def sheet() -> Sheet:
        return Sheet(tr(title), picture, tuple(rows_of(page, session.preferences.device, change)))

    while button := await choose(session.host, sheet(), sample):
        await act(button)
