"""For as_android.py to run: what the corner loads late, and a game never does."""

import importlib
import pkgutil
from pathlib import Path

import openpyxl

import kidsplay
from kidsplay.cli.main import main
from kidsplay.resources import languages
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
raise SystemExit(any(failed))
