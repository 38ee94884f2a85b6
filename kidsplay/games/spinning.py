"""What the games with a spinner share."""

from kidsplay.core.beats import PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import Line, line

SPIN = "spin"
SPINNING = Choice(SPIN, ("spin", "go", "my_turn"), "ui/replay")


def ask_to_spin(goal: Line) -> Prompt:
    """`goal` is the part of the help that says what spinning is for."""
    return Prompt(
        (SPINNING,),
        beats=(beat(line("app.spin"), cue=PointAt(SPIN)),),
        reminder=(beat(line("app.spin_remind"), cue=PointAt(SPIN)),),
        help=(beat(line("app.spin_help"), goal, cue=PointAt(SPIN)),),
    )
