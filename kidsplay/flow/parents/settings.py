"""The pages of plain settings, each a table of fields of `Settings`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kidsplay.core.beats import Beats, beat
from kidsplay.core.lines import line
from kidsplay.core.parents import Button, Options, Row, Sheet, Switch
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings
from kidsplay.flow.parents.asking import choose
from kidsplay.flow.session import Session


@dataclass(frozen=True)
class Setting:
    field: str
    label: str
    note: str = ""
    values: Mapping[Any, str] | None = None  # each with its button's text; None makes a switch
    audible: bool = False  # a change is answered with a sample of the voice

    def row(self, settings: Settings) -> Row:
        now = getattr(settings, self.field)
        if self.values is None:
            return Switch(self.field, self.label, self.note, bool(now))
        buttons = (Button(f"{self.field}:{v}", text, chosen=v == now) for v, text in self.values.items())
        return Options(tuple(buttons), self.label, self.note)

    def value_for(self, command: str, settings: Settings) -> object:
        if self.values is None:
            return not getattr(settings, self.field)
        return next(value for value in self.values if command == f"{self.field}:{value}")


_VOLUMES = {0.0: "Off", 0.25: "Soft", 0.5: "Mid", 0.8: "Loud", 1.0: "Full"}
SOUND = (
    Setting(
        "voice",
        "Voice",
        "The system voice is this device's own, and can sound robotic.",
        {"narrator": "Narrator", "system": "System voice"},
        audible=True,
    ),
    Setting(
        "pace",
        "Pace",
        "The pauses between sentences.",
        {"relaxed": "Relaxed", "normal": "Normal", "brisk": "Brisk"},
        audible=True,
    ),
    Setting("voice_volume", "Voice volume", values=_VOLUMES, audible=True),
    Setting("effects_volume", "Sound effects", values=_VOLUMES),
    Setting("music_volume", "Music", values=_VOLUMES),
)
PLAY = (
    Setting(
        "teach", "Coach for every child", "Teaches colors and counting during games, one question a turn."
    ),
    Setting(
        "play_minutes",
        "Play-time limit",
        "In minutes. The game may finish; then the app rests until you pass the gate.",
        {0: "None", **{minutes: str(minutes) for minutes in (10, 15, 20, 30, 45, 60)}},
    ),
)
ACCESS = (
    Setting("captions", "Captions", "Shows what the narrator says."),
    Setting(
        "color_blind", "Color-blind help", "Keeps each color's shape mark, even when color is the question."
    ),
    Setting("reduced_motion", "Reduced motion", "Things appear in place instead of flying and bouncing."),
    Setting(
        "one_switch", "One switch", "A frame steps from button to button, and Space or Enter presses it."
    ),
)


def rows_of(table: Iterable[Setting], session: Session) -> tuple[Row, ...]:
    return tuple(setting.row(session.settings) for setting in table)


def change(table: Iterable[Setting], session: Session, command: str) -> Setting:
    setting = next(each for each in table if each.field == command.partition(":")[0])
    session.change_settings(**{setting.field: setting.value_for(command, session.settings)})
    return setting


async def sound_page(session: Session) -> None:
    await _page(session, "Voice and sound", "stickers/drum", SOUND)


async def access_page(session: Session) -> None:
    await _page(session, "Easier to use", "ui/hand", ACCESS)


async def play_page(session: Session) -> None:
    def sheet() -> Sheet:
        note = "In the card game, each child draws two cards and picks one."
        older = Switch("older", "Older-player rule", note, Rule.OLDER in session.settings.rule)
        return Sheet("Rules and time", "candy/card-double_red", (older, *rows_of(PLAY, session)))

    while command := await choose(session.host, sheet()):
        if command == "older":
            session.change_settings(rule=session.settings.rule ^ Rule.OLDER)
        else:
            change(PLAY, session, command)


async def _page(session: Session, title: str, picture: str, table: Sequence[Setting]) -> None:
    sample: Beats = ()
    while command := await choose(session.host, Sheet(title, picture, rows_of(table, session)), sample):
        sample = (beat(line("parents.sample")),) if change(table, session, command).audible else ()
