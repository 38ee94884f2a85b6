"""At the castle's door: whoever has arrived is let in, and the other children may play on."""

from dataclasses import replace

from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import SILENCE, Prompt
from kidsplay.core.lines import line
from kidsplay.flow.castle.scenes import GREET, KEEP_GOING, TO_THE_PARTY, Doorstep, GoIn, OpenDoor, StepForward
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.play.match import Match
from kidsplay.flow.session import Session

DECIDING_SECONDS = 10.0
HELLO = replace(GREET, has_button=False)


async def at_the_door(session: Session, match: Match) -> bool:
    """Whether the game goes on. If not, it is over, and everyone has gone in. Raises WentHome."""
    host, arriving, keeper = session.host, match.state.winner, match.game.keeper
    inside = tuple(seat for seat in match.saved.arrived if seat != arriving)
    just_won = not inside
    session.playtime.stop_if_nearly_up()

    async def welcome(resumed: bool) -> bool:
        host.show(Doorstep(match.game.id, match.seats, inside, arriving, tuple(match.on_the_way)))
        await host.tell(_letting_in(match, arriving, just_won), match.addressee)
        if not match.on_the_way or session.playtime.over:
            await host.tell(_kind_words(match) if just_won else ())
            return False
        answer = await host.ask(_offer(match, just_won))
        # A child who has chosen to play on does not lose her game by thinking.
        return answer.command == KEEP_GOING.command or (answer == SILENCE and not just_won)

    if await with_breaks(session, welcome, match.addressee):
        match.play_on()
        waiting = [line(f"castle.{keeper}_waits")] if just_won else []
        await host.tell([beat(*waiting, line("castle.off_we_go"))], match.player_at(match.seat))
        return True
    match.finish()
    if outside := tuple(seat for seat in range(len(match.seats)) if seat not in match.saved.arrived):
        await host.tell([beat(line("app.come_along"), cue=GoIn(outside))], match.addressee)
    return False


def _letting_in(match: Match, arriving: int | None, just_won: bool) -> Beats:
    if arriving is None:
        return ()
    keeper = match.game.keeper
    if just_won:
        welcome: Beats = (beat(line(f"castle.{keeper}_door"), cue=OpenDoor()),)
    else:
        welcome = (
            beat(line("castle.made_it"), cue=StepForward(arriving)),
            beat(line(f"castle.{keeper}_at_last")),
        )
    return (*match.player_at(match.seats[arriving]).told(*welcome), beat(cue=GoIn((arriving,))))


def _kind_words(match: Match, *, praise: bool = True) -> Beats:
    """To each child who is not there yet, by name."""
    beats: Beats = ()
    for at in match.on_the_way:
        seat, words = match.seats[at], [line("castle.came_far")] if praise else []
        beats += match.player_at(seat).told(beat(seat.name_line, *words, cue=StepForward(at)))
    return beats


def _offer(match: Match, just_won: bool) -> Prompt:
    question = match.to_all(
        beat(line("castle.play_on" if just_won else "castle.still_going"), cue=PointAt(KEEP_GOING.command)),
        beat(line("castle.or_party"), cue=PointAt(TO_THE_PARTY.command)),
    )
    return Prompt(
        (KEEP_GOING, TO_THE_PARTY),
        (*_kind_words(match, praise=just_won), *question),
        again=question,
        which=question,
        asides={HELLO: (beat(line(f"castle.{match.game.keeper}_hello")), *question)},
        patience=DECIDING_SECONDS,
        to=match.player_at(match.seats[match.on_the_way[0]]),
    )
