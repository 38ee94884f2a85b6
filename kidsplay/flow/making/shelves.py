"""Choosing what to make, or what to go on with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Beat, Beats, PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.flow.artworks.shelf import Shelf, ShelfKind
from kidsplay.flow.making.bench import Bench, Craft
from kidsplay.flow.making.scenes import DONE, SHELF, TURN, Jump, Shelves
from kidsplay.flow.making.work import Work
from kidsplay.flow.session import Session

PICTURES_A_PAGE = 12

NEW_PAGE = Choice(DONE.command, ("done", "make_a_picture"), "making/new-page", needs_quiet=True)


@dataclass(frozen=True)
class Book:
    title: str  # in the event log
    kind: ShelfKind
    blanks: Mapping[Choice, Artwork]
    invitation: Beats
    help: Beats
    craft: Callable[[Work], Craft]
    numerals: frozenset[int] = frozenset()


class Browsing:
    def __init__(self, session: Session, player: Player, book: Book) -> None:
        self._session, self._book = session, book
        self._shelf = Shelf(player.records, book.kind)

    async def run(self) -> None:
        """Until the child leaves or the play time is over. Raises WentHome."""
        book, shelf, beats = self._book, self._shelf, self._book.invitation
        while not self._session.playtime.over:
            before = shelf.ids
            buttons, explained = (DONE, SHELF) if before else (DONE,), (*book.invitation, *book.help)
            if before:
                explained += (beat(line("making.shelf_help"), cue=PointAt(SHELF.command)),)
            choice = await self._choose(book.title, tuple(book.blanks), buttons, beats, explained)
            if choice == DONE:
                return
            work = await (self._reopen() if choice == SHELF else self._begin(book.blanks[choice]))
            while work:
                work = await self._make(work)
            kept = beat(line("making.kept"), cue=Jump(SHELF.command))
            beats = (kept, *book.invitation) if set(shelf.ids) - set(before) else book.invitation

    async def _make(self, work: Work) -> Work | None:
        """A fresh page, if this one was painted full."""
        craft = self._book.craft(work)
        await Bench(self._session, craft).run()
        if not craft.full or self._session.playtime.over:
            return None
        await self._session.host.tell((beat(line("making.page_full")),))
        return await self._begin(Artwork())

    async def _begin(self, blank: Artwork) -> Work | None:
        if self._shelf.full:
            return await self._reopen(beat(line("making.shelf_full"), line("making.ask_for_room")))
        return Work(self._shelf, blank)

    async def _reopen(self, *opening: Beat) -> Work | None:
        shelf, invitation = self._shelf, (beat(line("making.shelf")),)
        beats: Beats = opening or invitation
        page = 0
        while works := shelf.page(page, PICTURES_A_PAGE):
            ids = {Choice(f"work-{at}", picture=art): id for at, (id, art) in enumerate(works.items())}
            buttons = (NEW_PAGE, TURN) if len(shelf.ids) > PICTURES_A_PAGE else (NEW_PAGE,)
            choice = await self._choose("shelf", tuple(ids), buttons, beats, invitation)
            if choice in ids:
                return Work(shelf, works[ids[choice]], ids[choice])
            if choice == NEW_PAGE:
                break
            page, beats = page + 1, ()
        return None

    async def _choose(
        self, title: str, pictures: tuple[Choice, ...], buttons: tuple[Choice, ...], beats: Beats, help: Beats
    ) -> Choice:
        self._session.host.show(Shelves(title, pictures, buttons, self._book.numerals))
        prompt = Prompt((*pictures, *reversed(buttons)), beats, help, again=help)
        return prompt.chosen(await self._session.host.ask(prompt))
