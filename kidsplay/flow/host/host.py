"""All that the app ever does with a child: show, tell and ask. Every screen is written with these."""

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from kidsplay.core.beats import Beat, Beats, Cue
from kidsplay.core.choices import (
    AGAIN,
    EAR,
    HELP,
    HOME,
    SHOW_ME,
    SILENCE,
    STOP,
    THIS_ONE,
    Answer,
    Choice,
    Control,
    Count,
    Prompt,
)
from kidsplay.core.ear import Expected
from kidsplay.core.player import Player
from kidsplay.core.scenes import Scene
from kidsplay.flow.host.backstage import Backstage, Phase
from kidsplay.flow.host.conversation import Conversation
from kidsplay.flow.racing import first

T = TypeVar("T")

# Any less patience is only a chance to join in, and does not wait for the ring of one switch.
TIME_TO_THINK_SECONDS = 4.0
JOINING_IN_SECONDS = 1.5


class WentHome(Exception):
    """The home button was pressed while telling or asking, or the play time ran out on a menu."""


class TellAgain(Exception):
    """A child said "again" during a telling with `rewind`. Unless it is caught sooner, `pausable` resumes."""


class _Paused(Exception):
    pass


class Host(Backstage):
    """`tell` and `ask` raise WentHome, and within `pausable` they can be broken off."""

    def show(self, what: Scene | Cue) -> None:
        """Draw a scene at once, whatever was moving. Or set a cue going on it, without waiting.

        host.show(Menu("lessons", "lessons/backdrop", tiles))
        """
        if isinstance(what, Cue):
            self._performer.start(what)
            return
        before, self.scene = self.scene, what
        self._performer.stop_started()
        if before is not None and before.page_key != what.page_key:
            self._ahead.clear()
            self._buttons.settling.after_new_page()
        self._apply_to_the_ear()
        self._stage.show(what)
        self._show_players()

    async def tell(
        self, beats: Iterable[Beat], to: Player | None = None, *, join_in: bool = False, rewind: bool = False
    ) -> None:
        """Perform the beats, one after another. With `join_in` they are a count, which the child may lead.

        A spoken "again" has them told anew. Beats that change the scene need it put back first: with
        `rewind`, "again" raises TellAgain instead.

        await host.tell([beat(line("lesson.yes"), cue=Cheer("duck"))], to=mia)
        """
        self._narrator.apply(self._company.settings_for(self._company.addressee(to)))
        beats = tuple(beats)
        while await self._interruptible(self._count_along(beats, to) if join_in else self._tell(beats)):
            if rewind:
                raise TellAgain

    def untold(self, beats: Beats) -> Beats:
        """Those of these very beats that were not lately told to their end, as when a pause cut in."""
        return tuple(each for each in beats if not self._performer.has_performed(each))

    async def ask(self, prompt: Prompt) -> Answer:
        """Wait for one of the prompt's choices, by touch, key or voice, replying to "again" and "help".

        answer = await host.ask(Prompt((YES, NO), (beat(line("app.play_again")),), to=mia))
        if answer.command == YES.command: ...
        """
        if prompt.beats and self._phase == "play" and not self._roll_call_is_due:
            await self.tell_news(prompt.to)
        prompt = self._prepared(prompt)
        conversation = self._conversation(prompt)
        beats, aided, repeats = prompt.beats, False, 0
        while True:
            if (answer := await self._next_answer(prompt, conversation, beats)) is None:
                beats, aided = prompt.once_more, True
                continue
            # Over the narrator a control may be a stray word, so it must not count against the child.
            stray = answer.over_narrator and answer.command in (AGAIN.command, HELP.command)
            repeats += answer.command == AGAIN.command and not stray
            if prompt.most_repeats is not None and repeats > prompt.most_repeats:
                answer = SILENCE
            if (reply := prompt.reply_to(answer)) is None:
                return self._ahead.conclude(prompt, replace(answer, aided=aided or conversation.narrowed))
            if stray and answer.command == HELP.command and prompt.help_is_an_answer:
                conversation.take_turns()  # so that a child who does need help is heard in quiet
            beats, aided = reply, aided or not (stray or answer.command == THIS_ONE.command)

    async def tell_news(self, to: Player | None = None) -> None:
        """Such as that the play time is nearly up. `ask` does this by itself."""
        if self._at_play and (news := self.next_news(self._phase != "play", to)):
            await self.tell(news.beats, to)
            news.on_told()

    async def pausable(
        self, attempt: Callable[[bool], Awaitable[T]], pause: Callable[[], Awaitable[None]]
    ) -> T:
        """The pause button works within `attempt`. It breaks that off, and after `pause` it is made anew.

        `attempt` is told whether it resumes, and must then show its scene again. After a long absence, the
        children sign in instead of the pause.
        """
        resumed = paused = False
        while True:
            try:
                with self._in_phase("pause"):
                    if await self._call_the_roll_if_due():
                        resumed = True
                    elif paused:
                        await pause()
                with self._in_phase("play"):
                    return await attempt(resumed)
            except (_Paused, TellAgain) as interruption:
                self._narrator.take_back()
                resumed, paused = True, isinstance(interruption, _Paused)

    async def until_abandoned(
        self, visit: Awaitable[None], seconds: Callable[[], float], goodbye: Beat
    ) -> None:
        """After so long with nobody there, `visit` is held for the goodbye. A touch then lets it go on."""

        async def abandoned() -> None:
            while True:
                await self._presence.until_idle(seconds)
                self._performer.hold("goodbye")
                if not await first(self._performer.say_aside(goodbye), self._presence.next_stir()):
                    return
                self._performer.release("goodbye")

        try:
            await first(visit, abandoned())
        finally:
            self._performer.release("goodbye")

    @property
    def _controls(self) -> tuple[Control, ...]:
        return (*(self.scene.controls if self.scene else ()), *([STOP] if self._phase == "play" else []))

    async def _call_the_roll_if_due(self) -> bool:
        if due := self._roll_call_is_due:
            await self._presence.call_the_roll()
        return due

    @contextmanager
    def _in_phase(self, phase: Phase) -> Iterator[None]:
        outer, self._phase = self._phase, phase
        try:
            yield
        finally:
            self._phase = outer

    def _prepared(self, prompt: Prompt) -> Prompt:
        """With its addressee, the controls, "this one", and time for the ring of one switch to go round."""
        if (to := self._company.addressee(prompt.to)) is not self._addressee:
            self._address(to)
        self._narrator.apply(self._settings)
        patience = prompt.patience
        if self._settings.one_switch and patience and patience >= TIME_TO_THINK_SECONDS:
            patience += (self._settings.scan_seconds + self._scans_aloud) * (len(prompt.buttons) + 1)
        prompt = replace(prompt, to=to, controls=self._controls, patience=patience)
        if len(prompt.buttons) > 1 and any(choice.words for choice in prompt.offered):
            return replace(prompt, asides={**SHOW_ME, **prompt.asides})
        return prompt

    def _conversation(self, prompt: Prompt) -> Conversation:
        async def perform(beats: Iterable[Beat]) -> None:
            self._buttons.stop_naming()
            await self._performer.perform(beats)

        parts = self._listener, self._ahead, self._barge_in, self._stage, self._clock
        return Conversation(prompt, perform, *parts, may_listen=lambda: not self._scans_aloud)

    async def _count_along(self, beats: Beats, to: Player | None) -> Answer | None:
        count = Count(len(beats), marks=tuple(each.cue for each in beats))
        prompt = self._prepared(Prompt((), to=to, count=count, patience=JOINING_IN_SECONDS, series=beats))
        if counted := await self._conversation(replace(prompt, controls=())).join_in():
            self.stir()
        return await self._tell(beats[counted:])

    async def _tell(self, beats: Iterable[Beat]) -> Answer | None:
        """In play, "stop" and "again" are heard. No voice holds it up: children cheer and count along."""
        if self._phase != "play" or self._scans_aloud or not self._listener.hears_over_narrator:
            await self._performer.perform(beats)
            return None
        commands = {word: each.command for each in (STOP, AGAIN) for word in each.words}
        expected = Expected(frozenset(commands), self._addressee.voiceprints if self._addressee else {})
        word = await first(self._performer.perform(beats), self._listener.hear_during_telling(expected))
        return Answer(commands[word], "voice") if word else None

    async def _next_answer(self, prompt: Prompt, conversation: Conversation, beats: Beats) -> Answer | None:
        """None if the prompt was broken off, and has to be put again."""
        await self._make_ready_for(prompt)
        answer = self._ahead.take(prompt)
        if answer is None or prompt.doubts(answer):
            answer = await self._open(prompt, conversation, beats, ear_tapped=False)
        while answer and answer.command == EAR.command:
            answer = await self._open(prompt, conversation, (), ear_tapped=True)
        if answer is None:
            return None
        self._listener.note_prompt(conversation.unclear and answer.by != "voice")
        if answer != SILENCE:
            own = any(answer.command == choice.command for choice in prompt.choices)
            self._accept(answer, prompt.offered, prompt.opens_turn and own)
        # A word, unlike a touch, stirs only as it is accepted.
        return None if self._roll_call_is_due else answer

    async def _make_ready_for(self, prompt: Prompt) -> None:
        """After a roll call a menu is shown again. Play is paused for one: only it knows how it stood."""
        if self._phase != "menu" and self._roll_call_is_due:
            raise _Paused
        scene = self.scene
        if await self._call_the_roll_if_due() and scene:
            self.show(scene)
        if self._phase == "menu" and self._at_play and self.time_is_over():
            raise WentHome
        if self._phase != "play":
            await self.tell_news(prompt.to)
        self._ahead.keep_for(prompt)
        if self._ahead.touchable:  # a sibling's finger may land in the very moment after the last
            await self._interruptible(self._buttons.settling.wait())

    async def _interruptible(self, work: Awaitable[Answer | None]) -> bool:
        """Whether "again" broke it off. Home and the pause raise."""
        early, self._ahead.touchable = self._ahead.touchable, ()
        controls = [each for each in self._controls if each.interrupts]

        async def interruption() -> Answer | None:
            self._buttons.offer((*early, *controls))
            while (answer := await self._buttons.next_press()).command in (each.command for each in early):
                self._ahead.add_touch(answer)
            return answer

        try:
            answer = await first(work, interruption())
        finally:
            self._buttons.offer(())
        if answer:
            self._accept(answer, (*controls, AGAIN))
        return answer is not None

    async def _open(
        self, prompt: Prompt, conversation: Conversation, beats: Beats, ear_tapped: bool
    ) -> Answer | None:
        await self._buttons.settling.wait()
        await self._performer.until_released()
        if self._roll_call_is_due:
            return None
        assert self.scene
        ear = [EAR] if self._listener.enabled and self._listener.needs_tap else []
        try:
            self._buttons.open_prompt(
                [each for each in (*prompt.offered, *ear) if each.has_button], self.scene
            )
            return await first(
                self._performer.until_interrupted(),
                self._buttons.next_press(),
                conversation.hold(beats, ear_tapped),
            )
        finally:
            self._buttons.offer(())

    def _accept(self, answer: Answer, offered: Sequence[Choice], opens_turn: bool = False) -> None:
        chosen = [choice for choice in offered if choice.command == answer.command]
        self._log.write("command", command=answer.command, by=answer.by)
        self._stage.caption("")
        self._switch_in_use = answer.by == "key"
        self._narrator.speak_in_full(answer.command == AGAIN.command)
        chanted = chosen[0].words if chosen and not chosen[0].repeatable else ()
        self._listener.chant.note_command(chanted, opens_turn)
        self.stir()
        if any(isinstance(choice, Control) for choice in chosen):
            self._ahead.clear()
            if answer.command == HOME.command:
                raise WentHome
            if answer.command == STOP.command:
                raise _Paused
