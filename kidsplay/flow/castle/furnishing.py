"""A child in their room: opening presents, and putting things where they like."""

import math
from dataclasses import replace

from kidsplay.core.artwork import PAPER, Artwork, Place, Stuck
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import Answer, Choice
from kidsplay.core.lines import Line, line
from kidsplay.core.player import Player
from kidsplay.flow.artworks.room import WALLS
from kidsplay.flow.artworks.things import FURNISHING, PAINTING, PIECE, STICKER, kind_and_key, shape_of, thing
from kidsplay.flow.castle.belongings import MOST_THINGS, Belongings
from kidsplay.flow.castle.scenes import PRESENT, PUT_AWAY, ROOM_TOOLS, WALLPAPER, Liven, RoomScene
from kidsplay.flow.making.painting import DONE_HINT
from kidsplay.flow.making.placing import Placing
from kidsplay.flow.making.scenes import AREAS, DONE, Gesture, HandIn, Jump, Poke
from kidsplay.teaching.stickers import command, sticker_of

MOVE = Choice("move", ("move_it",), has_button=False)
ALSO_CALLED = {"rocking_horse": ("horse",), "fish_tank": ("fish",)}
FLOOR = 320  # where it begins, down the paper
FEET = 40  # at least so much of a thing that stands is below that
# Where things are put for a child who does not point.
ON_THE_FLOOR = tuple((x, y) for y in (400, 300, 540) for x in (400, 120, 680, 260, 540))
ON_THE_WALL = tuple((x, y) for y in (130, 60, 230) for x in (190, 610, 70, 730))

_WHERE = beat(line("castle.place"), cue=PointAt("area-5"))
_FULL = beat(line("castle.room_full"), cue=PointAt(PUT_AWAY.command))


