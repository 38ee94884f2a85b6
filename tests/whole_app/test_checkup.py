"""Check this device, with real fingers, in a room where the microphone hears the speaker."""

import re
import sys
import time
from pathlib import Path

from tools.harness.drive import STILL, Driver
from tools.harness.room import virtual_room

SPEECH = Path(__file__).parents[1] / "speech"

# It opens on the check, and logs what the app keeps out of its log: an adult's page and its buttons.
AT_THE_CHECK = """
import sys
from kidsplay.cli import play
from kidsplay.cli.main import main
from kidsplay.flow.parents.checkup.page import check_device
async def check(session):
    stage, offer = session.stage, session.stage.offer
    def offer_and_log(choices):
        offer(choices)
        if choices:
            buttons = [{"command": command, "rect": rect} for command, rect in stage.places(choices).items()]
            session.log.write("prompt", page=repr(stage.view.scene), buttons=buttons)
    def show_and_log(scene, show=stage.show):
        show(scene)
        session.log.write("page", text=repr(scene))
    stage.offer, stage.show = offer_and_log, show_and_log
    await check_device(session, session.device.inspector)
play.opening_from = lambda args: check
sys.exit(main())
"""


def wait_for_page(app, words):
    return app.wait_for("prompt", lambda prompt: words in prompt.get("page", ""))


def test_three_fingers_a_voice_and_the_echo_are_found(tmp_path):
    program = sys.executable, "-c", AT_THE_CHECK
    with virtual_room(echo=True, monitored=False) as room:
        environment = room.environment | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
        with Driver(tmp_path, touch=True, settings=STILL, environment=environment, program=program) as app:
            app.tap("start")
            wait_for_page(app, "three fingers")
            for step in (app.glass.down, app.glass.up):
                for finger in range(3):
                    step(finger, 400 + 200 * finger, 420)
            for command in ("next", "heard"):
                app.tap(command)
            wait_for_page(app, "Say hello")
            while asked := re.search(r"Say (hello|“(\w+)”)", app.events("page")[-1]["text"]):
                room.say(SPEECH / f"{asked[2] or 'yellow'}.flac")
                time.sleep(0.7)  # one word at a time
            assert "keep quiet" in app.events("page")[-1]["text"]
            wait_for_page(app, "Timing")
            for command in ("back", "save_check"):
                app.tap(command)
            wait_for_page(app, "was saved")
    (report,) = (file.read_text() for file in tmp_path.glob("Documents/kidsplay-check-*.txt"))
    passed = [line.split()[1] for line in report.splitlines() if line.startswith("ok")]
    assert passed[:5] == ["touch", "speaker", "microphone", "words", "echo"], report
