"""The end of every game: a party in the castle, with another game on offer all the while."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Choice
from kidsplay.core.family import animal_of
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.flow.addressing import address, greeting
from kidsplay.flow.artworks.room import ROOM
from kidsplay.flow.castle.hall import Hall
from kidsplay.flow.castle.rooms import visit_room
from kidsplay.flow.castle.scenes import YES, Dance, Door, EnterRoom, Party, ShowSticker
from kidsplay.flow.making.bench import Bench
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.play.match import Match
from kidsplay.flow.session import Session

QUIET_SECONDS = 8.0  # before the narrator suggests a toy, and then another game


async def party(session: Session, match: Match) -> bool:
    """Whether the children want another game. Raises WentHome."""
    welcome = _welcome(match)
    if session.playtime.over:
        session.host.show(_scene(match, _doors(session, match)))
        await session.host.tell(welcome, match.addressee)
    while not session.playtime.over:
        left_by = await with_breaks(session, partial(_in_the_hall, session, match, welcome), match.addressee)
        if not isinstance(left_by, Player):
            return left_by == YES.command
        await visit_room(session, [left_by])
        match.look_players_up()
        welcome = ()
    return False


async def _in_the_hall(session: Session, match: Match, welcome: Beats, resumed: bool) -> Player | str | None:
    """Whose room is entered, or else as `Bench.run`. After a roll call, the doors may be fewer or more."""
    doors = _doors(session, match)
    opening = (*welcome, *_invitation(match, doors, by_name=not welcome))
    hall = Hall(_scene(match, doors), match.game.keeper, opening, match.to_all, match.luck("party"))
    left_by = await Bench(session, hall, hall.exits, match.addressee, QUIET_SECONDS).until_a_break(resumed)
    for door, owner in doors.items():
        if door.choice.command == left_by:
            await session.host.tell([beat(cue=EnterRoom(left_by))])
            return owner
    return left_by


def _scene(match: Match, doors: Iterable[Door]) -> Party:
    winner, stickers = match.saved.arrived[0], match.saved.stickers
    return Party(match.game.id, match.seats, winner, stickers, tuple(doors), {}, lambda gesture: None)


def _welcome(match: Match) -> Beats:
    cheer = ("app.party", "app.took_turns")[match.luck("cheer") % 2]
    greeting = beat(line(f"castle.{match.game.keeper}_welcome"), line(cheer), cue=Dance())
    return (*match.to_all(greeting), *_stickers(match))


def _stickers(match: Match) -> Beats:
    stickers = {seat: sticker for seat, sticker in enumerate(match.saved.stickers) if sticker}
    if not stickers:
        return ()
    alone = sum(not seat.friend for seat in match.seats) == 1
    beats = [beat(line("lesson.present" if len(stickers) == 1 else "app.stickers_for_all"))]
    for seat, sticker in stickers.items():
        owner = replace(match.seats[seat], away=False)  # the sticker is hers, whoever finished her game
        name = () if alone else (owner.name_line,)
        handing = beat(*name, line("lesson.sticker", sticker=sticker), cue=ShowSticker(seat))
        beats += match.player_at(owner).told(handing)
    return tuple(beats)


def _doors(session: Session, match: Match) -> dict[Door, Player]:
    """Of the children who are here. Guests share one. "My room" is the first with a present waiting."""
    owners = [session.players.with_id(id) for id in dict.fromkeys(each.id for each in match.playing)]
    waiting = {each: bool(each.records.load(ROOM).presents) for each in owners if not each.grown_up}
    first, doors = max(waiting, key=waiting.__getitem__, default=None), {}
    for number, (owner, has_present) in enumerate(waiting.items(), 1):
        child, words = owner.child, ("my_room", "present") if owner is first else ()
        choice = Choice(
            f"door-{number}",
            (*words, *([animal_of(child.portrait)] if child else [])),
            name=greeting(child.spoken_name, child.portrait) if child else line("castle.your_room"),
        )
        doors[Door(choice, owner.portrait, has_present)] = owner
    return doors


def _invitation(match: Match, doors: dict[Door, Player], by_name: bool) -> Beats:
    if not (door := next((door for door in doors if door.has_present), None)):
        return match.to_all(beat(line("app.play_again"), cue=PointAt(YES.command)))
    present = beat(line("castle.your_present"), cue=PointAt(door.choice.command))
    return address([doors[door]], present) if by_name else match.to_all(present)
