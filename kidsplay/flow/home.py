"""The home screen: big pictures, each named aloud."""

from collections.abc import Sequence
from typing import Any

from kidsplay.core.beats import PointAt, beat
from kidsplay.core.choices import AGAIN, HELP, PARENTS, Choice, Prompt
from kidsplay.core.family import Child
from kidsplay.core.game import Game
from kidsplay.core.lines import line
from kidsplay.core.scenes import Menu
from kidsplay.flow import parents
from kidsplay.flow.lessons import menu as learn
from kidsplay.flow.play.loop import play
from kidsplay.flow.play.seating import sit_down
from kidsplay.flow.play.who import choose_children
from kidsplay.flow.session import Session
from kidsplay.games import GAMES, games_on_offer

LESSONS = Choice("lessons", ("lessons", "colors", "counting"), "lessons/tile", line("app.lessons"))
RESUME = "resume"


async def home(session: Session) -> None:
    """One choice, and all that follows from it. Raises WentHome."""
    session.host.listener.trust_the_room()
    command = await _choose(session)
    if command == PARENTS.command:
        await parents.visit(session)
    elif command == RESUME:
        await resume(session)
    elif command == LESSONS.command:
        await _lessons(session)
    else:
        await _start(session, GAMES[command])


async def resume(session: Session) -> None:
    if saved := session.store.last_game():
        await play(session, saved)


async def _lessons(session: Session) -> None:
    children = await choose_children(session, 1)
    child = children[0] if children else None
    if game := await learn.lessons(session, child):
        await _start(session, game, children, ask_who=bool(children))


async def _start(
    session: Session, game: Game[Any], children: Sequence[Child] = (), ask_who: bool = True
) -> None:
    if ask_who:
        children = await choose_children(session, len(game.pieces), children)
    await play(session, await sit_down(session, game, children))


async def _choose(session: Session) -> str:
    settings = session.settings
    offered = games_on_offer(settings)
    has_lessons = settings.lessons != ()
    tiles = tuple(game.tile for game in offered if game.on_home_screen or not has_lessons)
    tiles += (LESSONS,) if has_lessons else ()
    saved = session.store.last_game()
    last = next((game for game in offered if saved and game.id == saved.game), None)
    main = Choice(RESUME, ("keep_playing",), last.tile.picture, line("app.resume")) if last else None
    choices = (*tiles, main) if main else tiles

    session.host.show(Menu("home", "home/backdrop", tiles, main))
    naming = tuple(beat(choice.name, cue=PointAt(choice.command)) for choice in choices if choice.name)
    touching = beat(line("app.touch_a_picture"), cue=PointAt(choices[0].command) if choices else None)
    prompt = Prompt(
        (*choices, PARENTS),
        (beat(line("app.welcome")), *naming),
        reminder=(touching,),
        help=(*naming, touching),
        controls=(AGAIN, HELP),
    )
    return (await session.host.ask(prompt)).command
