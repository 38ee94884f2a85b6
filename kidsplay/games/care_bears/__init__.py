"""Fill a row of stars by spinning their symbols, then climb to the cloud castle."""

from kidsplay.core.game import CLASSIC, QUICK, Game
from kidsplay.games import CARE_BEARS
from kidsplay.games.care_bears import board, rules, story
from kidsplay.games.spinning import SPINNING

GAME = Game(
    tile=CARE_BEARS,
    action=SPINNING,
    pieces=board.BEARS,
    fewest_seats=2,
    variants=(CLASSIC, QUICK),
    variant_pictures={CLASSIC: "bears/game-classic", QUICK: "bears/game-quick"},
    keeper="heart_bear",
    outcomes=board.SPINNER,
    state_type=rules.BearsState,
    start=rules.start,
    play=rules.play,
    suggest=rules.suggest,
    introduce=story.introduce,
    ask=story.ask,
    tell=story.tell,
    where=story.where,
)
