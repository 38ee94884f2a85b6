"""The things that colors and numbers are taught with. Each is a vocabulary key and a picture."""

from kidsplay.core.lines import Line, line

THINGS_BY_COLOR: dict[str, tuple[str, ...]] = {
    "red": ("strawberry", "fire_truck"),
    "orange": ("carrot", "pumpkin"),
    "yellow": ("banana", "chick"),
    "green": ("frog", "leaf"),
    "blue": ("blueberry", "whale"),
    "purple": ("grapes", "eggplant"),
    "pink": ("pig",),
    "brown": ("chocolate",),
    "black": ("tire",),
    "white": ("snowman",),
    "gray": ("elephant",),
}
TOYS = ("balloon", "car", "crayon")  # drawn in every color, so that only the color differs
# None has spots, petals or points, which a child would count in its place.
COUNTABLES = ("duck", "apple", "gumdrop", "cookie", "fish", "peanut", "ball", "heart")
TREATS = ("cookie", "apple")  # what the bear asks for
SWIMMERS = ("duck", "fish")
PLATEFULS = (*TREATS, "gumdrop", "peanut", "heart")


def picture_of(thing: str, color: str = "") -> str:
    return f"things/{thing}-{color}" if color else f"things/{thing}"


def thing_is(thing: str) -> Line:
    """Ties a thing of THINGS_BY_COLOR to its color."""
    return line("colors.thing_is", thing=thing)
