"""The end of every game: everyone arrives, and another game is on offer."""

from dataclasses import replace

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Arrive, Dance, HandSticker, Party
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.play.match import Match
from kidsplay.flow.session import Session

YES = Choice("yes", ("yes", "again", "play_again", "play"), "ui/replay")
NO = Choice("no", ("no",), "ui/wave", needs_quiet=True)


async def party(session: Session, match: Match) -> bool:
    """Whether the children want another game."""
    host = session.host
    scene = Party(match.game.id, match.seats, match.state.winner, YES, NO)
    host.show(scene)
    await host.tell((beat(line("app.come_along"), cue=Arrive()),), match.addressee)
    cheers = match.to_all(beat(line("app.party"), line("app.took_turns"), cue=Dance()))
    presents = _presents(match)
    session.playtime.stop_if_nearly_up()
    if session.playtime.over:
        await host.tell((*cheers, *presents), match.addressee)
        return False

    asking = match.to_all(beat(line("app.play_again"), cue=PointAt(YES.command)))
    explained = match.to_all(beat(line("app.play_again_help"), cue=PointAt(YES.command)))

    async def ask(resumed: bool) -> Answer:
        if resumed:
            host.show(scene)
        beats = (beat(cue=Arrive()), *asking) if resumed else (*cheers, *presents, *asking)
        return await host.ask(
            Prompt((YES, NO), beats, reminder=explained, help=explained, to=match.addressee)
        )

    return (await with_breaks(session, ask, match.addressee)).command == YES.command


def _presents(match: Match) -> Beats:
    if not match.stickers:
        return ()
    only_one, alone = len(match.stickers) == 1, sum(not seat.friend for seat in match.seats) == 1
    beats = [beat(line("lesson.present" if only_one else "app.stickers_for_all"))]
    for seat, sticker in match.stickers.items():
        owner = replace(match.seats[seat], away=False)  # the sticker is hers, whoever finished her game
        name = () if alone else (line("app.player", player=owner.called),)
        handing = beat(*name, line("lesson.sticker", sticker=sticker), cue=HandSticker(seat, sticker))
        beats += match.player_at(owner).told(handing)
    return tuple(beats)
