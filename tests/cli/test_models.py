import argparse
import hashlib
import io
import threading
import zipfile
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from kidsplay.cli import models
from kidsplay.cli.errors import UsageError
from kidsplay.hearing.vosk.download import CHUNK_BYTES
from kidsplay.hearing.vosk.models import installed_model, is_model
from kidsplay.resources import languages
from tests.hearing.helpers import korean_model


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


WEIGHTS = bytes(range(256)) * 1000
ARCHIVE = zipped({"small-en/am/final.mdl": WEIGHTS})
SHA256 = hashlib.sha256(ARCHIVE).hexdigest()


class Download(BaseHTTPRequestHandler):
    def do_GET(self):
        server, asked = self.server, self.headers["Range"]
        server.ranges.append(asked)
        start = int(asked[len("bytes=") : -1]) if asked and server.resumes else 0
        if start >= len(ARCHIVE):
            self.send_error(416)
            return
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(ARCHIVE) - start))
        self.end_headers()
        self.wfile.write(ARCHIVE[start : server.stop_at])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Download)
    server.ranges, server.stop_at, server.resumes = [], None, True
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    url = f"http://127.0.0.1:{server.server_port}/model.zip"
    for code, language in languages().items():
        monkeypatch.setitem(languages(), code, replace(language, vosk_url=url, vosk_sha256=SHA256))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def any_model_loads(monkeypatch):
    monkeypatch.setattr(models, "_check_that_it_loads", lambda folder: None)


def install(folder, *arguments):
    parser = argparse.ArgumentParser()
    models.add_arguments(parser)
    return models.run(parser.parse_args(["install", "--data-dir", str(folder), *map(str, arguments)]))


def weights(folder, language="en"):
    return (installed_model(folder / "models", language) / "am" / "final.mdl").read_bytes()


def test_a_download_shows_progress_and_leaves_only_the_model(server, any_model_loads, tmp_path, capsys):
    assert install(tmp_path) == 0
    assert weights(tmp_path) == WEIGHTS
    assert [path.name for path in (tmp_path / "models").iterdir()] == ["vosk"]
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize("resumes", [True, False])
def test_a_broken_download_carries_on(resumes, server, any_model_loads, tmp_path, capsys):
    server.stop_at, server.resumes = 2 * CHUNK_BYTES, resumes
    assert install(tmp_path) == 1
    assert "again to carry on" in capsys.readouterr().err
    assert not is_model(installed_model(tmp_path / "models", "en"))
    server.stop_at = None
    assert install(tmp_path) == 0
    assert server.ranges == [None, f"bytes={2 * CHUNK_BYTES}-"]
    assert weights(tmp_path) == WEIGHTS


def test_a_leftover_too_long_to_resume_is_fetched_anew(server, any_model_loads, tmp_path):
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / f"download-{SHA256[:16]}.part").write_bytes(bytes(len(ARCHIVE)))
    assert install(tmp_path) == 0
    assert server.ranges == [f"bytes={len(ARCHIVE)}-", None]
    assert weights(tmp_path) == WEIGHTS


def test_an_interruption_while_unpacking_keeps_the_download(server, tmp_path, monkeypatch):
    def interrupt(folder):
        raise KeyboardInterrupt

    monkeypatch.setattr(models, "_check_that_it_loads", interrupt)
    assert install(tmp_path) == models.INTERRUPTED
    monkeypatch.setattr(models, "_check_that_it_loads", lambda folder: None)
    assert install(tmp_path) == 0
    assert len(server.ranges) == 1


def test_each_language_keeps_a_model_of_its_own(server, any_model_loads, tmp_path):
    assert install(tmp_path, "--language", "es") == 0
    assert weights(tmp_path, "es") and not is_model(installed_model(tmp_path / "models", "en"))
    assert install(tmp_path) == 0
    assert weights(tmp_path, "es") == (tmp_path / "models/vosk/am/final.mdl").read_bytes()


def test_a_wrong_checksum_installs_and_keeps_nothing(server, any_model_loads, tmp_path, capsys):
    assert install(tmp_path, "--sha256", "0" * 64) == 1
    assert SHA256 in capsys.readouterr().err
    assert list((tmp_path / "models").iterdir()) == []


@pytest.mark.parametrize("name", ["../outside", "a/../../outside", "..\\outside", "C:outside"])
def test_a_zip_that_reaches_outside_is_refused(name, any_model_loads, tmp_path):
    (tmp_path / "bad.zip").write_bytes(zipped({"am/final.mdl": "x", name: "x"}))
    with pytest.raises(UsageError, match="unsafe"):
        install(tmp_path, tmp_path / "bad.zip")
    assert list(tmp_path.rglob("*outside")) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"text", "not a zip"), (zipped({"a.txt": "x"}), "no Vosk model"), (ARCHIVE, "cannot load")],
    ids=["not a zip", "no model", "damaged model"],
)
def test_a_bad_zip_leaves_the_installed_model_alone(content, message, tmp_path):
    (tmp_path / "models/vosk/am").mkdir(parents=True)
    (tmp_path / "models/vosk/am/final.mdl").write_text("old")
    (tmp_path / "model.zip").write_bytes(content)
    with pytest.raises(UsageError, match=message):
        install(tmp_path, tmp_path / "model.zip")
    assert weights(tmp_path) == b"old"


def test_a_replacement_cut_short_leaves_the_old_model_in_use(any_model_loads, tmp_path):
    (tmp_path / "models/vosk.old/am").mkdir(parents=True)
    (tmp_path / "models/vosk.old/am/final.mdl").write_text("old")
    assert weights(tmp_path) == b"old"
    (tmp_path / "model.zip").write_bytes(ARCHIVE)
    assert install(tmp_path, tmp_path / "model.zip", "--sha256", SHA256) == 0
    assert weights(tmp_path) == WEIGHTS


def test_a_missing_source_is_a_wrong_argument(tmp_path):
    with pytest.raises(UsageError, match="no zip or folder"):
        install(tmp_path, tmp_path / "nothing.zip")


def test_a_real_model_is_installed_from_a_folder(tmp_path):
    assert install(tmp_path, korean_model()) == 0
    assert weights(tmp_path) == (korean_model() / "am" / "final.mdl").read_bytes()
