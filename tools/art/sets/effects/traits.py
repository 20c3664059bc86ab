"""What a build adds to its shots. Each is laid on a shot that faces +x, and must read over any other."""
from __future__ import annotations

from dataclasses import replace

import numpy as np
from PIL import Image

from art.anatomy import chain, curve, eye, hook, spike
from art.fields import polar, polygon_depth, ramp
from art.materials import BILE, BONE, BRASS, CHROME, COPPER, EMBER, FROST, GUNMETAL, MEAT, STEEL, Material
from art.relief import Relief
from art.resample import to_image
from art.surface import centred, inside, stroke

from .layers import WHITE, Layers, jagged
from .light import FIRE, gradient

ICE = replace(FROST, light="#c0f0ff", dark="#70c8f8", glow=0.8)
FRESH_BLOOD = Material("#f42830", "#b81018", 1.0, 0.02, glow=0.3)


def burn(phase: float) -> Image.Image:
    """A comet's tail of flame, whose head is at the origin."""
    s = centred(76, 28, 2)
    lick = np.roll(s.noise(11, 2, tall=0.4), -int(phase * s.x.shape[1]), 1)
    edge = np.full_like(s.x, 9)
    for side, length, width, lead in ((0, 35, 7.5, 0.0), (-1, 22, 5, 0.35), (1, 26, 5, 0.7)):
        turn = (phase + lead) * 2 * np.pi
        back = np.clip((2 - s.x) / (length + 3 * np.sin(turn)), 0, 1.3)
        across = s.y - side * (2 + back * 7) - np.sin(back * 6 - turn) * back * 2.5 + lick * back
        edge = np.minimum(edge, np.hypot(across, np.maximum(s.x - 2, 0)) - width * (1 - back**1.5))
    return to_image(gradient(FIRE, 0.4 - edge / 11 * ramp(-50, 0, s.x)), inside(edge, 0.5) * ramp(-38, -34, s.x))


def chill(phase: float) -> Relief:
    """Icicles swept back by the wind."""
    r = Relief(76, 36, ink=0.3)
    for turn, length, girth in ((0.8, 17, 3), (-0.8, 18, 3), (0.38, 27, 3.6), (-0.36, 25, 3.6), (0, 36, 3.8)):
        with r.at(5, 0, 1 - abs(turn), np.pi + turn):
            r.plate([(0, 0), (length * 0.5, -girth), (length, 0), (length * 0.5, girth)], 0, ICE, 1.2)
    r.spot(-7 - 14 * phase, 0, 2.5, 9, "#ffffff", 0.9, 0.5, glow=1)
    return r


def streamer(phase: float, liquid: Material, girth: float) -> Relief:
    """A rope of liquid that breaks into drops."""
    r = Relief(76, 24, ink=0.45)
    turn = phase * 2 * np.pi
    r.limb(curve([(3 - step * 5.5, np.sin(step * 1.5 - turn) * step * 0.6, 0, girth * (1 - step / 4.8))
                  for step in range(5)]), liquid)
    for drop, (side, size) in enumerate(((-6, 2.2), (5.5, 2.5), (-1, 2.1))):
        flown = (phase + drop / 3) % 1
        r.blob(-12 - 21 * flown, side * (0.8 + 0.4 * flown), 1, size * (1.5 - 0.5 * flown), size * (1.1 - 0.4 * flown),
               liquid)
    return r


def acid(phase: float) -> Relief:
    r = streamer(phase, BILE, 6.4)
    for x, y, girth in ((-3, -5, 2.6), (-8, 3.5, 2.2), (2, 5, 2)):
        r.blob(x, y, 3, girth, girth, BILE.tinted("#f0ff90", "#a0d030"))
    return r


def bleed(phase: float) -> Relief:
    r = streamer(phase, FRESH_BLOOD, 4)
    for _ in r.mirrored():
        for x in (5, -1):
            spike(r, x, 1.5, 1, 9, 2, 1.9, FRESH_BLOOD, 0.8)
    return r


def arcs(seed: int) -> Image.Image:
    """Lightning that crawls round the shot."""
    s = centred(44, 32, seed)
    layers = Layers(s.x)
    side = 1 if seed % 2 else -1
    bolts = [jagged(s, (-15, -4 * side), -0.25 * side, 28, 5.5, 1.2),
             jagged(s, (8, 3 * side), np.pi - 0.4 * side, 17, 5.5, 1.2)]
    bolt = np.minimum.reduce([stroke(s.x, s.y, path) for path in bolts])
    layers.coat(inside(bolt - 1.6, 0.6) * 0.5, "#063038")
    layers.coat(inside(bolt - 0.95, 0.4), "#48f0e0")
    layers.coat(inside(bolt - 0.35, 0.3), WHITE)
    return layers.image()


def stun(phase: float) -> Image.Image:
    """The stars that it will make them see."""
    s = centred(36, 36)
    layers = Layers(s.x)
    for index in range(3):
        x, y = polar(10.5, (phase + index) * 2 * np.pi / 3)
        star = -polygon_depth(s.x, s.y, [polar(2.2 if point % 2 else 4.8, point * np.pi / 5 - np.pi / 2, x, y)
                                         for point in range(10)])
        layers.inked(star, gradient(("#ffc020", "#fff8b0"), -star / 1.8), 0.8)
    return layers.image()


def homing() -> Relief:
    """An eye that looks where it is going, on a pair of fins."""
    r = Relief(28, 28, ink=0.55)
    for _ in r.mirrored():
        r.plate([(2, 2), (-3, 8), (-9, 10), (-6, 2)], 0, MEAT.tinted("#f87868", "#c03838"), 1.5)
    eye(r, 0, 0, 4.7, "#20b8e0", (0.3, 0), z=2)
    return r


def pierce() -> Relief:
    """A spearhead, with its socket at the origin."""
    r = Relief(40, 16, ink=0.55)
    r.plate([(0, -1.5), (-1.5, -4.4), (15, 0), (-1.5, 4.4), (0, 1.5)], 1, replace(CHROME, glow=0.4), 3)
    return r


def bounce() -> Relief:
    """A spring, fixed at the origin."""
    r = Relief(36, 16, ink=0.35)
    r.limb([(1 - step * 2.6, 3.6 * (-1) ** step, step % 2, 0.95) for step in range(7)],
           replace(COPPER, light="#ffc080", glow=0.35))
    return r


def pull() -> Relief:
    """A hook that trails from the origin."""
    r = Relief(52, 24, ink=0.5)
    chain(r, [(1, 0), (-9, 0)], 1, 3.4, STEEL)
    hook(r, -8, 0, 1, 15, np.pi, replace(CHROME, glow=0.3))
    return r


def shards() -> Relief:
    """Splinters about to fly."""
    r = Relief(32, 32, ink=0.35)
    for _ in r.mirrored():
        for x, turn, length in ((4, 1.15, 8), (0, 1.7, 10), (-4, 2.2, 8)):
            spike(r, x, 1, 0, length, turn, 1.9, replace(BONE, glow=0.4))
    return r


def mortar() -> Relief:
    """A bomb with its fuse lit."""
    r = Relief(28, 24, ink=0.5)
    r.blob(0, 0, 1, 5.4, 5.4, GUNMETAL.tinted("#98a0ac", "#585c68"))
    r.limb(curve([(-2, -4, 4, 1.2), (-4, -7, 4, 0.9), (-7, -7, 4, 0.8)]), BRASS)
    r.blob(-8, -7, 5, 2.5, 2.5, EMBER)
    return r
