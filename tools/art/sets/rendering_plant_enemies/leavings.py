"""A Chandler's mine, the bones that a Reclaimer can raise, and a shot that a Skimmer holds."""
from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from PIL import Image

from art.anatomy import bone
from art.materials import BONE, ENAMEL, THREAD
from art.relief import Relief
from art.sprite import Sprite, sculpted
from art.surface import centred, stroke, surfaced

from ..bosses.kit import skull
from ..effects.layers import WHITE, Layers
from ..rendering_plant.stuffs import OLD_COPPER, TALLOW, runs

GRAVE_BONE = BONE.tinted("#d0f0b0", "#90b878")


def candle() -> Relief:
    """Sticks of dynamite, dipped."""
    r = Relief(32, 48, ink=1.1)
    r.blob(0, 6, -4, 12, 6, OLD_COPPER, depth=2)
    for x, z in ((-4.6, 0), (4.6, 0), (0, 3)):
        r.rod((x, -11, z, 3.3), (x, 6 + z / 2, z, 3.3), ENAMEL.clean())
    r.blob(0, -11, 5, 8.4, 4, TALLOW, depth=3)
    runs(r, -10, ((-5, 6), (0.5, 3), (5, 8)), 1.3)
    r.limb([(0, -12, 8, 0.8), (0, -17, 8, 0.7)], THREAD)
    return r


def flame() -> Image.Image:
    """White, for the game to tint."""
    s = centred(16, 32)
    layers = Layers(s.x)
    layers.inked(stroke(s.x, s.y, [(0, -3), (0, -11)]) - np.clip(4.6 + s.y * 0.38, 0.3, 3.4), WHITE)
    return layers.image()


def bones() -> Relief:
    r = Relief(40, 36)
    for hand in (-1, 1):
        bone(r, (-11 * hand, -1), (11 * hand, 8), hand, 1.5, GRAVE_BONE)
    with r.at(0, -3, 3, 0.2, 0.62):
        skull(r)
    r.spot(0, -3, 9, 10, "#90ff70", 0.3, 0.5, glow=0.4)
    return r


def held_shot() -> Relief:
    r = Relief(20, 12)
    bone(r, (-3.5, 0), (3.5, 0), 0, 1.3)
    return r


def sprites() -> Iterator[Sprite]:
    for thing in (candle, bones, held_shot):
        yield sculpted(f"leavings/{thing.__name__}", thing, hd_scale=3)
    yield surfaced("leavings/flame", flame)
