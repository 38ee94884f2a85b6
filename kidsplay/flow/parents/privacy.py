"""The PIN, the statement of what is stored, and erasing it."""

from kidsplay.core.parents import Button, Options, Row, Sheet, Typed, Typing, Words
from kidsplay.core.pin import PIN_LENGTHS, hash_pin
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import choose, confirm, typed
from kidsplay.flow.session import Session

_NEVER = Words(
    "Never stored, never sent",
    "No recording is kept. Speech is understood on this device, and playing uses no network.",
)
_STORED = Words(
    "Stored",
    "Each child's name, age, portrait, rule, progress and stickers, and the system voice's clip of the name. "
    "After “Learn my voice”, numbers that describe the child's words. "
    "Saved games, settings, and the PIN as a hash.",
)
_STORED_IN_A_KIOSK = Words(
    "Stored in a kiosk",
    "Only the running game, until the kiosk is left alone, and a count of wrong PINs. "
    "Changes that you make here are forgotten with the game.",
)
_DIGITS = f"{PIN_LENGTHS[0]} to {PIN_LENGTHS[-1]} digits."


async def stored_page(session: Session) -> None:
    host = session.host
    where = Words("Where", str(session.data_dir.absolute()))
    erase = Options((Button("erase", "Erase everything", "ui/cross", tone="danger"),))
    rows = (_STORED_IN_A_KIOSK, _NEVER, where) if session.kiosk else (_STORED, _NEVER, where, erase)
    consequence = Words(
        "This cannot be undone.",
        "All children, progress, stickers, saved games and settings go, with the PIN and any damaged files "
        "that were set aside.",
    )
    while await choose(host, Sheet("What is stored", "lessons/album", rows)):
        if await confirm(host, "Erase everything?", "ui/alert", consequence, "Erase everything"):
            session.store.erase_everything()
            host.narrator.forget_names()
            session.preferences.reload()
            return


async def pin_page(session: Session) -> None:
    while command := await choose(session.host, Sheet("PIN", "ui/lock", _pin_rows(session))):
        if command == "remove_pin":
            session.preferences.change(pin_hash=None)
        elif pin := await _new_pin(session.host):
            session.preferences.change(pin_hash=hash_pin(pin))


def _pin_rows(session: Session) -> tuple[Row, ...]:
    if session.preferences.is_overridden("pin_hash"):
        return (Words("The settings file sets the PIN.", "Change it there, and start kidsplay again."),)
    forgotten = Words("If you forget it", "Run “kidsplay reset-pin” on this computer. Nothing else is lost.")
    if session.settings.pin_hash:
        buttons = (Button("set_pin", "Change the PIN"), Button("remove_pin", "Remove the PIN", tone="danger"))
        return Words("A PIN is set.", "The gate asks for it after the numbers."), forgotten, Options(buttons)
    why = Words("No PIN is set.", "The gate stops children who cannot read. A PIN also stops those who can.")
    return why, forgotten, Options((Button("set_pin", "Set a PIN", "ui/lock", tone="go"),))


async def _new_pin(host: Host) -> str | None:
    async def ask(title: str, problem: str = "") -> str | None:
        entry = Typed(PIN_LENGTHS[-1], digits=True, secret=True)
        return await typed(host, Typing(title, _DIGITS, entry, problem=problem))

    problem = ""
    while (pin := await ask("New PIN", problem)) is not None:
        if len(pin) not in PIN_LENGTHS:
            problem = "That is too short."
        elif (repeated := await ask("The same once more")) in (pin, None):
            return repeated
        else:
            problem = "The two were not the same."
    return None
