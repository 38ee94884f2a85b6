"""The sticker book: what the child has earned, a page at a time, and the way to the sticker scenes."""

import math
from dataclasses import replace

from kidsplay.core.artwork import Artwork
from kidsplay.core.beats import Beats, PointAt, beat
from kidsplay.core.choices import SILENCE, Choice, Prompt
from kidsplay.core.lines import line
from kidsplay.flow.host import Paused
from kidsplay.flow.lessons.learner import Learner
from kidsplay.flow.making.pages import LANDS
from kidsplay.flow.making.scenes import DONE, MAKE, STICKERS_A_PAGE, TURN, Jump, StickerPage
from kidsplay.flow.making.shelf import SCENES
from kidsplay.flow.making.shelves import Book, Browsing
from kidsplay.flow.making.sticking import Sticking
from kidsplay.flow.pause import pause
from kidsplay.flow.session import Session
from kidsplay.teaching.stickers import STICKERS, Album, command, sticker_of

BROWSING_SECONDS = 8.0

_HOW_TO_LEAVE = beat(line("stickers.leave"), cue=PointAt(DONE.command))
_HOW_TO_MAKE = beat(line("stickers.make_one"), cue=PointAt(MAKE.command))


async def sticker_book(session: Session, learner: Learner) -> None:
    """Until the child leaves or the play time is used up. Raises WentHome."""
    await _browse(session, learner, 0, _about(learner.album, may_make=not session.playtime.over))


async def stick_in(session: Session, learner: Learner, sticker: str) -> None:
    """The book opens where a sticker that was just earned belongs. Raises WentHome."""
    page = learner.album.earned.index(sticker) // STICKERS_A_PAGE
    arrival = beat(line("stickers.onto_page"))
    await _browse(session, learner, page, (arrival, _HOW_TO_LEAVE), arriving=sticker)


def page_of(album: Album, page: int, may_make: bool) -> StickerPage:
    """Outlines of some that are still to come fill the last page."""
    earned = album.earned
    pages = max(math.ceil(len(earned) / STICKERS_A_PAGE), 1)
    # Every seventh, so that the outlines are not all of one color's stickers.
    to_come = [each for start in range(7) for each in STICKERS[start::7] if each not in earned]
    shown = (*earned, *to_come)[page % pages * STICKERS_A_PAGE :][:STICKERS_A_PAGE]
    buttons = (DONE, *([MAKE] if earned and may_make else []), *([TURN] if pages > 1 else []))
    counts = tuple((sticker, album.stickers.get(sticker, 0)) for sticker in shown)
    return StickerPage(counts, page % pages, pages, buttons)


def _about(album: Album, may_make: bool) -> Beats:
    if not album.earned:
        return (beat(line("stickers.page_empty")),)
    return (beat(line("stickers.page")), *([_HOW_TO_MAKE] if may_make else []))


async def _browse(session: Session, learner: Learner, page: int, beats: Beats, arriving: str = "") -> None:
    host = session.host
    while True:
        scene = page_of(learner.album, page, may_make=not session.playtime.over)
        host.show(replace(scene, arriving=arriving))
        arriving = ""
        earned = (Choice(command(sticker)) for sticker, count in scene.stickers if count > 0)
        prompt = Prompt(
            (*scene.buttons, *earned),
            beats,
            again=(*_about(learner.album, MAKE in scene.buttons), _HOW_TO_LEAVE),
            patience=BROWSING_SECONDS,
            voiceprints=learner.voiceprints,
        )
        try:
            answer = await host.ask(prompt)
        except Paused:
            await pause(session)
            beats = (_HOW_TO_LEAVE,)
            continue
        if answer == SILENCE or answer.command == DONE.command or session.playtime.used_up:
            return
        if answer.command == MAKE.command:
            await _scenes(session, learner)
            return
        if answer.command == TURN.command:
            page, beats = page + 1, ()
        else:
            name = line("lesson.sticker", sticker=sticker_of(answer.command))
            beats = (beat(name, cue=Jump(answer.command)),)


async def _scenes(session: Session, learner: Learner) -> None:
    blanks = {Choice(f"land-{land}", picture=Artwork(land=land)): Artwork(land=land) for land in LANDS}
    invitation, earned = (beat(line("stickers.pick_land")),), learner.album.earned
    book = Book("lands", SCENES, blanks, invitation, (), lambda work: Sticking(work, earned))
    await Browsing(session, learner, book).run()
