"""The sticker book: what the child has earned, a page at a time, and the way to the sticker scenes."""

from dataclasses import replace

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import SILENCE, Answer, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.core.paging import on_page, page_count
from kidsplay.core.player import Player
from kidsplay.flow.artworks.pages import LANDS
from kidsplay.flow.artworks.shelf import SCENES
from kidsplay.flow.making.scenes import DONE, MAKE, STICKERS_A_PAGE, TURN, Jump, StickerPage
from kidsplay.flow.making.shelves import Book, Browsing
from kidsplay.flow.making.sticking import Sticking
from kidsplay.flow.pause import with_breaks
from kidsplay.flow.session import Session
from kidsplay.teaching.stickers import ALBUM, STICKERS, Album, command, sticker_of

BROWSING_SECONDS = 8.0

_HOW_TO_LEAVE = beat(line("stickers.leave"), cue=PointAt(DONE.command))
_HOW_TO_MAKE = beat(line("stickers.make_one"), cue=PointAt(MAKE.command))


async def sticker_book(session: Session, player: Player) -> None:
    """Until the child leaves or the play time is used up. Raises WentHome."""
    await _browse(session, player, 0, _about(player.records.load(ALBUM), may_make=not session.playtime.over))


async def stick_in(session: Session, player: Player, sticker: str) -> None:
    """The book opens where a sticker that was just earned belongs. Raises WentHome."""
    page = player.records.load(ALBUM).earned.index(sticker) // STICKERS_A_PAGE
    arrival = beat(line("stickers.onto_page"))
    await _browse(session, player, page, (arrival, _HOW_TO_LEAVE), arriving=sticker)


def page_of(album: Album, page: int, may_make: bool) -> StickerPage:
    """Outlines of some that are still to come fill the last page."""
    earned = album.earned
    pages = page_count(earned, STICKERS_A_PAGE)
    # Every seventh, so that the outlines are not all of one color's stickers.
    to_come = [each for start in range(7) for each in STICKERS[start::7] if each not in earned]
    shown = on_page((*earned, *to_come), page % pages, STICKERS_A_PAGE)
    buttons = (DONE, *([MAKE] if earned and may_make else []), *([TURN] if pages > 1 else []))
    counts = tuple((sticker, album.stickers.get(sticker, 0)) for sticker in shown)
    return StickerPage(counts, page % pages, pages, buttons)


def _about(album: Album, may_make: bool) -> Beats:
    if not album.earned:
        return (beat(line("stickers.page_empty")),)
    return (beat(line("stickers.page")), *([_HOW_TO_MAKE] if may_make else []))


async def _browse(session: Session, player: Player, page: int, beats: Beats, arriving: str = "") -> None:
    album = player.records.load(ALBUM)

    async def ask(resumed: bool) -> Answer:
        scene = page_of(album, page, may_make=not session.playtime.over)
        session.host.show(replace(scene, arriving="" if resumed else arriving))
        earned = (Choice(command(sticker)) for sticker, count in scene.stickers if count > 0)
        prompt = Prompt(
            (*scene.buttons, *earned),
            (_HOW_TO_LEAVE,) if resumed else beats,
            again=(*_about(album, MAKE in scene.buttons), _HOW_TO_LEAVE),
            patience=BROWSING_SECONDS,
        )
        return await session.host.ask(prompt)

    while True:
        answer, arriving = await with_breaks(session, ask), ""
        if answer == SILENCE or answer.command == DONE.command or session.playtime.used_up:
            return
        if answer.command == MAKE.command:
            await _scenes(session, player)
            return
        if answer.command == TURN.command:
            page, beats = page + 1, ()
        else:
            name = line("lesson.sticker", sticker=sticker_of(answer.command))
            beats = (beat(name, cue=Jump(answer.command)),)


async def _scenes(session: Session, player: Player) -> None:
    blanks = {Choice(f"land-{land}", picture=Artwork(land=land)): Artwork(land=land) for land in LANDS}
    invitation, earned = (beat(line("stickers.pick_land")),), player.records.load(ALBUM).earned
    book = Book("lands", SCENES, blanks, invitation, (), lambda work: Sticking(work, earned))
    await Browsing(session, player, book).run()
