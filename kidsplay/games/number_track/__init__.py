"""A straight track to ten, fifteen or twenty, on which a child counts on from their own square."""

from kidsplay.core.game import CLASSIC, Game
from kidsplay.core.pictures import Numeral
from kidsplay.games import NUMBER_TRACK, PIECES
from kidsplay.games.number_track import rules, story
from kidsplay.games.spinning import SPINNING

GAME = Game(
    tile=NUMBER_TRACK,
    action=SPINNING,
    pieces=PIECES[NUMBER_TRACK.command],
    fewest_seats=1,
    variants=(CLASSIC, *rules.SAME_FOR_ALL),
    variant_pictures={variant: Numeral(goal) for variant, goal in reversed(rules.SAME_FOR_ALL.items())},
    may_be_watched=False,
    outcomes=tuple(map(str, rules.SPINNERS[rules.SHORTEST])),
    state_type=rules.TrackState,
    start=rules.start,
    with_goals=rules.with_goals,
    play=rules.play,
    suggest=rules.suggest,
    introduce=story.introduce,
    ask=story.ask,
    tell=story.tell,
    where=story.where,
)
