"""The installed app in a real window, with real taps, and real sound through a virtual room."""

import re
import signal
import time
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

from tests.fakes import pack
from tests.whole_app.voice_alone import SPEECH, open_ear, speak
from tools.harness.drive import SMALL, STILL, Driver
from tools.harness.room import virtual_room

QUIET = "music_volume = 0\neffects_volume = 0\n"
MOST_TRIES = 20  # a busy machine drops sound, and then the echo is learned again


@pytest.mark.parametrize(
    ("game", "command", "settings"),
    [("candy-land", "draw", ""), ("care-bears", "spin", "listen_over_narrator = false\n")],
    ids=["by default", "taking turns"],
)
def test_a_tap_and_a_spoken_word_each_play_a_turn_in_a_room_that_echoes(tmp_path, game, command, settings):
    arguments, settings = ("--game", game, "--seed", "1"), QUIET + settings
    with (
        virtual_room(echo=True) as room,
        Driver(tmp_path, *arguments, size=SMALL, settings=settings, environment=room.environment) as app,
    ):
        app.wait_for("say", lambda event: f"Say {command}," in event["text"])
        open_ear(app, room)
        assert room.sounds, "the narrator was heard at the speaker"
        time.sleep(2)
        assert app.events("command") == [], "it never obeys its own voice"

        app.tap(command)
        app.prompt()
        assert speak(app, room, command) == command
        app.prompt()
        assert [(event["command"], event["by"]) for event in app.events("command")] == [
            (command, "touch"),
            (command, "voice"),
        ]
        assert [event["seat"] for event in app.events("turn")] == [0, 1]
        assert len(Image.open(app.screenshot(tmp_path / "screen.png")).getcolors(1 << 24)) > 5000
        assert app.stderr == ""


def test_a_word_over_the_narrator_plays_a_turn_once_the_echo_is_learned(tmp_path):
    arguments = ("--game", "candy-land", "--seed", "1")
    with (
        virtual_room(echo=True, monitored=False) as room,
        Driver(tmp_path, *arguments, size=SMALL, settings=STILL, environment=room.environment) as app,
    ):
        app.wait_for("listening")
        for _ in range(MOST_TRIES):
            app.tap("again")
            app.wait_for("say")
            assert all(event["by"] == "touch" for event in app.events("command")), "it never obeys itself"
            room.say(SPEECH / "draw.flac")
            with suppress(TimeoutError):
                app.wait_for("turn", seconds=10)
                break
        assert [event["command"] for event in app.events("command") if event["by"] == "voice"] == ["draw"]
        assert app.stderr == ""


def test_playing_opens_no_connection_and_writes_no_sound(tmp_path):
    """Watches system calls, because patching `socket` would miss native code."""
    trace = tmp_path / "calls.txt"
    calls = "socket,write,writev,pwrite64,pwritev,pwritev2,sendfile,copy_file_range"
    strace = ["strace", "-f", "-y", "-s", "0", "--seccomp-bpf", "-o", str(trace), "-e", f"trace={calls}"]
    with virtual_room() as room:
        no_caches = {"PYTHONDONTWRITEBYTECODE": "1", "MESA_SHADER_CACHE_DISABLE": "true"}
        with Driver(
            tmp_path,
            "--game",
            "candy-land",
            size=SMALL,
            settings=STILL,
            environment=room.environment | no_caches,
            wrapper=strace,
        ) as app:
            app.tap("draw")
            app.wait_for("turn")
            assert speak(app, room, "draw") == "draw"
            app.prompt()
    text = trace.read_text()
    families = set(re.findall(r"socket\((\w+)", text))
    assert "AF_UNIX" in families, "the trace saw the display and the sound server"
    assert families <= {"AF_UNIX", "AF_NETLINK"}
    written = {Path(path) for path in re.findall(r"write\w*\(\d+<(/(?!dev/|proc/|memfd:)[^>]*)>", text)}
    stored = {
        path for path in written if path.parent == tmp_path / "data" and path.name.startswith("kidsplay.db")
    }
    assert written - stored == {app.log}
    # A second of the microphone's sound is 32,000 bytes that do not compress.
    assert 0 < sum(len(zlib.compress(path.read_bytes())) for path in stored if path.exists()) < 8000


def test_with_no_speaker_and_no_microphone_the_game_plays_on_and_the_adult_is_told_once(tmp_path):
    (tmp_path / "no-sound.conf").write_text("pcm.default { type hw card 31 }\n")
    nothing = {
        "SDL_AUDIODRIVER": "none",
        "ALSA_CONFIG_PATH": str(tmp_path / "no-sound.conf"),
        "PULSE_SERVER": "none",
    }
    with Driver(tmp_path, "--game", "candy-land", size=SMALL, settings=STILL, environment=nothing) as app:
        for _ in range(3):
            app.tap("draw")
        app.wait_for("prompt", lambda _: "microphone" in app.stderr)
        told = [line for line in app.stderr.splitlines() if line.startswith("kidsplay:")]
        assert [("speaker" in line, "microphone" in line) for line in told] == [(True, False), (False, True)]
        assert len(app.events("turn")) == 3
        assert "Traceback" not in app.stderr
        assert not app.events("listening")


def test_a_kiosk_survives_keys_a_held_key_and_a_request_to_close(tmp_path):
    with Driver(
        tmp_path, "--kiosk", "--no-mic", "--game", "candy-land", size=(1024, 600), settings=STILL
    ) as app:
        app.prompt()
        app.xdotool("mousemove", "500", "20")
        app.mark()
        app.xdotool("keydown", "space")
        app.wait_for("prompt")
        time.sleep(1.5)
        app.xdotool("keyup", "space")
        assert [event["by"] for event in app.events("command")] == ["key"]

        for key in ("F1", "F11", "alt+F4", "ctrl+q", "ctrl+c", "super+q", "Escape"):
            app.key(key)
        assert app.prompt()["screen"] == "home"
        app.key("Escape")
        app.ask_to_close()
        time.sleep(1)
        assert app.process.poll() is None
        app.process.terminate()
        assert app.process.wait(30) == -signal.SIGTERM, "the system can still stop it"


def test_closing_the_window_keeps_the_game(tmp_path):
    with Driver(tmp_path, "--no-mic", "--game", "candy-land", size=SMALL) as app:
        app.tap("draw")
        positions = app.wait_for("turn")["positions"]
        app.ask_to_close()
        assert app.process.wait(60) == 0
        assert app.stderr == ""
    with Driver(tmp_path, "--no-mic", size=SMALL) as app:
        app.tap("resume")
        assert app.prompt()["positions"] == positions


def test_the_system_voice_speaks_when_chosen(tmp_path):
    arguments = ("--no-mic", "--voice", "system")
    with (
        virtual_room() as room,
        Driver(tmp_path, *arguments, size=SMALL, settings=STILL + QUIET, environment=room.environment) as app,
    ):
        app.wait_for("say", lambda event: event["text"] == pack().names["care_bears"] + "!")
        app.wait_for("say", lambda _: room.sounds and list((tmp_path / "data" / "voice").rglob("*.wav")))
        assert app.stderr == ""
