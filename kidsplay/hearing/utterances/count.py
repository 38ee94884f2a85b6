"""Follows a child who counts aloud. Every piece is accounted for, so that a gap never passes unnoticed."""

from math import inf

from kidsplay.core.ear import Heard, Unclear
from kidsplay.core.numbers import NUMBER_WORDS, are_numbers, follows
from kidsplay.hearing.recognizer import Verdict
from kidsplay.hearing.utterances.finder import Utterance

# A child may pause for a second and a half, and the faint ends of two words add to that.
LONGEST_PAUSE_SECONDS = 2.2


class CountSoFar:
    def __init__(self) -> None:
        self._last_number = ""
        self._end = -inf
        self._after_aside = False
        self._overheard: str | None = None

    def is_under_way(self, utterance: Utterance) -> bool:
        return utterance.start - self._end <= LONGEST_PAUSE_SECONDS

    def reconsider(self, utterance: Utterance, verdict: Verdict) -> Verdict:
        """The verdict during a count: the next number needs less proof, and other speech is a miss."""
        if verdict.kind == "sure":
            return verdict
        if verdict.words and self._is_predicted(verdict.words[0]):
            return verdict
        if not utterance.surely_a_word:
            return Verdict("nothing")
        if verdict.guess and self._last_number and self._is_predicted(verdict.guess):
            return Verdict("likely", (verdict.guess,))
        # A doubtful number out of turn would become the child's answer. It is safer not to have caught it.
        out_of_turn = are_numbers(verdict.words) and not self._after_aside
        return Verdict("miss") if out_of_turn or verdict.kind == "nothing" else verdict

    def _is_predicted(self, word: str) -> bool:
        """The next number, or the last again as the total. After a gap, any number may be next."""
        if not self._last_number:
            return word in NUMBER_WORDS
        return word == self._last_number or follows(self._last_number, word)

    def pick_out_of_talk(self, verdict: Verdict) -> Verdict:
        """A number in talk is no answer, but two in order are a count: "let me see ... one ... two"."""
        numbers = verdict.words
        if self._overheard and follows(self._overheard, numbers[0]):
            numbers = (self._overheard, *numbers)
        if len(numbers) > 1 and follows(numbers[0], numbers[1]):
            return Verdict(verdict.kind, numbers)
        return Verdict("talk", guess=numbers[-1])

    def overhear(self, number: str | None) -> None:
        """Note the number that the latest talk ended in, if any."""
        self._overheard = number

    def add(self, utterance: Utterance, numbers: tuple[str, ...]) -> Heard | Unclear:
        """Take the next piece of the count; one with no `numbers` was not understood."""
        self._end, self._after_aside = utterance.end, False
        self._last_number = numbers[-1] if numbers else ""
        return Heard(numbers) if numbers else Unclear()

    def extend_through(self, utterance: Utterance) -> None:
        """An "um" keeps a count going, and after "no" it may go anywhere."""
        if utterance.surely_a_word and self.is_under_way(utterance):
            self._end, self._after_aside = utterance.end, True
