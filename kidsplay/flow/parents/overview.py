"""All the children: whom to help and with what, and a table of what each one knows."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from kidsplay.core.family import Child
from kidsplay.core.parents import AdultPage, Button, Sheet, Tiles, Words
from kidsplay.core.text import tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import run_page
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.progress import PICTURE, show_progress
from kidsplay.flow.parents.reports import csv_button, html_button, pupils, summaries
from kidsplay.flow.session import Session
from kidsplay.formats import wording
from kidsplay.teaching.catalog import BY_ID, on_offer
from kidsplay.teaching.groups import Group, Need, plan_for
from kidsplay.teaching.path import TRAIL
from kidsplay.teaching.summary import Summary

CHILDREN_A_PAGE, GROUPS_A_PAGE = 6, 4
MOST_BOOKMARKS = 18
BOOKMARK_LETTERS = 9


@dataclass(frozen=True)
class ClassPage(AdultPage):
    """What lies around each tab."""

    screen = "progress"
    tabs: tuple[Button, ...]  # none for a family
    paging: tuple[Button, ...]  # previous, the page's number and next; none if there is only one page
    saves: tuple[Button, ...]

    def own_buttons(self) -> Iterator[Button]:
        raise NotImplementedError

    def buttons(self) -> tuple[Button, ...]:
        return *self.tabs, *self.own_buttons(), *(each for each in self.paging if each.command), *self.saves


@dataclass(frozen=True)
class Overview(ClassPage):
    view = "overview"
    rows: tuple[Summary, ...]
    children: tuple[Button, ...]  # one for each row

    def own_buttons(self) -> Iterator[Button]:
        yield from self.children


@dataclass(frozen=True)
class GroupCard:
    group: Group
    children: tuple[Button, ...]  # one for each member
    suggest: Button | None  # None if the settings hide the lesson


@dataclass(frozen=True)
class GroupsPage(ClassPage):
    view = "groups"
    need: Need
    note: str
    cards: tuple[GroupCard, ...]
    suggestions: tuple[bool, ...]

    def own_buttons(self) -> Iterator[Button]:
        for card in self.cards:
            yield from (*card.children, *filter(None, [card.suggest]))

    @property
    def page_key(self) -> Hashable:
        """The button that suggests a lesson then takes it back, and a double click must not do both."""
        return self.view, self.suggestions


async def show_overview(session: Session) -> None:
    if children := pupils(session):
        await run_page(session.host, _Class(session, children).page)
    else:
        nobody = Words(tr(wording.NOBODY), tr("Add a child, and this page shows what they play and learn."))
        await run_page(session.host, Sheet(tr("Progress"), PICTURE, (nobody,)))


class _Class:
    """The groups are made once, so that they hold still while lessons are suggested to them."""

    def __init__(self, session: Session, children: Sequence[Child]) -> None:
        self._session, self._children = session, children
        self._plan = plan_for(summaries(session, children))
        self._pagers: dict[Need | None, Pager] = {need: Pager(GROUPS_A_PAGE) for need in wording.NEEDS}
        self._pagers[None] = Pager(CHILDREN_A_PAGE)
        filled = (need for need, groups in self._plan.groups.items() if groups and self._plan.is_for_a_class)
        self._need: Need | None = next(filled, None)  # the tab on show; None for the table

    def page(self) -> ClassPage:
        need, pager = self._need, self._pagers[self._need]
        if need is None:
            shown = summaries(self._session, pager.page_of(self._children))
            rows = tuple(self._opening(each, "child") for each in shown)
            find = Button(
                "find", pager.label, action=partial(_find, self._session.host, self._children, pager)
            )
            return Overview(self._tabs(), _paging(pager, find), self._saves(), shown, rows)
        cards = tuple(self._card(*each) for each in enumerate(pager.page_of(self._plan.groups[need])))
        note = need == "together" and wording.unplaced(self._plan)
        return GroupsPage(
            self._tabs(),
            _paging(pager, Button(None, pager.label)),
            self._saves(),
            need,
            note or tr(wording.NEEDS[need].meaning),
            cards,
            tuple(bool(card.suggest and card.suggest.chosen) for card in cards),
        )

    def _tabs(self) -> tuple[Button, ...]:
        def tab(need: Need | None, title: str, count: int) -> Button:
            show = partial(setattr, self, "_need", need)
            return Button(
                f"tab:{need or 'all'}", f"{title} ({count})", chosen=need == self._need, action=show
            )

        needs = (
            tab(need, tr(each.title), self._plan.children_in(need)) for need, each in wording.NEEDS.items()
        )
        return (*needs, tab(None, tr("Everyone"), len(self._children))) if self._plan.is_for_a_class else ()

    def _saves(self) -> tuple[Button, ...]:
        html = replace(html_button(self._session, tr("Save the report to print")), tone="go")
        return html, csv_button(self._session, tr("Save as a spreadsheet"))

    def _opening(self, summary: Summary, name: str) -> Button:
        show = partial(show_progress, self._session, summary.child)
        return Button(f"{name}:{summary.child.id}", "", action=show)

    def _card(self, place: int, group: Group) -> GroupCard:
        children = tuple(self._opening(each, f"group:{place}:child") for each in group.members)
        lesson, store = group.step.id, self._session.store
        if BY_ID[lesson] not in on_offer(group.step.subject, self._session.preferences.device.lessons):
            return GroupCard(group, children, None)
        trails = {each.child.id: store.load(TRAIL, each.child.id) for each in group.members}
        is_suggested = all(trail.suggested == lesson for trail in trails.values())

        def toggle() -> None:
            for child, trail in trails.items():
                store.save(TRAIL, replace(trail, suggested="" if is_suggested else lesson), child)

        text, picture = (tr("Suggested"), "ui/check") if is_suggested else (tr("Suggest it"), "ui/star")
        return GroupCard(
            group, children, Button(f"suggest:{place}", text, picture, is_suggested, action=toggle)
        )


def _paging(pager: Pager, middle: Button) -> tuple[Button, ...]:
    previous = Button("previous", "", "ui/back", tone="go", action=pager.backward)
    onward = Button("next", "", "ui/next", tone="go", action=pager.forward)
    return (previous, middle, onward) if pager.pages > 1 else ()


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
