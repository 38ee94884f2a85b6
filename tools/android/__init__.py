"""Checks the Android package: every step that needs no NDK, and a built APK in an emulator."""
