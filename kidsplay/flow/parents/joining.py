"""Making one child of two records, such as two that an import has kept apart."""

import math

from kidsplay.core.family import Child, alphabetical, labels
from kidsplay.core.files import BadFile
from kidsplay.core.parents import Button, Options, Row, Sheet, Tiles, Words
from kidsplay.core.replicas import Author
from kidsplay.core.store import Changes
from kidsplay.core.text import plain, tr
from kidsplay.flow.parents.asking import choose, confirm
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.session import Session

CHILDREN_A_PAGE = 12


async def join_page(session: Session, child: Child) -> None:
    """`child` keeps their name and portrait, and gains all that the other has."""
    written = labels(session.store.children())
    if not (other := await _choose_other(session, child, written)):
        return
    consequence = Words(
        tr("This cannot be undone."),
        tr(
            "They become one child, with the progress, stickers, pictures and games of both. "
            "Other devices join them too when they import this one's backup."
        ),
    )
    question = tr("Join {name} and {other}?", name=written[child.id], other=written[other.id])
    if await confirm(
        session.host, question, portrait_of(other), consequence, tr("Join them"), tr("No, keep both")
    ):
        try:
            _join(session, child, other)
        except BadFile as problem:
            await choose(session.host, Sheet(question, "ui/alert", (Words(str(problem)),)))


def _join(session: Session, child: Child, other: Child) -> None:
    from kidsplay.flow.backups.merging import joined  # few runs need it

    store = session.store
    store.put(Changes([joined(store.person(child), store.person(other), Author())], {other.id: child.id}))
    session.preferences.reload()


async def _choose_other(session: Session, child: Child, written: dict[int, str]) -> Child | None:
    others = [each for each in alphabetical(session.store.children()) if each.id != child.id]
    others.sort(key=lambda each: plain(each.name).split()[:1] != plain(child.name).split()[:1])
    page, pages = 0, max(math.ceil(len(others) / CHILDREN_A_PAGE), 1)
    while True:
        shown = {
            f"join:{each.id}": each for each in others[page % pages * CHILDREN_A_PAGE :][:CHILDREN_A_PAGE]
        }
        rows: list[Row] = [
            Words(
                tr("Is this child here twice?"),
                tr("Tap the other record to join the two. Namesakes come first."),
            ),
            Tiles(
                tuple(Button(command, written[each.id], portrait_of(each)) for command, each in shown.items())
            ),
        ]
        if pages > 1:
            rows.append(
                Options((Button("next", tr("More ({page} of {pages})", page=page % pages + 1, pages=pages)),))
            )
        command = await choose(session.host, Sheet(written[child.id], portrait_of(child), tuple(rows)))
        if command != "next":
            return shown[command] if command else None
        page += 1
