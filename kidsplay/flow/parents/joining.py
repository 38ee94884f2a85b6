"""Making one child of two records, such as two that an import has kept apart."""

from functools import partial

from kidsplay.core.family import Child, alphabetical, labels
from kidsplay.core.files import BadFile
from kidsplay.core.parents import Button, Row, Sheet, Tiles, Words
from kidsplay.core.replicas import Author
from kidsplay.core.store import Changes
from kidsplay.core.text import plain, tr
from kidsplay.flow.parents.asking import choose, confirm, run_page
from kidsplay.flow.parents.names import portrait_of
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.session import Session

CHILDREN_A_PAGE = 12


async def join_page(session: Session, child: Child) -> None:
    """`child` keeps their name and portrait, and gains all that the other has."""
    everyone = alphabetical(session.store.children())
    written = labels(everyone)
    other = await run_page(session.host, partial(_sheet, child, everyone, Pager(CHILDREN_A_PAGE)))
    if not other:
        return
    consequence = Words(
        tr("This cannot be undone."),
        tr(
            "They become one child, with the progress, stickers, pictures and games of both. "
            "Other devices join them too when they import this one's backup."
        ),
    )
    question = tr("Join {name} and {other}?", name=written[child.id], other=written[other.id])
    proceed, keep = tr("Join them"), tr("No, keep both")
    if await confirm(session.host, question, portrait_of(other), consequence, proceed, keep):
        try:
            _join(session, child, other)
        except BadFile as problem:
            await choose(session.host, Sheet(question, "ui/alert", (Words(str(problem)),)))


def _join(session: Session, child: Child, other: Child) -> None:
    from kidsplay.flow.backups.merging import joined  # few runs need it

    store = session.store
    store.put(Changes([joined(store.person(child), store.person(other), Author())], {other.id: child.id}))
    session.preferences.reload()


def _sheet(child: Child, everyone: list[Child], pager: Pager) -> Sheet:
    written, others = labels(everyone), [each for each in everyone if each.id != child.id]
    others.sort(key=lambda each: plain(each.name).split()[:1] != plain(child.name).split()[:1])
    tiles = [Button(f"join:{each.id}", written[each.id], portrait_of(each), value=each) for each in others]
    hint = tr("Tap the other record to join the two. Namesakes come first.")
    rows: tuple[Row, ...] = (
        Words(tr("Is this child here twice?"), hint),
        Tiles(pager.page_of(tiles)),
        *pager.rows(),
    )
    return Sheet(written[child.id], portrait_of(child), rows)
