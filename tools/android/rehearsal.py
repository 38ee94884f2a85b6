"""Every step from the staged files to a game, but for compiling, Gradle and Android itself."""

import io
import sys
import tarfile
import time
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from tools.android.desktop import APP, LAUNCHER, LIBRARIES, OnDesktop
from tools.android.leaving import leave_return_and_swipe_back
from tools.android.project import make_project
from tools.installers.steps import (
    expect,
    expect_no_fault,
    output_of,
    play_a_turn_by_touch,
    play_a_turn_by_voice,
)
from tools.package import android, spec
from tools.package.contents import ROOT, files_in

STAGED = ROOT / "build/android"
FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
ANDROID = "{http://schemas.android.com/apk/res/android}"
# Newer than Debian's framework, which is Android 10's. The tests read it from the XML.
UNKNOWN_TO_AAPT = f"{ANDROID}enableOnBackInvokedCallback"
MOST_FILES_TO_UNPACK = 3500


def check(folder: Path) -> None:
    tablet = folder / "tablet"
    python = "{}.{}".format(*sys.version_info)
    recipes = [*spec.as_built("kivy", "msgspec", "numpy"), "setuptools"]
    android.install_stand_ins(recipes, folder / "built", python)
    android.install_stand_ins([spec.onnx_runtime()], folder / "onnx", python)
    project = make_project(STAGED, folder / "root", folder / "built")
    tablet.mkdir()
    link(project, tablet / "base.apk")
    check_manifest(tablet / "base.apk")
    unpack(tablet, project / "libs/x86_64/libpybundle.so")
    wanted = {name + "c" * name.endswith(".py") for name in files_in(STAGED / "app")}
    missing = wanted - files_in(tablet / APP).keys()
    expect(f"every staged file arrives {sorted(missing)[:5] or ''}", not missing)
    expect("setuptools is left out", not list((tablet / LIBRARIES).glob("*setuptools*")))
    play(tablet, next(folder.glob("onnx/onnxruntime/capi/libonnxruntime.so.*")))


def play(tablet: Path, onnx_runtime: Path) -> None:
    with OnDesktop(tablet, onnx_runtime) as app:
        play_a_turn_by_touch(app)
        leave_return_and_swipe_back(app, "android")
        expect("the narrator spoke from the APK", app.has_spoken)
        app.tap("resume")
        play_a_turn_by_voice(app, app.say)
        expect_no_fault(app)
        environment = app.environment | {"INSTEAD_OF_MAIN": str(LAUNCHER.with_name("adults_work.py"))}
        done = output_of(*app.command, cwd=tablet, env=environment)
    for word, what in (("Begoña", "an old class list"), ("Мила", "a workbook"), ("Roboto", "another font")):
        expect(f"it reads {what}", word in done)


def link(project: Path, apk: Path) -> None:
    """Gradle's step for the manifest, the resources and the assets. It would fill in the package's name."""
    source, resources = project / "src/main", project / "resources.zip"
    manifest = ElementTree.parse(source / "AndroidManifest.xml")
    manifest.getroot().set("package", spec.PACKAGE)
    del manifest.findall("application")[0].attrib[UNKNOWN_TO_AAPT]
    manifest.write(project / "linked.xml")
    output_of("aapt2", "compile", "--dir", source / "res", "-o", resources)
    inputs = "-I", FRAMEWORK, "--manifest", project / "linked.xml", "-A", source / "assets", resources
    # It warns of <queries>, which came with Android 11.
    output_of("aapt2", "link", "--warn-manifest-validation", "-o", apk, *inputs)


def check_manifest(apk: Path) -> None:
    lines = output_of("aapt", "dump", "badging", apk).splitlines()
    asked = [line for line in lines if line.startswith("uses-permission")]
    expect(
        "it asks for the microphone alone",
        asked == ["uses-permission: name='android.permission.RECORD_AUDIO'"],
    )
    for line in (
        f"sdkVersion:'{spec.SPEC['app']['android.minapi']}'",
        f"targetSdkVersion:'{spec.SPEC['app']['android.api']}'",
        "application-label:'kidsplay'",
        "launchable-activity: name='org.kivy.android.PythonActivity'",
    ):
        expect(f"aapt reads {line}", any(each.startswith(line) for each in lines))


def unpack(tablet: Path, bundle: Path) -> None:
    """As the first start does."""
    started = time.process_time()
    with zipfile.ZipFile(tablet / "base.apk") as apk:
        for name, archive in (("the app", apk.read("assets/private.tar")), ("Python", bundle.read_bytes())):
            with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
                # The unpacker on the tablet takes each byte of a name for a letter.
                expect(f"{name} has ASCII names", "".join(tar.getnames()).isascii())
                tar.extractall(tablet / APP)
    count, seconds = len(files_in(tablet / APP)), time.process_time() - started
    expect(f"{count} files unpack, in {seconds:.1f} s of processor", count <= MOST_FILES_TO_UNPACK)
