"""The two things that the app ever does with a child: tell and ask."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

import asyncgui

from kidsplay.core.beats import Beat, Beats, beat
from kidsplay.core.choices import AGAIN, EAR, HELP, HOME, SILENCE, STOP, Answer, By, Choice, Prompt
from kidsplay.core.ear import Heard, Unclear
from kidsplay.core.lines import line
from kidsplay.core.scenes import Scene
from kidsplay.flow.listening import TAP_TO_TALK_SECONDS, Ears
from kidsplay.flow.ports import Clock, EventLog, Narrator, Stage
from kidsplay.flow.racing import first

QUIET_SECONDS = 7.0
REMINDERS = 3
# Nothing can be pressed for this long after a press, so that a doubled tap never lands on the next screen.
SETTLE_SECONDS = 0.3


class WentHome(Exception):
    """The home button was pressed while telling or asking."""


class Paused(Exception):
    """Pause was pressed or said. Whoever catches this shows its scene again afterwards."""


@dataclass
class _Asking:
    prompt: Prompt
    unclear: bool = False

    def meanings(self, word: str) -> list[Choice]:
        """A prompt's own choices come before the controls: at the party, "again" is a new game."""
        own = [choice for choice in self.prompt.choices if word in choice.words]
        return own or [choice for choice in self.prompt.controls if word in choice.words]

    @property
    def words(self) -> frozenset[str]:
        own = frozenset(word for choice in self.prompt.choices for word in choice.words)
        if not (own or self.prompt.beats):
            return frozenset()  # an adult's page, which neither speaks nor listens
        return own.union(self.prompt.then_words, *(choice.words for choice in self.prompt.controls))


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
        """Tell this before the next question to a child."""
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

    async def tell(self, beats: Iterable[Beat], controls: Sequence[Choice] = (HOME, STOP)) -> None:
        """Tell the beats in order. Raises WentHome or Paused."""

        async def interruption() -> Answer | None:
            await self._settle()
            self._offer(controls)
            return await self._next_press()

        try:
            answer = await first(self._perform(beats), interruption())
        finally:
            self._offer(())
        if answer:
            self._accept(answer, controls)

    async def ask(self, prompt: Prompt) -> Answer:
        """Wait for one of the prompt's choices, serving "again" and "help". Raises WentHome or Paused."""
        if self._news and prompt.beats:
            news, self._news = self._news, []
            await self.tell(news, controls=())
        asking = _Asking(prompt)
        again = prompt.again or prompt.beats
        beats, ear_tapped = prompt.beats, False
        while True:
            await self._settle()
            try:
                self._offered = (*prompt.choices, *prompt.controls, *([EAR] if self.ears.enabled else []))
                self._log_prompt()
                answer = await first(self._next_press(), self._converse(asking, beats, ear_tapped))
            finally:
                self._offer(())
            ear_tapped = answer.command == EAR.command
            if ear_tapped:
                beats = ()
                continue
            self.ears.note_prompt(asking.unclear and answer.by != "voice")
            if answer == SILENCE:
                return answer
            self._accept(answer, prompt.controls)
            if answer.command not in (AGAIN.command, HELP.command):
                return answer
            beats = (prompt.help or again) if answer.command == HELP.command else again

    async def _converse(self, asking: _Asking, beats: Beats, ear_tapped: bool) -> Answer:
        """Speak, listen and remind, until a choice is heard."""
        prompt = asking.prompt
        reminders = REMINDERS if prompt.reminder else 0
        while True:
            await self._perform(beats)
            heard = await self._listen(
                asking, prompt.patience or (QUIET_SECONDS if reminders else None), ear_tapped
            )
            ear_tapped = False
            if isinstance(heard, Heard):
                meanings = asking.meanings(heard.words[0])
                if len(meanings) == 1:
                    return Answer(meanings[0].command, "voice", heard.words[1:])
                beats = prompt.which or prompt.reminder
            elif isinstance(heard, Unclear):
                asking.unclear = True
                beats = (beat(line("app.once_more")),)
            elif prompt.patience:
                return SILENCE
            else:
                beats, reminders = prompt.reminder, reminders - 1

    async def _listen(self, asking: _Asking, quiet: float | None, ear_tapped: bool) -> Heard | Unclear | None:
        ears = self.ears
        if ears.enabled and asking.words and (ear_tapped or not ears.needs_tap):
            await ears.wait_for_echo()
            if quiet is None:
                self.stage.set_mood("resting")
            with ears.open(asking.words):
                if not ears.needs_tap:
                    return await self._hear(asking, quiet)
                if heard := await self._hear(asking, TAP_TO_TALK_SECONDS):
                    return heard
        self.stage.set_mood("resting" if quiet is None else "waiting")
        await (asyncgui.sleep_forever() if quiet is None else self.clock.sleep(quiet))
        return None

    async def _hear(self, asking: _Asking, quiet: float | None) -> Heard | Unclear | None:
        # "Once more" is said once a prompt at most, and never to a noisy room or one that was left alone.
        patient = asking.unclear or self.ears.noisy_room or quiet is None
        while isinstance(heard := await self.ears.hear(quiet), Unclear) and patient:
            pass
        return heard

    async def _perform(self, beats: Iterable[Beat]) -> Answer | None:
        for each in beats:
            self.stage.set_mood("speaking")
            if each.cue is None:
                await self.narrator.say(each.lines)
            else:
                await asyncgui.wait_all(self.narrator.say(each.lines), self.stage.perform(each.cue))
        return None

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
