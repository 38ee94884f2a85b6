# Run `scripts/build android` first. docs/engineering/android.md has the steps, and what was never tried.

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

# The first line is built from python-for-android's recipes, at their versions. The rest is pure Python,
# or has an Android wheel.
requirements = python3,android,kivy,msgspec,numpy,pyjnius,sqlite3,
    asyncgui==0.11.1,asynckivy==0.12.1,charset-normalizer==3.5.3,font-fredoka-one==0.0.4,fonttools==4.69.1,
    babel==2.19.0,jinja2==3.1.6,markupsafe==3.0.4,defusedxml==0.7.1,et-xmlfile==2.0.0,openpyxl==3.1.5

# ONNX Runtime has no recipe, so the app calls the official library's C API. Later releases carry telemetry.
android.gradle_dependencies = com.microsoft.onnxruntime:onnxruntime-android:1.23.2
# With its 32-bit libraries left in, a 32-bit tablet would install an app that cannot start.
android.add_packaging_options = exclude 'lib/armeabi-v7a/**', exclude 'lib/x86/**'

orientation = landscape,landscape-reverse,portrait,portrait-reverse
android.manifest.orientation = fullUser
fullscreen = 1

# No INTERNET permission and no cloud backup: nothing leaves the tablet.
android.permissions = android.permission.RECORD_AUDIO
android.allow_backup = False
android.extra_manifest_xml = deploy/android/manifest.xml

android.api = 36
android.minapi = 27
android.ndk = 28c
android.ndk_api = 27
# The second is for Chromebooks and the emulator, so that the APK that was tried is the one that ships.
android.archs = arm64-v8a,x86_64
android.release_artifact = apk
# Buildozer asks. The workflow answers through the environment, which only overrides what is listed here.
android.accept_sdk_license = False

# Release 2026.5.9 fails to install charset-normalizer's Android wheel. This commit has the fix.
p4a.branch = develop
p4a.commit = e772ad93f20a61c0bbe1cf8955e073cfb41062e1
p4a.bootstrap = sdl2

[buildozer]
bin_dir = dist
log_level = 2
