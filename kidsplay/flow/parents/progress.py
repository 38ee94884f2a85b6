"""The progress pages of the parents' corner: all children at a glance, and each one's own."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kidsplay.core.family import Child
from kidsplay.core.parents import BACK, Button, Sheet, Tiles, Words
from kidsplay.core.scenes import Scene
from kidsplay.core.text import tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import choose, pick, pressed
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.parents.reports import SAVE_CSV, SAVE_HTML, pupils, save_report, summaries
from kidsplay.flow.session import Session
from kidsplay.formats.wording import NOBODY, highlights
from kidsplay.teaching.summary import Summary

PICTURE = "ui/star"
CHILDREN_A_PAGE, NEWS_A_PAGE = 6, 4
MOST_BOOKMARKS = 18
BOOKMARK_LETTERS = 9
LATELY, SKILLS, MORE_NEWS = "tab:lately", "tab:skills", "more_news"
PREVIOUS, FIND, NEXT = "previous", "find", "next"


@dataclass(frozen=True)
class ProgressPage(Scene):
    screen = "progress"
    summary: Summary
    week: int | None  # which of the summary's is spelled out; None if all are empty
    tab: str = LATELY
    news_page: int = 0

    @property
    def news_pages(self) -> int:
        return math.ceil(len(highlights(self.summary).marks) / NEWS_A_PAGE)

    def commands(self) -> Iterator[str]:
        yield from (LATELY, SKILLS, SAVE_HTML)
        if self.tab == LATELY and self.week is not None:
            yield from (f"week:{place}" for place in range(len(self.summary.weeks)))
        if self.tab == LATELY and self.news_pages > 1:
            yield MORE_NEWS


@dataclass(frozen=True)
class Overview(Scene):
    screen = "progress"
    view = "overview"
    rows: tuple[Summary, ...]
    page: int
    pages: int

    def commands(self) -> Iterator[str]:
        yield from (f"child:{row.child.id}" for row in self.rows)
        yield from (PREVIOUS, FIND, NEXT) if self.pages > 1 else ()
        yield from (SAVE_HTML, SAVE_CSV)


async def show_progress(session: Session, child: Child) -> None:
    """Returns on its back button. Raises WentHome."""
    (summary,) = summaries(session, [child])
    played = (place for place, week in enumerate(summary.weeks) if week.total)
    page = ProgressPage(summary, max(played, default=None))
    while command := await _choose(session.host, page):
        if command == SAVE_HTML:
            await save_report(session, command, child)
        elif command == MORE_NEWS:
            page = replace(page, news_page=(page.news_page + 1) % page.news_pages)
        elif command in (LATELY, SKILLS):
            page = replace(page, tab=command)
        else:
            page = replace(page, week=int(command.removeprefix("week:")))


async def show_overview(session: Session) -> None:
    page = 0
    while children := pupils(session):
        pages = _in_runs(children, CHILDREN_A_PAGE)
        page %= len(pages)
        command = await _choose(session.host, Overview(summaries(session, pages[page]), page, len(pages)))
        if command is None:
            return
        if command in (PREVIOUS, NEXT):
            page += 1 if command == NEXT else -1
        elif command == FIND:
            page = await _find(session.host, children, page)
        elif command in (SAVE_HTML, SAVE_CSV):
            await save_report(session, command)
        else:
            await show_progress(session, next(each for each in children if command == f"child:{each.id}"))
    nobody = Words(tr(NOBODY), tr("Add a child, and this page shows what they play and learn."))
    await choose(session.host, Sheet(tr("Progress"), PICTURE, (nobody,)))


async def _choose(host: Host, page: ProgressPage | Overview) -> str | None:
    host.show(page)
    return await pressed(host, [*page.commands(), BACK])


async def _find(host: Host, children: Sequence[Child], page: int) -> int:
    """Like the spines of an encyclopedia, so that a whole school is a few taps deep."""
    step = math.ceil(len(children) / CHILDREN_A_PAGE / MOST_BOOKMARKS)
    bookmarks = {}
    for place, run in enumerate(_in_runs(children, step * CHILDREN_A_PAGE)):
        first, last = (each.name.split()[0][:BOOKMARK_LETTERS] for each in (run[0], run[-1]))
        text = tr("{first} to {last}", first=first, last=last) if len(run) > 1 else run[0].name
        button = Button(f"page:{place * step}", text, portrait_of(run[0]), chosen=place == page // step)
        bookmarks[button] = place * step
    found = await pick(host, Sheet(tr("Find a child"), PICTURE, (Tiles(tuple(bookmarks)),)), bookmarks)
    return page if found is None else found


def _in_runs(children: Sequence[Child], length: int) -> list[Sequence[Child]]:
    return [children[start : start + length] for start in range(0, len(children), length)]
