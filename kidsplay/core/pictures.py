"""What a button or a page can show: a drawing by its name, such as "ui/home", or one that is made up."""

from dataclasses import dataclass

from kidsplay.core.artwork import Artwork


@dataclass(frozen=True)
class PortraitOf:
    portrait: int


@dataclass(frozen=True)
class Numeral:
    number: int


Picture = str | PortraitOf | Numeral | Artwork