class Furnishing(Placing):
    """A craft for the bench. Unlike a sticker in a scene, each thing is either on the tray or in the room."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player, self._belongings = player, Belongings(player.records)
        self._new = ""  # what was just chosen, until the child has given it a place
        self._unwrapped = self._unwrap()

    def look_again(self) -> None:
        """After a break, in which an adult may have imported a backup or removed a painting."""
        self._belongings = Belongings(self._player.records)
        if self._held not in (*self._stickers, *self._stock):
            self._held, self._new = None, ""
        self._unwrapped = self._unwrapped and self._unwrap()

    def scene(self, hand_in: HandIn) -> RoomScene:
        in_sight = (*self._tray, *(stuck.sticker for stuck in self._stickers))
        paintings = {each: self._belongings.painting(each) for each in in_sight if each.startswith(PAINTING)}
        return RoomScene(
            *(self._artwork, self._tray, self._more, self._held, hand_in),
            *(self._player.portrait, paintings, self._has_present, self._unwrapped),
        )

    def choices(self, scanning: bool) -> tuple[Choice, ...]:
        if self._unwrapped:
            return (*self._unwrapped, DONE)
        # A word means one thing: the copy on top in the room, or else the first on the tray.
        in_the_room = [each.sticker for each in self._stickers if each.sticker.startswith(FURNISHING)]
        words = {_word_for(each): each for each in (*reversed(self._stock), *in_the_room)}
        spoken = {each: _with_other_names(word) for word, each in words.items() if word}
        tray = [Choice(command(each), spoken.pop(each, ()), name=_name_of(each)) for each in self._tray]
        return (
            *self._in_order([*([PRESENT] if self._has_present else []), *tray], ROOM_TOOLS, scanning),
            *(Choice(command(each), word, has_button=False) for each, word in spoken.items()),
            MOVE,
        )

    def opening(self) -> Beats:
        if self._unwrapped:
            return (beat(line("castle.a_present")), *self.hints())
        return (
            beat(line("castle.room" if self._stickers else "castle.your_room")),
            *self._about_an_empty_hand(),
        )

    def hints(self) -> Beats:
        if self._unwrapped:
            naming = (beat(each.name, cue=Jump(each.command)) for each in self._unwrapped if each.name)
            return (beat(line("castle.pick")), *naming)
        keepsakes = [each for each in self._tray if kind_and_key(each)[0] in (STICKER, PAINTING)]
        return (
            *([_WHERE] if self._new or isinstance(self._held, str) else []),
            *([beat(line("castle.open_present"), cue=PointAt(PRESENT.command))] if self._has_present else []),
            *(beat(line("castle.hang"), cue=PointAt(command(each))) for each in keepsakes[:1]),
            beat(line("castle.walls_help"), cue=PointAt(WALLPAPER.command)),
            DONE_HINT,
            *([beat(line("castle.move_help"))] if self._stickers else []),
            *([beat(line("castle.put_away_help"), cue=PointAt(PUT_AWAY.command))] if self._stickers else []),
        )

    def react(self, gesture: Gesture) -> Beats:
        if self._unwrapped:
            given = gesture.command if isinstance(gesture, Answer) else ""
            return self._choose(given) if any(given == each.command for each in self._unwrapped) else ()
        if isinstance(gesture, Poke) and gesture.on and self._may_cover(gesture.on):
            gesture = Poke(gesture.at)
        spoken = isinstance(gesture, Answer) and gesture.by == "voice"
        beats = super().react(gesture)
        if spoken and isinstance(self._held, str):  # a voice cannot point at a place
            name, self._held = self._held, None
            return (*beats, *self._put_out(name))
        return beats

    @property
    def _artwork(self) -> Artwork:
        return self._belongings.artwork

    @property
    def _stock(self) -> tuple[str, ...]:
        return self._belongings.put_away

    @property
    def _has_present(self) -> bool:
        """Besides one that is open."""
        return self._belongings.room.presents > bool(self._unwrapped)

    def _change(self, artwork: Artwork) -> None:
        self._belongings.arrange(artwork)

    def _unwrap(self) -> tuple[Choice, ...]:
        room = self._belongings.room
        inside = room.next_present(self._player.portrait or 0) if room.presents else ()
        return tuple(
            Choice(each, _with_other_names(each), f"furnishings/{each}", _name_of(thing(FURNISHING, each)))
            for each in inside
        )

    def _choose(self, furnishing: str) -> Beats:
        """It is put out at once, so that a child who goes home now still finds it there."""
        self._unwrapped, self._page = (), 0
        name = self._belongings.choose(furnishing)
        reply = self._put_out(name)
        self._new = name if self._held else ""
        return beat(_name_of(name)), *((_WHERE,) if self._new else reply)

    def _put_out(self, what: str | Stuck) -> Beats:
        """Where there is space. It stays in hand, to be moved on or put away."""
        name = what if isinstance(what, str) else what.sticker
        beats = self._put(what, self._free_place(name))
        self._held = self._in_the_room(name)
        return beats

    def _use_tool(self, command: str) -> Beats | None:
        latest = self._held or (self._stickers[-1] if self._stickers else None)
        match command:
            case PRESENT.command:
                self._held, self._new, self._unwrapped = None, "", self._unwrap()
                return self.hints()
            case WALLPAPER.command:
                walls = WALLS[(WALLS.index(self._artwork.land) + 1) % len(WALLS)]
                self._change(replace(self._artwork, land=walls))
                return (beat(line("castle.new_walls")),)
            case MOVE.command if latest:
                return self._put_out(latest)
            case PUT_AWAY.command if isinstance(self._held, Stuck):
                return self._take_off(self._held)
            case PUT_AWAY.command | MOVE.command:
                return (beat(line("castle.touch_one")),) if self._stickers else self.hints()[:1]
        if command not in AREAS and (stuck := self._in_the_room(sticker_of(command))):  # called by its word
            self._hold(stuck)
            return (beat(cue=Liven(stuck)),)
        return None

    def _use_area(self, middle: Place) -> Beats:
        beats = super()._use_area(middle)
        return (
            (beat(_name_of(self._held.sticker), cue=Liven(self._held)),)
            if isinstance(self._held, Stuck)
            else beats
        )

    def _name(self, what: str | Stuck) -> Beats:
        """A thing in the room has a sound of its own."""
        self._new = self._new if isinstance(what, Stuck) and what.sticker == self._new else ""
        return (beat(_name_of(what)),) if isinstance(what, str) else ()

    def _add(self, name: str, at: Place) -> Beats:
        if self._in_the_room(name):  # another finger was quicker
            return ()
        if len(self._stickers) >= MOST_THINGS:
            return (_FULL,)
        self._held = None
        self._change(self._artwork.sticking(Stuck(name, at)))
        return (beat(line("castle.placed")),)

    def _about_moving(self, stuck: Stuck) -> Beats:
        new, self._new = self._new, ""
        return (beat(line("castle.placed")),) if stuck.sticker == new else ()

    def _about_taking_off(self) -> Beats:
        self._new = ""
        return (beat(line("castle.put_away")),)

    def _about_an_empty_hand(self) -> Beats:
        return () if self._belongings.room.earned else (beat(line("castle.grows")),)

    def _may_cover(self, touched: Stuck) -> bool:
        """Whether a touch on it means its place. Otherwise a child goes from thing to thing, to hear each."""
        placing = self._new or isinstance(self._held, str) or shape_of(touched.sticker).placement == "flat"
        return bool(placing) and self._held not in (None, touched)

    def _in_the_room(self, name: str) -> Stuck | None:
        return next((stuck for stuck in self._stickers if stuck.sticker == name), None)

    def _resting_place(self, name: str, at: Place) -> Place:
        width, height, placement = shape_of(name)
        highest = {"flat": FLOOR + height // 2, "stands": FLOOR + FEET - height // 2}.get(
            placement, height // 2
        )
        return min(max(at[0], width // 2), PAPER[0] - width // 2), min(
            max(at[1], highest), PAPER[1] - height // 2
        )

    def _free_place(self, name: str) -> Place:
        """The farthest from everything, and from where it is now."""
        hangs = shape_of(name).placement == "hangs" or kind_and_key(name)[0] == STICKER
        places = (self._resting_place(name, at) for at in (ON_THE_WALL if hangs else ON_THE_FLOOR))
        return max(places, key=lambda at: min((math.dist(at, each.at) for each in self._stickers), default=0))


def _with_other_names(word: str) -> tuple[str, ...]:
    return word, *ALSO_CALLED.get(word, ())


def _word_for(name: str) -> str | None:
    kind, key = kind_and_key(name)
    return {FURNISHING: key, STICKER: "stickers", PAINTING: "shelf"}.get(kind)


def _name_of(name: str) -> Line:
    kind, key = kind_and_key(name)
    names = {
        FURNISHING: line("castle.furnishing", furnishing=key),
        PIECE: line("app.player", player=key),
        STICKER: line("lesson.sticker", sticker=key),
        PAINTING: line("castle.painting"),
    }
    return names[kind]
