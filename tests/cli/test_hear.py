import argparse
import io
import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from kidsplay.cli import hear
from kidsplay.cli.errors import UsageError
from kidsplay.cli.main import main
from kidsplay.hearing.audio import RATE
from tests.hearing.helpers import SPEECH, speech


def run(*arguments):
    parser = argparse.ArgumentParser()
    hear.add_arguments(parser)
    return hear.run(parser.parse_args(list(map(str, arguments))))


def test_each_file_gets_a_line_with_the_words_as_they_were_spelled(capsys):
    expected = {"draw": ["Draw a card"], "double_red": ["double_red"], "three": ["3"], "help": []}
    files = [str(SPEECH / f"{name}.flac") for name in expected]
    assert run("--expect", "Draw a card, double_red,3", *files) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert lines == [
        {"file": file, "heard": words} for file, words in zip(files, expected.values(), strict=True)
    ]


def test_any_rate_and_channel_count_will_do(tmp_path, capsys):
    word = speech("stop")
    for rate, channels in ((8000, 1), (44_100, 2), (96_000, 4)):
        sound = np.interp(np.arange(0, len(word), RATE / rate), np.arange(len(word)), word)
        soundfile.write(tmp_path / f"{rate}.wav", np.tile(sound[:, None], channels), rate)
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), RATE)
    run("--expect", "go,stop", *sorted(tmp_path.iterdir()))
    assert [json.loads(line)["heard"] for line in capsys.readouterr().out.splitlines()] == [["stop"]] * 3 + [
        []
    ]


def test_a_missing_vosk_model_is_explained_and_the_builtin_engine_answers(tmp_path, capsys):
    assert run("--expect", "go", "--engine", "vosk", "--data-dir", tmp_path, SPEECH / "go.flac") == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["heard"] == ["go"]
    assert "kidsplay models install" in printed.err


def test_no_word_is_a_wrong_argument():
    with pytest.raises(UsageError, match="at least one word"):
        run("--expect", ",", SPEECH / "go.flac")


@pytest.mark.parametrize(("word", "language"), [("banana", "en"), ("?!", "en"), ("zapato", "es")])
def test_for_a_word_that_the_app_lacks_one_line_says_how_to_add_it(word, language, capsys):
    assert main(["hear", "--language", language, "--expect", f"go,{word}", str(SPEECH / "go.flac")]) == 2
    assert capsys.readouterr() == (
        "",
        f"kidsplay hear: --expect: '{word}' is not one of the app's words. To add it, put it in "
        f"voices/{language}/phrases.toml of a clone and run "
        f"'python -m tools.make.recognizer.build --language {language}'\n",
    )


@pytest.mark.parametrize(
    ("file", "message"),
    [
        (SPEECH / "missing.flac", "No such file"),
        (SPEECH / "a\\b.flac", "No such file"),
        (SPEECH, "cannot read"),
        (__file__, "not a WAV"),
    ],
)
def test_an_unreadable_file_gets_one_clear_line_and_the_batch_goes_on(capsys, file, message):
    assert run("--expect", "go,stop", SPEECH / "go.flac", file, SPEECH / "stop.flac") == 2
    out, err = capsys.readouterr()
    assert [json.loads(line)["heard"] for line in out.splitlines()] == [["go"], ["stop"]]
    (line,) = err.splitlines()
    assert str(file) in line and message in line


def as_written_to_a_pipe(format):
    """A writer that cannot go back leaves the length in the header unknown, as ffmpeg does."""
    buffer = io.BytesIO()
    soundfile.write(buffer, speech("stop"), RATE, format=format)
    content = bytearray(buffer.getvalue())
    if format == "FLAC":
        content[21] &= 0xF0
        content[22:42] = bytes(20)
    else:
        content[4:8] = content[40:44] = b"\xff" * 4
    return bytes(content)


@pytest.mark.parametrize("format", ["FLAC", "WAV"])
@pytest.mark.linux
def test_a_recording_of_unknown_length_is_heard_from_a_file_and_from_a_pipe(tmp_path, format):
    content = as_written_to_a_pipe(format)
    (tmp_path / "saved").write_bytes(content)
    command = [
        sys.executable,
        "-m",
        "kidsplay",
        "hear",
        "--expect",
        "go,stop",
        tmp_path / "saved",
        "/dev/stdin",
    ]
    done = subprocess.run(command, input=content, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [json.loads(line)["heard"] for line in done.stdout.splitlines()] == [["stop"]] * 2
