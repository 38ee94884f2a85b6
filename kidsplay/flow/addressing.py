"""Speaking to one child among several: by name, and in their own language."""

from kidsplay.core.beats import Beat, Beats, beat, in_language
from kidsplay.core.family import Child, animal_of
from kidsplay.core.lines import Line, Name, line
from kidsplay.flow.preferences import Preferences


def greeting(name: Name | None, portrait: int) -> Line:
    return line("app.player", player=name) if name else line("app.animal", animal=animal_of(portrait))


def address(preferences: Preferences, children: list[Child], *beats: Beat) -> Beats:
    """Their names and then the beats, once for each of their languages. With no children, only the beats."""
    names: dict[str, list[Line]] = {}
    for child in children:
        language = preferences.needs_of(child).over(preferences.device).language
        names.setdefault(language, []).append(greeting(child.spoken_name, child.portrait))
    told = (in_language(language, beat(*called), *beats) for language, called in names.items())
    return sum(told, ()) or beats
