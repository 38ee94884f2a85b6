"""The Windows installer: conda-forge's Python, the libraries' wheels, and NSIS around them."""

import json
import shutil
from pathlib import Path

from PIL import Image

from tools.package import contents, licenses
from tools.package.contents import DEPLOY, DIST, ICON, PROJECT, Unbuildable, files_in, matches, run

PYTHON, PLATFORM = "3.11", "x86_64-pc-windows-msvc"
INSTALLER = DIST / f"kidsplay-{PROJECT['version']}-windows.exe"
# Beside python.exe, where Windows looks first. Wine needs ucrtbase; Windows ignores it for its own.
PROGRAMS = ("python*.exe", "python*.dll", "vcruntime140*.dll", "msvcp140*.dll", "ucrtbase.dll")
NEEDED_BY_PYTHON = ("ffi-*", "libbz2*", "libcrypto*", "libexpat*", "liblzma*", "libssl*", "sqlite3*", "zlib*")
UNUSED_OF_PYTHON = (
    *(
        f"Lib/{name}/*"
        for name in ("distutils", "ensurepip", "idlelib", "lib2to3", "pydoc_data", "site-packages")
    ),
    *(
        "Lib/tkinter/*",
        "Lib/turtle*",
        "Lib/venv/*",
        "*/test/*",
        "*.pyc",
        "*.ico",
        "DLLs/*test*",
        "DLLs/_tkinter*",
    ),
)
UNUSED_PACKAGES = ("ca-certificates", "packaging", "pip", "setuptools", "tk", "tzdata", "vcomp14", "wheel")


def build() -> Path:
    folder = contents.empty_folder("windows")
    app, libraries = folder / "app", folder / "app/Lib/site-packages"
    contents.gather(libraries, PLATFORM, [PYTHON])
    licenses.gather(libraries, app / "licenses")
    (libraries / "share").rename(app / "share")  # where Kivy looks for SDL
    _add_python(folder / "python", app)
    _compile(folder / "native-python", app)
    Image.open(ICON).save(app / "kidsplay.ico")
    _draw_side_picture(folder / "side.bmp")
    (app / "kidsplay.cmd").write_text('@"%~dp0python.exe" -m kidsplay %*\n', newline="\r\n")
    kilobytes = sum(file.stat().st_size for file in files_in(app).values()) // 1000
    facts = {"APP": app, "INSTALLER": INSTALLER, "VERSION": PROJECT["version"], "KILOBYTES": kilobytes}
    run(
        "makensis",
        "-V2",
        "-WX",
        *(f"-D{name}={value}" for name, value in facts.items()),
        DEPLOY / "windows/installer.nsi",
    )
    contents.check_size(INSTALLER)
    return INSTALLER


def _draw_side_picture(file: Path) -> None:
    """Twice the size of its place, for sharp screens."""
    side, icon = Image.new("RGB", (328, 628), "#FDE7F0"), Image.open(ICON)
    side.paste(icon, ((side.width - icon.width) // 2, 70), icon)
    side.save(file)


def fetch_python(folder: Path, *options: str) -> None:
    if not shutil.which("micromamba"):
        raise Unbuildable("Python for Windows is fetched with micromamba. Install that first.")
    channel = "--override-channels", "--channel=conda-forge"
    run(
        "micromamba",
        "create",
        "--quiet",
        "--yes",
        f"--prefix={folder}",
        *channel,
        *options,
        f"python={PYTHON}",
    )


def _compile(native: Path, app: Path) -> None:
    """Or the first start would take several times as long. Bytecode is the same on every system."""
    fetch_python(native)
    options = "-q", "-j0", "--invalidation-mode=unchecked-hash", f"-s{app}"
    run(native / "bin/python", "-I", "-m", "compileall", *options, app / "Lib")


def _add_python(whole: Path, app: Path) -> None:
    fetch_python(whole, "--platform=win-64")
    for name, file in files_in(whole).items():
        if name.startswith(("Lib/", "DLLs/")) and not matches(name, UNUSED_OF_PYTHON):
            (app / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, app / name)
        elif matches(name, (*PROGRAMS, *(f"Library/bin/{each}.dll" for each in NEEDED_BY_PYTHON))):
            shutil.copyfile(file, app / file.name)
    # With this file, no other Python's variables or registry keys are heeded, in child processes either.
    (app / f"python{PYTHON.replace('.', '')}._pth").write_text("Lib\nDLLs\nimport site\n")
    for record in (whole / "conda-meta").glob("*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] not in UNUSED_PACKAGES:
            _copy_license(package, app / "licenses" / f"{package['name']}-{package['version']}")


def _copy_license(package: dict[str, str], target: Path) -> None:
    texts = Path(package["extracted_package_dir"], "info/licenses")
    if texts.is_dir():
        shutil.copytree(texts, target)
    else:
        target.mkdir()
        (target / "README.txt").write_text(f"License: {package['license']}\n")
