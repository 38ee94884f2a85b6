"""The notation of `phrases.toml`: "[it's] (a|the) {color} one".

Round brackets are a choice, square brackets one that may be left out, and braces a slot. They do not nest.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

_PART = re.compile(r"\[[^\]]*\]|\([^)]*\)|\{\w+\}|[^\[({\s][^\[({]*")

Slots = Mapping[str, Sequence[str]]  # the phrases that fill each


@dataclass(frozen=True)
class Part:
    """One place in a sentence, with each phrase that may stand there."""

    phrases: tuple[str, ...]
    optional: bool


@dataclass(frozen=True)
class Template:
    """The parts on each side of the slot that holds the answer."""

    before: tuple[Part, ...]
    after: tuple[Part, ...]


def normalize(text: str) -> str:
    """Lower-case words with single spaces between them and no punctuation but apostrophes."""
    return " ".join(re.findall(r"(?:[^\W_]|')+", text.lower()))


def parse_template(text: str, answer_slot: str, slots: Slots) -> Template:
    before, after = text.split(f"{{{answer_slot}}}")
    return Template(_parts(before, slots), _parts(after, slots))


def expand(text: str, slots: Slots) -> list[str]:
    """Every phrase that the text stands for. The first takes each first choice and leaves out all it may."""
    choices = [("", *part.phrases) if part.optional else part.phrases for part in _parts(text, slots)]
    return [normalize(" ".join(chosen)) for chosen in product(*choices)]


def _parts(text: str, slots: Slots) -> tuple[Part, ...]:
    def phrases(choice: str) -> Sequence[str]:
        return slots[choice.strip("{}")] if choice.startswith("{") else [choice]

    return tuple(
        Part(
            tuple(
                normalize(phrase) for choice in part.strip("[]()").split("|") for phrase in phrases(choice)
            ),
            optional=part.startswith("["),
        )
        for part in _PART.findall(text)
    )
