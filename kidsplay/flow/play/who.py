"""The children find their portraits. With nobody set up, this screen never shows."""

import math
from collections.abc import Sequence

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import MENU_CONTROLS, Choice, Prompt
from kidsplay.core.family import Child, animal_of
from kidsplay.core.lines import Line, Name, line
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.scenes import Menu
from kidsplay.flow.session import Session

PORTRAITS_A_PAGE = 22
GO = Choice("go", ("go", "play", "start", "done"), "ui/play")
GUEST = Choice("guest", ("guest",), "portraits/guest")
MORE = Choice("more", picture="ui/more")


def greeting(name: Name | None, portrait: int) -> Line:
    return line("app.player", player=name) if name else line("app.animal", animal=animal_of(portrait))


async def choose_children(session: Session, most: int, seated: Sequence[Child] = ()) -> list[Child]:
    """Those who sit down; none means guests. Where there is one seat, the first touch takes it."""
    host, children = session.host, session.store.children()
    if not children:
        return []
    by_command = {f"child_{child.id}": child for child in children}
    chosen = [command for command, child in by_command.items() if child in seated]
    page = 0
    asking = beat(line("app.who"))
    beats: Beats = (asking,)
    while True:
        tiles = (*_page(list(by_command.items()), page), GUEST)
        main = GO if most > 1 else None
        host.show(Menu("who", "home/backdrop", tiles, main, frozenset(chosen)))
        reminder = beat(line("app.press_go"), cue=PointAt(GO.command)) if chosen else asking
        explained = (beat(line("app.who_help")), *([reminder] if chosen else []))
        choices = (*tiles, GO) if main else tiles
        prompt = Prompt(choices, beats, (reminder,), explained, again=(asking,), controls=MENU_CONTROLS)
        answer = await host.ask(prompt)
        command, beats = answer.command, ()
        if command in (GO.command, GUEST.command):
            return [by_command[each] for each in chosen]
        if command == MORE.command:
            page += 1
            continue
        child = by_command[command]
        hello = beat(greeting(child.spoken_name, child.portrait))
        if command in chosen and answer.by == "voice":
            beats = (hello,)  # a child who repeats "fox!" after the narrator is not leaving
        elif command in chosen:
            chosen.remove(command)
        elif most == 1:
            await host.tell((hello,), controls=())
            return [child]
        elif len(chosen) == most:
            beats = (beat(line("app.table_full")),)
        else:
            chosen.append(command)
            beats = (hello,)


def _page(children: Sequence[tuple[str, Child]], page: int) -> list[Choice]:
    pages = math.ceil(len(children) / PORTRAITS_A_PAGE)
    shown = children[page % pages * PORTRAITS_A_PAGE :][:PORTRAITS_A_PAGE]
    tiles = [
        Choice(command, (animal_of(child.portrait),), PortraitOf(child.portrait)) for command, child in shown
    ]
    return [*tiles, MORE] if pages > 1 else tiles
