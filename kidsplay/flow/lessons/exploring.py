"""Free play: the child touches colors and numbers, until she leaves or falls silent."""

from kidsplay.core.beats import PointAt, beat
from kidsplay.core.choices import SILENCE, Prompt
from kidsplay.core.lines import line
from kidsplay.core.luck import roll
from kidsplay.core.player import Player
from kidsplay.flow.lessons.sitting import Sitting
from kidsplay.flow.making.coloring_book import coloring_book
from kidsplay.flow.session import Session
from kidsplay.teaching import free_play
from kidsplay.teaching.catalog import FREE_PLAY
from kidsplay.teaching.desk import LEAVE, Become
from kidsplay.teaching.script import Subject

EXPLORING_SECONDS = 12.0
INVITATIONS = 3  # unanswered in a row, before free play ends by itself


async def explore(session: Session, player: Player) -> None:
    subject: Subject = "colors"
    sitting, seed = Sitting(session, FREE_PLAY, free_play.palette(subject)), next(session.seeds)
    beats, unanswered = free_play.invitation(subject), 0
    while unanswered < INVITATIONS and not session.playtime.used_up:
        invitation = free_play.invitation(subject)
        switch = beat(line("lesson.explore_switch"), cue=PointAt(free_play.OTHER[subject]))
        choices = free_play.choices(free_play.palette(subject))
        answer = await sitting.ask(
            Prompt(choices, beats, again=beats, help=(*invitation, switch), patience=EXPLORING_SECONDS)
        )
        unanswered, seed = unanswered + 1 if answer == SILENCE else 0, roll(seed, "next")
        if answer == SILENCE:
            beats = (*invitation, switch)
        elif answer.command == LEAVE.command:
            return
        elif answer.command == free_play.COLORING.command:
            await coloring_book(session, player)
            return
        elif answer.command == free_play.OTHER[subject]:
            subject = free_play.OTHER[subject]
            await sitting.tell((beat(cue=Become(free_play.palette(subject), sound="flip")),))
            beats = free_play.invitation(subject)
        else:
            beats = free_play.explanation(answer.command, seed, sitting.scene.marks)
