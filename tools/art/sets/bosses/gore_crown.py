"""Gore Crown: a king who is nothing but a brain, a mouth and a train of guts."""
from __future__ import annotations

from math import cos, sin, tau

from art.anatomy import bone, curve, rivets, spike
from art.fields import polar
from art.materials import BONE, EMBER, GULLET, GUT, MEAT, Material
from art.relief import Relief

from .boss import Boss, place
from .kit import AMBER, RAGE, SOOT, WHITE_HOT, entrail, folds, mouth, skull, symmetric
from .look import DEAD, ROARING, WHOLE, Eyes, Look
from .wounds import drip, flayed, gash, shambles

GOLD = Material("#ffd858", "#d09424", 1.0, 0.02, 3, stained=0.08, stain="#7a1010", metal=0.3)
BRAIN = Material("#f8b4a4", "#d8807c", 1.0, 0.04, 3, stained=0.12, veins=0.15, stain="#8a1424", flesh=0.7)
INFLAMED = BRAIN.tinted("#ffa078", "#e86048")
RUBY = Material("#ff3030", "#900818", 1.0, 0.0, glow=0.4)
EMERALD = Material("#50f0a0", "#10804c", 1.0, 0.0, glow=0.4)
VELVET = Material("#a81824", "#600c18", 0.1, 0.05, 4)
ERMINE = Material("#fffaf0", "#e0d8d0", 0.0, 0.08, 1.5, glow=0.2)
EYES = Eyes(((0, -9, 5.6), (12, -4.5, 3.8)), AMBER, GUT)
boss = Boss("gore_crown", glow="#ffb830")


def point(r: Relief, height: float, jewel: Material) -> None:
    """One of the crown's points, rising toward -y."""
    r.plate(symmetric([(0, -height), (4.6, -height * 0.68), (3, -height * 0.5), (5.5, -height * 0.2), (10, 0)]), 0,
            GOLD, 3)
    r.blob(0, -height, 0.5, 2.6, 2.6, GOLD)
    r.blob(0, -height * 0.24, 2.2, 2.8, 3.5, jewel, depth=1.8)


@boss.enraging
def crown(r: Relief, look: Look) -> None:
    r.blob(0, -9, -12, 29, 16, VELVET, depth=6)
    for i in (-2, 2, -1, 1, 0):
        bent = look.enraged and i == 1
        jewel = WHITE_HOT if look.enraged else EMERALD if i % 2 else RUBY
        place(r, point, i * 13.5, -5 - i * i * 0.6, -abs(i), 24 if bent else 39 - abs(i) * 4, jewel,
              angle=i * 0.17 + 0.3 * bent)
    for rise in (0, -7, -3.5):
        girth = 3.2 if rise == -3.5 else 1.8
        r.limb([(x, rise - x * x / 300, 4 - abs(x) / 12, girth) for x in range(-36, 37, 6)], GOLD)
    rivets(r, [(x, -3.5 - x * x / 300) for x in (-31, -10, 10, 31)], 2.3, RUBY)
    for x in (-20, 0, 20):
        place(r, skull, x, -4 - x * x / 300, 7, RAGE, scale=0.46)


@boss.part
def gut(r: Relief) -> None:
    """One link of a tentacle."""
    r.limb([(0, -3, 0, 6.6), (0, 0, 0, 7.4), (0, 4, 0, 6.4)], GUT)
    r.groove([(-6, 0), (0, 2), (6, 0)], 1.2, 0.9)


@boss.part
def talon(r: Relief) -> None:
    spike(r, 0, 0, 0, 15, 1.57, 3.8, BONE, 0.5)


@boss.part
def sceptre(r: Relief) -> None:
    bone(r, (0, 12), (0, -20), 0, 2.2)
    for angle in (-2.9, -2.2, -1.57, -0.94, -0.24):
        spike(r, *polar(6, angle, 0, -28), 0, 9, angle, 2.6, GOLD)
    r.blob(0, -28, 2, 7.5, 7.5, RUBY)
    r.rod((0, -22, 3, 5.6), (0, -17, 3, 3), GOLD)


@boss.part
def collar(r: Relief) -> None:
    for i in range(-5, 6):
        r.blob(i * 7.6, 12 - i * i * 0.8, 8, 7.5, 7.5, ERMINE, 3, lumpy=0.08)
    for tuft in (-4.6, -3, -1.4, 1.4, 3, 4.6):
        r.carve(tuft * 8.2, 14.5 - tuft * tuft * 0.8, 1.4, 2.6, 0.01, SOOT)
    r.disc(0, 16, 16, 6, GOLD, 2)
    r.blob(0, 16, 17, 3.2, 3.2, EMERALD)


def face(r: Relief, look: Look) -> None:
    skin, gape = INFLAMED if look.enraged else BRAIN, 3.2 + 3.6 * look.gape
    for i in range(22):
        r.blob(22 * cos(i * tau / 22), 19.6 * sin(i * tau / 22), 1, 3.6, 2.4, skin, angle=i * tau / 22 + 1.2)
    folds(r, 24, 21.5, 84, 1.75, skin)
    r.spot(5, 12, 26, 14, "#601024", 0.4, soft=1)
    if look.wounded:
        gash(r, -17, 4, 7, 1.2)
        r.splatter(16, -6, 8)
        flayed(r, 13, -13, 5, 3.8, BONE)
        drip(r, 19, -10, 14, 0.8)
    if look.enraged:
        flayed(r, -13, -12, 5, 4, EMBER)
        gash(r, 18, 8, 5, 2)
    r.blob(0, 9.5, 7, 14.5, 4 + gape, GUT, 1, depth=4)
    place(r, mouth, 0, 9.5, 11, 12, gape, 9, MEAT, EMBER if look.gape and not look.dead else GULLET)
    for x, y, radius in EYES.each():
        r.blob(x, y, 9, radius * 1.4, radius * 1.4, GUT, 1, depth=4)
    EYES.set_in(r, look)
    for _ in r.mirrored(across_x=True):
        r.limb([(7.6, -6, 13, 1), (12, -8.4, 13, 1.5), (17, -9, 11, 1)], skin)
    r.limb(curve([(-6.5, -12, 14, 1), (0, -14.4, 15, 1.6), (6.5, -12, 14, 1)]), skin)


boss.head(face, 2.0, EYES)


@boss.corpse
def corpse(r: Relief) -> None:
    shambles(r, 2, BRAIN)
    for angle in (-0.1, 0.45, 2.7, 3.25):
        place(r, entrail, 0, 46, -16, 74, 8, 6, angle=angle)
    place(r, face, -4, 36, -6, DEAD, angle=-0.12, scale=1.8, stretch=(1.05, 0.62))
    place(r, crown, 26, 58, 22, WHOLE, angle=0.9, scale=0.66)


@boss.portrait
def portrait(r: Relief) -> None:
    for _ in r.mirrored(across_x=True):
        for i, angle in enumerate((-0.15, 0.45, 0.95)):
            with r.at(*polar(36, angle, 0, 16), -16, angle):
                wave = 8 * (-1) ** i
                entrail(r, 42, 10, wave)
                place(r, talon, 41, wave * sin(5.5) * 1.3, 0, angle=-1.57)
    place(r, sceptre, 72, -8, -6, angle=0.2, scale=1.2)
    place(r, collar, 0, 45, -8, scale=1.15)
    place(r, face, 0, 8, 0, ROARING, scale=2.35)
    place(r, crown, -3, -32, 36, WHOLE, angle=-0.1, scale=1.42)
