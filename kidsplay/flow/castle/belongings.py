"""All that one child has for their room, and where it is. Every change is saved."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, zip_longest
from typing import get_args

from kidsplay.core.artwork import Artwork, Stuck
from kidsplay.core.player import Records
from kidsplay.flow.artworks.room import ROOM, WALLS, Room
from kidsplay.flow.artworks.shelf import PICTURES, Shelf
from kidsplay.flow.artworks.things import (
    FURNISHING,
    FURNISHINGS,
    PAINTING,
    PIECE,
    STICKER,
    Placement,
    game_with,
    kind_and_key,
    shape_of,
    thing,
)
from kidsplay.teaching.stickers import ALBUM

MOST_THINGS = 30  # that a child can put out
MOST_SHOWN = 60  # after a merge. Any more are back on the tray.


class Belongings:
    def __init__(self, records: Records) -> None:
        self._records, self._shelf = records, Shelf(records, PICTURES)
        self.room = records.load(ROOM)
        self._pieces = [thing(PIECE, piece) for piece in self.room.earned if game_with(piece)]
        stickers = (thing(STICKER, sticker) for sticker in reversed(records.load(ALBUM).earned))
        paintings = (thing(PAINTING, id) for id in self._shelf.ids)
        self._keepsakes = [each for each in chain(*zip_longest(paintings, stickers)) if each]
        self._paintings: dict[str, Artwork] = {}
        places = {self._as_it_is_now(name): at for name, at in list(self.room.places.items())[-MOST_SHOWN:]}
        out = [Stuck(name, at) for name, at in places.items() if self._owns(name)]
        walls = self.room.walls if self.room.walls in WALLS else WALLS[0]
        self.artwork = _back_to_front(Artwork(land=walls, stickers=tuple(out)))

    @property
    def put_away(self) -> tuple[str, ...]:
        """Of a furnishing's copies, only the next."""
        out = {stuck.sticker for stuck in self.artwork.stickers}
        chosen = (name for name in reversed(list(self.room.chosen)) if name in FURNISHINGS)
        spares = (next((copy for copy in self._copies(name) if copy not in out), "") for name in chosen)
        return tuple(each for each in (*spares, *self._pieces, *self._keepsakes) if each and each not in out)

    def painting(self, name: str) -> Artwork:
        if name not in self._paintings:
            self._paintings[name] = self._records.load(PICTURES.work(kind_and_key(name)[1])).artwork
        return self._paintings[name]

    def choose(self, furnishing: str) -> str:
        """Returns the new thing."""
        self._save(self._records.load(ROOM).choosing(furnishing))
        return thing(FURNISHING, furnishing, self.room.chosen[furnishing])

    def arrange(self, artwork: Artwork) -> None:
        self.artwork = _back_to_front(artwork)
        places = {stuck.sticker: stuck.at for stuck in self.artwork.stickers}
        self._save(replace(self._records.load(ROOM), places=places, walls=artwork.land))

    def _save(self, room: Room) -> None:
        self.room = room
        self._records.save(ROOM, room)

    def _copies(self, furnishing: str) -> Iterator[str]:
        return (thing(FURNISHING, furnishing, copy + 1) for copy in range(self.room.chosen[furnishing]))

    def _as_it_is_now(self, name: str) -> str:
        """A painting that the child has gone on with has a new id."""
        kind, key = kind_and_key(name)
        return thing(PAINTING, self._shelf.latest(key)) if kind == PAINTING else name

    def _owns(self, name: str) -> bool:
        """An adult may have removed a painting, and a backup may hold anything."""
        kind, key = kind_and_key(name)
        if kind == FURNISHING:
            return key in FURNISHINGS and key in self.room.chosen
        return name in self._pieces or name in self._keepsakes


def _back_to_front(artwork: Artwork) -> Artwork:
    """What stands lower on the floor is nearer. Otherwise the thing last moved stays on top."""

    def depth(stuck: Stuck) -> tuple[int, float]:
        _, height, placement = shape_of(stuck.sticker)
        return get_args(Placement).index(placement), stuck.at[1] + height / 2 if placement == "stands" else 0

    return replace(artwork, stickers=tuple(sorted(artwork.stickers, key=depth)))
