"""What the cuts throw, facing +x. The game scales a shot by its radius, so these are for one of 3.6."""
from __future__ import annotations

from dataclasses import replace

from art.relief import Relief
from art.sets.held.fittings import BONE, BRASS, EDGE, RED, STEEL, WOOD
from art.sets.icons import palette as m
from art.sets.icons import parts as p
from art.sets.icons.sketch import Sketch

from .guns import ROAST, die_face
from .launchers import BROWNED, bloodshot, rimmed_saw
from .tools import GRANITE, fly, nest


def die(s: Sketch) -> None:
    die_face(s, 8, 3)


def roast_rib(s: Sketch) -> None:
    s.tube("-12,1,2 0,-0.6,2.2 13,1,0.5", BONE)
    s.tube("-8,0.4,3 -1,-0.4,3.4", replace(ROAST, glow=0.4))


def molar(s: Sketch) -> None:
    s.puff("6,-5 7,0 6,5 1,5 -7,4 -1,0 -7,-4 1,-5", replace(m.GOLD, glow=0.3))


def saw(s: Sketch) -> None:
    rimmed_saw(s, 14)


def eye(s: Sketch) -> None:
    s.tube("-20,1,0.6 -15,-2,1.3 -7,0,3", m.MEAT)
    bloodshot(s, 9)


def skewer(s: Sketch) -> None:
    s.hoop(-24, 0, 3, 1.2, BRASS)
    s.rod("-21,0 16,0", EDGE, 1.5)
    s.slab("13,-4.4 26,0 13,4.4", EDGE, 1.6)
    s.relief.box(-12, 0, 0, 2.4, 4.4, m.GREEN, 1.4, 2)


def meatball(s: Sketch) -> None:
    s.ball(0, 0, 12, BROWNED)
    s.line("-8,-6,2 -2,-8,3 3,-5,2.4 5,0,1.4", RED)
    s.ball(-1, -7, 2, m.GREEN, ry=1.3)


def stake(s: Sketch) -> None:
    s.disc(0, 8, 11, m.IRON, ry=6)
    p.fangs(s, "-9,6 0,10 9,6", 4, -4, 1.6, EDGE)
    s.drum(0, -10, 0, 7, 3, WOOD)
    p.bands(s, "0,-3 0,2", 3, 3.2, 1, STEEL)
    s.ball(0, -10, 5.4, m.YELLOW, ry=3)


def icicle(s: Sketch) -> None:
    s.slab("-10,0 -3,-4 12,0 -3,4", m.FROST, 3)


def wave(s: Sketch) -> None:
    s.puff("-8,-26 -8,-26 4,-16 9,0 4,16 -8,26 -8,26 -1,13 1,0 -1,-13", replace(m.ICE, glow=0.8), depth=0.4)
    s.line("-5,-24,0.4 3.4,-15,1.3 7.6,0,1.9 3.4,15,1.3 -5,24,0.4", replace(m.WHITE, glow=1.0))


def rubble(s: Sketch) -> None:
    s.disc(0, 10, 19, m.FIRE, ry=6)
    for x, height, lean, half in ((-3, 26, -2, 7), (9, 18, 6, 6), (-12, 14, -6, 5.6), (2, 10, 1, 6)):
        foot = 15 - height * 0.2
        s.slab([(x - half, foot), (x + lean - 2, foot - height), (x + lean + 2.6, foot - height * 0.8),
                (x + half, foot)], GRANITE, 3)


def hive(s: Sketch) -> None:
    nest(s)


def bluebottle(s: Sketch) -> None:
    fly(s, 0, 0, 4)


def bubble() -> Relief:
    r = Relief(24, 24, ink=0.3)
    r.ring(0, 0, 1, 7.4, 0.7, m.ACID)
    r.glass((-0.1, 0, 1, 7.2), (0.1, 0, 1, 7.2), "#b8e840", 0.4)
    return r


SIZES = {die: (14, 14), roast_rib: (24, 10), molar: (12, 10), saw: (20, 20), eye: (22, 14), skewer: (44, 12),
         meatball: (24, 24), stake: (28, 30), icicle: (16, 9), hive: (32, 34), bluebottle: (15, 15), wave: (26, 64),
         rubble: (52, 44)}
