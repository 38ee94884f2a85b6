"""The progress page of the parents' corner."""

from dataclasses import dataclass

from kidsplay.core.choices import UNSPOKEN_HOME, Choice, Prompt
from kidsplay.core.family import Child
from kidsplay.core.parents import BACK
from kidsplay.core.scenes import Scene
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.session import Session
from kidsplay.teaching.progress import Progress, progress_of


@dataclass(frozen=True)
class ProgressPage(Scene):
    screen = "progress"
    child: Child
    progress: Progress


async def show_progress(session: Session, child: Child) -> None:
    """Returns on its back button. Raises WentHome."""
    session.host.show(ProgressPage(child, progress_of(Learner(session, child.id).mastery)))
    await session.host.ask(Prompt((Choice(BACK, adult=True),), controls=(UNSPOKEN_HOME,)))
