"""The desk of a lesson or of free play, which outlasts a pause."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace
from typing import TypeVar

from kidsplay.core.beats import Beats, beat
from kidsplay.core.choices import Answer, Prompt
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.session import Session
from kidsplay.teaching.desk import (
    Become,
    Classroom,
    Desk,
    Land,
    LightStars,
    Pose,
    Sign,
    Spotlight,
)
from kidsplay.teaching.marks import MarkGuide

T = TypeVar("T")


class Sitting:
    """A desk on the stage. After a pause it comes back as it was, and the interrupted step starts over."""

    def __init__(
        self, session: Session, name: str, desk: Desk, stars: int | None = None, land: Land = "playroom"
    ) -> None:
        self._session, self._host, self._clock = session, session.host, session.clock
        self._started = self._clock.now()
        self._guide = MarkGuide()
        self.scene = Classroom(name, desk, session.settings.color_blind, stars, land)
        self._host.show(self.scene)

    @property
    def seconds(self) -> float:
        """Without the pauses."""
        return self._clock.now() - self._started

    async def tell(self, beats: Beats) -> None:
        await self.despite_pauses(lambda _: self._host.tell(beats, rewind=True))
        self.follow(beats)
        self._guide.follow(beats)

    async def explain_marks(self, colors: Collection[str]) -> None:
        """Of those of these colors that are in sight, to a color-blind child."""
        desk = self.scene.desk
        marked = [item for item in desk.items if item.picture and not (desk.covered and item in desk.shown)]
        shown = {item.color: Spotlight((item.id,)) for item in marked if item.color in colors}
        if self.scene.marks and (beats := self._guide.about(shown)):
            await self.tell(beats)

    async def hold_up(self, sign: Sign | None) -> None:
        if sign != self.scene.pose.sign:
            await self.tell((beat(cue=Pose(sign)),))

    async def ask(self, prompt: Prompt) -> Answer:
        return await self.despite_pauses(lambda _: self._host.ask(prompt))

    def follow(self, beats: Beats) -> None:
        """Keep up with what the beats have done to the desk."""
        for each in beats:
            match each.cue:
                case Become(desk):
                    self.scene = replace(self.scene, desk=desk)
                case Pose() as pose:
                    self.scene = replace(self.scene, pose=pose)
                case LightStars(stars):
                    self.scene = replace(self.scene, stars=stars)

    async def despite_pauses(self, attempt: Callable[[bool], Awaitable[T]]) -> T:
        """`attempt` is told whether it resumes."""
        before = self.seconds

        async def on_the_desk(resumed: bool) -> T:
            if resumed:
                self._started = self._clock.now() - before
                self.scene = replace(self.scene, marks=self._session.settings.color_blind)
                self._host.show(self.scene)
            return await attempt(resumed)

        return await with_breaks(self._session, on_the_desk)
