"""The statement of what is stored, and erasing it."""

from kidsplay.core.parents import Button, Options, Row, Sheet, Words
from kidsplay.core.text import N_, tr
from kidsplay.core.visits import VISIT, VISITS
from kidsplay.flow.parents.asking import choose, confirm, run_page
from kidsplay.flow.parents.saving import save_file, today
from kidsplay.flow.session import Session

_NEVER = N_("No recording is kept. Speech is understood on this device, and playing uses no network.")
_STORED = N_(
    "Name, age, portrait, favorite pieces, rule and own settings. "
    "Progress, the map of lessons, stickers, pictures, the room in the castle and visits in games. "
    "What was played each day and for how long, and today's play time. The system voice's clip of the name. "
    "After “Learn my voice”, numbers that describe the child's words. To merge between devices, an id, "
    "when each change was made, and what a class list said of the first name, age and language."
)
_STORED_BESIDES = N_(
    "Saved games, who played last, settings, whether the welcome was shown, the PIN as a hash, "
    "and the ids of removed children."
)
_STORED_IN_A_KIOSK = N_(
    "Only the running game, until the kiosk is left alone, and a count of wrong PINs. "
    "Changes that you make here are forgotten with the game. "
    "For each day, how many visits, games and lessons there were, with nothing about any person."
)


async def stored_page(session: Session) -> None:
    host = session.host
    never = Words(tr("Never stored, never sent"), tr(_NEVER))
    where = Words(tr("Where"), str(session.data_dir.absolute()))
    erase = Options((Button("erase", tr("Erase everything"), "ui/cross", tone="danger"),))
    if session.public:
        await _kiosk_page(session, (Words(tr("Stored in a kiosk"), tr(_STORED_IN_A_KIOSK)), never, where))
        return
    stored = Words(tr("Stored for each child"), tr(_STORED)), Words(tr("Also stored"), tr(_STORED_BESIDES))
    rows = (*stored, never, where, erase)
    consequence = Words(
        tr("This cannot be undone."),
        tr(
            "All children, progress, history, stickers, pictures, saved games and settings go, with the PIN "
            "and any damaged files that were set aside. Backups and reports that you saved stay."
        ),
    )
    while await choose(host, Sheet(tr("What is stored"), "lessons/album", rows)):
        if await confirm(host, tr("Erase everything?"), "ui/alert", consequence, tr("Erase everything")):
            session.store.erase_everything()
            session.narrator.forget_names()
            session.preferences.reload()
            return


async def _kiosk_page(session: Session, rows: tuple[Row, ...]) -> None:
    """A tablet has no command line, so the counts are saved from here."""
    from kidsplay.formats.report import CSV_ENCODING  # few runs need them
    from kidsplay.formats.visits import as_csv

    host, news = session.host, ""

    async def save() -> None:
        nonlocal news
        content = as_csv(session.store.load(VISITS)).encode(CSV_ENCODING)
        outcome = await save_file(session, f"kidsplay-visits-{today(session)}.csv", content)
        news = f"{outcome.label} {outcome.note}" if outcome else ""

    async def erase() -> None:
        consequence = Words(tr("This cannot be undone."))
        if await confirm(host, tr("Erase the counts?"), "ui/alert", consequence, tr("Erase the counts")):
            session.store.erase(VISITS)

    def sheet() -> Sheet:
        visits = session.store.load(VISITS)
        total = tr("Visits so far: {number}", number=sum(day.get(VISIT, 0) for day in visits.days.values()))
        buttons = (
            Button("save_counts", tr("Save the counts"), action=save),
            Button("erase_counts", tr("Erase the counts"), "ui/cross", tone="danger", action=erase),
        )
        counts = (Words(total, news), Options(buttons)) if visits.days else ()
        return Sheet(tr("What is stored"), "lessons/album", (*rows, *counts))

    await run_page(host, sheet)
