"""The buttons that work just now, and their presses."""

from collections.abc import Sequence
from typing import cast

import asyncgui

from kidsplay.core.choices import Answer, By, Choice
from kidsplay.core.lines import line
from kidsplay.core.scenes import Scene
from kidsplay.flow.host.settling import Settling
from kidsplay.flow.ports import Clock, EventLog, Narrator, Stage


class Buttons:
    def __init__(self, stage: Stage, narrator: Narrator, clock: Clock, log: EventLog) -> None:
        self.offered: Sequence[Choice] = ()
        self.prompting = False  # they are a prompt's, and not only the controls of something that is told
        self.settling = Settling(stage, clock)
        self._stage, self._narrator, self._log = stage, narrator, log
        self._presses = asyncgui.Event()
        self._naming = asyncgui.dummy_task

    def offer(self, choices: Sequence[Choice]) -> None:
        self.stop_naming()
        self.offered, self.prompting = choices, False
        self._stage.offer(choices)

    def open_prompt(self, choices: Sequence[Choice], scene: Scene) -> None:
        """Offer them, and write to the event log where they are."""
        self.offered, self.prompting = choices, True
        self._stage.offer(choices)
        places = self._stage.places([choice for choice in choices if not (choice.adult or choice.fleeting)])
        buttons = [{"command": command, "rect": list(place)} for command, place in places.items()]
        positions = {"positions": list(scene.positions)} if scene.positions else {}
        self._log.write("prompt", screen=scene.screen, buttons=buttons, **positions)

    def press(self, command: str, by: By) -> None:
        """What is not on offer now is dropped, never queued."""
        if not self.settling.screen_is_new and any(choice.command == command for choice in self.offered):
            self.settling.after_press(on_adults_page=self.offered[0].adult)
            self._presses.fire(Answer(command, by))

    async def next_press(self) -> Answer:
        (answer,), _ = await self._presses.wait()
        return cast(Answer, answer)

    def name(self, choices: Sequence[Choice]) -> None:
        """Say what this button is, or the first of this row."""
        first = choices[0].name or self._narrator.label((*choices[0].words, choices[0].command))
        lines = [first] if len(choices) == 1 else [line("ring.row"), first]
        self._naming = asyncgui.start(self._narrator.say(lines))

    def stop_naming(self) -> None:
        self._naming.cancel()
