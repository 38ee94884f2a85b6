"""The race along the candy road, by drawing colors and pictures."""

from kidsplay.core.choices import Choice
from kidsplay.core.game import Game
from kidsplay.core.lines import line
from kidsplay.games.candy_land import board, rules, story

GAME = Game(
    tile=Choice("candy-land", ("candy_land",), "home/candy-land", line("candy.name")),
    action=story.DRAWING,
    pieces=board.PAWNS,
    fewest_seats=1,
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
