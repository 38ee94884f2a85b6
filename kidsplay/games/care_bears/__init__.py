"""Fill a row of stars by spinning their symbols, then climb to the cloud castle."""

from kidsplay.core.choices import Choice
from kidsplay.core.game import CLASSIC, Game
from kidsplay.core.lines import line
from kidsplay.games.care_bears import board, rules, story

GAME = Game(
    tile=Choice("care-bears", ("care_bears",), "bears/tile", line("bears.name")),
    pieces=board.BEARS,
    fewest_seats=2,
    variants=(CLASSIC, rules.QUICK),
    outcomes=board.SPINNER,
    start=rules.start,
    load=rules.load,
    play=rules.play,
    suggest=rules.suggest,
    introduce=story.introduce,
    ask=story.ask,
    tell=story.tell,
    where=story.where,
)
