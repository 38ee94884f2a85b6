"""Speaking to children among several: by name, and in their own languages."""

from collections.abc import Sequence, Set
from dataclasses import replace

from kidsplay.core.beats import Beat, Beats, beat, in_language
from kidsplay.core.choices import Choice
from kidsplay.core.family import Child, animal_of
from kidsplay.core.lines import Line, Name, line
from kidsplay.core.pictures import PortraitOf
from kidsplay.core.player import Player


def greeting(name: Name | None, portrait: int) -> Line:
    return line("app.player", player=name) if name else line("app.animal", animal=animal_of(portrait))


def name_of(player: Player) -> Line:
    return greeting(child.spoken_name, child.portrait) if (child := player.child) else line("app.guest")


def address(players: Sequence[Player], *beats: Beat) -> Beats:
    """The children's names and then the beats, once in each of their languages; or only the beats."""
    names: dict[str, list[Line]] = {}
    for player in players:
        if (child := player.child) and not player.grown_up:
            names.setdefault(player.language, []).append(greeting(child.spoken_name, child.portrait))
    told = (in_language(language, beat(*called), *beats) for language, called in names.items())
    return sum(told, ()) or beats


def in_each_language(languages: Set[str], last: str, *beats: Beat) -> Beats:
    """Every beat's lines once in each, ending with `last`, for which the ear listens."""
    if len(languages) < 2:
        return beats
    codes = sorted(languages, key=lambda code: (code == last, code))
    return tuple(
        replace(each, lines=tuple(replace(said, language=code) for code in codes for said in each.lines))
        for each in beats
    )


def tile_of(child: Child) -> Choice:
    name = greeting(child.spoken_name, child.portrait)
    return Choice(f"child_{child.id}", (animal_of(child.portrait),), PortraitOf(child.portrait), name)
