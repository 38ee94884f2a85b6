"""Choosing what to make, or what to go on with, and making room on a full shelf."""

import itertools
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import HOME, MENU_CONTROLS, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.making.bench import Bench, Craft
from kidsplay.flow.making.scenes import DONE, SHELF, TURN, Jump, Shelves
from kidsplay.flow.making.shelf import Places, Shelf
from kidsplay.flow.making.work import Work
from kidsplay.flow.session import Session

PICTURES_A_PAGE = 12

LET_GO = Choice("let-go", ("yes",), "making/sponge")
KEEP = Choice("keep", ("no",), "ui/more")
NEW_PAGE = Choice(DONE.command, ("done", "make_a_picture"), "making/new-page")


@dataclass(frozen=True)
class Book:
    title: str  # in the event log
    places: Places
    blanks: Mapping[Choice, Artwork]
    invitation: Beats
    help: Beats
    craft: Callable[[Work], Craft]
    numerals: frozenset[int] = frozenset()


class Browsing:
    def __init__(self, session: Session, learner: Learner, book: Book) -> None:
        self._session, self._learner, self._book = session, learner, book

    async def run(self) -> None:
        """Until the child leaves or the play time is over. Raises WentHome."""
        book, beats = self._book, self._book.invitation
        while not self._session.playtime.over:
            shelf = Shelf(self._learner, book.places)
            buttons, explained = (DONE, SHELF) if shelf.works else (DONE,), (*book.invitation, *book.help)
            if shelf.works:
                explained += (beat(line("making.shelf_help"), cue=PointAt(SHELF.command)),)
            choice = await self._choose(book.title, tuple(book.blanks), buttons, beats, explained)
            if choice == DONE:
                return
            work = await (self._reopen(shelf) if choice == SHELF else self._begin(shelf, book.blanks[choice]))
            before = shelf.works
            while work:
                work = await self._make(work)
            kept = beat(line("making.kept"), cue=Jump(SHELF.command))
            changed = shelf.works != before and Shelf(self._learner, book.places).works
            beats = (kept, *book.invitation) if changed else book.invitation

    async def _make(self, work: Work) -> Work | None:
        """A fresh page, if this one was painted full."""
        craft = self._book.craft(work)
        await Bench(self._session, self._learner, craft).run()
        if not craft.full or self._session.playtime.over:
            return None
        await self._session.host.tell((beat(line("making.page_full")),), (HOME,))
        return await self._begin(Shelf(self._learner, self._book.places), Artwork())

    async def _reopen(self, shelf: Shelf) -> Work | None:
        places = {Choice(f"work-{place}", picture=art): place for place, art in shelf.works.items()}
        pages = math.ceil(len(places) / PICTURES_A_PAGE)
        invitation = beats = (beat(line("making.shelf")),)
        for page in itertools.cycle(range(pages)):
            shown = tuple(places)[page * PICTURES_A_PAGE :][:PICTURES_A_PAGE]
            buttons = (NEW_PAGE, TURN) if pages > 1 else (NEW_PAGE,)
            choice = await self._choose("shelf", shown, buttons, beats if page == 0 else (), invitation)
            if choice in places:
                return Work(shelf, places[choice], shelf.works[places[choice]])
            if choice == NEW_PAGE:
                break
        return None

    async def _begin(self, shelf: Shelf, blank: Artwork) -> Work | None:
        place = shelf.free_place
        if place is None:
            place = await self._make_room(shelf)
        return None if place is None else Work(shelf, place, blank)

    async def _make_room(self, shelf: Shelf) -> int | None:
        """Nothing goes that the child has not seen and let go. The longest untouched is offered first."""
        question = beat(line("making.take_down"))
        explained = (
            question,
            beat(line("making.let_go_help"), cue=PointAt(LET_GO.command)),
            beat(line("making.keep_help"), cue=PointAt(KEEP.command)),
        )
        beats: Beats = (beat(line("making.shelf_full")), *explained)
        for place, artwork in itertools.cycle(reversed(shelf.works.items())):
            self._session.host.show(
                Shelves("make-room", (Choice("", picture=artwork),), (DONE, KEEP, LET_GO))
            )
            # Keeping comes first, so that a child who drums on a switch loses nothing.
            choice = await self._ask((KEEP, DONE, LET_GO), beats, explained)
            if choice == LET_GO:
                return place
            if choice == DONE:
                break
            beats = (beat(line("making.keep_it")), question)
        return None

    async def _choose(
        self, title: str, pictures: tuple[Choice, ...], buttons: tuple[Choice, ...], beats: Beats, help: Beats
    ) -> Choice:
        self._session.host.show(Shelves(title, pictures, buttons, self._book.numerals))
        return await self._ask((*pictures, *reversed(buttons)), beats, help)

    async def _ask(self, choices: tuple[Choice, ...], beats: Beats, help: Beats) -> Choice:
        voiceprints = self._learner.voiceprints
        return await self._session.host.choose(
            Prompt(choices, beats, help, again=help, controls=MENU_CONTROLS, voiceprints=voiceprints)
        )
