"""Setting, changing and removing the PIN."""

from functools import partial

from kidsplay.core.parents import Button, Options, Row, Sheet, Typed, Typing, Words
from kidsplay.core.pin import PIN_LENGTHS, hash_pin
from kidsplay.core.text import tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import confirm, run_page, typed
from kidsplay.flow.parents.gate import how_to_reset_the_pin
from kidsplay.flow.session import Session


async def pin_page(session: Session) -> None:
    await run_page(session.host, lambda: Sheet(tr("PIN"), "ui/lock", _pin_rows(session)))


def _pin_rows(session: Session) -> tuple[Row, ...]:
    if session.preferences.is_overridden("pin_hash"):
        advice = tr("Change it there, and start kidsplay again.")
        return (Words(tr("The settings file sets the PIN."), advice),)
    set_pin, remove_pin = partial(_set_pin, session), partial(_remove_pin, session)
    if session.settings.pin_hash:
        state = Words(tr("A PIN is set."), tr("The gate asks for it after the numbers."))
        buttons = [
            Button("set_pin", tr("Change the PIN"), action=set_pin),
            Button("remove_pin", tr("Remove the PIN"), tone="danger", action=remove_pin),
        ]
    else:
        why = tr("The gate stops children who cannot read. A PIN also stops those who can.")
        state = Words(tr("No PIN is set."), why)
        buttons = [Button("set_pin", tr("Set a PIN"), "ui/lock", tone="go", action=set_pin)]
    advice = tr("{advice} Nothing else is lost.", advice=how_to_reset_the_pin(session.device))
    return state, Words(tr("If you forget it"), advice), Options(tuple(buttons))


async def _remove_pin(session: Session) -> None:
    consequence = Words(tr("Anyone who can read the numbers will pass the gate."))
    question, proceed = tr("Remove the PIN?"), tr("Remove the PIN")
    if await confirm(session.host, question, "ui/lock", consequence, proceed, tr("No, keep it")):
        session.preferences.change(pin_hash=None)


async def _set_pin(session: Session) -> None:
    if pin := await _new_pin(session.host):
        session.preferences.change(pin_hash=hash_pin(pin))


async def _new_pin(host: Host) -> str | None:
    async def ask(title: str, problem: str = "") -> str | None:
        entry = Typed(PIN_LENGTHS[-1], digits=True, secret=True)
        note = tr("{least} to {most} digits.", least=PIN_LENGTHS[0], most=PIN_LENGTHS[-1])
        return await typed(host, Typing(title, note, entry, problem=problem))

    problem = ""
    while (pin := await ask(tr("New PIN"), problem)) is not None:
        if len(pin) not in PIN_LENGTHS:
            problem = tr("That is too short.")
        elif (repeated := await ask(tr("The same once more"))) in (pin, None):
            return repeated
        else:
            problem = tr("The two were not the same.")
    return None
