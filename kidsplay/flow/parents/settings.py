"""The pages of plain settings, made from their declarations in `core/settings.py`."""

from typing import Any

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import line
from kidsplay.core.parents import Button, Options, Row, Sheet, Switch
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Page, Settings, shown_on
from kidsplay.core.text import tr
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.session import Session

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


async def _page(session: Session, page: Page, title: str, picture: str) -> None:
    audible = {name for name, shown in shown_on(page).items() if shown.audible}
    sample: Beats = ()
    while True:
        rows, changes = rows_of(page, session.settings)
        if not (command := await choose(session.host, Sheet(title, picture, tuple(rows)), sample)):
            return
        session.preferences.change(**changes[command])
        sample = (beat(line("parents.sample")),) if audible & changes[command].keys() else ()
