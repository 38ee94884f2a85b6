# Run `python -m tools.make.android` first. docs/android.md has the steps, and what was never tried.

[app]
title = kidsplay
package.name = kidsplay
package.domain = org.kidsplay
version.regex = (?m)^version = "(.*)"
version.filename = pyproject.toml

# The staged folder holds only what the app needs, so no file is filtered out by its ending.
source.dir = build/android
source.include_exts =
icon.filename = assets/pictures/ui/icon.png
presplash.filename = assets/pictures/ui/icon.png
android.presplash_color = #FFF8EC

requirements = python3,kivy,pyjnius,android,sqlite3,numpy,libopenblas,asyncgui,asynckivy,msgspec,charset-normalizer,fonttools,platformdirs,font-fredoka-one

orientation = landscape,landscape-reverse,portrait,portrait-reverse
android.manifest.orientation = fullUser
fullscreen = 1

# No INTERNET permission and no cloud backup: nothing leaves the tablet.
android.permissions = android.permission.RECORD_AUDIO
android.allow_backup = False
android.extra_manifest_xml = deploy/android/manifest.xml

android.api = 35
android.minapi = 27
android.ndk_api = 27
android.archs = arm64-v8a

# The recognizer needs numpy built on libopenblas, which release 2026.5.9 of python-for-android may lack.
p4a.branch = develop

[buildozer]
bin_dir = dist
