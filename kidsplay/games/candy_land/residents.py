"""Who lives along the road, and what each has to play with. Their words are in `lines/residents.toml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.games.candy_land.board import COLORS, Board

HIDING_COLORS = ("red", "yellow", "blue")
HATS = {color: f"residents/hat-{color}" for color in COLORS}


@dataclass(frozen=True, eq=False)
class Resident:
    name: str  # begins the id of each of its lines, and of its pictures
    plays: tuple[str, ...]  # a child meets them in this order
    counts: str  # a picture, as are the rest
    wishes: Mapping[str, str] = field(default_factory=dict)  # by color
    hider: str = ""
    cover: str = "residents/pail"  # which it hides under, drawn in each of HIDING_COLORS
    gift: str = ""  # for a child who was sent back, or has lost a turn


def _in_colors(picture: str, *colors: str) -> dict[str, str]:
    return {color: f"{picture}-{color}" for color in colors}


OCTOPUS = Resident(
    "octopus", ("count", "dress", "hide"), "residents/bubble", hider="things/frog", gift="residents/shell"
)
_BY_PLACE = {
    "gingerbread": Resident(
        "house",
        ("hide", "wish", "count"),
        "things/cookie",
        _in_colors("things/sweet", "red", "green", "yellow"),
        hider="stickers/mouse",
        cover="residents/cup",
        gift="things/cookie",
    ),
    "candy_cane": Resident(
        "snowman",
        ("wish", "count", "hide"),
        "residents/snowball",
        {"red": "things/strawberry", "orange": "things/carrot", "yellow": "things/banana"},
        hider="candy/bunny",
        gift="candy/candy_cane",
    ),
    "gumdrop": Resident(
        "gumdrop",
        ("dress", "hide", "count"),
        "things/ball",
        hider="residents/baby",
        cover="residents/cup",
        gift="things/heart",
    ),
    "peanut": Resident(
        "farmer",
        ("count", "hide", "wish"),
        "things/peanut",
        {"orange": "things/pumpkin", "green": "residents/pear", "purple": "things/eggplant"},
        hider="things/chick",
        gift="stickers/flower",
    ),
    "lollipop": Resident(
        "lollipop",
        ("wish", "dress", "count"),
        "scenery/butterfly",
        _in_colors("things/balloon", "red", "blue", "yellow"),
        gift="things/balloon-pink",
    ),
    "ice_cream": Resident(
        "captain",
        ("hide", "count", "wish"),
        "things/fish",
        {"red": "things/strawberry", "blue": "things/blueberry", "yellow": "things/banana"},
        hider="stickers/crab",
        gift="things/star",
    ),
    "rainbow_trail": Resident(
        "bird",
        ("wish", "count", "dress"),
        "things/star",
        _in_colors("things/paint", "green", "blue", "purple"),
    ),
    "gumdrop_pass": Resident(
        "goat",
        ("wish", "hide", "count"),
        "stickers/flower",
        {"red": "things/apple", "green": "things/leaf", "purple": "things/grapes"},
        hider="stickers/turtle",
    ),
}


def residents_of(board: Board) -> dict[int, Resident]:
    """By space."""
    return {
        **{space: _BY_PLACE[picture] for picture, space in board.pictures.items()},
        **{space: _BY_PLACE[shortcut.name] for space, shortcut in board.shortcuts.items()},
        **dict.fromkeys(board.licorice, OCTOPUS),
    }
