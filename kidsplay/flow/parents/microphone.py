"""The microphone's settings, its level meter, and trying it out."""

from functools import partial

from kidsplay.core.ear import Expected, Heard, Level, MicrophonesFound, Trouble, Unclear
from kidsplay.core.parents import Button, Meter, Options, Row, Sheet, ShowLevel, Tiles, Words
from kidsplay.core.text import N_, tr
from kidsplay.flow.parents.asking import ClosePage, act, choose, run_page
from kidsplay.flow.parents.paging import Pager
from kidsplay.flow.parents.settings import rows_of
from kidsplay.flow.parents.voice import picture_of
from kidsplay.flow.racing import first
from kidsplay.flow.session import Session

TRIAL_WORDS = ("draw", "spin", "red", "blue", "two", "three")
DEVICES_A_PAGE = 4
_DEFAULT_DEVICE = N_("The system's default")


def as_spoken(session: Session, word: str) -> str:
    """In the language that the ear listens for. That is the children's, which may not be the corner's."""
    return session.languages[session.settings.language].catalog().gettext(word)


async def microphone_page(session: Session) -> None:
    while button := await _choose_with_meter(session):
        await act(button)


async def _choose_with_meter(session: Session) -> Button | None:
    """The meter stops before the button acts, since the next page may need the microphone."""
    host = session.host
    settings = session.settings
    if session.listener.forbidden:
        why = tr("kidsplay was started with --no-mic. Everything works by touch.")
        kept_off = Words(tr("The microphone is kept off."), why)
        return await choose(host, Sheet(tr("Microphone"), "ui/ear-off", (kept_off,)))

    async def meter() -> None:
        session.listener.ear.meter()
        while True:
            await session.stage.perform(ShowLevel((await session.listener.next_of(Level)).value))

    # Off, the page keeps its rows, so that the switch stays under the finger.
    source = (
        (settings.microphone_device or tr(_DEFAULT_DEVICE)) if settings.microphone else tr("Switched off")
    )
    buttons = [Button("device", tr("Choose a microphone"), action=partial(_pick_device, session))]
    if settings.microphone:
        buttons.append(
            Button("try", tr("Try it out"), "ui/play", tone="go", action=partial(_try_out, session))
        )
    switches = rows_of("microphone", settings, session.preferences.change, session.device.usb_folder is None)
    rows = (*switches, _way_of_listening(session), Meter(tr("Level"), source), Options(tuple(buttons)))
    sheet = Sheet(tr("Microphone"), "ui/ear" if settings.microphone else "ui/ear-off", rows)
    if not settings.microphone:
        return await choose(host, sheet)
    try:
        return await first(choose(host, sheet), meter())
    finally:
        session.listener.hush()


def _way_of_listening(session: Session) -> Words:
    listener, taking_turns = session.listener, tr("This device takes turns with the narrator.")
    if listener.hears_over_narrator:
        return Words(tr("This device listens over the narrator."), tr("Children can answer at any moment."))
    if not (listener.can_hear and session.settings.listen_over_narrator):
        return Words(taking_turns, tr("It does not listen while the narrator speaks."))
    if listener.duplex is None:
        return Words(taking_turns, tr("Its echo has not been measured yet. That happens during play."))
    return Words(taking_turns, tr("It hears too much of its own sound. A lower volume may help."))


async def _pick_device(session: Session) -> None:
    def use(device: str | None) -> None:
        session.preferences.change(microphone_device=device)
        raise ClosePage

    def sheet(names: tuple[str, ...], pager: Pager) -> Sheet:
        chosen = session.settings.microphone_device
        rows: list[Row] = []
        # One that is unplugged for now stays on the list.
        for at, device in enumerate(dict.fromkeys([None, *names, chosen])):
            text, action = device or tr(_DEFAULT_DEVICE), partial(use, device)
            rows.append(Options((Button(f"device:{at}", text, chosen=device == chosen, action=action),)))
        if len(rows) == 1:
            rows.append(Words(tr("No microphone was found."), tr("Plug one in, and look again.")))
        look_again = Button("look_again", tr("Look again"), tone="go", value=True)
        return Sheet(tr("Choose a microphone"), "ui/ear", (*pager.page_of(rows), *pager.rows(look_again)))

    while (names := await _find_microphones(session)) is not None:
        if not await run_page(session.host, partial(sheet, names, Pager(DEVICES_A_PAGE))):
            return


async def _find_microphones(session: Session) -> tuple[str, ...] | None:
    """None for "back"."""

    async def looking() -> None:
        session.listener.ear.find_microphones()
        await choose(
            session.host, Sheet(tr("Choose a microphone"), "ui/ear", (Words(tr("Looking for microphones…")),))
        )

    found = await first(session.listener.next_of(MicrophonesFound), looking())
    return found.names if found else None


async def _try_out(session: Session) -> None:
    host, spoken = session.host, partial(as_spoken, session)

    def sheet(report: str, heard: str = "") -> Sheet:
        tiles = (Button(None, spoken(word), picture_of(word), chosen=word == heard) for word in TRIAL_WORDS)
        return Sheet(
            tr("Try it out"), "ui/ear", (Meter(tr("Say one of these words"), report), Tiles(tuple(tiles)))
        )

    async def report() -> None:
        with session.listener.open(Expected(frozenset(TRIAL_WORDS))):
            while True:
                match await session.listener.next_event():
                    case Level(value):
                        await session.stage.perform(ShowLevel(value))
                    case Heard(words):
                        host.stir()
                        host.show(
                            sheet(tr("Heard “{words}”.", words=", ".join(map(spoken, words))), words[-1])
                        )
                    case Unclear():
                        host.show(sheet(tr("That was unclear. Try closer to the microphone.")))
                    case Trouble(message):
                        host.show(sheet(message))

    await first(choose(host, sheet(tr("If the level stays empty, choose another microphone."))), report())
