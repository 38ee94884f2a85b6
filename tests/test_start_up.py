"""What keeps start-up short. Its time is measured in tools/benchmarks/speed.py."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from kidsplay.core.favorites import FAVORITES, Favorites
from kidsplay.flow.regulars import LAST_GROUP, LastGroup
from kidsplay.storage import open_store
from kidsplay.teaching.history import HISTORY, History

SCRIPT = """
import json, pathlib, sys
from tools.harness.rig import rig
from kidsplay.flow.app import load_the_rest
import asyncgui

with rig(pathlib.Path(sys.argv[1])) as app:
    assert app.prompt()["screen"] == "home"
    first_screen = sorted(sys.modules)
    loading = asyncgui.start(load_the_rest(app.session.clock))
    app.wait_until(lambda: loading.finished)
    loaded = set(sys.modules)
    app.tap("care-bears", "home", "lessons", "home", "parents")
    app.prompt()
print(json.dumps([first_screen, sorted(sys.modules.keys() - loaded)]))
"""
GREETING = """
import json, pathlib, sys
from tools.harness.rig import rig

with rig(pathlib.Path(sys.argv[1])) as app:
    app.prompt()
    assert app.stage.view.scene.regulars[0].memory
print(json.dumps(sorted(sys.modules)))
"""
LATER = (
    *("kidsplay.teaching", "kidsplay.games.", "kidsplay.flow.lessons", "kidsplay.flow.parents"),
    *("kidsplay.flow.play.", "kidsplay.ui.games", "kidsplay.ui.lessons", "kidsplay.ui.parents"),
    *("numpy", "onnxruntime", "fontTools", "charset_normalizer", "openpyxl"),
    *("kidsplay.formats", "kidsplay.platforms.folders"),
)


@pytest.mark.linux
def test_the_first_screen_loads_only_what_it_shows_and_the_first_tap_only_its_view(tmp_path):
    output = subprocess.check_output([sys.executable, "-c", SCRIPT, tmp_path], text=True)
    first_screen, on_tap = json.loads(output.splitlines()[-1])
    assert "kidsplay.ui.screens.menu" in first_screen
    assert [name for name in first_screen if name.startswith(LATER)] == []
    assert [
        name for name in on_tap if name.startswith("kidsplay") and not name.startswith("kidsplay.ui.")
    ] == []


@pytest.mark.linux
def test_greeting_a_child_who_comes_back_loads_her_records_and_no_game(tmp_path):
    with closing(open_store(tmp_path, print)) as store:
        mia = store.add_child("Mia", 4).id
        store.save(HISTORY, History().after_playing("candy-land", 300, today=1), mia)
        store.save(FAVORITES, Favorites({"candy-land": "chef"}), mia)
        store.save(LAST_GROUP, LastGroup((mia,), (mia,)))
    output = subprocess.check_output([sys.executable, "-c", GREETING, tmp_path], text=True)
    loaded = {name for name in json.loads(output.splitlines()[-1]) if name.startswith(LATER)}
    assert loaded <= {
        f"kidsplay.teaching{part}" for part in ("", ".history", ".skills", ".stickers", ".desk")
    }
