"""The title screen: its painted scene, the pieces that swing over it, and the logo."""
from __future__ import annotations

from collections.abc import Iterator

from art.sprite import Sprite, painted

from . import hangings, logo, scene


def sprites() -> Iterator[Sprite]:
    yield painted("title/scene", scene.paint, origin=(0, 0), hd_scale=3)
    yield painted("title/logo", logo.paint)
    for name, paint, width in (("carcass", hangings.paint_carcass, hangings.CARCASS_WIDTH),
                               ("hook", hangings.paint_hook, hangings.HOOK_WIDTH),
                               ("lamp", hangings.paint_lamp, hangings.LAMP_WIDTH)):
        yield painted(f"title/{name}", paint, origin=(width / 2, 0), hd_scale=3)
    yield painted("title/lamp_glow", hangings.paint_lamp_glow, origin=(hangings.GLOW_SIZE / 2, 0), hd_scale=2)
