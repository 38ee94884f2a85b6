"""For as_android.py to run: what the corner loads late, and a game never does."""

import importlib
import os
import pkgutil
from pathlib import Path

import openpyxl
from kivy.graphics.opengl import GL_VERSION, glGetString

import kidsplay
from kidsplay import platforms
from kidsplay.cli import checks
from kidsplay.cli.inspector import ThreadedInspector
from kidsplay.cli.main import main
from kidsplay.core.settings import Settings
from kidsplay.hearing.runtime.locations import LIBRARY_VARIABLE
from kidsplay.resources import APK_VARIABLE, languages
from kidsplay.ui.window import open_window

DESKTOPS_LIBRARIES = {"platformdirs", "requests", "soundfile", "tqdm"}
DESKTOPS_PARTS = ("cli", "platforms.desktop", "platforms.folders", "hearing.vosk.download")

open_window(None, kiosk=False)
for module in pkgutil.walk_packages(kidsplay.__path__, "kidsplay."):
    try:
        if "__main__" not in module.name:
            importlib.import_module(module.name)
    except ModuleNotFoundError as error:
        part = module.name.removeprefix("kidsplay.")
        if error.name not in DESKTOPS_LIBRARIES or not part.startswith(DESKTOPS_PARTS):
            raise

Path("class.csv").write_bytes("Name,Age\nZoë,4\nJosé,5\nBegoña,4\n".encode("cp1252"))
book = openpyxl.Workbook()
for row in (("Name", "Age"), ("Мила", 3)):
    book.active.append(row)
book.save("class.xlsx")
failed = [main(["import", "--yes", name]) for name in ("class.csv", "class.xlsx")]
failed += [main(["report", "--html", "-", "--language", code]) for code in languages()]
print("font:", importlib.import_module("kidsplay.ui.kit.fonts").font_for("Мила"))

os.environ.update(
    {LIBRARY_VARIABLE: "libonnxruntime.so", APK_VARIABLE: platforms.current().apk()}
)  # as main.py
data_dir = platforms.current().data_dir()
inspector = ThreadedInspector(data_dir, None, Settings())
request = checks.Checkup(str(data_dir), True, None, "builtin", None, in_the_app=True)
findings = {name: checks.examine(check, request) for name, check in checks.SHARED.items() if name != "vosk"}
print(findings, inspector.describe(), inspector.account_names())
failed += [finding.verdict != "ok" for finding in findings.values()]
failed.append(b"OpenGL ES" not in glGetString(GL_VERSION))
raise SystemExit(any(failed))
