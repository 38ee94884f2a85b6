"""The list of children, adding one, and each child's own page."""

import math
from dataclasses import replace

from kidsplay.core.family import GROWN_UP, MOST_CHILDREN, Child, alphabetical, animal_of, labels
from kidsplay.core.limits import AGES, check_room_for_a_child
from kidsplay.core.parents import Button, Options, Row, Sheet, Switch, Tiles, Words
from kidsplay.core.pictures import Numeral, Picture, PortraitOf
from kidsplay.core.seats import Rule
from kidsplay.core.store import Refused
from kidsplay.core.text import N_, plain, tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import choose, confirm, pick
from kidsplay.flow.parents.joining import join_page
from kidsplay.flow.parents.lessons import lessons_page
from kidsplay.flow.parents.names import (
    ask_how_it_sounds,
    ask_name,
    is_clear_enough,
    name_page,
    portrait_of,
    rename,
)
from kidsplay.flow.parents.pictures import pictures_page
from kidsplay.flow.parents.progress import show_progress
from kidsplay.flow.parents.settings import language_page, needs_page, time_page
from kidsplay.flow.parents.voice import voice_page
from kidsplay.flow.session import Session

YOUNGER_RULE = N_("No card or spin ever sends a child backward or takes a chip away.")
YOUNGER_BELOW_AGE = 5
CHILDREN_A_PAGE = 24
_ONLY_FOR_CHILDREN = ("progress", "lessons", "pictures", "time")

_RULES: dict[str, tuple[Rule | None, str, str]] = {
    "rule:family": (None, N_("Family's"), N_("Follows the switches for everyone.")),
    "rule:classic": (Rule.CLASSIC, N_("Classic"), N_("The usual rules, setbacks and all.")),
    "rule:younger": (Rule.YOUNGER, N_("Younger"), N_("Is never sent backward.")),
    "rule:older": (Rule.OLDER, N_("Older"), N_("Draws two cards and picks one.")),
    "rule:both": (Rule.YOUNGER | Rule.OLDER, N_("Both"), N_("Picks from two cards, and never goes back.")),
}


async def list_children(session: Session) -> None:
    page = 0
    while True:
        children = alphabetical(session.store.children())
        pages = max(math.ceil(len(children) / CHILDREN_A_PAGE), 1)
        page %= pages
        shown = children[page * CHILDREN_A_PAGE :][:CHILDREN_A_PAGE]
        written = labels(children)
        tiles = {tile_of(child, written[child.id], f"child:{child.id}"): child for child in shown}
        command = await choose(session.host, _list_sheet(tuple(tiles), page, pages))
        if command is None:
            return
        if command == "add_child":
            await add_child(session)
        elif command in ("previous", "next"):
            page += 1 if command == "next" else -1
        else:
            await _child_page(
                session, next(child.id for tile, child in tiles.items() if tile.command == command)
            )


def tile_of(child: Child, label: str, command: str | None) -> Button:
    return Button(command, label, portrait_of(child))


def _list_sheet(tiles: tuple[Button, ...], page: int, pages: int) -> Sheet:
    body: Row = Tiles(tiles)
    if not tiles:
        body = Words(
            tr("Nobody is set up yet."),
            tr("Guests can play anyway. A child gets a portrait, a rule and progress."),
        )
    buttons = [Button("add_child", tr("Add a child"), "ui/plus", tone="go")]
    if pages > 1:
        buttons = [Button("previous", tr("Previous")), *buttons, Button("next", tr("Next"))]
    title = (
        tr("Children") if pages == 1 else tr("Children, page {page} of {pages}", page=page + 1, pages=pages)
    )
    return Sheet(title, "portraits/fox", (body, Options(tuple(buttons))))


async def add_child(session: Session) -> None:
    if child := await enroll(session):
        await _child_page(session, child.id)


async def enroll(session: Session) -> Child | None:
    host = session.host
    try:
        check_room_for_a_child(len(session.store.children()))
        name: str | None = ""
        age = None
        while age is None:
            if (name := await ask_name(host, tr("Add a child"), name or "")) is None:
                return None
            if await is_clear_enough(session, name):
                age = await _ask_age(host, name, "portraits/guest")
        child = session.store.add_child(name or "", age)
    except Refused as refusal:
        await choose(host, Sheet(tr("Add a child"), "ui/alert", (Words(str(refusal)),)))
        return None
    child = await ask_how_it_sounds(session, child)
    if age < YOUNGER_BELOW_AGE and Rule.YOUNGER not in session.settings.rule:
        await _suggest_younger_rule(session, child)
    return child


async def _suggest_younger_rule(session: Session, child: Child) -> None:
    why = Words(tr("Children under five often enjoy the younger-player rule."), tr(YOUNGER_RULE))
    buttons = (
        Button("use_younger", tr("Use it for this child"), "ui/check", tone="go"),
        Button("not_now", tr("Not now")),
    )
    sheet = Sheet(child.name, portrait_of(child), (why, Options(buttons)))
    if await choose(session.host, sheet) == "use_younger":
        session.store.save_child(replace(child, rule=Rule.YOUNGER))


