"""Greets a child who comes back, once a day, with something from last time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from kidsplay.core.beats import Beats, beat
from kidsplay.core.documents import Document
from kidsplay.core.favorites import FAVORITES
from kidsplay.core.lines import Line, line
from kidsplay.core.player import Company, Player
from kidsplay.core.text import N_
from kidsplay.flow.addressing import name_of
from kidsplay.flow.players import Players
from kidsplay.flow.ports import Clock
from kidsplay.games import PIECES, TILES

GREETING_SECONDS = 3.0  # for each child. One who taps sooner is greeted on the next screen.
PASTIMES = {
    **{tile.command: str(tile.picture) for tile in TILES},
    "colors": "lessons/tile-colors",
    "counting": "lessons/tile-counting",
    "making": "making/tile-coloring",
}


@dataclass(frozen=True)
class Greeted:
    day: int = 0


GREETED = Document("greeted", N_("The day of a child's last greeting"), Greeted)


class Memory(NamedTuple):
    told: Line
    picture: str


class Greetings:
    def __init__(self, players: Players, clock: Clock) -> None:
        self._clock = clock
        players.follow(self._note_who_plays)

    def memory_of(self, player: Player) -> Memory | None:
        """Another kind each day, and not her brother's."""
        memories = list(_memories(player)) if player.id and not player.grown_up else []
        return memories[(self._clock.today() + (player.id or 0)) % len(memories)] if memories else None

    def is_due(self, player: Player) -> bool:
        return self._due(player) is not None

    @contextmanager
    def of(self, players: Sequence[Player]) -> Iterator[Beats]:
        """Each one's name, and more for those who have just come back. Tell it within the context."""
        beats: Beats = ()
        gladness = [line("welcome.back")]
        for player in players:
            more: list[Line] = []
            if memory := self._due(player):
                more, gladness = [*gladness, memory.told], []
            beats += player.told(beat(name_of(player), *more))
        began = self._clock.now()
        try:
            yield beats
        finally:
            self._note_greeted(players[: int((self._clock.now() - began) / GREETING_SECONDS)])

    def _due(self, player: Player) -> Memory | None:
        return None if self._was_greeted(player) else self.memory_of(player)

    def _was_greeted(self, player: Player) -> bool:
        return player.records.load(GREETED).day == self._clock.today()

    def _note_greeted(self, players: Sequence[Player]) -> None:
        for player in players:
            if not self._was_greeted(player):
                player.records.save(GREETED, Greeted(self._clock.today()))

    def _note_who_plays(self, company: Company) -> None:
        if company.activity:
            self._note_greeted(company.players)


def _memories(player: Player) -> Iterator[Memory]:
    # Not before a first screen that greets nobody.
    from kidsplay.teaching.history import HISTORY
    from kidsplay.teaching.skills import COLORS, color_skill
    from kidsplay.teaching.stickers import ALBUM

    history = player.records.load(HISTORY)
    last_day = max((day for day, *_ in history.played), default=None)
    seconds = Counter[str]()
    for day, what, spent, _ in history.played:
        if day == last_day and what in PASTIMES:
            seconds[what] += spent
    for what, _ in seconds.most_common(1):
        yield Memory(line("welcome.last_pastime", pastime=what), PASTIMES[what])
    for sticker in player.records.load(ALBUM).earned[-1:]:
        yield Memory(line("welcome.last_sticker", sticker=sticker), f"stickers/{sticker}")
    for color in COLORS:
        if last_day and history.learned.get(str(color_skill(color).stored_for(player.language))) == last_day:
            yield Memory(line("welcome.last_color", color=color), f"things/crayon-{color}")
            break
    for game, piece in player.records.load(FAVORITES).pieces.items():
        if game in seconds and piece in PIECES.get(game, ()):
            yield Memory(line("welcome.last_piece", piece=piece), PASTIMES[game])
            break
