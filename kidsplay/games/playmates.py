"""The pieces as company: what each says in its own manner, and the cameo that shows it."""

from kidsplay.core.beats import Beat, Cameo, Manner, beat
from kidsplay.core.lines import Line, line
from kidsplay.core.luck import roll
from kidsplay.core.seats import Seat, Seats

# By the keys that each character has in playmates.toml.
MANNERS: dict[str, Manner] = {
    "hello": "wave",
    "hope": "hope",
    "glad": "cheer",
    "groan": "groan",
    "cheer": "cheer",
    "comfort": "hug",
    "thanks": "cheer",
    "passing": "wave",
    "passed": "wave",
    "won": "cheer",
    "well_done": "cheer",
}


def words(seat: Seat, key: str) -> Line:
    return line(f"playmates.{seat.piece}_{key}")


def reaction(seats: Seats, at: int, key: str, *to: int, picture: str | None = None) -> Beat:
    """The piece at `at` speaks, and is shown with those whom it speaks `to`."""
    return beat(words(seats[at], key), cue=Cameo(MANNERS[key], (at, *to), picture))


def friend_reacts(seats: Seats, key: str, to: int, luck: object) -> tuple[Beat, ...]:
    """To the child at `to`, by any one computer friend, if there is one."""
    friends = [at for at, seat in enumerate(seats) if seat.computer]
    if not friends:
        return ()
    return (reaction(seats, friends[roll(to, luck, len(friends))], key, to),)


def one_time_in(times: int, luck: object) -> bool:
    """A playmate who spoke at every chance would keep a child waiting, and soon run out of words."""
    return roll(times, luck, times) == 0
