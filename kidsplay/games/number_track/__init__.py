"""A straight track from one to ten, on which a child counts on from their own square."""

from kidsplay.core.choices import Choice
from kidsplay.core.game import Game
from kidsplay.core.lines import line
from kidsplay.games.number_track import rules, story
from kidsplay.games.spinning import SPINNING

GAME = Game(
    tile=Choice("number-track", ("number_track",), "lessons/tile-track", line("track.name")),
    action=SPINNING,
    pieces=("chef", "crown", "wizard", "cowboy"),
    fewest_seats=1,
    outcomes=rules.SPINNER,
    on_home_screen=False,
    state_type=rules.TrackState,
    start=rules.start,
    play=rules.play,
    suggest=rules.suggest,
    introduce=story.introduce,
    ask=story.ask,
    tell=story.tell,
    where=story.where,
)
