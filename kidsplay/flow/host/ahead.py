"""Answers that came before they were asked for: the rest of a count, or a quick counter's touches.

Everywhere else an early answer is dropped, so that no child plays a sibling's turn. But counting has its own
pace: a child says "one, two, three" or touches three ducks faster than the narrator can confirm each. To drop
those would make the child count wrongly through no fault of their own. So within one series of prompts, and
only there, answers wait here for their turn, and the ear stays open from word to word.
"""

from collections import deque
from collections.abc import Collection, Hashable
from dataclasses import replace

import asyncgui

from kidsplay.core.choices import Answer, Choice, Prompt
from kidsplay.core.ear import Heard, Unclear
from kidsplay.core.numbers import number_of, number_word
from kidsplay.flow.host.listener import Listener

# A child may pause for a second and a half, and the ear needs a moment to notice the next word.
COUNTING_PAUSE_SECONDS = 1.8
# So that a television cannot hold the ear open.
MOST_UTTERANCES, MOST_MISSES_RUNNING = 30, 2


class Ahead:
    def __init__(self, listener: Listener) -> None:
        self.touchable: tuple[Choice, ...] = ()  # may be touched while the last move is told
        self.missed_some = False  # of what was last said
        self._listener = listener
        self._series: Hashable = None
        self._waiting: deque[Answer] = deque()  # for a spoken one, `command` is still only the word
        self._news = asyncgui.Event()
        self._listening = False
        self._task = asyncgui.dummy_task

    @property
    def child_is_speaking(self) -> bool:
        return self._listening or any(each.by == "voice" for each in self._waiting)

    def clear(self) -> None:
        self._waiting.clear()
        self.touchable, self.missed_some = (), False
        self._stop_listening()

    def keep_for(self, prompt: Prompt) -> None:
        """Only what was given in the same series is kept."""
        if prompt.series is None or prompt.series != self._series:
            self.clear()
        self._series = prompt.series

    def conclude(self, prompt: Prompt, answer: Answer) -> Answer:
        if prompt.series is not None:
            self._after_move(prompt, answer)
            answer = replace(answer, unsure=self.missed_some or answer.over_narrator)
        if prompt.series is None or answer.command in prompt.ends_series:
            self.clear()
        return answer

    def _after_move(self, prompt: Prompt, answer: Answer) -> None:
        """A child who counts by touch is on to the next thing before its number has been said."""
        if answer.by != "voice":
            self._waiting = deque(each for each in self._waiting if each.by != "voice")
            self._stop_listening()
        taken = {answer.command, *(each.command for each in self._waiting)}
        others = tuple(choice for choice in prompt.buttons if choice.command not in taken)
        self.touchable = others if answer.by == "touch" else ()

    def add_touch(self, answer: Answer) -> None:
        if answer not in self._waiting:
            self._waiting.append(answer)

    def take(self, prompt: Prompt) -> Answer | None:
        """The next waiting answer. A word that fits nothing is passed over, as in counting from one again."""
        while self._waiting:
            given = self._waiting.popleft()
            if given.by != "voice":
                if any(choice.command == given.command for choice in prompt.choices):
                    return given
                self._waiting.clear()
            elif len(meanings := prompt.meanings(given.command)) == 1:
                return replace(given, command=meanings[0].command)
        return None

    def follow(self, heard: Heard, going_on: Collection[str], pause: float) -> None:
        """Take these words, and more for as long as the last is one of `going_on` and the next comes in time.

        Call this while the ear is still open. It stays open, whatever the flow does meanwhile.
        """
        self.clear()
        self._waiting += (Answer(word, "voice", over_narrator=heard.over_narrator) for word in heard.words)
        if heard.words[-1] in going_on:
            self._listening = True
            self._listener.keep_open()
            self._task = asyncgui.start(self._keep_listening(heard.words[-1], going_on, pause))

    async def more_to_take(self) -> bool:
        """Waits for an answer, or else for the child to have finished."""
        while self._listening and not self._waiting:
            await self._news.wait()
        return bool(self._waiting)

    async def next_word(self) -> Answer | None:
        return self._waiting.popleft() if await self.more_to_take() else None

    async def until_child_has_finished(self) -> None:
        while self._listening:
            await self._news.wait()

    async def _keep_listening(self, last: str, going_on: Collection[str], pause: float) -> None:
        misses = 0
        for _ in range(MOST_UTTERANCES):
            heard = await self._listener.hear(pause)
            if isinstance(heard, Unclear):
                self.missed_some, misses = True, misses + 1
            elif isinstance(heard, Heard):
                words = (*_left_out(last, heard.words[0], misses), *heard.words)
                self._waiting += (Answer(word, "voice", over_narrator=heard.over_narrator) for word in words)
                last, misses = words[-1], 0
            if heard is None or last not in going_on or misses > MOST_MISSES_RUNNING:
                break
            self._news.fire()
        self._stop_listening()

    def _stop_listening(self) -> None:
        if self._listening:
            self._listening = False
            self._task.cancel()
            self._listener.let_close()
            self._news.fire()


def _left_out(before: str, after: str, misses: int) -> list[str]:
    """Between "one" and "three", a word that the ear did not catch was "two"."""
    first, last = number_of(before), number_of(after)
    if first and last and last - first - 1 <= misses:
        return [number_word(number) for number in range(first + 1, last)]
    return []
