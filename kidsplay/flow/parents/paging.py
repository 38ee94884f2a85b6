"""Showing a long list a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from kidsplay.core.paging import on_page, page_count
from kidsplay.core.parents import Button, Options
from kidsplay.core.text import tr

T = TypeVar("T")


@dataclass
class Pager:
    """Remembers the page that is on show. After the last page comes the first.

    Make it once, and call `page_of` whenever the sheet is built, since the list may have changed:

        pager = Pager(size=8)
        await run_page(host, lambda: Sheet(title, picture, (Tiles(pager.page_of(tiles)), *pager.rows())))
    """

    size: int
    page: int = 0
    pages: int = 1

    def page_of(self, items: Sequence[T]) -> tuple[T, ...]:
        self.pages = page_count(items, self.size)
        self.page %= self.pages
        return on_page(items, self.page, self.size)

    def forward(self) -> None:
        self.page += 1

    def backward(self) -> None:
        self.page -= 1

    @property
    def label(self) -> str:
        return tr("Page {page} of {pages}", page=self.page + 1, pages=self.pages)

    def rows(self, *others: Button) -> tuple[Options, ...]:
        """The row that turns the pages, if there are several. The `others` share it, and are always shown."""
        if self.pages == 1:
            return (Options(others),) if others else ()
        previous = Button("previous", tr("Previous"), action=self.backward)
        return (Options((previous, Button("next", tr("Next"), action=self.forward), *others), self.label),)
