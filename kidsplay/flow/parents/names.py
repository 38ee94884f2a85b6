"""Typing a child's name, and hearing how the system voice says it."""

from dataclasses import replace

from kidsplay.core.beats import Beats, beat
from kidsplay.core.family import Child
from kidsplay.core.limits import LONGEST_NAME, checked_name
from kidsplay.core.lines import Name, line
from kidsplay.core.parents import Button, Options, Sheet, Switch, Typed, Typing, Words
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.store import Refused
from kidsplay.core.text import N_, tr
from kidsplay.flow.host import Host
from kidsplay.flow.parents.asking import choose, typed
from kidsplay.flow.session import Session

# Stands in the caption and the event log, where the name itself must not.
_PREVIEW_CAPTION = N_("(The system voice says the name.)")


def portrait_of(child: Child) -> PortraitOf:
    return PortraitOf(child.portrait)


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


async def rename(session: Session, child: Child) -> None:
    if (name := await ask_name(session.host, tr("Name"), child.name)) and name != child.name:
        session.store.save_child(replace(child, name=name, say_as="", name_accepted=False))


async def name_page(session: Session, child: Child) -> None:
    """It opens by saying the name, so nobody accepts one that they have not been played."""
    preview = _preview(child)
    while command := await choose(session.host, _sheet(child), preview):
        if command == "accept":
            child = replace(child, name_accepted=not child.name_accepted)
        elif command == "respell":
            note = tr("Spell it as it sounds, such as “Zo-ee”.")
            spelling = await ask_name(session.host, tr("Say it like this"), child.say_as or child.name, note)
            if spelling and spelling != (child.say_as or child.name):
                child = replace(child, say_as="" if spelling == child.name else spelling, name_accepted=False)
        session.store.save_child(child)
        preview = () if command == "accept" else _preview(child)


def _preview(child: Child) -> Beats:
    # With the mark that games add, so that this very clip is cached for them.
    return (beat(line("parents.name", player=Name(tr(_PREVIEW_CAPTION), f"{child.say_as or child.name}!"))),)


def _sheet(child: Child) -> Sheet:
    spelled = (
        tr("It reads the spelling “{say_as}”.", say_as=child.say_as)
        if child.say_as
        else tr("If it is wrong or silent, respell it.")
    )
    return Sheet(
        child.name,
        portrait_of(child),
        (
            Words(
                tr("This device's own voice says names."),
                tr("It can sound robotic. {spelled}", spelled=spelled),
            ),
            Options(
                (
                    Button("hear", tr("Hear it"), "ui/again", tone="go"),
                    Button("respell", tr("Say it like this…")),
                )
            ),
            Switch(
                "accept",
                tr("That sounds right: use it in games"),
                tr("Until you agree, the narrator calls this child by the pawn's name."),
                child.name_accepted,
            ),
        ),
    )
