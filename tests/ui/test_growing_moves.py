"""The secret card and the number cards, on the real stage."""

from kidsplay.core.numbers import number_word
from kidsplay.teaching.mastery import MASTERY
from kidsplay.teaching.skills import amount_skill
from kidsplay.ui.kit.geometry import overlap
from tools.harness.rig import rig
from tools.harness.tour import WALKS


def pictures(node):
    return {getattr(each, "picture", "") for each in node.walk()}


def test_a_card_is_secret_until_asked_for_and_a_number_card_makes_the_move(tmp_path):
    with rig(tmp_path, "--seed", "1", "--size", "800x1280") as app:
        moments = WALKS["growing-candy"].moments(app)
        next(moments)
        view = app.stage.view
        assert {each for each in pictures(view.root) if each.startswith("candy/card-")} == {"candy/card-back"}
        app.tap("again")
        app.wait(1)
        assert len({each for each in pictures(view.root) if each.startswith("candy/card-")}) == 2

        next(moments)
        pawn = view.road.pawns[0]
        start, ringed = pawn.space, [each for each in view.road.buttons() if "ui/ring" in pictures(each)]
        cards = [app.stage.button(choice.command).bounds() for choice in app.stage.choices[:4]]
        assert not any(overlap(card, each.bounds()) for card in cards for each in (*ringed, pawn.figure))
        app.tap(word := number_word(len(ringed)))
        app.wait_until(lambda: pawn.space == start + len(ringed))
        assert word not in app.stage.buttons() and "ui/ring" not in pictures(view.road)
        assert app.session.store.load(MASTERY, 1).evidence(amount_skill(len(ringed))) > 0
