"""Textures by name, such as "ui/home". One lives for as long as something shows it, and a little longer."""

import logging
from collections import deque
from weakref import WeakValueDictionary

from kivy.clock import Clock
from kivy.core.image import Image
from kivy.graphics.opengl import GL_TEXTURE_2D, glGenerateMipmap
from kivy.graphics.texture import Texture, TextureRegion

from kidsplay.resources import ASSETS
from kidsplay.ui.kivy_patches import free_dropped_textures

FIRST_SMOOTHING_SECONDS = 0.5

_loaded: WeakValueDictionary[str, Texture] = WeakValueDictionary()
# Faces and buttons come back every turn, and would otherwise be read from disk each time.
_recent_sprites: deque[Texture] = deque(maxlen=8)


def texture(name: str) -> Texture:
    if (found := _loaded.get(name)) is None:
        found = _loaded[name] = _load(name)
    return found


def free_unused() -> None:
    _recent_sprites.clear()
    free_dropped_textures()


def _load(name: str) -> Texture:
    sprite, scenery = (ASSETS / "pictures" / f"{name}{suffix}" for suffix in (".png", ".jpg"))
    if scenery.exists():
        return Image(str(scenery), nocache=True).texture
    if not sprite.exists():
        logging.getLogger(__name__).error("The picture %s is missing; reinstall kidsplay.", name)
        sprite = ASSETS / "pictures" / "ui" / "disc.png"
    loaded = Image(str(sprite), nocache=True).texture
    if Clock.frames_displayed:
        _smooth(loaded)
    else:
        # The first mipmap compiles a shader, which the first screen should not wait for.
        # Timed from the first tick: until then Kivy counts from its import, and the time may be up already.
        Clock.schedule_once(lambda _: Clock.schedule_once(lambda _: _smooth(loaded), FIRST_SMOOTHING_SECONDS))
    loaded.add_reload_observer(_smooth)
    _recent_sprites.append(loaded)
    return loaded


def _smooth(sprite: Texture) -> None:
    """Mipmaps keep a shrunken sprite from sparkling.

    Kivy's own pad the texture to a power of two, which doubles its memory and does not survive a lost GL
    context. Where the graphics card needs that padding anyway, the sprite goes without.
    """
    if not isinstance(sprite, TextureRegion):
        sprite.bind()
        glGenerateMipmap(GL_TEXTURE_2D)
        sprite.min_filter = "linear_mipmap_nearest"
