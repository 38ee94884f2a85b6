"""The list of children, adding one, and each child's own page."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from kidsplay.core.family import (
    GROWN_UP,
    Child,
    alphabetical,
    animal_of,
    labels,
    portraits_for,
)
from kidsplay.core.limits import AGES, check_room_for_a_child
from kidsplay.core.parents import Button, Options, Row, Sheet, Switch, Tiles, Words
from kidsplay.core.pictures import Numeral, Picture, PortraitOf
from kidsplay.core.seats import RULE_TITLES, Rule
from kidsplay.core.store import Refused
from kidsplay.core.text import N_, plain, tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import ClosePage, choose, confirm, run_page
from kidsplay.flow.parents.joining import join_page
from kidsplay.flow.parents.lessons import lessons_page
from kidsplay.flow.parents.names import (
    ask_how_it_sounds,
    ask_name,
    confirm_if_taken,
    portrait_of,
    rename,
    sheet_about,
)
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.pictures import pictures_page
from kidsplay.flow.parents.progress import show_progress
from kidsplay.flow.parents.rules import suggest_a_rule
from kidsplay.flow.parents.settings import language_page, needs_page, time_page
from kidsplay.flow.parents.voice import voice_page
from kidsplay.flow.session import Session

CHILDREN_A_PAGE = 24
_ONLY_FOR_CHILDREN = ("progress", "lessons", "pictures", "time")

_ChildPage = Callable[[Session, Child], Awaitable[object]]
_RULES: dict[Rule | None, tuple[str, str]] = {  # each one's command and meaning
    None: ("rule:family", N_("Follows the switches for everyone.")),
    Rule.CLASSIC: ("rule:classic", N_("The usual rules, setbacks and all.")),
    Rule.YOUNGER: ("rule:younger", N_("Is never sent backward.")),
    Rule.OLDER: ("rule:older", N_("Draws two cards and picks one.")),
    Rule.YOUNGER | Rule.OLDER: ("rule:both", N_("Picks from two cards, and never goes back.")),
}


async def list_children(session: Session) -> None:
    await run_page(session.host, partial(_list_sheet, session, Pager(CHILDREN_A_PAGE)))


def _list_sheet(session: Session, pager: Pager) -> Sheet:
    children = alphabetical(session.store.children())
    written = labels(children)

    def tile(child: Child) -> Button:
        action = partial(_child_page, session, child.id)
        return Button(f"child:{child.id}", written[child.id], portrait_of(child), action=action)

    body: Row = Tiles(tuple(map(tile, pager.page_of(children))))
    if not children:
        note = tr("Guests can play anyway. A child gets a portrait, a rule and progress.")
        body = Words(tr("Nobody is set up yet."), note)
    add = Button("add_child", tr("Add a child"), "ui/plus", tone="go", action=partial(add_child, session))
    return Sheet(tr("Children"), "portraits/fox", (body, *pager.rows(add)))


async def add_child(session: Session) -> None:
    if child := await enroll(session):
        await _child_page(session, child.id)


async def enroll(session: Session) -> Child | None:
    """Asks for a name and an age, and stores the child. "Back" from the age returns to the name."""
    host = session.host
    try:
        check_room_for_a_child(len(session.store.children()))
        name: str | None = ""
        age = None
        while age is None:
            if (name := await ask_name(host, tr("Add a child"), name or "")) is None:
                return None
            if await confirm_if_taken(session, name):
                age = await _ask_age(host, name, "portraits/guest")
        child = replace(session.store.add_child(name or "", age), coached=True)
        session.store.save_child(child)
    except Refused as refusal:
        await choose(host, Sheet(tr("Add a child"), "ui/alert", (Words(str(refusal)),)))
        return None
    child = await ask_how_it_sounds(session, child)
    await suggest_a_rule(session, child)
    return child


async def _ask_age(host: Host, name: str, picture: Picture, now: int | None = None) -> int | None:
    tiles = (
        *(Button(f"age:{n}", tr("Age {age}", age=n), Numeral(n), chosen=n == now, value=n) for n in AGES),
        Button("age:grown_up", tr("A grown-up"), "bears/bear-heart", chosen=now == GROWN_UP, value=GROWN_UP),
    )
    rows = (Words(tr("How old?"), tr("The youngest child goes first.")), Tiles(tiles))
    age: int | None = await run_page(host, Sheet(name, picture, rows))
    return age


async def _child_page(session: Session, id: int) -> None:
    await run_page(session.host, partial(_child_sheet, session, id))


def _child_sheet(session: Session, id: int) -> Sheet:
    if not (child := session.store.child(id)):
        raise ClosePage  # the child has been removed

    def change(**changes: Any) -> None:
        session.store.save_child(replace(child, **changes))

    def tile(command: str, text: str, picture: Picture, page: _ChildPage) -> Button:
        return Button(command, text, picture, action=partial(page, session, child))

    everyone = session.store.children()
    rules = tuple(
        Button(command, tr(RULE_TITLES[rule]), chosen=rule == child.rule, action=partial(change, rule=rule))
        for rule, (command, _) in _RULES.items()
    )
    _, meaning = _RULES[child.rule]
    coach = (
        tr("Already on for every child.")
        if session.settings.teach
        else tr("Teaches colors and counting during games.")
    )
    language = session.languages[session.players.of(child).language].name
    name = tr("Name is spoken") if child.name_accepted else tr("Hear the name")
    age = tr("A grown-up") if child.grown_up else tr("Age {age}", age=child.age)
    tiles = (
        tile("progress", tr("Progress"), "ui/star", show_progress),
        tile("lessons", tr("Lessons"), "map/meet-colors", lessons_page),
        tile("pictures", tr("Pictures"), "making/tile-coloring", pictures_page),
        tile("needs", tr("Easier to use"), "ui/hand", needs_page),
        tile("time", tr("Play time"), "scenery/sun", time_page),
        tile("language", language, "ui/language", language_page),
        tile("say_name", name, "ui/again", ask_how_it_sounds),
        tile("learn_voice", tr("Learn my voice"), "ui/ear", _learn_voice),
        tile("portrait", tr("Portrait"), portrait_of(child), _change_portrait),
        tile("age", age, "bears/cupcake", _change_age),
        tile("rename", tr("Rename"), "things/crayon-blue", rename),
        *([tile("join", tr("Here twice?"), "ui/plus", join_page)] if len(everyone) > 1 else []),
        Button("remove", tr("Remove"), "ui/cross", tone="danger", action=partial(_remove, session, child)),
    )
    rows: tuple[Row, ...] = (
        Options(rules, tr("Rule"), tr(meaning)),
        Switch("coach", tr("Coach"), coach, child.coached, partial(change, coached=not child.coached)),
        Tiles(tiles),
    )
    if child.grown_up:
        rows = (
            Words(tr("A grown-up plays by the classic rule, with no coach and no progress.")),
            Tiles(tuple(each for each in tiles if each.command not in _ONLY_FOR_CHILDREN)),
        )
    return Sheet(labels(everyone)[child.id], portrait_of(child), rows)


async def _learn_voice(session: Session, child: Child) -> None:
    with session.players.seated_meanwhile(session.players.of(child)):
        await voice_page(session, child)


async def _change_age(session: Session, child: Child) -> None:
    if age := await _ask_age(session.host, child.name, portrait_of(child), child.age):
        session.store.save_child(replace(child, age=age))


async def _change_portrait(session: Session, child: Child) -> None:
    tiles = []
    for each in sorted(portraits_for(child, session.store.children()), key=animal_of):
        text, chosen = tr(animal_of(each)).title(), each == child.portrait
        tiles.append(Button(f"portrait:{each}", text, PortraitOf(each), chosen=chosen, value=each))
    portrait = await run_page(session.host, sheet_about(child, Tiles(tuple(tiles))))
    if portrait is not None:
        try:
            session.store.save_child(replace(child, portrait=portrait))
        except Refused as refusal:  # a second copy of the app was quicker
            session.stage.notice(str(refusal))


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
    question = tr("Remove {name}?", name=child.name)
    if await confirm(session.host, question, portrait_of(child), consequence, tr("Remove")):
        session.store.remove_child(child.id)
        session.narrator.forget_names()
