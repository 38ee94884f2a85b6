"""What a walk is, and the steps that all walks take."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from kidsplay.core.parents import OK, Typing
from kidsplay.core.text import tr
from kidsplay.flow.parents.gate import DIGIT_WORDS
from tools.harness.rig import Rig

Moments = Iterator[str]
CLASS = ("Zoë", "D'Andre", "小明", "Sam", "Sam", "[b]{0}", *(f"Child {number}" for number in range(18)))


@dataclass(frozen=True)
class Route:
    arguments: tuple[str, ...]
    moments: Callable[[Rig], Moments]


def digits_of(gate: Typing) -> str:
    words = [tr(word) for word in DIGIT_WORDS]
    return "".join(str(words.index(word)) for word in gate.challenge)


def pass_gate(rig: Rig) -> None:
    rig.prompt()
    scene = rig.stage.view and rig.stage.view.scene
    assert isinstance(scene, Typing)
    rig.keys.type(digits_of(scene))
    rig.tap(OK)


def settled(rig: Rig, name: str, seconds: float = 1.0) -> str:
    rig.prompt()
    rig.wait(seconds)
    return name


def play_until(rig: Rig, condition: Callable[[], object]) -> None:
    def play_on() -> object:
        if rig.host.prompting and not condition():
            rig.host.press(rig.stage.choices[0].command, "touch")
        return condition()

    rig.wait_until(play_on, 3000)


def said(rig: Rig, *lines: str) -> Callable[[], bool]:
    return lambda: any(line in rig.saying for line in lines)


def offered(rig: Rig, start: str) -> Callable[[], bool]:
    return lambda: any(choice.command.startswith(start) for choice in rig.stage.choices)
