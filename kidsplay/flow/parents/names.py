"""Typing a child's name, and hearing how it is said."""

from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.family import Child, animal_of
from kidsplay.core.limits import LONGEST_NAME, checked_name
from kidsplay.core.lines import Name, line
from kidsplay.core.parents import Action, Button, Options, Row, Sheet, Typed, Typing, Words
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.store import Refused
from kidsplay.core.text import N_, plain, tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import act, choose, run_page, typed
from kidsplay.flow.session import Session

# Stands in the caption and the event log, where the name itself must not.
_PREVIEW_CAPTION = N_("That is how the name sounds")


def portrait_of(child: Child) -> PortraitOf:
    return PortraitOf(child.portrait)


def sheet_about(child: Child, *rows: Row) -> Sheet:
    return Sheet(child.name, portrait_of(child), rows)


async def ask_name(host: Host, title: str, text: str = "", note: str = "") -> str | None:
    entry, problem = Typed(LONGEST_NAME, text=text), ""
    note = note or tr("A first name or a nickname.")
    note = tr("{note} Up to {most} letters.", note=note, most=LONGEST_NAME)
    while (name := await typed(host, Typing(title, note, entry, problem=problem))) is not None:
        try:
            return checked_name(name)
        except Refused as refusal:
            problem = str(refusal)
    return None


async def confirm_if_taken(session: Session, name: str, own: int | None = None) -> bool:
    """False if another child has this name, and the adult would rather change it."""
    others = (child for child in session.store.children() if child.id != own)
    if not (namesake := next((child for child in others if plain(child.name) == plain(name)), None)):
        return True
    hint = Words(
        tr(
            "There is a {name} already, with the {animal}.",
            name=namesake.name,
            animal=tr(animal_of(namesake.portrait)),
        ),
        tr("An initial tells them apart, as in “{name} B”. Without one, their animals do.", name=name),
    )
    change = Button("change", tr("Change the name"), tone="go")
    keep = Button("keep", tr("Keep it as it is"), value=True)
    sheet = Sheet(name, portrait_of(namesake), (hint, Options((change, keep))))
    return bool(await run_page(session.host, sheet))


async def rename(session: Session, child: Child) -> None:
    name: str | None = child.name
    while (name := await ask_name(session.host, tr("Name"), name or "")) and name != child.name:
        if await confirm_if_taken(session, name, child.id):
            await ask_how_it_sounds(session, replace(child, name=name, say_as="", name_accepted=False))
            return


async def ask_how_it_sounds(session: Session, child: Child) -> Child:
    """It opens by saying the name, so nobody accepts one that they have not been played."""
    first, *rest = child.name.split()
    if not (child.say_as or child.name_accepted) and [len(word.rstrip(".")) for word in rest] == [1]:
        child = replace(child, say_as=first)  # an initial is for adults' eyes

    async def respell() -> None:
        nonlocal child
        note = tr("Spell it as it sounds, such as “Zo-ee”.")
        spelling = await ask_name(session.host, tr("Say it like this"), child.say_as or child.name, note)
        if spelling and spelling != (child.say_as or child.name):
            child = replace(child, say_as="" if spelling == child.name else spelling, name_accepted=False)

    while True:
        session.store.save_child(child)
        with session.players.seated_meanwhile(session.players.of(child)):
            recorded = session.narrator.knows_name(child.say_as or child.name)
            button = await choose(session.host, _sheet(child, recorded, respell), _preview(child))
        if not (button and button.action):
            child = replace(child, name_accepted=button.value) if button else child
            session.store.save_child(child)
            return child
        await act(button)


def _preview(child: Child) -> Beats:
    return (beat(line("app.player", player=Name(tr(_PREVIEW_CAPTION), child.say_as or child.name))),)


def _sheet(child: Child, recorded: bool, respell: Action) -> Sheet:
    notes = [
        tr("The narrator knows this name.")
        if recorded
        else tr("The narrator has no recording of it, so the device's own voice says it."),
        *([tr("It reads the spelling “{say_as}”.", say_as=child.say_as)] if child.say_as else []),
    ]
    hear = Button("hear", tr("Hear it again"), action=lambda: None)  # asking again says the name
    sounds = Options((hear, Button("respell", tr("Say it like this…"), action=respell)))
    accept = Button("accept", tr("Yes, use it"), "ui/check", tone="go", value=True)
    answers = Options((accept, Button("decline", tr("No, use the pawn's name"), value=False)))
    return sheet_about(child, Words(tr("Is that how you say it?"), " ".join(notes)), sounds, answers)


def first_few(names: list[str], most: int = 4) -> str:
    listed, more = ", ".join(names[:most]), len(names) - most
    return tr("{names} and {number} more", names=listed, number=more) if more > 0 else listed
