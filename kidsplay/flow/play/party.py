"""The end of every game: everyone arrives, and another game is on offer."""

from dataclasses import replace

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import HOME, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Arrive, Dance, HandSticker, Party
from kidsplay.flow.host import Paused
from kidsplay.flow.pause import pause
from kidsplay.flow.play.match import Match
from kidsplay.flow.session import Session

YES = Choice("yes", ("yes", "again", "play_again", "play"), "ui/replay")
NO = Choice("no", ("no",), "ui/wave")


async def party(session: Session, match: Match) -> bool:
    """Whether the children want another game."""
    host = session.host
    scene = Party(match.game.id, match.seats, match.state.winner, YES, NO)
    host.show(scene)
    await host.tell((beat(line("app.come_along"), cue=Arrive()),), controls=(HOME,))
    cheers = match.to_all(beat(line("app.party"), line("app.took_turns"), cue=Dance()))
    presents = _presents(match)
    session.playtime.stop_if_nearly_up()
    if session.playtime.over:
        await host.tell((*cheers, *presents), controls=(HOME,))
        return False

    asking = match.to_all(beat(line("app.play_again"), cue=PointAt(YES.command)))
    explained = match.to_all(beat(line("app.play_again_help"), cue=PointAt(YES.command)))
    beats = (*cheers, *presents, *asking)
    while True:
        try:
            answer = await host.ask(Prompt((YES, NO), beats, reminder=explained, help=explained))
            return answer.command == YES.command
        except Paused:
            await pause(session)
            host.show(scene)
            beats = (beat(cue=Arrive()), *asking)


def _presents(match: Match) -> Beats:
    if not match.stickers:
        return ()
    only_one, alone = len(match.stickers) == 1, sum(not seat.friend for seat in match.seats) == 1
    beats = [beat(line("lesson.present" if only_one else "app.stickers_for_all"))]
    for seat, sticker in match.stickers.items():
        owner = replace(match.seats[seat], away=False)  # the sticker is hers, whoever finished her game
        name = () if alone else (line("app.player", player=owner.called),)
        handing = beat(*name, line("lesson.sticker", sticker=sticker), cue=HandSticker(seat, sticker))
        beats += match.to(match.seats[seat], handing)
    return tuple(beats)
