"""A straight track from one to ten, on which a child counts on from their own square."""

from kidsplay.core.game import Game
from kidsplay.games import NUMBER_TRACK
from kidsplay.games.number_track import rules, story
from kidsplay.games.spinning import SPINNING

GAME = Game(
    tile=NUMBER_TRACK,
    action=SPINNING,
    pieces=("chef", "crown", "wizard", "cowboy"),
    fewest_seats=1,
    may_be_watched=False,
    outcomes=rules.SPINNER,
    state_type=rules.TrackState,
    start=rules.start,
    play=rules.play,
    suggest=rules.suggest,
    introduce=story.introduce,
    ask=story.ask,
    tell=story.tell,
    where=story.where,
)
