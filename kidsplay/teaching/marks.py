"""Tells a color-blind child which shape each color wears."""

from collections.abc import Mapping

from kidsplay.core.beats import Beat, Beats, Cue, beat
from kidsplay.core.lines import line


def wears(color: str, cue: Cue | None = None) -> Beat:
    return beat(line("marks.wears", mark=color), cue=cue)


class MarkGuide:
    """For one lesson or game: the idea comes once, and so does each color."""

    def __init__(self) -> None:
        self._begun = False
        self._told: set[str] = set()

    def about(self, colors: Mapping[str, Cue]) -> Beats:
        """What is yet to be said of these colors, each with the cue that shows its mark."""
        new = tuple(wears(color, cue) for color, cue in colors.items() if color not in self._told)
        return (beat(line("marks.every_color")), *new) if new and not self._begun else new

    def follow(self, beats: Beats) -> None:
        """Take note of what has been told to its end."""
        for said in (said for each in beats for said in each.lines):
            self._begun |= said.id == "marks.every_color"
            self._told |= {str(color) for slot, color in dict(said.slots).items() if slot == "mark"}
