"""The very copies of SDL and its mixer that Kivy has loaded."""

import sys
from ctypes import CDLL

from kidsplay.ui.kivy_patches import file_linked_to_sdl

_linked = file_linked_to_sdl()  # which also loads them

if sys.platform == "win32":
    sdl, mix = CDLL("SDL2.dll"), CDLL("SDL2_mixer.dll")
else:
    sdl = mix = CDLL(_linked)
