"""The system voice on the real pyttsx3, and on workers that hang or fail."""

import os
import subprocess
import sys
import tempfile
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
import soundfile

from kidsplay.speaking import system_voice
from kidsplay.speaking.pyttsx3_worker import choose_voice
from kidsplay.speaking.synthesizer import WORKER, Pyttsx3
from kidsplay.speaking.system_voice import SystemVoice, plain_text
from tests.fakes import ENGLISH
from tests.waiting import wait_until

HANGS = "import sys, time; open(sys.argv[1], 'w').write('Mia'); time.sleep(60)"


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def make(tmp_path, troubles, monkeypatch):
    monkeypatch.setattr(system_voice, "STALLED_SECONDS", 60)
    voices = []

    def make(worker=None, time_limit=30, folder=tmp_path, **options):
        engine = Pyttsx3(ENGLISH, (sys.executable, "-c", worker) if worker else WORKER, time_limit)
        voices.append(SystemVoice(folder, troubles.append, engine, **options))
        return voices[-1]

    yield make
    for voice in voices:
        voice.close()


def say(voice, text):
    voice.request(text)
    wait_until(lambda: not voice.pending(text))
    return voice.clip(text)


def workers():
    """A process may end while it is being looked at, which `process_iter` allows for."""
    running = psutil.process_iter(["ppid", "cmdline"])
    return [
        each for each in running if each.info["ppid"] == os.getpid() and HANGS in (each.info["cmdline"] or ())
    ]


def test_every_queued_name_is_spoken_trimmed_and_leveled(make, troubles, tmp_path):
    texts = ["Zoë!", "D'Andre!", "小明!", "[b]{0}", "[[x]]", "<speak>", "--help", "a\0b\ud800"]
    voice = make()
    for text in texts:
        voice.request(text)
    assert voice.pending(texts[-1])
    for text in texts:
        clip = say(voice, text)
        sound, rate = soundfile.read(clip.file)
        assert 0.2 < clip.seconds == len(sound) / rate < 3, text
        assert 10 * np.log10(np.mean(sound**2)) == pytest.approx(-18, abs=1), text
        assert np.abs(sound[-rate // 10 :]).max() > 0.002, text
    assert troubles == []
    assert all(set(file.stem) <= set("0123456789abcdef") for file in tmp_path.iterdir())


def test_markup_is_read_as_words():
    assert plain_text("[[volm 0]] <speak>Zoe\u0308 & D'Andre\x01+9S") == "volm 0 speak Zoë and D'Andre +9S"


def test_the_mixer_loads_a_clip(make):
    clip = say(make(), "Mia!")
    script = (
        "import sys, kidsplay.ui; from kivy.core.audio.audio_sdl2 import SoundSDL2;"
        "print(SoundSDL2(source=sys.argv[1]).length)"
    )
    environment = os.environ | {"SDL_AUDIODRIVER": "dummy"}
    length = subprocess.check_output([sys.executable, "-c", script, clip.file], env=environment)
    assert float(length) == pytest.approx(clip.seconds, abs=0.02)


def test_the_cache_serves_the_next_start_unless_it_was_cut_short(make):
    clip = say(make(), "Mia!")
    assert say(make("exit(1)"), "Mia!") == clip
    whole = clip.file.read_bytes()
    clip.file.write_bytes(whole[:500])
    assert say(make(), "Mia!").file.stat().st_size > 500


def test_the_cache_is_bounded(make, tmp_path):
    voice = make(most_bytes=1)
    say(voice, "Mia!")
    newest = say(voice, "Leo!")
    assert list(tmp_path.iterdir()) == [newest.file]
    assert voice.clip("Mia!") is None


def test_forgetting_deletes_clips_and_renders_in_flight(make, tmp_path, troubles):
    say(make(), "Leo!")
    (tmp_path / "notes.txt").write_text("not ours")
    voice = make(HANGS)
    voice.request("Mia!")
    voice.request("Ada!")
    wait_until(lambda: any(file.read_bytes() == b"Mia" for file in tmp_path.iterdir()))
    assert workers()
    voice.forget()
    assert not voice.pending("Mia!") and not voice.pending("Ada!")
    assert not workers()
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
    assert say(voice, "!") is None
    assert troubles == []


@pytest.mark.parametrize(
    ("worker", "limit", "fault"),
    [(HANGS, 0.3, "does not answer"), ("exit(1)", 30, "cannot start"), ("pass", 30, "makes no sound")],
)
def test_a_broken_voice_is_reported_once_and_not_waited_for(make, troubles, tmp_path, worker, limit, fault):
    voice = make(worker, limit)
    assert say(voice, "Mia!") is None
    voice.request("Leo!")
    assert not voice.pending("Leo!")
    (message,) = troubles
    assert fault in message and Pyttsx3.remedy in message
    assert not list(tmp_path.iterdir()) and not workers()


def test_nobody_waits_out_the_whole_time_limit(make, monkeypatch):
    monkeypatch.setattr(system_voice, "STALLED_SECONDS", 0.1)
    voice = make(HANGS)
    assert say(voice, "Mia!") is None
    wait_until(workers)
    voice.close()
    wait_until(lambda: not workers())


def test_a_mended_voice_is_used_again(make, troubles, tmp_path, monkeypatch):
    monkeypatch.setattr(system_voice, "RETRY_SECONDS", 0)
    mended = tmp_path / "mended"
    voice = make(
        f"import os; os.stat({str(mended)!r}); from kidsplay.speaking.pyttsx3_worker import main; main()"
    )
    assert say(voice, "Mia!") is None
    mended.touch()
    voice.request("Leo!")
    wait_until(lambda: voice.clip("Leo!"))
    assert len(troubles) == 1


def test_an_unwritable_cache_moves_to_a_temporary_folder(make, tmp_path, troubles, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "file").touch()
    voice = make(folder=tmp_path / "file" / "voice")
    first = say(voice, "Mia!").file
    voice.forget()
    assert not first.exists()
    assert say(voice, "Leo!").file.parent == first.parent
    voice.close()
    assert not first.parent.exists()
    assert troubles == []


def test_importing_loads_nothing_heavy():
    script = (
        "import sys, kidsplay.platforms as p; p.current(); print({'numpy', 'pyttsx3'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def test_on_windows_an_english_voice_is_found_though_pyttsx3_cannot_list_them(monkeypatch):
    voices = {"Helena": "c0a", "Zira": "409;9"}

    class Engine:
        voice = "Helena"
        proxy = property(lambda self: SimpleNamespace(_driver=SimpleNamespace(_tts=self)))

        def GetVoices(self, required):
            wanted = required.removeprefix("Language=")
            return [SimpleNamespace(Id=id) for id, spoken in voices.items() if wanted in spoken.split(";")]

        def getProperty(self, name):
            return [int(spoken, 16) for spoken in voices.values()] if name == "voices" else self.voice

        def setProperty(self, name, value):
            setattr(self, name, value)

    monkeypatch.setattr(sys, "platform", "win32")
    choose_voice(engine := Engine(), ENGLISH.tag, ENGLISH.espeak_voice, *ENGLISH.windows_ids)
    assert engine.voice == "Zira"
