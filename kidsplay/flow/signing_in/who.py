"""The children find their portraits. With nobody set up, this screen never shows."""

from collections.abc import Sequence

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.family import Child
from kidsplay.core.lines import line
from kidsplay.core.paging import on_page
from kidsplay.core.player import Player
from kidsplay.core.scenes import Menu
from kidsplay.flow.addressing import name_of, tile_of
from kidsplay.flow.admission import admit
from kidsplay.flow.session import Session

PORTRAITS_A_PAGE = 22
GO = Choice("go", ("go", "play", "start", "done"), "ui/play")
GUEST = Choice("guest", ("guest",), "portraits/guest")
MORE = Choice("more", picture="ui/more")


async def choose_players(
    session: Session,
    most: int,
    grown_ups: bool = True,
    question: Beats = (),
) -> list[Player]:
    """Those who sit down. With nobody set up, there are none."""
    host = session.host
    children = [child for child in session.store.children() if grown_ups or not child.grown_up]
    if not children:
        session.presence.was_absent = False
        return []
    players = {tile_of(child).command: session.players.of(child) for child in children}
    players[GUEST.command] = session.players.of(None)
    written = session.players.labels()
    names = {command: written[player.id] for command, player in players.items()}
    chosen: list[str] = []
    greeted: list[Player] = []
    page = 0
    asking = beat(line("app.who"))
    beats = question or (asking,)
    while True:
        tiles = (*_page(children, page), GUEST)
        shown = (players[tile.command] for tile in tiles if tile != MORE)
        resting = tuple(each.portrait for each in shown if session.playtime.must_rest(each))
        host.show(Menu("who", "home/backdrop", tiles, GO, frozenset(chosen), names, sleepers=resting))
        reminder = beat(line("app.press_go"), cue=PointAt(GO.command)) if chosen else asking
        explained = (beat(line("app.who_help")), *([reminder] if chosen else []))
        # Once somebody is chosen, one more press of a single switch goes on.
        choices = (GO, *tiles) if chosen else (*tiles, GO)
        with session.greetings.of(greeted) as hello:
            answer = await host.ask(
                Prompt(choices, (*hello, *beats), (reminder,), explained, again=(asking,))
            )
        command, beats, greeted = answer.command, (), []
        if session.presence.was_absent:  # those chosen have walked off, and so has the adult who let them in
            session.presence.was_absent, chosen = False, []
            session.clear_the_table()
        if command == MORE.command:
            page += 1
        elif command == GO.command and chosen:
            return [players[each] for each in chosen]
        elif command == GO.command:
            # Going on as a guest would cost a child their own rule, and nobody would know.
            beats = (
                beat(line("app.who_first"), cue=PointAt(tiles[0].command) if len(children) == 1 else None),
            )
        elif command in chosen and answer.by != "voice" and most > 1:
            chosen.remove(command)
        else:
            joined, beats = _join(session, chosen, command, players[command], most)
            beats = players[command].told(*beats)
            if await admit(session, [players[each] for each in joined]):
                chosen, greeted = joined, [players[command]] if command in joined else []
            else:
                beats = (asking,)


def _join(
    session: Session, chosen: list[str], command: str, player: Player, most: int
) -> tuple[list[str], Beats]:
    """Where there is one seat, the newcomer takes it. So a stray touch opens nobody's lessons."""
    if session.playtime.must_rest(player):
        return chosen, (beat(name_of(player)), beat(line("app.resting")))
    if most == 1:
        return [command], (beat(line("app.is_that_you"), cue=PointAt(GO.command)),)
    if command in chosen:  # a child who repeats "fox!" after the narrator is not leaving
        return chosen, ()
    return (chosen, (beat(line("app.table_full")),)) if len(chosen) == most else ([*chosen, command], ())


def _page(children: Sequence[Child], page: int) -> list[Choice]:
    tiles = list(map(tile_of, on_page(children, page, PORTRAITS_A_PAGE)))
    return [*tiles, MORE] if len(children) > PORTRAITS_A_PAGE else tiles
