"""The race along the candy road, by drawing colors and pictures."""

from kidsplay.core.game import CLASSIC, QUICK, Game
from kidsplay.games import CANDY_LAND
from kidsplay.games.candy_land import board, rules, story

GAME = Game(
    tile=CANDY_LAND,
    action=story.DRAWING,
    pieces=board.PAWNS,
    fewest_seats=1,
    variants=(CLASSIC, QUICK),
    variant_pictures={CLASSIC: "candy/game-classic", QUICK: "candy/game-quick"},
    outcomes=tuple(dict.fromkeys(board.DECK)),
    state_type=rules.CandyState,
    start=rules.start,
    play=rules.play,
    suggest=rules.suggest,
    introduce=story.introduce,
    ask=story.ask,
    tell=story.tell,
    where=story.where,
)
