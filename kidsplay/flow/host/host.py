"""The two things that the app ever does with a child: tell and ask."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

import asyncgui

from kidsplay.core.beats import Beat, Beats
from kidsplay.core.choices import AGAIN, EAR, HOME, SILENCE, STOP, Answer, By, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.scenes import Scene
from kidsplay.core.settings import Settings
from kidsplay.flow.host.ahead import Ahead
from kidsplay.flow.host.conversation import Conversation
from kidsplay.flow.host.listener import Listener
from kidsplay.flow.host.performer import Performer
from kidsplay.flow.host.presence import Presence
from kidsplay.flow.host.settling import Settling
from kidsplay.flow.ports import Clock, EventLog, Narrator, Stage
from kidsplay.flow.racing import first

# Any less patience is only a chance to join in, and does not wait for the ring of one switch.
TIME_TO_THINK_SECONDS = 4.0
NOT_PLAY = ("gate", "parents", "progress", "copycat", "rest", "attract")  # screens


class WentHome(Exception):
    """The home button was pressed while telling or asking."""


class Paused(Exception):
    """Pause was pressed or said. Whoever catches this shows its scene again afterwards."""


class Host:
    def __init__(
        self, stage: Stage, narrator: Narrator, listener: Listener, clock: Clock, log: EventLog
    ) -> None:
        self.stage, self.narrator, self.listener, self.clock, self.log = stage, narrator, listener, clock, log
        self.ahead = Ahead(listener)
        self.performer = Performer(stage, narrator, listener, self.ahead)
        self.stirred = asyncgui.Event()
        self._settings = Settings()
        self._switch_in_use = True  # until somebody answers in another way
        self._naming = asyncgui.dummy_task
        self.prompting = self.hidden = False
        self._presses = asyncgui.Event()
        self._settling = Settling(stage, clock)
        self._offered: Sequence[Choice] = ()
        self._scene: Scene | None = None
        self.presence = Presence(clock)
        self._players: Sequence[int | None] = ()
        self._roll_call: Callable[[], Awaitable[None]] | None = None
        # Asked before each question for what must be told first, and told whether that is on a menu.
        self.take_news: Callable[[bool], Beats] = lambda on_a_menu: ()

    @property
    def idle_seconds(self) -> float:
        return self.presence.idle_seconds

    @property
    def at_play(self) -> bool:
        return self.screen not in NOT_PLAY

    @property
    def screen(self) -> str | None:
        return self._scene.screen if self._scene else None

    @property
    def screen_is_new(self) -> bool:
        """Too new for a touch to have been meant for it."""
        return self._settling.screen_is_new

    def apply(self, settings: Settings) -> None:
        self._settings, self._switch_in_use = settings, True
        for part in (self.stage, self.narrator, self.listener):
            part.apply(settings)

    def stir(self) -> None:
        """Somebody touched the screen or a key, whether or not that did anything."""
        self.presence.stir()
        self.stirred.fire()
        if self._roll_call_is_due:
            self.performer.interrupt()  # before the touch can press anything

    def show_players(self, portraits: Sequence[int | None]) -> None:
        """Of those who have sat down. With none, there is no record to keep apart and no roll call."""
        self._players = portraits
        self.stage.show_players(portraits if self.at_play else ())

    @contextmanager
    def attended_by(self, roll_call: Callable[[], Awaitable[None]]) -> Iterator[None]:
        """Within this, the first answer after a long absence is dropped, and `roll_call` takes the screen.

        A menu is shown and asked again afterwards. A game or a lesson is paused for it, since only they
        know how their screen stood.
        """
        outer, self._roll_call = self._roll_call, roll_call
        try:
            yield
        finally:
            self._roll_call = outer

    @property
    def _roll_call_is_due(self) -> bool:
        return bool(self.presence.was_absent and self._roll_call and self._players and self.at_play)

    async def call_the_roll_if_due(self) -> bool:
        """Whether it was. Raises WentHome."""
        if not (self._roll_call and self._roll_call_is_due):
            return False
        await self._roll_call()
        self.presence.was_absent = False
        return True

    async def tell_news(self, controls: Sequence[Choice] = (HOME, STOP)) -> None:
        """Raises WentHome or Paused."""
        if self.at_play and (news := self.take_news(STOP not in controls)):
            await self.tell(news, [each for each in (HOME, STOP) if each in controls])

    def break_in_on_a_menu(self) -> None:
        """For news, since a menu may never come to a next question."""
        if self.prompting and STOP not in self._offered:
            self.performer.interrupt()

    def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, scene
        if before is not None and before.page_key != scene.page_key:
            self.ahead.clear()
            self._settling.after_new_page()
        self.stage.show(scene)
        self.show_players(self._players)

    def press(self, command: str, by: By) -> None:
        """A touch or key from the stage. What is not on offer now is dropped, never queued."""
        if not self.screen_is_new and any(choice.command == command for choice in self._offered):
            self._settling.after_press(on_adults_page=self._offered[0].adult)
            self._presses.fire(Answer(command, by))

    def set_hidden(self, hidden: bool) -> None:
        """Out of sight, nothing is said, heard or played. A game or lesson comes back paused."""
        if hidden == self.hidden:
            return
        self.hidden = hidden
        if hidden:
            self.press(STOP.command, "key")
            self.performer.hold("hidden")
            self.listener.switch_off()
        else:
            self.presence.notice_absence()
            self.listener.switch_on()
            self.performer.release("hidden")

    @property
    def _scans_aloud(self) -> bool:
        """The ear stays closed then, or it would obey the names of the buttons."""
        return self._settings.scan_aloud and self._switch_in_use

    def name_buttons(self, choices: Sequence[Choice]) -> None:
        """The ring of one switch has come to this button, or to this row of them."""
        self._naming.cancel()
        if self._scans_aloud and self.prompting:
            first = choices[0].name or self.narrator.label((*choices[0].words, choices[0].command))
            lines = [first] if len(choices) == 1 else [line("ring.row"), first]
            self._naming = asyncgui.start(self.narrator.say(lines))

    async def _perform(self, beats: Iterable[Beat]) -> None:
        self._naming.cancel()
        await self.performer.perform(beats)

    def buttons_moved(self) -> None:
        if self.prompting:
            self._open_buttons()

    async def tell(self, beats: Iterable[Beat], controls: Sequence[Choice] = (HOME, STOP)) -> None:
        """Raises WentHome or Paused."""
        await self.while_offering(self.performer.perform(beats), controls)

    async def breathe(self, seconds: float) -> None:
        """Raises WentHome or Paused."""
        await self.while_offering(self.clock.sleep(seconds), (HOME, STOP))

    async def until_idle(self, seconds: Callable[[], float]) -> None:
        while (left := seconds() - self.idle_seconds) > 0:
            await self.clock.sleep(max(left, 0.1))

    async def ask(self, prompt: Prompt, in_a_pause: bool = False) -> Answer:
        """Wait for one of the prompt's choices, replying to "again" and "help". Raises WentHome or Paused.

        A prompt `in_a_pause` has no pause button, but raises Paused for a roll call as if it had.
        """
        on_a_menu = STOP not in prompt.controls
        if prompt.beats and not on_a_menu and not self._roll_call_is_due:
            await self.tell_news()
        if self._settings.one_switch and prompt.patience and prompt.patience >= TIME_TO_THINK_SECONDS:
            round_of_the_ring = (self._settings.scan_seconds + self._scans_aloud) * (len(prompt.choices) + 1)
            prompt = replace(prompt, patience=prompt.patience + round_of_the_ring)
        conversation = Conversation(
            prompt,
            self._perform,
            self.listener,
            self.ahead,
            self.stage,
            self.clock,
            lambda: not self._scans_aloud,
        )
        beats, ear_tapped, aided, repeats = prompt.beats, False, False, 0
        while True:
            if self._roll_call_is_due and (in_a_pause or not on_a_menu):
                raise Paused
            if on_a_menu:
                await self._before_a_menu(prompt)
            if not prompt.series:
                self.ahead.clear()
            elif self.ahead.touchable:
                # A sibling's finger may land in the very moment after the last.
                await self.while_offering(self._settling.wait(), (HOME, STOP))
            answer = self.ahead.take(prompt) or await self._open(prompt, conversation, beats, ear_tapped)
            ear_tapped = answer is not None and answer.command == EAR.command
            if answer is None:
                beats, aided = prompt.again or prompt.beats, True
            elif ear_tapped:
                beats = ()
            else:
                self.listener.note_prompt(conversation.unclear and answer.by != "voice")
                if answer != SILENCE:
                    self._accept(answer, prompt.controls)
                if self._roll_call_is_due:  # a word, unlike a touch, stirs only as it is accepted
                    beats = prompt.again or prompt.beats
                    continue
                repeats += answer.command == AGAIN.command
                if prompt.most_repeats is not None and repeats > prompt.most_repeats:
                    answer = SILENCE
                if (reply := prompt.reply_to(answer.command)) is None:
                    return self._conclude(prompt, replace(answer, aided=aided))
                beats, aided = reply, True

    async def choose(self, prompt: Prompt) -> Choice:
        """For a prompt that waits for as long as it takes."""
        answer = await self.ask(prompt)
        return next(choice for choice in prompt.choices if choice.command == answer.command)

    async def while_offering(self, work: Awaitable[None], controls: Sequence[Choice]) -> None:
        """Raises WentHome or Paused."""
        early, self.ahead.touchable = self.ahead.touchable, ()

        async def interruption() -> Answer | None:
            self._offer((*early, *controls))
            while (answer := await self._next_press()).command in (choice.command for choice in early):
                self.ahead.add_touch(answer)
            return answer

        try:
            answer = await first(work, interruption())
        finally:
            self._offer(())
        if answer:
            self._accept(answer, controls)

    async def _before_a_menu(self, prompt: Prompt) -> None:
        scene = self._scene
        if await self.call_the_roll_if_due() and scene:
            self.show(scene)
        await self.tell_news(prompt.controls)

    async def _open(
        self, prompt: Prompt, conversation: Conversation, beats: Beats, ear_tapped: bool
    ) -> Answer | None:
        """None if the prompt was broken off, and has to be put again."""
        await self._settling.wait()
        await self.performer.until_released()
        if self._roll_call_is_due:
            return None
        try:
            ear = [EAR] if self.listener.enabled and self.listener.needs_tap else []
            self._offered = [each for each in (*prompt.choices, *prompt.controls, *ear) if each.has_button]
            self._open_buttons()
            return await first(
                self.performer.until_interrupted(), self._next_press(), conversation.hold(beats, ear_tapped)
            )
        finally:
            self._offer(())

    def _conclude(self, prompt: Prompt, answer: Answer) -> Answer:
        if not prompt.series:
            self.ahead.clear()
            return answer
        self.ahead.after_move(prompt, answer)
        return replace(answer, unsure=self.ahead.missed_some)

    def _accept(self, answer: Answer, controls: Sequence[Choice]) -> None:
        self.log.write("command", command=answer.command, by=answer.by)
        self.stage.caption("")
        self._switch_in_use = answer.by == "key"
        self.stir()
        if any(answer.command == control.command for control in controls):
            self.ahead.clear()
            if answer.command == HOME.command:
                raise WentHome
            if answer.command == STOP.command:
                raise Paused

    async def _next_press(self) -> Answer:
        (answer,), _ = await self._presses.wait()
        return cast(Answer, answer)

    def _offer(self, choices: Sequence[Choice]) -> None:
        self._naming.cancel()
        self._offered, self.prompting = choices, False
        self.stage.offer(choices)

    def _open_buttons(self) -> None:
        assert self._scene is not None
        self.prompting = True
        self.stage.offer(self._offered)
        places = self.stage.places([choice for choice in self._offered if not choice.adult])
        buttons = [{"command": command, "rect": list(place)} for command, place in places.items()]
        positions = {"positions": list(self._scene.positions)} if self._scene.positions else {}
        self.log.write("prompt", screen=self._scene.screen, buttons=buttons, **positions)
