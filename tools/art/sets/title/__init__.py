"""The title screen: its painted scene, the pieces that swing over it, the logo, and the application's icon."""
from __future__ import annotations

from collections.abc import Iterator

from PIL import Image

from art.resample import resize
from art.sprite import Sprite, painted

from . import emblem, hangings, logo, scene

# The butcher, for the side of the Windows installer's last page.
INSTALLER_CROP = (490, 0, 824, 640)
INSTALLER_SIZE = (164, 314)


def sprites() -> Iterator[Sprite]:
    yield painted("title/scene", scene.paint, origin=(0, 0), hd_scale=2)
    yield painted("title/logo", logo.paint)
    for name, paint, width in (("carcass", hangings.paint_carcass, hangings.CARCASS_WIDTH),
                               ("hook", hangings.paint_hook, hangings.HOOK_WIDTH),
                               ("lamp", hangings.paint_lamp, hangings.LAMP_WIDTH)):
        yield painted(f"title/{name}", paint, origin=(width / 2, 0), hd_scale=3)
    yield painted("title/lamp_glow", hangings.paint_lamp_glow, origin=(hangings.GLOW_SIZE / 2, 0), hd_scale=2)


def loose_pictures() -> Iterator[tuple[str, list[Image.Image]]]:
    icons = [emblem.paint(size) for size in sorted(emblem.SIZES, reverse=True)]
    for icon in icons:
        yield f"icons/meatslicer_{icon.width}.png", [icon]
    yield "icons/meatslicer.ico", icons
    yield "icons/meatslicer.icns", icons
    yield "icons/installer.bmp", [resize(scene.paint(1).crop(INSTALLER_CROP), INSTALLER_SIZE).convert("RGB")]
