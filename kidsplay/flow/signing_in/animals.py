"""A child chooses the animal that she signs in with, and wears on her piece."""

from contextlib import suppress
from dataclasses import replace

from kidsplay.core.beats import PointAt, beat
from kidsplay.core.choices import Choice, Prompt
from kidsplay.core.family import Child, animal_of, portraits_for
from kidsplay.core.favorites import FAVORITES
from kidsplay.core.lines import line
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.player import Player
from kidsplay.core.scenes import Menu
from kidsplay.core.store import Refused
from kidsplay.flow.addressing import name_of
from kidsplay.flow.session import Session
from kidsplay.flow.signing_in.who import GO

FEWEST_ON_OFFER = 6
_PRESS_GO = beat(line("welcome.ready"), cue=PointAt(GO.command))


def has_chosen(session: Session, player: Player) -> bool:
    """Herself, or with an adult in the corner."""
    if player.child is None or player.records.load(FAVORITES).chose_animal:
        return True
    return session.store.profile(player.child).portrait is not None


async def choose_animal(session: Session, player: Player) -> Player:
    """Returns her as she is now. Nothing changes before the green button, since she knows her old one."""
    child = player.child
    assert child
    tiles = {
        Choice(
            f"animal_{animal_of(each)}",
            (animal_of(each),),
            PortraitOf(each),
            line("app.animal", animal=animal_of(each)),
        ): each
        for each in _on_offer(session, child)
    }
    chosen = next(tile for tile, portrait in tiles.items() if portrait == child.portrait)
    asking = beats = (beat(name_of(player), line("welcome.animal")),)
    reminder = help = beat(line("welcome.animal_help"))
    while True:
        session.host.show(Menu("animals", "home/backdrop", tuple(tiles), GO, frozenset({chosen.command})))
        prompt = Prompt((GO, *tiles), beats, (reminder,), (help, _PRESS_GO), asking, to=player)
        if (choice := prompt.chosen(await session.host.ask(prompt))) == GO:
            break
        chosen, reminder = choice, _PRESS_GO
        beats = (
            beat(line("app.animal", animal=choice.words[0]), line("welcome.animal_sure"), cue=_PRESS_GO.cue),
        )
    with suppress(Refused):  # a second copy of the app was quicker
        session.store.save_child(replace(session.store.child(child.id) or child, portrait=tiles[chosen]))
    player.records.save(FAVORITES, replace(player.records.load(FAVORITES), chose_animal=True))
    return session.players.with_id(child.id)


def _on_offer(session: Session, child: Child) -> list[int]:
    """While there are enough, only animals that nobody has: two foxes could not sign in by voice."""
    everyone = session.store.children()
    others = {animal_of(each.portrait) for each in everyone if each.id != child.id}
    free = portraits_for(child, everyone)
    unshared = [each for each in free if each == child.portrait or animal_of(each) not in others]
    return unshared if len(unshared) >= FEWEST_ON_OFFER else free
