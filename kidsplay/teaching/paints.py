"""The coloring book's paints, and what any two of them make in the bowl or on the paper."""

from kidsplay.core.artwork import NO_PAINT

# Those that the lesson teaches.
MIXES = {
    "orange": ("red", "yellow"),
    "green": ("yellow", "blue"),
    "purple": ("red", "blue"),
    "pink": ("red", "white"),
    "gray": ("black", "white"),
}
# Paints that only the bowl can make, each with its look and the pairs that give it.
BLENDS = {
    "coral": ("#FF6B57", "red+orange red+pink orange+pink"),
    "gold": ("#F2B01E", "orange+yellow yellow+brown"),
    "lime": ("#A5DB35", "yellow+green"),
    "turquoise": ("#1FC2C0", "green+blue"),
    "indigo": ("#5147C9", "blue+purple"),
    "magenta": ("#D633A0", "red+purple purple+pink"),
    "peach": ("#FFC49B", "orange+white yellow+pink"),
    "cream": ("#FFF2B3", "yellow+white"),
    "light_green": ("#A3E4B3", "green+white green+gray"),
    "light_blue": ("#A5D5FA", "blue+white blue+gray"),
    "lavender": ("#C9A9EE", "purple+white blue+pink purple+gray pink+gray"),
    "light_pink": ("#FFD6E7", "pink+white"),
    "tan": ("#D2A679", "brown+white brown+pink brown+gray orange+gray yellow+gray green+pink"),
    "silver": ("#D3D5DC", "gray+white"),
    "dark_red": ("#9A1F2B", "red+black red+brown red+gray"),
    "dark_green": ("#1F6E40", "green+black green+brown yellow+black"),
    "dark_blue": ("#1F4590", "blue+black blue+brown"),
    "dark_purple": ("#5E2580", "purple+black purple+brown pink+black"),
    "dark_gray": ("#5F6069", "gray+black"),
}
MUD = "brown"  # as with real paint, what is left over

_PAIRS = {
    **{frozenset(pair.split("+")): blend for blend, (_, pairs) in BLENDS.items() for pair in pairs.split()},
    **{frozenset(pair): color for color, pair in MIXES.items()},
}


def mixed(one: str, other: str) -> str:
    return _PAIRS.get(frozenset((one, other)), MUD)


def taught_mix(one: str, other: str) -> str | None:
    """What the two make, if the lesson teaches it."""
    return next((made for made, pair in MIXES.items() if {*pair} == {one, other}), None)


def painted_over(under: str, paint: str) -> str:
    """As in the bowl. A blend counts as its first color, so light blue and yellow make green too."""
    one, other = marked_as(under)[0], marked_as(paint)[0]
    # Black draws eyes and outlines, and a sun would have a dark green smile.
    covers = paint == "black" and not taught_mix(one, other)
    return paint if covers or one == other or NO_PAINT in (one, other) else mixed(one, other)


def marked_as(paint: str) -> tuple[str, ...]:
    """The colors whose shape marks it wears for a color-blind child. A blend wears those that make it."""
    return tuple(BLENDS[paint][1].split()[0].split("+")) if paint in BLENDS else (paint,)
