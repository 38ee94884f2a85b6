"""A sound server that starts late, restarts or hangs, with the real mixer and the real microphone."""

import os
import signal

import pytest
from PIL import Image

from tests.waiting import wait_until
from tools.harness.drive import SMALL, STILL, Driver
from tools.harness.room import virtual_room

SILENT_BUT_FOR_THE_VOICE = "music_volume = 0\neffects_volume = 0\ncaptions = false\n"


@pytest.fixture
def playing(tmp_path):
    def start(room, *arguments, driver="pulseaudio"):
        environment = room.environment | {"SDL_AUDIODRIVER": driver}
        return Driver(
            tmp_path,
            "--game",
            "candy-land",
            *arguments,
            size=SMALL,
            settings=STILL + SILENT_BUT_FOR_THE_VOICE,
            environment=environment,
        )

    return start


def told(app, words):
    return sum(words in line for line in app.stderr.splitlines())


def shows_a_caption(app):
    """The left half of the bottom band is plain cream only under a caption."""
    band = Image.open(app.screenshot(app.folder / "screen.png")).convert("RGB").crop((0, 434, 400, 480))
    return {color: count for count, color in band.getcolors(1 << 24)}.get((255, 248, 236), 0) > 560


@pytest.mark.parametrize("driver", ["pulseaudio", "alsa"])
def test_the_narrator_is_heard_once_a_late_server_starts_and_again_after_it_restarts(playing, driver):
    with virtual_room() as room:
        room.stop()
        with playing(room, "--no-mic", driver=driver) as app:
            for times in (1, 2):
                wait_until(lambda times=times: told(app, "No speaker") == times)
                app.tap("help")
                wait_until(lambda: shows_a_caption(app))
                room.sounds.clear()
                room.start()
                wait_until(lambda: room.sounds)
                assert told(app, "speaker works again") == times
                room.stop()
            assert all(line.startswith("kidsplay: ") for line in app.stderr.splitlines())


def test_a_server_that_hangs_is_noticed_and_the_game_goes_on(playing):
    with virtual_room() as room, playing(room, "--no-mic") as app:
        wait_until(lambda: room.sounds)
        os.kill(room.server, signal.SIGSTOP)
        try:
            wait_until(lambda: told(app, "No speaker"))
            app.tap("draw")
            app.wait_for("turn")
        finally:
            os.kill(room.server, signal.SIGCONT)
        wait_until(lambda: told(app, "speaker works again"))
        room.sounds.clear()
        wait_until(lambda: room.sounds)


def test_each_time_that_the_microphone_goes_the_narrator_stops_asking_for_speech_and_play_goes_on(playing):
    with virtual_room(monitored=False) as room, playing(room) as app:
        for times in (1, 2):
            app.tap("help")
            app.wait_for("listening", lambda event: event["on"])
            room.stop()
            wait_until(lambda times=times: told(app, "microphone stopped") == times)
            app.tap("help")
            assert (
                "Say draw" not in app.wait_for("say", lambda line: "Your card shows" in line["text"])["text"]
            )
            room.start()
            app.wait_for("listening", lambda event: event["on"])
        app.tap("draw")
        room.stop()  # in mid-turn
        # Not the last turn's prompt, which is put again when the microphone returns.
        app.wait_for("prompt", lambda prompt: any(prompt["positions"]))
        app.tap("draw")
        app.wait_for("turn")
        wait_until(lambda: told(app, "microphone stopped") == 3)
        assert [event["seat"] for event in app.events("turn")] == [0, 1]
        assert "Traceback" not in app.stderr
