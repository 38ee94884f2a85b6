"""What the games with a spinner share."""

from kidsplay.core.beats import PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import Line, line

SPIN = "spin"


def ask_to_spin(goal: Line) -> Prompt:
    """`goal` is the part of the help that says what spinning is for."""
    return Prompt(
        (Choice(SPIN, ("spin", "go"), "bears/spinner-arrow"),),
        beats=(beat(line("app.spin"), cue=PointAt(SPIN)),),
        reminder=(beat(line("app.spin_remind"), cue=PointAt(SPIN)),),
        help=(beat(line("app.spin_help"), goal, cue=PointAt(SPIN)),),
    )
