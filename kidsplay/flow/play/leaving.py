"""Handing a piece to a computer friend, which a child must mean.

Small children tap everywhere, tap twice and drum on a switch, so a second button to confirm would be hit too.
What they do not do by chance is keep still. So the waving hand comes only after a quiet moment, the goodbye
takes another, and all the while any other touch, or the main button of a switch, means "I'm staying".
"""

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import SILENCE, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Leaving, WalkAway
from kidsplay.core.seats import Seat
from kidsplay.flow.host import Host
from kidsplay.flow.play.match import Match

STAY = Choice("stay", ("keep_playing", "no"), "ui/play")
WAVE = Choice("wave", picture="ui/wave", name=line("app.wave"))  # no word, since "yes" comes too easily

# Each is counted from the narrator's last word.
BEFORE_THE_HAND_SECONDS = 0.5
TO_WAVE_SECONDS = 8.0
TO_TURN_BACK_SECONDS = 3.0


async def means_to_leave(host: Host, match: Match, seat: Seat) -> bool:
    """Raises WentHome."""

    async def ask(beats: Beats, patience: float, *others: Choice) -> str:
        return (
            await host.ask(Prompt((STAY, *others), beats, patience=patience, to=match.player_at(seat)))
        ).command

    host.show(Leaving(match.game.id, seat, STAY, WAVE))
    question = beat(seat.name_line, line("app.must_you_go"), cue=PointAt(STAY.command))
    how = beat(line("app.wave_to_leave"), cue=PointAt(WAVE.command))
    goodbye = beat(line("app.you_left" if seat.name else "app.left", piece=seat.piece), cue=WalkAway())
    return (
        await ask((question,), BEFORE_THE_HAND_SECONDS) == SILENCE.command
        and await ask((how,), TO_WAVE_SECONDS, WAVE) == WAVE.command
        and await ask((goodbye,), TO_TURN_BACK_SECONDS) == SILENCE.command
    )
