"""The spoken side of one prompt: ask, listen, remind, and help a child who is not understood."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import pairwise

import asyncgui

from kidsplay.core.beats import Beat, Beats, Counted, Fade, Heed, PointAt, beat
from kidsplay.core.choices import QUIET_SECONDS, SILENCE, THIS_ONE, Answer, Prompt
from kidsplay.core.ear import Expected, Heard, Sample, Unclear
from kidsplay.core.lines import line
from kidsplay.core.numbers import number_of, number_word
from kidsplay.flow.host.ahead import COUNTING_PAUSE_SECONDS, Ahead
from kidsplay.flow.host.barge_in import LULL_SECONDS, BargeIn
from kidsplay.flow.host.listener import OVERTIME_SECONDS, Listener, Said
from kidsplay.flow.ports import Clock, Stage
from kidsplay.flow.racing import first

REMINDERS = 3
TAP_TO_TALK_SECONDS = 5.0
SECOND_THOUGHTS_SECONDS = 1.2
LONGEST_LAST_CUE = 3.0
PARDON_SECONDS = 4.0  # after which the word was not the child's, and the narrator goes on


class Conversation:
    def __init__(
        self,
        prompt: Prompt,
        perform: Callable[[Iterable[Beat]], Awaitable[object]],
        listener: Listener,
        ahead: Ahead,
        barge_in: BargeIn,
        stage: Stage,
        clock: Clock,
        may_listen: Callable[[], bool],
    ) -> None:
        self._may_listen = may_listen
        self._unclear_times = 0
        self.narrowed = False  # to a choice of two
        self._prompt, self._perform = prompt, perform
        self._listener, self._ahead, self._stage, self._clock = listener, ahead, stage, clock
        self._barge_in = barge_in
        self._takes_turns = bool(prompt.sample)

    @property
    def unclear(self) -> bool:
        """Something was said and not understood."""
        return self._unclear_times > 0

    def take_turns(self) -> None:
        """For the rest of the prompt, so that what the child repeats is said in quiet."""
        self._takes_turns = True

    async def hold(self, beats: Beats, ear_tapped: bool) -> Answer:
        """Until a choice is heard, or the prompt's patience runs out."""
        prompt = self._prompt
        reminders = REMINDERS if prompt.reminder else 0
        if prompt.series and (answer := await self._next_move()) and not prompt.doubts(answer):
            return answer
        doubtful = False
        while True:
            quiet = prompt.patience or (QUIET_SECONDS if reminders else None)
            heard = await self._ask_what_was_said() if doubtful else None
            heard, doubtful = heard or await self._speak_and_listen(beats, quiet, ear_tapped), False
            if isinstance(heard, Sample):
                return Answer("sample", "voice", features=heard.features)
            if isinstance(heard, Heard):
                if answer := await (self._next_move() if prompt.series else self._last_word()):
                    if doubtful := prompt.doubts(answer):
                        continue
                    return answer
                beats = prompt.which or prompt.reminder or prompt.again
            elif isinstance(heard, Unclear) and self._unclear_times < len(self._repairs):
                beats = self._repairs[self._unclear_times]
                self._unclear_times += 1
            elif prompt.patience:
                return SILENCE
            else:
                beats, reminders, ear_tapped = prompt.reminder, reminders - 1, False
            self.narrowed |= bool(beats) and beats == prompt.which

    async def join_in(self) -> int:
        """How far the child counts by themselves, if they begin in time."""
        if self._listener.can_hear and self._may_listen():
            await self._speak_and_listen((), self._prompt.patience, ear_tapped=False)
        return (await self._hear_out())[1]

    @cached_property
    def _two(self) -> Beats:
        return self._prompt.which or _first_two(self._prompt)

    @cached_property
    def _repairs(self) -> list[Beats]:
        """What is said each time that speech is unclear. After the last, it brings what silence would."""
        # Small children bear a second "once more" badly.
        once_more, two = (beat(line("app.once_more")),), self._two
        by_touch = beat(line("app.by_touch")), *self._prompt.reminder
        return [once_more, two, by_touch] if two else [once_more, by_touch]

    async def _next_move(self) -> Answer | None:
        while await self._ahead.more_to_take():
            if answer := self._ahead.take(self._prompt):
                return answer
        return None

    async def _hear_out(self) -> tuple[list[Answer], int]:
        """All that the child goes on to say, and how far it counts. The screen follows each word."""
        prompt, count, words, counted = self._prompt, self._prompt.count, list[Answer](), 0
        while given := await self._ahead.next_word():
            words.append(given)
            word = given.command
            number = number_of(word) or 0
            if count and count.marks:
                await self._perform(Beat(cue=mark) for mark in count.marks[counted:number])
                counted = max(counted, number)
            elif count and number == counted + 1:
                counted = number
                await self._stage.perform(Counted(counted, count.things))
            elif (
                self._ahead.child_is_speaking
                and len(meant := prompt.meanings(word)) == 1
                and meant[0].has_button
            ):
                await self._stage.perform(Heed(meant[0].command))
        return words, counted

    async def _last_word(self) -> Answer | None:
        """So "one, two, three" is three, and "red... no, blue" is blue."""
        prompt, (words, _) = self._prompt, await self._hear_out()
        if len(meanings := prompt.meanings(words[-1].command)) == 1:
            unsure = self._ahead.missed_some or _has_gaps([each.command for each in words])
            return replace(words[-1], command=meanings[0].command, unsure=unsure)
        return None

    async def _ask_what_was_said(self) -> Said | None:
        self.take_turns()
        self._ahead.clear()
        return await self._speak_and_listen((beat(line("app.pardon")),), PARDON_SECONDS, ear_tapped=False)

    async def _speak_and_listen(self, beats: Beats, quiet: float | None, ear_tapped: bool) -> Said | None:
        spoken = asyncgui.StatefulEvent()
        with self._barge_in.allowed(), self._dimming_all_but_two(beats):
            return await first(self._listen(spoken, quiet, ear_tapped), self._speak(beats, quiet, spoken))

    @contextmanager
    def _dimming_all_but_two(self, beats: Beats) -> Iterator[None]:
        """While the choice of two waits for its answer. A sibling's buttons have no words, and stay lit."""
        two = [each.cue.command for each in beats if isinstance(each.cue, PointAt)]
        own = (each.command for each in self._prompt.buttons if each.words or each.name)
        rest = tuple(each for each in own if each not in two) if two and beats == self._two else ()
        if rest:
            asyncgui.start(self._stage.perform(Fade(rest)))
        try:
            yield
        finally:
            if rest:
                asyncgui.start(self._stage.perform(Fade(())))

    async def _speak(self, beats: Beats, quiet: float | None, spoken: asyncgui.StatefulEvent) -> None:
        """Never returns. It fires `spoken` at the last word, even if a hand is still pointing."""

        async def to_the_end(rest: Beats) -> None:
            await self._perform(rest)
            spoken.fire()
            await asyncgui.sleep_forever()

        if not beats or beats[-1].cue is None or (quiet is not None and quiet < LONGEST_LAST_CUE):
            await to_the_end(beats)
        else:
            await self._perform(beats[:-1])
            async with asyncgui.run_as_daemon(self._stage.perform(beats[-1].cue)):
                await to_the_end((Beat(beats[-1].lines),))

    async def _listen(
        self, spoken: asyncgui.StatefulEvent, quiet: float | None, ear_tapped: bool
    ) -> Said | None:
        async def last_word() -> None:
            await spoken.wait()

        listener, prompt = self._listener, self._prompt
        needs_tap = listener.needs_tap and not prompt.sample
        invited = prompt.sample or (prompt.words and self._may_listen() and (ear_tapped or not needs_tap))
        if listener.enabled and invited:
            voiceprints = prompt.to.voiceprints if prompt.to else {}
            expected = Expected(prompt.words, voiceprints, prompt.count is not None, sample=prompt.sample)
            with listener.open(expected, "after" if self._takes_turns else "over"):
                heard: Said | None = await first(last_word(), self._barge_in.next_words())
                if heard is None:
                    await listener.narrator_has_finished()
                    if quiet is None:
                        self._stage.set_mood("resting")
                    heard = await self._hear_in_time(TAP_TO_TALK_SECONDS if needs_tap else quiet)
                if isinstance(heard, Heard):
                    self._ahead.follow(heard, *self._what_may_go_on(heard))
                if heard or not needs_tap:
                    return heard
        await last_word()
        self._stage.set_mood("resting" if quiet is None else "waiting")
        await (asyncgui.sleep_forever() if quiet is None else self._clock.sleep(quiet))
        return None

    def _what_may_go_on(self, heard: Heard) -> tuple[Collection[str], float]:
        """The words after which the child may not have finished, and how long to wait for more.

        Nobody waits after a right answer, unless it is part of a count: to know where to stop is the skill.
        """
        prompt = self._prompt
        unsettled = [each for each in (*prompt.choices, THIS_ONE) if each.command != prompt.right]
        words = {word for each in unsettled for word in each.words} if prompt.second_thoughts else set()
        if prompt.count is None:
            return words, SECOND_THOUGHTS_SECONDS
        if prompt.series:
            return prompt.count.words[:-1], COUNTING_PAUSE_SECONDS
        said_outright = heard.words == (prompt.right,) and prompt.right != number_word(1)
        return () if said_outright else prompt.count.words, COUNTING_PAUSE_SECONDS

    async def _hear_in_time(self, quiet: float | None) -> Said | None:
        if quiet is None:
            return await self._hear(quiet)
        return await first(self._hear(quiet), self._clock.sleep(quiet + OVERTIME_SECONDS))

    async def _hear(self, quiet: float | None) -> Said | None:
        # Unclear speech is passed over in a noisy room or one that was left alone, and where the answer
        # cannot be said, as for a child who counts aloud while touching.
        sayable = any(choice.words for choice in self._prompt.choices)
        patient = self._listener.noisy_room or quiet is None or not sayable
        counts_hops = self._prompt.count and self._prompt.count.marks  # which noise must not hold up
        patient = patient and not counts_hops
        # A child may be about to say it again, or be at the start of a count. A repair would talk over that.
        pause = COUNTING_PAUSE_SECONDS if self._prompt.count else LULL_SECONDS
        while isinstance(heard := await self._listener.hear(quiet), Unclear):
            if more := await self._listener.hear(pause):
                heard = more
            if not isinstance(heard, Unclear) or not (patient or heard.over_narrator):
                break
        return heard


def _first_two(prompt: Prompt) -> Beats:
    """A menu's choice of two, among the pictures that a child can name."""
    named = [(choice.name, choice.command) for choice in prompt.buttons if choice.name and choice.words]
    offers = zip(("app.want_this", "app.or_this"), named, strict=False) if named[1:] else ()
    return tuple(beat(line(offer), name, cue=PointAt(command)) for offer, (name, command) in offers)


def _has_gaps(words: list[str]) -> bool:
    """Whether numbers were skipped or came out of order, which may be the ear's doing."""
    numbers = [number for word in words if (number := number_of(word))]
    return any(after - before not in (0, 1) for before, after in pairwise(numbers))
