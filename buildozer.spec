# Run `scripts/build android` first. docs/engineering/android.md has the steps, and what was never tried.

[app]
title = kidsplay
package.name = kidsplay
package.domain = org.kidsplay
version.regex = (?m)^version = "(.*)"
version.filename = pyproject.toml

# The staged folders hold only what the app needs. An empty source.include_exts would filter out nearly all.
source.dir = build/android/app
android.add_assets = build/android/assets/voices:voices, build/android/assets/licenses:licenses
android.blacklist_src = deploy/android/blacklist.txt
icon.filename = assets/pictures/ui/icon.png
presplash.filename = assets/pictures/ui/icon.png
android.presplash_color = #FFF8EC

# Only recipes, at their own versions. Pure libraries are staged with the app: see deploy/package.toml.
requirements = python3,android,kivy,msgspec,numpy,pyjnius,sqlite3
p4a.local_recipes = deploy/android/recipes
# pyjnius's recipe still names it, though pyjnius no longer imports it.
p4a.extra_args = --blacklist-requirements=six

# ONNX Runtime has no recipe, so the app calls the official library's C API. Earlier releases crash or
# miscompute on the Snapdragon 8 Elite Gen 5, and later ones carry telemetry.
android.gradle_dependencies = com.microsoft.onnxruntime:onnxruntime-android:1.28.0
# With its 32-bit libraries left in, a 32-bit tablet would install an app that cannot start.
android.add_packaging_options = exclude 'lib/armeabi-v7a/**', exclude 'lib/x86/**'

orientation = landscape,landscape-reverse,portrait,portrait-reverse
android.manifest.orientation = fullUser
fullscreen = 1

# No INTERNET permission and no cloud backup: nothing leaves the tablet.
android.permissions = android.permission.RECORD_AUDIO
android.allow_backup = False
android.extra_manifest_xml = deploy/android/manifest.xml
# Or Android 16 would send no back key, and a swipe from the edge would leave the app.
android.extra_manifest_application_arguments = deploy/android/application.txt

android.api = 36
android.minapi = 27
android.ndk = 28c
android.ndk_api = 27
# The second is for Chromebooks and the emulator, so that the APK that was tried is the one that ships.
android.archs = arm64-v8a,x86_64
android.release_artifact = apk
# Buildozer asks. The workflow answers through the environment, which only overrides what is listed here.
android.accept_sdk_license = False

# The release that pyproject.toml names, which the tests run.
p4a.branch = v2026.05.09
p4a.bootstrap = sdl2

[buildozer]
bin_dir = dist
log_level = 2
