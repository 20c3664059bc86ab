"""The Renderer: oilskins, a gas mask and two tanks of something unwise."""
from dataclasses import replace

from art.figure.face import eye
from art.figure.parts import BLADE, DARK_IRON, GILT, HOOF
from art.figure.rig import INK, Figure
from art.materials import ENAMEL

from .puppet import Puppet
from .wardrobe import MASK, OILSKIN

RUBBER = MASK.tinted("#98a4a8", "#788488")
TANK = replace(ENAMEL.clean(), light="#f84030", dark="#d02820")


def head(f: Figure) -> None:
    pose = f.pose
    f.blob(0, -1.5, 0, 13.5, 13.5, OILSKIN, depth=9)
    f.groove([(-8, -10), (0, -13.5), (8, -11.5)], 1.2, -0.6)
    f.pin("crown", 0, -13)
    if pose.back:
        f.stroke([(-6, -14), (-1, -6), (0, 11)], 0.4, "#a87810")
        f.groove([(-13, -2), (0, 1), (13, -2)], 1.7, -0.7, MASK)
        f.box(0, 1, 9.4, 2.2, 2.2, BLADE, 0.7)
        f.rod((11, 6, 0, 3), (17, 8, 0, 3.6), BLADE, ribs=2)
        return
    f.spot(3, 0.5, 10.6, 10.6, INK)
    f.blob(3, 0.5, 6, 9.6, 9.6, RUBBER, depth=4)
    for x, size, scowl in ((-1.8, 4.2, 0.3), (8.2, 3.6, -0.3)):
        f.ring(x, -2.8, 9.4, size + 0.3, 0.95, GILT)
        f.spot(x, -2.8, size - 0.4, size - 0.4, "#50e4f4", gloss=1, glow=0.9)
        eye(f, x, -2.8, size - 0.6, size - 0.6, scowl, lid=0.14, white="#68f4ff", pupil=0.34, glow=1)
    for x, z in ((-6, 10), (12.6, 7)):
        f.rod((3.6, 6, z, 2.4), (x, 8.6, z, 3.2), DARK_IRON, ribs=2)
    f.disc(3.8, 6.4, 13, 4, BLADE, 1)
    for x in (2, 3.8, 5.6):
        f.stroke([(x, 4.8), (x, 8)], 0.45, INK)


def torso(f: Figure) -> None:
    back = f.pose.back
    for x, top in ((-7, -5), (7, -5)) if back else ((-17, -12), (14, -14)):
        z = 10 if back else -6
        f.rod((x, top - 9, z, 1.5), (x, top, z, 1.8), GILT)
        f.box(x, top - 9, z + 2, 3.4, 1.1, DARK_IRON, 0.8, 1)
        f.limb([(x, top, z, 5.6), (x, top + 15, z, 5.6)], TANK)
        f.groove([(x - 5.4, top + 3), (x + 5.4, top + 3)], 1.2, -0.5, BLADE)
    f.lump([(0, -8), (12, -5), (15.5, 6), (16.5, 17), (1, 19), (-15.5, 17), (-15, 6), (-12, -5)], 0, OILSKIN, 6)
    f.groove([(-16, 12), (1, 13.5), (17, 12)], 1.4, -0.6, MASK)
    if not back:
        f.splatter(-8, 16, 6, "#50300c")
        f.fill([(4, 0.5), (10, 10.5), (-2, 10.5)], INK)
        f.fill([(4, 4.4), (6.2, 8), (4, 9.6), (1.8, 8)], "#ff7820", glow=0.8)
        f.tube([(2, -3, 1.8), (-7, 2, 1.8), (-15, 0, 1.8), (-17, -6, 1.8)], 7, MASK, ribs=1.8)


the_renderer = Puppet(head, torso, OILSKIN, OILSKIN, RUBBER, OILSKIN, HOOF, 5)
