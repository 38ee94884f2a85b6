"""All Kivy drawing. Importing this package sets Kivy up, and must come before any import of Kivy."""

import os

from kidsplay.ui import kivy_patches

# Left alone, Kivy eats the command line, writes to ~/.kivy and takes over standard error.
os.environ.update(
    KIVY_NO_ARGS="1",
    KIVY_NO_CONFIG="1",
    KIVY_NO_FILELOG="1",
    KIVY_LOG_MODE="PYTHON",
    KIVY_AUDIO="sdl2",
    KIVY_IMAGE="sdl2",
    KIVY_TEXT="sdl2",
    KIVY_WINDOW="sdl2",
)
kivy_patches.skip_mtdev()
kivy_patches.skip_asyncio()
