"""The ghost of a fallen butcher: a sheet of muslin with a cleaver in it, under a halo of sausages."""
from __future__ import annotations

from collections.abc import Iterator
from math import sin, tau

from art.anatomy import rivets
from art.figure.parts import HIDE
from art.figure.pose import Gait, Pose
from art.figure.rig import INK, Figure
from art.materials import STEEL, Material
from art.sprite import Sprite, sculpted

# Nearly white, for the game to tint in each player's colour.
MUSLIN = Material("#ffffff", "#e6ecf4", 0.12, 0.02, 4, stain="#9aa4c0")
SAUSAGE = Material("#ffc870", "#f08a3c", 0.9, 0.02, glow=0.45)
DRIFT_FRAMES = 6
CANVAS = 96


def _figure() -> Figure:
    f = Figure(CANVAS, Pose(), 20, Gait(), 6)
    f.light, f.gloom = 0.5, 0.1
    return f


def _sheet(f: Figure, phase: float, arms: float) -> None:
    """`arms` is 0 when they dangle and 1 when they are flung up."""
    with f.at(-11, -17, -3, -0.95):
        f.rod((-6, -9.5, 0, 1.9), (-17, -9.5, 0, 2.2), HIDE)
        f.plate([(-7, -12), (8, -12), (9, -4), (8, 3), (-7, 3)], 0, STEEL, 1.2)
        f.hole(5, -9, 1.3)
        rivets(f, [(-10, -9.5), (-14, -9.5)], 0.7)
    sway = [sin(phase - lag) for lag in (0, 0.9, 1.8, 2.7)]
    f.limb([(0, 1, 0, 14.5), (-2 + sway[0], 10, 0, 11), (-8 + 1.5 * sway[1], 17, 0, 6.5),
            (-16, 18 + 2.5 * sway[2], 0, 3.4), (-23, 14 + 4 * sway[3], 0, 1)], MUSLIN, flat=0.55)
    f.blob(1, -9, 1, 16, 16, MUSLIN, 4, depth=9)
    f.splatter(-10, -18, 5, "#c81020", 0.6)
    for x in (-6, 2):
        f.groove([(x + 1, 7), (x - 1 + sway[0], 13), (x - 6 + sway[1], 18)], 1.3, 0.7)
    for side in (-1, 1):
        reach = 3 + 1.5 * sway[1] * side - 17 * arms
        f.limb([(side * 12, 0, 4, 4.4), (side * 19, reach - 1, 5, 3.6), (side * 22.5, reach + 3 - 8 * arms, 5, 2.4)],
               MUSLIN, 1.5)


def _cheeks(f: Figure) -> None:
    for x in (-7, 13):
        f.spot(x, -4, 3.4, 2.2, "#ff7080", 0.55, 0.6)


def _eyes(f: Figure) -> None:
    for x, size in ((-2.5, 3.3), (9, 2.9)):
        f.spot(x, -11, size, 4.6, INK, gloss=0)
        f.spot(x - 0.8, -12.8, 1.2, 1.4, "#ffffff", glow=1)


def drifting(phase: float, spent: bool) -> Figure:
    f = _figure()
    _sheet(f, phase, 0)
    _cheeks(f)
    if spent:
        for x in (-2.5, 9):
            f.stroke([(x - 3, -10.5), (x - 1.2, -8.6), (x + 1.2, -8.6), (x + 3, -10.5)], 0.9, INK, gloss=0)
        f.spot(3.5, -2.5, 1.8, 1.6, INK, gloss=0)
    else:
        _eyes(f)
        f.fill([(-0.5, -4), (7.5, -4), (6.5, -0.4), (3.5, 1.2), (0.5, -0.4)], INK, gloss=0)
        f.spot(3.5, -0.2, 2, 1.2, "#ff6878")
    return f


def wailing(phase: float) -> Figure:
    f = _figure()
    _sheet(f, phase, 1)
    _cheeks(f)
    for x, way in ((-3, 1), (9.5, -1)):
        f.stroke([(x - 2.6 * way, -18), (x + 2.2 * way, -15), (x - 2.6 * way, -12.6)], 1, INK, gloss=0)
    f.spot(3.4, -2, 6, 8, INK, gloss=0)
    f.spot(3.4, 2.6, 3.6, 2.6, "#ff6878")
    return f


def link() -> Figure:
    f = _figure()
    f.limb([(-2.6, 0.3, 0, 2.1), (0, -0.3, 0, 2.4), (2.6, 0.3, 0, 2.1)], SAUSAGE)
    return f


def sprites() -> Iterator[Sprite]:
    for frame in range(DRIFT_FRAMES):
        phase = frame * tau / DRIFT_FRAMES
        yield sculpted(f"ghost/ready_{frame}", drifting, phase, False, hd_scale=3)
        yield sculpted(f"ghost/spent_{frame}", drifting, phase, True, hd_scale=3)
    for frame in range(2):
        yield sculpted(f"ghost/wail_{frame}", wailing, frame * tau / 2, hd_scale=3)
    yield sculpted("ghost/link", link)
