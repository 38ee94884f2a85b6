"""The coloring book's first screen: ten pages, plain paper, and the shelf of the child's own pictures."""

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import PointAt, beat
from kidsplay.core.choices import Choice
from kidsplay.core.lines import line
from kidsplay.core.player import Player
from kidsplay.flow.artworks.pages import BY_NUMBER, PAGES
from kidsplay.flow.artworks.shelf import PICTURES
from kidsplay.flow.making.by_number import ByNumber
from kidsplay.flow.making.coloring import Coloring
from kidsplay.flow.making.finger_painting import FingerPainting
from kidsplay.flow.making.painting import Painting
from kidsplay.flow.making.shelves import Book, Browsing
from kidsplay.flow.making.work import Work
from kidsplay.flow.session import Session
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.skills import AMOUNTS, numeral_skill

FINGER_PAINT = Choice("finger-paint", ("finger_paint",), "making/tile-finger")


async def coloring_book(session: Session, player: Player) -> None:
    """Until the child leaves or the play time is over. Raises WentHome."""
    mastery = player.records.load(MASTERY)
    numerals = frozenset(number for number in AMOUNTS if mastery.knows(numeral_skill(number)))

    def craft(work: Work) -> Painting:
        if work.artwork.page in BY_NUMBER:
            return ByNumber(work, numerals)
        return Coloring(work) if work.artwork.page else FingerPainting(work)

    pages = {Choice(f"page-{name}", picture=Artwork(name)): Artwork(name) for name in PAGES}
    invitation = (beat(line("making.pick_page")),)
    help = (beat(line("making.finger_help"), cue=PointAt(FINGER_PAINT.command)),)
    book = Book("coloring", PICTURES, {**pages, FINGER_PAINT: Artwork()}, invitation, help, craft, numerals)
    await Browsing(session, player, book).run()