async def _ask_age(host: Host, name: str, picture: Picture, age: int | None = None) -> int | None:
    ages = {
        Button(f"age:{each}", tr("Age {age}", age=each), Numeral(each), chosen=each == age): each
        for each in AGES
    }
    ages[Button("age:grown_up", tr("A grown-up"), "bears/bear-heart", chosen=age == GROWN_UP)] = GROWN_UP
    rows = (Words(tr("How old?"), tr("The youngest child goes first.")), Tiles(tuple(ages)))
    return await pick(host, Sheet(name, picture, rows), ages)


async def _child_page(session: Session, id: int) -> None:
    store = session.store
    while (child := store.child(id)) and (
        command := await choose(session.host, _child_sheet(session, child))
    ):
        if command in _RULES:
            store.save_child(replace(child, rule=_RULES[command][0]))
        elif command == "coach":
            store.save_child(replace(child, coached=not child.coached))
        else:
            await _DETAILS[command](session, child)


def _child_sheet(session: Session, child: Child) -> Sheet:
    everyone = session.store.children()
    rules = tuple(
        Button(command, tr(text), chosen=rule == child.rule) for command, (rule, text, _) in _RULES.items()
    )
    meaning = next(tr(note) for rule, _, note in _RULES.values() if rule == child.rule)
    coach = (
        tr("Already on for every child.")
        if session.settings.teach
        else tr("Teaches colors and counting during games.")
    )
    tiles = (
        Button("progress", tr("Progress"), "ui/star"),
        Button("lessons", tr("Lessons"), "map/meet-colors"),
        Button("pictures", tr("Pictures"), "making/tile-coloring"),
        Button("needs", tr("Easier to use"), "ui/hand"),
        Button("time", tr("Play time"), "scenery/sun"),
        Button("language", session.language_of(child).name, "ui/language"),
        Button("say_name", tr("Name is spoken") if child.name_accepted else tr("Hear the name"), "ui/again"),
        Button("learn_voice", tr("Learn my voice"), "ui/ear"),
        Button("portrait", tr("Portrait"), portrait_of(child)),
        Button(
            "age", tr("A grown-up") if child.grown_up else tr("Age {age}", age=child.age), "bears/cupcake"
        ),
        Button("rename", tr("Rename"), "things/crayon-blue"),
        *([Button("join", tr("Here twice?"), "ui/plus")] if len(everyone) > 1 else []),
        Button("remove", tr("Remove"), "ui/cross", tone="danger"),
    )
    rows: tuple[Row, ...] = (
        Options(rules, tr("Rule"), meaning),
        Switch("coach", tr("Coach"), coach, child.coached),
        Tiles(tiles),
    )
    if child.grown_up:
        rows = (
            Words(tr("A grown-up plays by the classic rule, with no coach and no progress.")),
            Tiles(tuple(tile for tile in tiles if tile.command not in _ONLY_FOR_CHILDREN)),
        )
    return Sheet(labels(everyone)[child.id], portrait_of(child), rows)


async def _learn_voice(session: Session, child: Child) -> None:
    with session.attending(child.id):
        await voice_page(session, child)


async def _change_age(session: Session, child: Child) -> None:
    if age := await _ask_age(session.host, child.name, portrait_of(child), child.age):
        session.store.save_child(replace(child, age=age))


async def _change_portrait(session: Session, child: Child) -> None:
    """Each animal once, in its first frame that no other child has."""
    taken = {other.portrait for other in session.store.children()}
    offered = {animal_of(each): each for each in reversed(range(MOST_CHILDREN)) if each not in taken}
    offered[animal_of(child.portrait)] = child.portrait
    tiles = {
        Button(f"portrait:{each}", tr(animal).title(), PortraitOf(each), chosen=each == child.portrait): each
        for animal, each in sorted(offered.items())
    }
    portrait = await pick(session.host, Sheet(child.name, portrait_of(child), (Tiles(tuple(tiles)),)), tiles)
    if portrait is not None:
        try:
            session.store.save_child(replace(child, portrait=portrait))
        except Refused as refusal:  # a second copy of the app was quicker
            session.host.stage.notice(str(refusal))


async def _remove(session: Session, child: Child) -> None:
    has_namesake = sum(plain(each.name) == plain(child.name) for each in session.store.children()) > 1
    consequence = Words(
        tr("This cannot be undone. If this child is here twice, join the two instead.")
        if has_namesake
        else tr("This cannot be undone."),
        tr(
            "The name, progress, stickers, pictures and learned voice go, and so do any damaged files "
            "that were set aside. In games shared with others, the seat becomes a guest's. "
            "Other devices remove the child too when they import this one's backup."
        ),
    )
    if await confirm(
        session.host, tr("Remove {name}?", name=child.name), portrait_of(child), consequence, tr("Remove")
    ):
        session.store.remove_child(child.id)
        session.host.narrator.forget_names()


_DETAILS = {
    "progress": show_progress,
    "lessons": lessons_page,
    "pictures": pictures_page,
    "needs": needs_page,
    "time": time_page,
    "say_name": name_page,
    "learn_voice": _learn_voice,
    "language": language_page,
    "portrait": _change_portrait,
    "age": _change_age,
    "rename": rename,
    "join": join_page,
    "remove": _remove,
}
