"""The progress pages of the parents' corner: all children at a glance, and each one's own."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from kidsplay.core.family import Child
from kidsplay.core.parents import AdultPage, Button, Sheet, Tiles, Words
from kidsplay.core.text import tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.reports import csv_button, html_button, pupils, summaries
from kidsplay.flow.session import Session
from kidsplay.formats.wording import NOBODY, highlights
from kidsplay.teaching.progress import Mark
from kidsplay.teaching.summary import Summary

PICTURE = "ui/star"
CHILDREN_A_PAGE, NEWS_A_PAGE = 6, 4
MOST_BOOKMARKS = 18
BOOKMARK_LETTERS = 9
LATELY, SKILLS = "tab:lately", "tab:skills"


@dataclass(frozen=True)
class ProgressPage(AdultPage):
    screen = "progress"
    summary: Summary
    tab: str
    week: int | None  # the one whose details are shown; None if nothing was played in any
    news: tuple[tuple[Mark, str], ...]  # those on show, each with its day
    news_page: int
    news_pages: int
    tabs: tuple[Button, ...]
    save: Button
    weeks: tuple[Button, ...]
    more_news: Button

    def buttons(self) -> Iterator[Button]:
        yield from (*self.tabs, self.save)
        if self.tab == LATELY and self.week is not None:
            yield from self.weeks
        if self.tab == LATELY and self.news_pages > 1:
            yield self.more_news


@dataclass(frozen=True)
class Overview(AdultPage):
    screen = "progress"
    view = "overview"
    rows: tuple[Summary, ...]
    children: tuple[Button, ...]  # one for each row
    paging: tuple[Button, ...]  # previous, find and next; none if there is only one page
    saves: tuple[Button, ...]

    def buttons(self) -> tuple[Button, ...]:
        return *self.children, *self.paging, *self.saves


async def show_progress(session: Session, child: Child) -> None:
    (summary,) = summaries(session, [child])
    news = Pager(NEWS_A_PAGE)
    save = html_button(session, tr("Save to print"), child)
    more_news = Button("more_news", "", action=news.forward)

    def page(tab: str, week: int | None) -> ProgressPage:
        titles = {LATELY: tr("Lately"), SKILLS: tr("All skills")}
        tabs = tuple(Button(each, titles[each], chosen=each == tab, value=(each, week)) for each in titles)
        weeks = tuple(Button(f"week:{each}", "", value=(tab, each)) for each in range(len(summary.weeks)))
        marks = news.page_of(highlights(summary).marks)
        return ProgressPage(summary, tab, week, marks, news.page, news.pages, tabs, save, weeks, more_news)

    played = (place for place, week in enumerate(summary.weeks) if week.total)
    tab_and_week = LATELY, max(played, default=None)
    while tab_and_week:
        tab_and_week = await run_page(session.host, partial(page, *tab_and_week))


async def show_overview(session: Session) -> None:
    await run_page(session.host, partial(_overview, session, Pager(CHILDREN_A_PAGE)))


def _overview(session: Session, pager: Pager) -> Overview | Sheet:
    if not (everyone := pupils(session)):
        nobody = Words(tr(NOBODY), tr("Add a child, and this page shows what they play and learn."))
        return Sheet(tr("Progress"), PICTURE, (nobody,))
    shown = pager.page_of(everyone)
    rows = (Button(f"child:{each.id}", "", action=partial(show_progress, session, each)) for each in shown)
    paging = (
        Button("previous", "", "ui/back", tone="go", action=pager.backward),
        Button("find", pager.label, action=partial(_find, session.host, everyone, pager)),
        Button("next", "", "ui/next", tone="go", action=pager.forward),
    )
    html = replace(html_button(session, tr("Save the report to print")), tone="go")
    saves = html, csv_button(session, tr("Save as a spreadsheet"))
    return Overview(summaries(session, shown), tuple(rows), paging if pager.pages > 1 else (), saves)


async def _find(host: Host, children: Sequence[Child], pager: Pager) -> None:
    """Offers ranges of names, such as "Ann to Ben", so that a whole school is a few taps deep."""
    step = math.ceil(pager.pages / MOST_BOOKMARKS)
    bookmarks = []
    for page in range(0, pager.pages, step):
        run = children[page * pager.size : (page + step) * pager.size]
        first, last = (each.name.split()[0][:BOOKMARK_LETTERS] for each in (run[0], run[-1]))
        text = tr("{first} to {last}", first=first, last=last) if len(run) > 1 else run[0].name
        chosen = page <= pager.page < page + step
        bookmarks.append(Button(f"page:{page}", text, portrait_of(run[0]), chosen=chosen, value=page))
    found = await run_page(host, Sheet(tr("Find a child"), PICTURE, (Tiles(tuple(bookmarks)),)))
    pager.page = pager.page if found is None else found
