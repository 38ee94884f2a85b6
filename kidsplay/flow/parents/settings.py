"""The pages of plain settings, made from their declarations in `core/settings.py`."""

from typing import Any

from kidsplay.core.beats import Beats, beat
from kidsplay.core.family import Child
from kidsplay.core.lines import line
from kidsplay.core.needs import PERSONAL
from kidsplay.core.parents import Button, Options, Row, Sheet, Switch, Words
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Page, Settings, shown_on
from kidsplay.core.text import tr
from kidsplay.flow.parents.asking import choose, pick
from kidsplay.flow.session import Session

_ON_OWN_PAGES = ("play_minutes", "language")
_ONLY_WITH_A_SWITCH = ("scan_seconds", "scan_aloud")

Changes = dict[str, dict[str, Any]]  # what each command does to the settings


def rows_of(page: Page, settings: Settings) -> tuple[list[Row], Changes]:
    rows: list[Row] = []
    changes: Changes = {}
    if page == "play":  # one half of `rule`; the other is on the corner's first page
        note = tr("In the card game, each child draws two cards and picks one.")
        rows.append(Switch("older", tr("Older-player rule"), note, Rule.OLDER in settings.rule))
        changes["older"] = {"rule": settings.rule ^ Rule.OLDER}
    for name, shown in shown_on(page).items():
        now = getattr(settings, name)
        if name in _ONLY_WITH_A_SWITCH and not settings.one_switch:
            continue
        if shown.buttons is None:
            rows.append(Switch(name, tr(shown.label), tr(shown.note), now))
            changes[name] = {name: not now}
            continue
        buttons = [
            Button(f"{name}:{value}", tr(text), chosen=value == now) for value, text in shown.buttons.items()
        ]
        rows.append(Options(tuple(buttons), tr(shown.label), tr(shown.note)))
        changes |= {f"{name}:{value}": {name: value} for value in shown.buttons}
    return rows, changes


async def sound_page(session: Session) -> None:
    await _page(session, "sound", tr("Voice and sound"), "stickers/drum")


async def access_page(session: Session) -> None:
    await _page(session, "access", tr("Easier to use"), "ui/hand")


async def play_page(session: Session) -> None:
    await _page(session, "play", tr("Rules and time"), "candy/card-double_red")


async def needs_page(session: Session, child: Child) -> None:
    """The same rows as the device's. Whatever is set here is the child's own from then on."""
    preferences = session.preferences
    while True:
        needs = preferences.needs_of(child)
        rows, changes = rows_of("access", needs.over(preferences.device))
        rows = [row for row in rows if not isinstance(row, Switch) or row.command in PERSONAL]
        own = {
            name: None for name in PERSONAL if name not in _ON_OWN_PAGES and getattr(needs, name) is not None
        }
        if own:
            rows.append(Options((Button("as_the_device", tr("Follow the device's settings again")),)))
        title = tr("Easier for {name}", name=child.name)
        if not (command := await choose(session.host, Sheet(title, PortraitOf(child.portrait), tuple(rows)))):
            return
        preferences.change_needs(child, **changes.get(command, own))


async def language_page(session: Session, child: Child | None = None) -> None:
    """A child's, or the device's."""
    preferences = session.preferences
    names: dict[str | None, str] = {code: language.name for code, language in session.languages.items()}
    while True:
        if child:
            title, now, offered = (
                child.name,
                preferences.needs_of(child).language,
                {None: tr("The device's"), **names},
            )
            note = tr(
                "This child is spoken to and heard in it. Color and number words are learned anew in each."
            )
        else:
            title, now, offered = tr("Language"), preferences.device.language, names
            note = tr(
                "For these pages, for guests, and for every child who has none of their own. "
                "What a child knows of color and number words is kept for each language."
            )
        buttons = {
            Button(f"language:{code}", name, chosen=code == now): {"language": code}
            for code, name in offered.items()
        }
        sheet = Sheet(title, "ui/language", (Words(tr("Which language?"), note), Options(tuple(buttons))))
        if not (change := await pick(session.host, sheet, buttons)):
            return
        preferences.change_needs(child, **change) if child else preferences.change(**change)


async def time_page(session: Session, child: Child) -> None:
    limits: dict[int | None, str] = {None: tr("Shared")}
    limits |= {value: tr(text) for value, text in (shown_on("play")["play_minutes"].buttons or {}).items()}
    note = tr("In minutes a day. “Shared” is the device's limit, under Rules and time.")
    while True:
        now = session.preferences.needs_of(child).play_minutes
        buttons = {
            Button(f"play_minutes:{value}", text, chosen=value == now): {"play_minutes": value}
            for value, text in limits.items()
        }
        rows = Words(tr("Play-time limit"), note), Options(tuple(buttons)[:2]), Options(tuple(buttons)[2:])
        if not (
            change := await pick(session.host, Sheet(child.name, PortraitOf(child.portrait), rows), buttons)
        ):
            return
        session.preferences.change_needs(child, **change)


async def _page(session: Session, page: Page, title: str, picture: str) -> None:
    audible = {name for name, shown in shown_on(page).items() if shown.audible}
    sample: Beats = ()
    while True:
        rows, changes = rows_of(page, session.preferences.device)
        if not (command := await choose(session.host, Sheet(title, picture, tuple(rows)), sample)):
            return
        session.preferences.change(**changes[command])
        sample = (beat(line("parents.sample")),) if audible & changes[command].keys() else ()
