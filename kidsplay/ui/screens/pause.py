"""A picnic break: one big button to carry on, and a card for each child who may leave or come back."""

from dataclasses import replace

from kidsplay.core.scenes import Pause
from kidsplay.core.seats import Seat
from kidsplay.ui.games.table import Look, look_of, owner_badge
from kidsplay.ui.kit.buttons import badge, button_for
from kidsplay.ui.kit.figures import Figure
from kidsplay.ui.kit.geometry import GAP, Box, Frame
from kidsplay.ui.kit.sprites import Cardboard
from kidsplay.ui.kit.view import View
from kidsplay.ui.screens.scenery import company_of

CARD, BUTTON, BEAR = 190, 300, 230
UNDER_THE_RAINBOW = 0.5, 0.36
AWAY = 0.35


def blanket_of(frame: Frame) -> Box:
    whole, content = frame.whole, frame.content
    middle = whole.center[0], min(whole.height * 0.79, content.bottom - BEAR / 2)
    return Box.around(middle, whole.width - 2 * (content.x + GAP), CARD + 2 * GAP)


class SeatCard(Cardboard):
    def __init__(self, look: Look, seat: Seat) -> None:
        super().__init__(CARD, CARD)
        self.command = seat.piece
        self.add(look.face(seat.piece, CARD * 0.86)).opacity = AWAY if seat.away else 1.0
        self.add(owner_badge(replace(seat, away=False), 70), (-66, 66))  # so that she finds her way back
        if seat.away:
            self.add(owner_badge(seat, 84), (0, -24))
        self.add(badge("ui/plus", "green", 70) if seat.away else badge("ui/wave", "purple", 70), (66, 66))


class PauseView(View[Pause]):
    def build(self) -> None:
        game, seats = self.scene.game, self.scene.seats
        self.set_backdrop("home/pause")
        self.root.clear()
        self._scenery = company_of(self)
        self._go = self.root.add(button_for(self.scene.carry_on, size=BUTTON))
        self._cards = [self.root.add(SeatCard(look_of(game), seat)) for seat in seats] if game else []
        self._bear = self.root.add(Figure("bears/bear-heart", BEAR))
        self._bear.visible = not self._cards
        self.make_playful(self._bear)

    def arrange(self) -> None:
        self._go.at = self.frame.whole.at(*UNDER_THE_RAINBOW)
        blanket = blanket_of(self.frame)
        self._bear.at = blanket.center
        for card, cell in zip(self._cards, blanket.grid(len(self._cards), CARD), strict=True):
            card.fit(cell)
        self._scenery.arrange()
