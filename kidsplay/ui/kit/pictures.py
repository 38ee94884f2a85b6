"""Textures by name, such as "ui/home". One lives for as long as something shows it."""

import logging
from weakref import WeakValueDictionary

from kivy.core.image import Image
from kivy.graphics.texture import Texture

from kidsplay.resources import ASSETS

_loaded: WeakValueDictionary[tuple[str, bool], Texture] = WeakValueDictionary()


def texture(name: str, mipmap: bool = True) -> Texture:
    """Mipmaps keep a shrunken sprite smooth. Opaque scenery goes without, to save memory and drawing time."""
    if (found := _loaded.get((name, mipmap))) is None:
        found = _loaded[name, mipmap] = _load(name, mipmap)
    return found


def _load(name: str, mipmap: bool) -> Texture:
    for suffix in (".png", ".jpg"):
        if (file := ASSETS / "pictures" / f"{name}{suffix}").exists():
            return Image(str(file), mipmap=mipmap and suffix == ".png", nocache=True).texture
    logging.getLogger(__name__).error("The picture %s is missing; reinstall kidsplay.", name)
    return _load("ui/disc", mipmap)
