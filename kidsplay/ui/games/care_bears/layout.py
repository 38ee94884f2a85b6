"""Shares out the screen: the spinner, the castle and the button above, and a plot for each bear below."""

from dataclasses import dataclass

from kidsplay.ui.kit.geometry import GAP, MAIN_TARGET, TARGET, Box, Frame, Point, off_center

CASTLE_ASPECT = 520 / 720
SILL = 0.5, 0.84  # of the castle's picture: where the roads end
PITCH = TARGET + 8  # between two targets


@dataclass(frozen=True)
class Plot:
    """A bear's part of the kingdom. Its targets stay in `box` or at `summit`, clear of all others."""

    box: Box
    summit: Point  # the last star, just below the door
    door: Point
    outward: int  # -1 left of the castle, and 1 right of it


@dataclass(frozen=True)
class Layout:
    castle: Box
    spinner: Box
    button: Box
    plots: tuple[Plot, ...]


def lay_out(frame: Frame, seats: int) -> Layout:
    content = frame.content
    if frame.portrait:
        wheel, knob, margin = 270.0, MAIN_TARGET + 8.0, 0.0
        middle, width = content.center[0] + (wheel - knob) / 2, 400.0
        top = content.y + 10
    else:
        wheel, knob, margin = 296.0, 240.0, GAP + (content.width - 1126) / 6
        middle, width = content.center[0], min(0.53 * content.height, 450)
        top = 2
    castle = Box(middle - width / 2, top, width, width * CASTLE_ASPECT)
    spinner = Box(content.x + margin, content.y, wheel, wheel)
    button = Box.around((content.right - margin - knob / 2, spinner.center[1]), knob, knob)

    door = castle.at(*SILL)
    level = door[1] + (116 if frame.portrait else 76)
    # In landscape the last stars lie between the spinner and the button, and in portrait below them.
    apart = 150 if frame.portrait else min(170, 4 * PITCH / seats)
    share, ground = content.width / seats, level + PITCH / 2
    plots = tuple(
        Plot(
            Box(content.x + seat * share, ground, share, content.bottom - ground),
            (middle + off_center(seat, seats) * apart, level),
            door,
            -1 if 2 * seat < seats - 1 else 1,
        )
        for seat in range(seats)
    )
    return Layout(castle, spinner, button, plots)
