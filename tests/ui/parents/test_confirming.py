import pytest

from kidsplay.core.ear import VOICE, LearnedVoice
from kidsplay.core.pin import hash_pin
from kidsplay.flow.parents.gate import DIGIT_WORDS
from tests.ui.test_layout import SHAPES
from tools.harness.rig import rig

NEAR_MISS = 28
WAYS_TO_DESTROY = [
    ("children", "child:1", "remove"),
    ("children", "child:1", "learn_voice", "forget_voice"),
    ("privacy", "erase"),
    ("pin", "remove_pin"),
    ("leave_kiosk",),
    ("quit",),
]


@pytest.mark.parametrize("microphone", [True, False])
@pytest.mark.parametrize("way", WAYS_TO_DESTROY, ids=lambda way: way[-1])
def test_what_destroys_something_is_never_confirmed_at_the_same_spot(tmp_path, way, microphone):
    def places(command):
        app.prompt()
        for size in SHAPES:
            app.stage.resize(*size)
            yield app.stage.button(command).bounds()

    with rig(tmp_path, *["--kiosk"] * ("leave_kiosk" in way), microphone=microphone) as app:
        store = app.session.store
        store.save(VOICE, LearnedVoice({"draw": [b"print"]}), store.add_child("Mia", 4).id)
        app.tap("parents")
        app.prompt()
        gate = app.stage.view.scene
        gate.entry.type("".join(str(DIGIT_WORDS.index(word)) for word in gate.challenge))
        app.tap("ok")
        app.prompt()
        app.session.preferences.change(pin_hash=hash_pin("1234"))
        app.tap(*way[:-1])
        asking = list(places(way[-1]))
        app.tap(way[-1])
        for asked, confirming in zip(asking, places("confirm"), strict=True):
            assert asked.y - confirming.bottom > NEAR_MISS
