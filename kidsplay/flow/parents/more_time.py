"""The page on which an adult ends a rest."""

from collections.abc import Callable, Iterable
from functools import partial

from kidsplay.core.parents import Button, Sheet, Tiles, Words
from kidsplay.core.player import Player, children_among
from kidsplay.core.text import tr
from kidsplay.flow.allowance import Allowance
from kidsplay.flow.parents.asking import act, choose, run_page
from kidsplay.flow.parents.children import CHILDREN_A_PAGE
from kidsplay.flow.parents.names import first_few, portrait_of
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.session import Session

MORE_MINUTES = 5


async def offer_more_time(session: Session, *others: Button) -> None:
    playtime, more = session.playtime, tr("{number} more minutes", number=MORE_MINUTES)
    a_little = partial(_give, session, partial(playtime.allow, MORE_MINUTES))
    in_full = partial(_give, session, playtime.start_over)
    tiles = (
        Button("keep_resting", tr("Go on resting"), "bears/bear-moon-blink"),
        Button("more_minutes", more, "ui/plus", action=a_little),
        Button("start_over", tr("The full time again"), "ui/replay", action=in_full),
        *others,
    )
    everybody = [player for player in session.players.everybody() if not player.grown_up]
    resting = [player for player in everybody if playtime.must_rest(player)]
    whose = [Words(tr("Resting: {names}.", names=first_few(_names(session, resting))))]
    sheet = Sheet(
        tr("Play time is over"), "ui/lock", (*(whose if resting != everybody else ()), Tiles(tiles))
    )
    if button := await choose(session.host, sheet):
        await act(button)


async def _give(session: Session, give: Callable[[Iterable[Allowance]], None]) -> None:
    """Asks to whom, if more than one clock is over. Those who share a clock share a tile."""
    resting, pager = session.playtime.resting(), Pager(CHILDREN_A_PAGE)

    def tile(allowance: Allowance) -> Button:
        players = resting[allowance]
        children = children_among(players)
        command = "shared" if allowance.child is None else f"child:{allowance.child}"
        picture = portrait_of(children[0]) if len(children) == 1 else "ui/star"
        return Button(command, first_few(_names(session, players), 2), picture, value=[allowance])

    def sheet() -> Sheet:
        everyone = Button("everyone", tr("All of them"), value=[*resting])
        tiles = Tiles(tuple(map(tile, pager.page_of([*resting]))))
        return Sheet(tr("Who gets more time?"), "scenery/sun", (tiles, *pager.rows(everyone)))

    if whose := await run_page(session.host, sheet) if len(resting) > 1 else resting:
        give(whose)


def _names(session: Session, players: Iterable[Player]) -> list[str]:
    written = session.players.labels()
    return [written[each.id] for each in players if not each.grown_up]
