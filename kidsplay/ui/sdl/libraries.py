"""The very copies of SDL and its mixer that Kivy has loaded."""

import sys
from ctypes import CDLL

from kivy.core.audio import audio_sdl2

if sys.platform == "win32":
    sdl, mix = CDLL("SDL2.dll"), CDLL("SDL2_mixer.dll")
else:
    # Kivy's wheels rename the libraries, but a symbol is also found through a module that links to it.
    sdl = mix = CDLL(audio_sdl2.__file__)
