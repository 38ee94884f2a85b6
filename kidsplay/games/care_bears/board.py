"""The rows, the paths and the spinner. No public source gives the printed ones, so this layout is our own.

It fits the 50 chips, favors no bear, and ends each path on a different symbol, so nobody ever ties.
A bear is known by the symbol on its belly.
"""

from kidsplay.games import CARE_BEARS, PIECES

MINUS = "minus"
SUPPLY = {"heart": 8, "flower": 7, "moon": 7, "clover": 7, "sun": 8, "cupcake": 7, "rainbow": 6}
SYMBOLS = tuple(SUPPLY)
SPINNER = (*SYMBOLS, MINUS)
COLORS = {
    "heart": "red",
    "flower": "purple",
    "moon": "blue",
    "clover": "green",
    "sun": "yellow",
    "cupcake": "pink",
}

ROWS = {
    "cupcake": ("cupcake", "heart", "clover", "sun", "cupcake", "flower", "moon", "rainbow", "cupcake"),
    "clover": ("clover", "heart", "cupcake", "sun", "clover", "flower", "moon", "rainbow", "clover"),
    "moon": ("moon", "heart", "cupcake", "sun", "moon", "flower", "clover", "rainbow", "moon"),
    "rainbow": ("rainbow", "heart", "cupcake", "sun", "rainbow", "flower", "clover", "moon", "rainbow"),
}
BEARS = PIECES[CARE_BEARS.command]
PATHS = {bear: (bear, "heart", "sun", "flower", bear) for bear in BEARS}
ROW_STARS, PATH_STARS = 9, 5
