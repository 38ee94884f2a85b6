"""One child's progress, in the parents' corner."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from kidsplay.core.family import Child
from kidsplay.core.parents import AdultPage, Button
from kidsplay.core.text import tr
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.reports import html_button, summaries
from kidsplay.flow.session import Session
from kidsplay.formats.wording import highlights
from kidsplay.teaching.progress import Mark
from kidsplay.teaching.summary import Summary

PICTURE = "ui/star"
NEWS_A_PAGE = 4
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
