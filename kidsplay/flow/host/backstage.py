"""The side of the host that the devices and the session call, and the state that they change."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

from kidsplay.core.beats import News
from kidsplay.core.choices import STOP, By, Choice
from kidsplay.core.player import Company, Player
from kidsplay.core.scenes import Scene
from kidsplay.core.settings import Settings
from kidsplay.flow.host.ahead import Ahead
from kidsplay.flow.host.barge_in import BargeIn
from kidsplay.flow.host.buttons import Buttons
from kidsplay.flow.host.listener import Listener
from kidsplay.flow.host.performer import Performer
from kidsplay.flow.host.presence import Presence
from kidsplay.flow.ports import Clock, EventLog, Narrator, Stage

Phase = Literal["menu", "play", "pause"]


class Backstage:
    def __init__(
        self,
        stage: Stage,
        narrator: Narrator,
        listener: Listener,
        presence: Presence,
        clock: Clock,
        log: EventLog,
    ) -> None:
        self._stage, self._narrator, self._listener, self._presence = stage, narrator, listener, presence
        self._clock, self._log = clock, log
        self._ahead = Ahead(listener)
        self._performer = Performer(stage, narrator, listener, self._ahead, clock)
        self._barge_in = BargeIn(listener, narrator, self._performer, clock)
        self._buttons = Buttons(stage, narrator, clock, log)
        self._company, self._settings = Company(Settings(), ()), Settings()
        self._addressee: Player | None = None
        self._phase: Phase = "menu"
        self._switch_in_use = True  # until somebody answers in another way
        self.scene: Scene | None = None
        self.hidden, self.times_hidden = False, 0
        # Asked before each question for what must be told first: is it on a menu, and to whom?
        self.next_news: Callable[[bool, Player | None], News | None] = lambda on_a_menu, to: None
        self.time_is_over: Callable[[], bool] = lambda: False  # then no menu is put

    @property
    def screen(self) -> str | None:
        return self.scene.screen if self.scene else None

    @property
    def prompting(self) -> bool:
        return self._buttons.prompting

    def apply(self, company: Company) -> None:
        self._company = company
        self._address(company.addressee(None))
        self._show_players()

    def stir(self) -> None:
        """Somebody touched the screen or a key, whether or not that did anything."""
        self._presence.stir()
        if self._roll_call_is_due:
            self.interrupt()  # before the touch can press anything

    def press(self, command: str, by: By) -> None:
        self._buttons.press(command, by)

    def accept_gesture(self, name: str) -> bool:
        """Whether a finger on the paper counts. It waits for no prompt, but is meant for no new screen."""
        self.stir()
        if self._buttons.settling.screen_is_new or self._roll_call_is_due:
            return False
        self._log.write("command", command=name, by="touch")
        return True

    def interrupt(self, only_a_menu: bool = False) -> None:
        """Have the open prompt put again, with any news before it."""
        if not only_a_menu or (self.prompting and self._phase != "play"):
            self._performer.interrupt()

    def set_hidden(self, hidden: bool) -> None:
        """Out of sight, nothing is said, heard or played. A game or lesson comes back paused."""
        if hidden == self.hidden:
            return
        self.hidden = hidden
        if hidden:
            self.times_hidden += 1
            self.press(STOP.command, "key")
            self._performer.hold("hidden")
            self._listener.switch_off()
        else:
            self._presence.notice_absence()
            self._listener.switch_on()
            self._performer.release("hidden")

    def name_buttons(self, choices: Sequence[Choice]) -> None:
        """The ring of one switch has come to this button, or to this row of them."""
        self._buttons.stop_naming()
        if self._scans_aloud and self.prompting:
            self._buttons.name(choices)

    def buttons_moved(self) -> None:
        if self.prompting and self.scene:
            self._buttons.open_prompt(self._buttons.offered, self.scene)

    @property
    def _scans_aloud(self) -> bool:
        """The ear stays closed then, or it would obey the names of the buttons."""
        return self._settings.scan_aloud and self._switch_in_use

    @property
    def _at_play(self) -> bool:
        return self.scene is None or self.scene.is_play

    @property
    def _roll_call_is_due(self) -> bool:
        """With no portraits, there is no record to keep apart."""
        return self._presence.needs_roll_call and bool(self._company.portraits) and self._at_play

    def _show_players(self) -> None:
        self._stage.show_players(self._company.portraits if self._at_play else ())

    def _address(self, addressee: Player | None) -> None:
        self._switch_in_use |= addressee is None or addressee != self._addressee
        self._addressee, self._settings = addressee, self._company.settings_for(addressee)
        self._stage.apply(self._settings)
        self._narrator.apply(self._settings)
        self._apply_to_the_ear()

    def _apply_to_the_ear(self) -> None:
        listens = self.scene is None or self.scene.listens
        self._listener.apply(self._settings if listens else replace(self._settings, microphone=False))
