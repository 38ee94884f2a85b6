"""The home screen: big pictures, each named aloud."""

from kidsplay.core.beats import PointAt, beat
from kidsplay.core.choices import AGAIN, HELP, PARENTS, Choice, Prompt
from kidsplay.core.family import SavedGame
from kidsplay.core.language import Language
from kidsplay.core.lines import Line, line
from kidsplay.core.player import Player
from kidsplay.core.scenes import Menu, Regular
from kidsplay.flow.addressing import tile_of
from kidsplay.flow.regulars import last_group
from kidsplay.flow.session import Session
from kidsplay.flow.welcome import WELCOME
from kidsplay.games import GAMES, tiles_on_offer

LESSONS = Choice("lessons", ("lessons", "colors", "counting"), "lessons/tile", line("app.lessons"))
MY_ROOM = Choice("room", ("my_room",), "castle/tile", line("castle.your_room"))
RESUME, LANGUAGE = "resume", "language"


async def home(session: Session) -> None:
    """One choice, and all that follows from it. Raises WentHome."""
    session.listener.trust_the_room()
    command = await _choose(session)
    from kidsplay.flow import activities, parents

    if command == PARENTS.command:
        await parents.visit(session)
    elif command == WELCOME.command:
        await parents.welcome(session)
    elif command == LANGUAGE:
        session.players.change_needs(session.players.of(None), language=_next_language(session).code)
        await session.host.tell([beat(line("app.language"))])
    elif command == RESUME:
        await activities.resume(session)
    elif command == LESSONS.command:
        await activities.lessons(session)
    elif command == MY_ROOM.command:
        await activities.room(session)
    elif player := _regulars(session).get(command):
        await activities.new_animal(session, player)
    else:
        await activities.start(session, GAMES[command])


async def _choose(session: Session) -> str:
    settings = session.settings
    offered = tiles_on_offer(settings)
    tiles = (*offered, LESSONS) if settings.lessons != () else tuple(offered)
    tiles += (MY_ROOM,) if offered and not session.public else ()  # a visitor's would be empty
    # In a class, the next child would take a classmate's game. Their own waits behind their portrait.
    saved = None if session.kiosk and not session.public else session.store.last_game()
    last = next((tile for tile in offered if saved and tile.command == saved.game), None)
    main = Choice(RESUME, ("keep_playing",), last.picture, line("app.resume")) if last else None
    # A visitor cannot pass the gate, and may not understand a word so far. So it names itself.
    other = _next_language(session)
    switch = Choice(LANGUAGE, picture="ui/language", name=Line("app.language", language=other.code))
    aside = switch if session.public and len(session.languages) > 1 else None
    choices = tuple(filter(None, (*tiles, main, aside)))

    note = session.welcome.note()
    owners = _owners(session, saved) if saved and main else ()
    by_command = _regulars(session)
    regulars = list(by_command.values())
    faces = [tile_of(each.child) for each in regulars if each.child]
    session.host.show(
        Menu(
            "home",
            "home/backdrop",
            tiles,
            main,
            labels={LANGUAGE: other.name},
            owners=owners,
            note=note,
            aside=aside,
            controls=(AGAIN, HELP),
            regulars=_pictures_of(session, by_command),
        )
    )
    naming = tuple(beat(choice.name, cue=PointAt(choice.command)) for choice in choices if choice.name)
    touching = beat(line("app.touch_a_picture"), cue=PointAt(choices[0].command) if choices else None)
    just_back = any(map(session.greetings.is_due, regulars))
    question = "welcome.today" if just_back else "welcome.now" if regulars else "app.welcome"
    asking = (beat(line(question)), *naming)
    animal_help = [beat(line("welcome.pick_or_animal"), cue=PointAt(each.command)) for each in faces[:1]]
    with session.greetings.of(regulars if just_back else ()) as hello:
        prompt = Prompt(
            (*choices, *faces, PARENTS, *([WELCOME] if note else [])),
            (*hello, *asking),
            reminder=(touching,),
            help=(*naming, touching, *animal_help),
        )
        return (await session.host.ask(prompt)).command


def _regulars(session: Session) -> dict[str, Player]:
    """By the command of her portrait."""
    return {tile_of(each.child).command: each for each in last_group(session) if each.child}


def _pictures_of(session: Session, players: dict[str, Player]) -> tuple[Regular, ...]:
    written = session.players.labels()
    memories = ((command, each.child, session.greetings.memory_of(each)) for command, each in players.items())
    return tuple(
        Regular(command, child.portrait, written[child.id], memory and memory.picture)
        for command, child, memory in memories
        if child
    )


def _owners(session: Session, saved: SavedGame) -> tuple[int | None, ...]:
    """Their portraits. With nobody set up, every game is the guests'."""
    portraits = {child.id: child.portrait for child in session.store.children()}
    return tuple(portraits.get(seat.child or 0) for seat in saved.seats if portraits and not seat.friend)


def _next_language(session: Session) -> Language:
    every = list(session.languages.values())
    return every[(every.index(session.languages[session.players.of(None).language]) + 1) % len(every)]
