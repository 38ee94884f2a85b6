"""The spoken side of one prompt: ask, listen, remind, and say "once more"."""

from collections.abc import Awaitable, Callable, Iterable

import asyncgui

from kidsplay.core.beats import Beat, Beats, beat
from kidsplay.core.choices import QUIET_SECONDS, SILENCE, Answer, Choice, Prompt
from kidsplay.core.ear import Heard, Unclear
from kidsplay.core.lines import line
from kidsplay.flow.listening import Ears
from kidsplay.flow.ports import Clock, Stage
from kidsplay.flow.racing import first

REMINDERS = 3
TAP_TO_TALK_SECONDS = 5.0
OVERTIME_SECONDS = 5.0  # that talk can add to a limited wait, or a noisy room would stall a lesson for good
LONGEST_LAST_CUE = 3.0


class Conversation:
    def __init__(
        self,
        prompt: Prompt,
        perform: Callable[[Iterable[Beat]], Awaitable[object]],
        ears: Ears,
        stage: Stage,
        clock: Clock,
    ) -> None:
        self.unclear = False  # something was said and not understood
        self._prompt, self._perform = prompt, perform
        self._ears, self._stage, self._clock = ears, stage, clock

    async def hold(self, beats: Beats, ear_tapped: bool) -> Answer:
        """Until a choice is heard, or the prompt's patience runs out."""
        prompt = self._prompt
        reminders = REMINDERS if prompt.reminder else 0
        while True:
            quiet = prompt.patience or (QUIET_SECONDS if reminders else None)
            heard = await self._speak_and_listen(beats, quiet, ear_tapped)
            if isinstance(heard, Heard):
                # The last word counts: "one, two, three" is three, and "red, no, blue" is blue.
                word, *more = heard.words if prompt.then_words else heard.words[-1:]
                if len(meanings := self._meanings(word)) == 1:
                    return Answer(meanings[0].command, "voice", tuple(more))
                beats = prompt.which or prompt.reminder
            elif isinstance(heard, Unclear):
                self.unclear, beats = True, (beat(line("app.once_more")),)
            elif prompt.patience:
                return SILENCE
            else:
                beats, reminders, ear_tapped = prompt.reminder, reminders - 1, False

    def _meanings(self, word: str) -> list[Choice]:
        """A prompt's own choices come before the controls: at the party, "again" is a new game."""
        own = [choice for choice in self._prompt.choices if word in choice.words]
        return own or [choice for choice in self._prompt.controls if word in choice.words]

    async def _speak_and_listen(
        self, beats: Beats, quiet: float | None, ear_tapped: bool
    ) -> Heard | Unclear | None:
        if not beats or beats[-1].cue is None or (quiet is not None and quiet < LONGEST_LAST_CUE):
            await self._perform(beats)
            return await self._listen(quiet, ear_tapped)
        await self._perform(beats[:-1])
        # The ear opens at the last word, even if a hand is still pointing.
        async with asyncgui.run_as_daemon(self._stage.perform(beats[-1].cue)):
            await self._perform([Beat(beats[-1].lines)])
            return await self._listen(quiet, ear_tapped)

    async def _listen(self, quiet: float | None, ear_tapped: bool) -> Heard | Unclear | None:
        ears, prompt = self._ears, self._prompt
        choices = (*prompt.choices, *prompt.controls)
        words = frozenset().union(prompt.lead_words, prompt.then_words, *(choice.words for choice in choices))
        if ears.enabled and words and (ear_tapped or not ears.needs_tap):
            await ears.wait_for_echo()
            if quiet is None:
                self._stage.set_mood("resting")
            with ears.open(words):
                if not ears.needs_tap:
                    return await (
                        self._hear_in_time(quiet) if quiet and prompt.patience else self._hear(quiet)
                    )
                if heard := await self._hear_in_time(TAP_TO_TALK_SECONDS):
                    return heard
        self._stage.set_mood("resting" if quiet is None else "waiting")
        await (asyncgui.sleep_forever() if quiet is None else self._clock.sleep(quiet))
        return None

    async def _hear_in_time(self, quiet: float) -> Heard | Unclear | None:
        return await first(self._hear(quiet), self._clock.sleep(quiet + OVERTIME_SECONDS))

    async def _hear(self, quiet: float | None) -> Heard | Unclear | None:
        # "Once more" is said once a prompt at most: never to a noisy room or one that was left alone, and
        # never where the answer cannot be said, as to a child who counts aloud while touching.
        sayable = any(choice.words for choice in self._prompt.choices)
        patient = self.unclear or self._ears.noisy_room or quiet is None or not sayable
        while isinstance(heard := await self._ears.hear(quiet), Unclear) and patient:
            pass
        return heard
