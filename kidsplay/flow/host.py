"""The two things that the app ever does with a child: tell and ask."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import cast

import asyncgui

from kidsplay.core.beats import Beat
from kidsplay.core.choices import AGAIN, EAR, HELP, HOME, SILENCE, STOP, Answer, By, Choice, Prompt
from kidsplay.core.scenes import Scene
from kidsplay.flow.conversation import Conversation
from kidsplay.flow.listening import Ears
from kidsplay.flow.ports import Clock, EventLog, Narrator, Stage
from kidsplay.flow.racing import first

# Nothing can be pressed for this long after a press, so that a doubled tap never lands on the next screen.
SETTLE_SECONDS = 0.3


class WentHome(Exception):
    """The home button was pressed while telling or asking."""


class Paused(Exception):
    """Pause was pressed or said. Whoever catches this shows its scene again afterwards."""


class Host:
    def __init__(self, stage: Stage, narrator: Narrator, ears: Ears, clock: Clock, log: EventLog) -> None:
        self.stage, self.narrator, self.ears, self.clock, self.log = stage, narrator, ears, clock, log
        self.answered = asyncgui.Event()  # fires on every accepted command
        self.positions: Sequence[int] | None = None  # of the game in play, for the event log
        self._presses = asyncgui.Event()
        self._offered: Sequence[Choice] = ()
        self.prompting = False
        self._scene: Scene | None = None
        self._last_press = -SETTLE_SECONDS
        self._last_stir = clock.now()
        self._news: list[Beat] = []

    @property
    def idle_seconds(self) -> float:
        return self.clock.now() - self._last_stir

    def stir(self) -> None:
        """Somebody touched the screen or a key, whether or not that did anything."""
        self._last_stir = self.clock.now()

    def announce(self, news: Beat) -> None:
        """Tell this before the next question of a game or lesson."""
        self._news.append(news)

    def drop_news(self) -> None:
        self._news.clear()

    def show(self, scene: Scene) -> None:
        self._scene = scene
        self.stage.show(scene)

    def press(self, command: str, by: By) -> None:
        """A touch or key from the stage. What is not on offer now is dropped, never queued."""
        if any(choice.command == command for choice in self._offered):
            self._last_press = self.clock.now()
            self._presses.fire(Answer(command, by))

    def buttons_moved(self) -> None:
        if self.prompting:
            self._log_prompt()

    async def tell(
        self, beats: Iterable[Beat], controls: Sequence[Choice] = (HOME, STOP), early: Sequence[Choice] = ()
    ) -> list[Answer]:
        """Tell the beats in order, and return those of `early` that were pressed meanwhile.

        Raises WentHome or Paused.
        """
        return await self._while_offering(self._perform(beats), controls, early)

    async def breathe(self, seconds: float) -> None:
        """Raises WentHome or Paused."""
        await self._while_offering(self.clock.sleep(seconds), (HOME, STOP), ())

    async def until_idle(self, seconds: Callable[[], float]) -> None:
        while (left := seconds() - self.idle_seconds) > 0:
            await self.clock.sleep(max(left, 0.1))

    async def ask(self, prompt: Prompt) -> Answer:
        """Wait for one of the prompt's choices, serving "again" and "help". Raises WentHome or Paused."""
        if self._news and prompt.beats and STOP in prompt.controls:
            news, self._news = self._news, []
            await self.tell(news, controls=())
        conversation = Conversation(prompt, self._perform, self.ears, self.stage, self.clock)
        again = prompt.again or prompt.beats
        beats, ear_tapped = prompt.beats, False
        while True:
            await self._settle()
            try:
                ear = [EAR] if self.ears.enabled and self.ears.needs_tap else []
                self._offered = (*prompt.choices, *prompt.controls, *ear)
                self._log_prompt()
                answer = await first(self._next_press(), conversation.hold(beats, ear_tapped))
            finally:
                self._offer(())
            ear_tapped = answer.command == EAR.command
            if ear_tapped:
                beats = ()
                continue
            self.ears.note_prompt(conversation.unclear and answer.by != "voice")
            if answer == SILENCE:
                return answer
            self._accept(answer, prompt.controls)
            if answer.command not in (AGAIN.command, HELP.command):
                return answer
            beats = (prompt.help or again) if answer.command == HELP.command else again

    def accept(self, answer: Answer) -> None:
        """Take an answer that was given ahead of its prompt."""
        self._accept(answer, ())

    async def _while_offering(
        self, work: Awaitable[None], controls: Sequence[Choice], early: Sequence[Choice]
    ) -> list[Answer]:
        pressed: dict[str, Answer] = {}

        async def interruption() -> Answer | None:
            self._offer((*early, *controls))
            while (answer := await self._next_press()).command in (choice.command for choice in early):
                pressed.setdefault(answer.command, answer)
            return answer

        try:
            answer = await first(work, interruption())
        finally:
            self._offer(())
        if answer:
            self._accept(answer, controls)
        return list(pressed.values())

    async def _perform(self, beats: Iterable[Beat]) -> None:
        for each in beats:
            self.stage.set_mood("speaking")
            saying = self.narrator.say(each.lines, self.ears.can_hear)
            await (saying if each.cue is None else asyncgui.wait_all(saying, self.stage.perform(each.cue)))

    def _accept(self, answer: Answer, controls: Sequence[Choice]) -> None:
        self.log.write("command", command=answer.command, by=answer.by)
        self.stir()
        self.answered.fire()
        if answer.command == HOME.command and HOME in controls:
            raise WentHome
        if answer.command == STOP.command and STOP in controls:
            raise Paused

    async def _settle(self) -> None:
        if (left := self._last_press + SETTLE_SECONDS - self.clock.now()) > 0:
            await self.clock.sleep(left)

    async def _next_press(self) -> Answer:
        (answer,), _ = await self._presses.wait()
        return cast(Answer, answer)

    def _offer(self, choices: Sequence[Choice]) -> None:
        self._offered, self.prompting = choices, False
        self.stage.offer(choices)

    def _log_prompt(self) -> None:
        assert self._scene is not None
        self.prompting = True
        places = self.stage.offer(self._offered)
        fields: dict[str, object] = {
            "screen": self._scene.screen,
            "buttons": [
                {"command": choice.command, "rect": list(places[choice.command])}
                for choice in self._offered
                if not choice.adult
            ],
        }
        if self.positions is not None:
            fields["positions"] = list(self.positions)
        self.log.write("prompt", **fields)
